use puzzle_core::{Event, Grade, Phase, Puzzle, State, step};

use super::{Dice, Digests};

/// The path, four weeks of days and some seeds: each puzzle itself, and careless games of it.
#[test]
fn tiptoe_makes_and_plays_its_puzzles_as_released() {
    let path = (1..).zip(Puzzle::path()).map(|(number, it)| (format!("path {number}"), it));
    let days = (20270201..=20270228).map(|day| (format!("day {day}"), Puzzle::daily(day)));
    let seeds = [0, 1, 2, 3, 4, 5, 6, u64::MAX]
        .map(|seed| (format!("seed {seed}"), Puzzle::generate(seed, Grade::of_seed(seed))));
    let (mut digests, mut dice) = (Digests::default(), Dice(1));
    for (name, puzzle) in path.chain(days).chain(seeds) {
        let mut state = State::new(&puzzle, 0);
        for _ in 0..400 {
            let (before, input) =
                (state.clone(), Some(dice.direction()).filter(|_| dice.below(6) > 0));
            for event in step(&mut state, input).iter() {
                digests.add_name(match event {
                    Event::Drank => "drank",
                    Event::Pollen => "pollen",
                    Event::Burrowed { .. } => "burrowed",
                    Event::Caught { .. } => "caught",
                    Event::Solved => "solved",
                    _ => panic!("an event that the digests do not know: {event:?}"),
                });
            }
            digests.add([state.checksum(), state.score(), state.legal_moves().bits().into()]);
            state.machines().for_each(|machine| digests.add_position(machine.destination));
            match state.phase() {
                Phase::Caught if dice.below(8) > 0 => state = before,
                Phase::Playing => {}
                _ => state.reset(0),
            }
        }
        digests.end_game(format!("{name}, {}", puzzle.to_string().trim().replace('\n', " ")));
    }
    digests.compare("puzzle.digests", "drank, pollen, burrowed, caught, solved");
}

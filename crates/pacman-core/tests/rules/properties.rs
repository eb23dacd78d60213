//! What holds for any maze, config, seed and inputs.

use pacman_core::{Event, Maze, Phase, State, Tile, advance, step};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::generators::*;

fn check_observation(state: &State) {
    use pacman_core::observation::*;
    let mut board = vec![0xff; state.maze().width() * state.maze().height()];
    assert!(state.observe(&mut board[1..]).is_err());
    state.observe(&mut board).unwrap();
    for ((at, _), byte) in state.maze().tiles().zip(board) {
        let flag = |ghost: pacman_core::Ghost| {
            if ghost.is_eaten() {
                EATEN_GHOST
            } else if ghost.blue {
                BLUE_GHOST
            } else {
                RED_GHOST
            }
        };
        let ghosts = state
            .ghosts()
            .filter(|ghost| ghost.position == at)
            .map(flag)
            .fold(0, |all, flag| all | flag);
        assert_eq!(
            byte,
            state.tile(at) as u8 | ghosts | if state.pacman().position == at { PACMAN } else { 0 }
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn points_add_up_and_nobody_passes_through_anybody(config in config(), seed: u64, inputs in inputs()) {
        let mut state = State::new(&config, seed);
        for input in inputs {
            let before = state.clone();
            let events = step(&mut state, input);
            prop_assert_eq!(state.score(), before.score() + events.iter().map(Event::points).sum::<u64>());
            prop_assert!(state.lives() <= before.lives() + u8::from(events.iter().any(|event| event == Event::ExtraLife)));
            prop_assert_eq!(state.pellets_left() as usize, state.pellets().count());
            let at = state.pacman().position;
            prop_assert!(!matches!(state.tile(at), Tile::Wall | Tile::Door));
            prop_assert!(state.ghosts().all(|ghost| state.tile(ghost.position) != Tile::Wall));
            if before.phase() != Phase::Playing || state.phase() != Phase::Playing {
                continue;
            }
            for (old, new) in before.ghosts().zip(state.ghosts()).filter(|(old, new)| !old.is_eaten() && !new.is_eaten()) {
                prop_assert_ne!(new.position, at, "they met, and nothing happened");
                prop_assert!((old.position, new.position) != (at, before.pacman().position), "they swapped tiles");
            }
        }
        check_observation(&state);
    }

    /// Ghosts that are out of their house take the shortest path, so 100 moves are plenty here.
    #[test]
    fn in_endless_a_ghost_with_a_path_reaches_an_idle_pacman(maze in maze(), seed: u64, inputs in inputs()) {
        let mut state = State::new(&pacman_core::Config::endless().with_levels(vec![maze]).unwrap(), seed);
        inputs.into_iter().take(100).for_each(|input| _ = step(&mut state, input));
        (0..400).for_each(|_| _ = advance(&mut state, None));
        let before = state.clone();
        (0..250).for_each(|_| _ = advance(&mut state, None));
        let is_idle = before.pacman().moves_in.is_none() && before.lives() == state.lives();
        if is_idle && !state.is_over() {
            let distances = pacman_core::Distances::new(state.maze());
            for ghost in before.ghosts() {
                prop_assert_eq!(distances.between(ghost.position, state.pacman().position), None);
            }
        }
    }

    #[test]
    fn advance_equals_repeated_step(config in config(), seed: u64, turns in vec((direction(), 0..3_u8), 0..200)) {
        let mut stepped = State::new(&config, seed);
        for (input, offset) in turns {
            // Single steps in between let a turn begin anywhere in Pip's period.
            (1..offset).for_each(|_| _ = step(&mut stepped, input));
            let (mut advanced, mut events) = (stepped.clone(), Vec::new());
            if stepped.phase() != Phase::Playing {
                events.extend(step(&mut stepped, input));
            }
            for _ in 0..stepped.level_rules().pacman_period {
                if stepped.phase() == Phase::Playing {
                    events.extend(step(&mut stepped, input));
                }
            }
            prop_assert_eq!(advance(&mut advanced, input).into_iter().collect::<Vec<_>>(), events);
            prop_assert_eq!(&advanced, &stepped);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn printing_then_parsing_gives_the_same_maze(maze in maze()) {
        prop_assert_eq!(Maze::parse(&maze.to_string()), Ok(maze));
    }

    #[test]
    fn any_text_is_a_maze_or_an_error_on_one_of_its_lines(
        text in prop_oneof!["(?s).{0,40}", "[#cs GAB\n-]{0,30}P?[c\n]{0,5}", "[%.oG1 \r\n;]{0,30}P?", "[#oOMG \n\t\u{feff}]{0,30}H?"]
    ) {
        match Maze::parse(&text) {
            Ok(maze) => prop_assert_eq!(Maze::parse(&maze.to_string()), Ok(maze)),
            Err(error) => {
                prop_assert!(error.location().is_none_or(|spot| spot.line <= text.lines().count()));
                prop_assert!(!error.to_string().contains(char::is_control));
            }
        }
    }
}

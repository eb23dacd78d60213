//! What bots build on.

use std::collections::{HashMap, VecDeque};

use pacman_core::Direction::{Left, Right, Up};
use pacman_core::observation::DoesNotFit;
use pacman_core::{Distances, Phase, advance, advance_with, settle};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[test]
fn settle_plays_a_pending_set_up_and_nothing_else() {
    let mut state = game("#cPc A#");
    ticks_until(&mut state, Some(Right), |state| state.phase() == Phase::LifeLost);
    let mut unsettled = state.clone();
    assert!(settle(&mut state).iter().eq([Event::LifeStarted]));
    assert_eq!(state.legal_moves(), state.maze().exits(state.pacman().position));
    assert!(settle(&mut state).is_empty());
    let _ = [&mut state, &mut unsettled].map(|state| advance(state, Some(Left)));
    assert_eq!(state, unsettled);
}

#[test]
fn the_usual_rust_idioms_work() {
    let maze: Maze = "#####\n#Ps #\n#c#A#\n#####".parse().unwrap();
    let mut state = State::new(&Config::default().with_levels(vec![maze]).unwrap(), 1);
    let mut sides = Vec::new();
    for side in state.legal_moves() {
        sides.push(side);
    }
    assert_eq!(sides, [2, 3].map(|number| Direction::try_from(number).unwrap()));
    assert!(Direction::try_from(4_u8).is_err() && Direction::try_from(-1_i64).is_err());
    let events = step(&mut state, Some(Right));
    assert_eq!((&events).into_iter().map(Event::points).sum::<u64>(), 50);
    assert_eq!(state.to_string(), "#####\n# P #\n#c#a#\n#####\n");
}

#[test]
fn a_padded_observation_has_one_shape_for_all_levels() {
    let config = config(&["Pc", "c\nP\nc"]);
    assert_eq!(config.largest_size(), (2, 3));
    let (mut state, mut board) = (State::new(&config, 1), [9; 6]);
    state.observe_padded(&mut board, (2, 3)).unwrap();
    assert_eq!(board, [8, 2, 1, 1, 1, 1]);
    advance(&mut state, Some(Right));
    settle(&mut state);
    state.observe_padded(&mut board, (2, 3)).unwrap();
    assert_eq!(board, [2, 1, 8, 1, 2, 1]);
    assert_eq!(state.observe_padded(&mut board[1..], (2, 3)), Err(DoesNotFit::Buffer(6)));
    assert_eq!(state.observe_padded(&mut board, (3, 2)), Err(DoesNotFit::Level(1, 3)));
}

#[test]
fn the_caller_chooses_for_a_roaming_ghost_at_a_junction() {
    let state = edited(&game("#####\n#c c#\n#c#c#\n#Ac #\n#-#P#"), |snapshot| {
        roam(&mut snapshot.ghosts[0], (3, 3), Right);
        snapshot.pacman.position = Position::new(1, 1);
    });
    for (choice, heading) in [(Up, Up), (Direction::Down, Direction::Down), (Left, Up)] {
        let (mut state, mut asked) = (state.clone(), Vec::new());
        advance_with(&mut state, None, |ghost, sides| {
            asked.push((ghost.id, xy(ghost.position), sides.len()));
            choice
        });
        assert_eq!(
            (asked, ghost(&state, GhostId::A).heading),
            (vec![(GhostId::A, (3, 3), 2)], heading)
        );
    }
}

#[test]
fn doors_stop_pacman_and_a_large_maze_gives_the_same_distances_by_searching() {
    let maze: Maze = "#Pc-A#".parse().unwrap();
    let (start, home) = (maze.start(), Position::new(4, 0));
    assert_eq!(Distances::new(&maze).between(start, home), None);
    assert_eq!(Distances::through_doors(&maze).between(home, start), Some(3));

    let large = Maze::generate(256, 256, 1).unwrap();
    let (distances, plain) = (Distances::new(&large), moves_from(&large, large.start()));
    for (to, _) in large.tiles().step_by(997) {
        assert_eq!(distances.between(large.start(), to), plain.get(&to).copied());
    }
}

fn moves_from(maze: &Maze, start: Position) -> HashMap<Position, u32> {
    let (mut moves, mut queue) = (HashMap::from([(start, 0)]), VecDeque::from([start]));
    while let Some(at) = queue.pop_front() {
        for next in Direction::ALL.into_iter().filter_map(|side| maze.neighbour(at, side)) {
            if !moves.contains_key(&next) {
                moves.insert(next, moves[&at] + 1);
                queue.push_back(next);
            }
        }
    }
    moves
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn distances_are_those_of_a_plain_search(maze in generators::maze()) {
        let distances = Distances::new(&maze);
        for (from, _) in maze.tiles().filter(|&(_, tile)| tile != Tile::Wall) {
            let plain = moves_from(&maze, from);
            for (to, _) in maze.tiles() {
                prop_assert_eq!(distances.between(from, to), plain.get(&to).copied(), "{} to {}", from, to);
            }
            prop_assert_eq!(distances.between(from, Position::new(-1, 0)), None);
        }
    }

    #[test]
    fn keys_are_equal_exactly_when_positions_are(config in generators::config(), seed: u64, inputs in generators::inputs()) {
        let (mut state, mut positions, mut keys) = (State::new(&config, seed), HashMap::new(), HashMap::new());
        for input in inputs.into_iter().take(300) {
            step(&mut state, input);
            let mut position = state.snapshot();
            let chain = position.endless.map(|_| state.next_ghost_points());
            (position.steps, position.seed, position.rng_position) = (0, 7, 0);
            position.score = position.score / 10_000 * 10_000;
            position.pacman.last_move = None;
            position.ghosts.iter_mut().for_each(|ghost| ghost.last_move = None);
            let key = State::restore(&config, &position).unwrap().position_key();
            prop_assert_eq!(key, state.position_key());
            position.score = 0;
            let position = format!("{position:?} {chain:?}");
            prop_assert_eq!(positions.entry(key).or_insert(position.clone()).clone(), position.clone());
            prop_assert_eq!(*keys.entry(position).or_insert(key), key);
        }
    }

    #[test]
    fn a_chooser_that_gives_no_open_side_leaves_the_game_as_advance_plays_it(config in generators::config(), seed: u64, inputs in generators::inputs()) {
        let (mut plain, mut chosen) = (State::new(&config, seed), State::new(&config, seed));
        for input in inputs.into_iter().step_by(5) {
            let events = advance_with(&mut chosen, input, |ghost, _| ghost.heading.opposite());
            prop_assert_eq!((events, &chosen), (advance(&mut plain, input), &plain));
        }
    }
}

use arcade_env::{Batch, Direction, Environment, Error, Observation, SnakeEnv};

use crate::{on_generated_mazes, seen};

fn assert_plays_as_single_games<E: Environment>(env: &E, threads: usize, observation: Observation) {
    const GAMES: usize = 7;
    let mut batch = Batch::new(env.clone(), GAMES).with_threads(threads).unwrap();
    let mut boards = vec![0; batch.observation_len(observation)];
    let mut singles = vec![env.clone(); GAMES];
    let starts: Vec<_> = singles.iter_mut().zip(40..).map(|(env, seed)| env.reset(seed)).collect();
    assert_eq!(batch.reset(40), starts);

    for turn in 0..100 {
        let actions: Vec<_> =
            (0..GAMES).map(|game| Direction::ALL[(turn / 3 + game) % 4]).collect();
        let expected: Vec<_> = (singles.iter_mut().zip(&actions))
            .map(
                |(env, &action)| if env.is_over() { env.reset_to_next() } else { env.step(action) },
            )
            .collect();
        assert_eq!(batch.step(&actions, observation, &mut boards).unwrap(), expected);
        assert!(boards.iter().copied().eq(singles.iter().flat_map(|env| seen(env, observation))));
    }
    assert!(batch.games().iter().all(|game| game.seed() > 50), "each has started again");
}

#[test]
fn a_batch_plays_as_single_games_do_on_any_number_of_threads() {
    let pacman = on_generated_mazes(0..9).with_step_limit(30);
    for threads in [1, 2, 3, 20] {
        for observation in [Observation::Tiles, Observation::Planes] {
            assert_plays_as_single_games(&pacman, threads, observation);
            assert_plays_as_single_games(&SnakeEnv::default(), threads, observation);
        }
    }
}

#[test]
fn a_refused_step_plays_nothing() {
    let mut batch = Batch::new(SnakeEnv::default(), 2);
    let error = batch.step(&[Direction::Up], Observation::Tiles, &mut [0; 128]).unwrap_err();
    assert_eq!(error, Error::ActionCount { games: 2, given: 1 });
    let error = batch.step(&[Direction::Up; 2], Observation::Tiles, &mut [0; 64]).unwrap_err();
    assert_eq!(error, Error::BufferLength { needed: 128, given: 64 });
    assert!(batch.games().iter().all(|game| game.actions().is_empty()));
}

#[test]
fn an_empty_batch_steps() {
    let mut batch = Batch::new(SnakeEnv::default(), 0).with_threads(2).unwrap();
    assert_eq!(batch.step(&[], Observation::Planes, &mut []), Ok(&[][..]));
}

use arcade_env::{Batch, Direction, Environment, Error, Expert, Framing, Observation};
use arcade_env::{PacmanEnv, SnakeEnv};
use pacman_core::Config;

use crate::{on_generated_mazes, on_maps, random_actions, seen};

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

/// The expert gets to ghosts, fruit and later levels, and the random moves lose lives.
fn assert_draws_in_place<E: Environment>(env: E, observation: Observation, steps: usize) {
    let mut batch = Batch::new(env, 2);
    let mut kept = vec![0; batch.observation_len(observation)];
    let (mut fresh, mut expert) = (kept.clone(), Expert::default());
    batch.observe(observation, &mut kept).unwrap();
    for (step, random) in random_actions(1).take(steps).enumerate() {
        let actions = [expert.action(&batch.games()[0]), random];
        batch.step_in_place(&actions, observation, &mut kept).unwrap();
        batch.observe(observation, &mut fresh).unwrap();
        assert!(kept == fresh, "{observation:?} differs after step {step}");
    }
}

#[test]
fn a_step_in_place_shows_what_a_fresh_observation_does() {
    let with_gates = on_maps(&["#######\nGccPcsG\n#c#D#c#\n#c#A#c#\n#######", "Pcsc\nc##c\ncccB"]);
    for channels_last in [false, true] {
        let framing = Framing::default().with_channels_last(channels_last);
        let on = |config: &Config| PacmanEnv::new(config).with_framing(framing);
        assert_draws_in_place(on(&Config::endless()), Observation::Planes, 400);
        assert_draws_in_place(on(&Config::endless()), Observation::Full, 400);
        for observation in
            [Observation::Tiles, Observation::Planes, Observation::Window, Observation::Full]
        {
            assert_draws_in_place(on(&with_gates), observation, 100);
            assert_draws_in_place(SnakeEnv::default().with_framing(framing), observation, 20);
        }
    }
    assert_draws_in_place(PacmanEnv::new(&Config::endless()), Observation::Tiles, 400);
    assert_draws_in_place(PacmanEnv::new(&Config::endless_garden()), Observation::Tiles, 400);
}

#[test]
fn ended_games_can_start_again_in_the_same_step() {
    let mut batch = Batch::new(PacmanEnv::new(&on_maps(&["#Pc"])), 2);
    let (mut boards, mut ends) = ([0; 6], Vec::new());
    batch.step(&[Direction::Left, Direction::Right], Observation::Tiles, &mut boards).unwrap();
    let note = |index, game: &PacmanEnv, last: &[u8]| {
        ends.push((index, game.outcome().score, last.to_vec()));
    };
    let outcomes = batch.restart_ended(Observation::Tiles, &mut boards, note).unwrap();
    assert!(outcomes.iter().all(|outcome| !outcome.is_over()));
    assert_eq!((ends, boards), (vec![(1, 10, vec![1, 0, 8])], [1, 8, 2, 1, 8, 2]));
    let outcomes = batch.step(&[Direction::Right; 2], Observation::Tiles, &mut boards).unwrap();
    assert!(outcomes.iter().all(|outcome| outcome.reward == 10));
}

#[test]
fn the_expert_advises_a_batch_as_it_does_each_game() {
    let mut batch = Batch::new(on_generated_mazes(0..9), 5).with_threads(2).unwrap();
    let mut boards = vec![0; batch.observation_len(Observation::Tiles)];
    for _ in 0..20 {
        let actions = batch.expert_actions();
        let singly = batch.games().iter().map(|game| Expert::default().action(game));
        assert_eq!(actions, Vec::from_iter(singly));
        batch.step(&actions, Observation::Tiles, &mut boards).unwrap();
    }
    assert!(batch.games().iter().all(|game| game.outcome().score >= 150));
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

#[test]
fn a_game_that_is_restored_at_its_end_tells_so_before_it_starts_again() {
    let mut long = PacmanEnv::new(&on_maps(&["#Pc"]));
    (0..5).for_each(|_| _ = long.step(Direction::Left));
    let mut won = PacmanEnv::new(&on_maps(&["#Pc"]));
    won.step(Direction::Right);
    let mut batch = Batch::new(long.clone().with_step_limit(3), 2);
    batch.games_mut()[0].restore(&long).unwrap();
    batch.games_mut()[1].restore(&won).unwrap();
    let mut step = || {
        let outcomes = batch.step(&[Direction::Left; 2], Observation::Tiles, &mut [0; 6]).unwrap();
        Vec::from_iter(outcomes.iter().map(|it| (it.terminated, it.truncated, it.score)))
    };
    assert_eq!(step(), [(false, true, 0), (true, false, 10)]);
    assert_eq!(step(), [(false, false, 0); 2]);
}

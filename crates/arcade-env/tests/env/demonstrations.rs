use arcade_core::Rng;
use arcade_env::{Demonstration, Direction, Environment, Expert, Framing, Observation};
use arcade_env::{DuelEnv, Error, PacmanEnv, SnakeEnv};
use arcade_replay::{AnyRecording, PlayedBy, Recorder};
use pacman_core::{Config, Duel, DuelConfig, Seat, State, observation};

use crate::{on_maps, random_actions, seen};

type Step = (Vec<u8>, Direction, u32);

fn steps_of(recording: &AnyRecording, observation: Observation) -> Vec<Step> {
    all_steps(Demonstration::new(recording, observation, Framing::default()).unwrap())
}

fn all_steps(mut game: Demonstration) -> Vec<Step> {
    let mut board = vec![77; game.observation_len()];
    let next =
        || game.next_step(&mut board).unwrap().map(|it| (board.clone(), it.action, it.reward));
    std::iter::from_fn(next).collect()
}

fn assert_adds_up(recording: AnyRecording) {
    let rewards =
        steps_of(&recording, Observation::Tiles).into_iter().map(|step| u64::from(step.2));
    assert_eq!(rewards.sum::<u64>(), recording.result().score);
}

/// A key on about one tick in twelve.
fn keys(seed: u64) -> impl Iterator<Item = Option<Direction>> {
    let mut rng = Rng::new(seed);
    random_actions(!seed).map(move |key| (rng.below(12) == 0).then_some(key))
}

/// The expert plays `skilled` steps, and random moves end the game.
fn play(env: &mut impl Environment, seed: u64, skilled: usize) -> Vec<Step> {
    let (mut steps, mut expert) = (Vec::new(), Expert::default());
    env.reset(seed);
    for random in random_actions(seed) {
        if env.is_over() {
            break;
        }
        let action = if steps.len() < skilled { expert.action(env) } else { random };
        steps.push((seen(env, Observation::Full), action, env.step(action).reward));
    }
    steps
}

#[test]
fn an_environments_game_gives_the_steps_that_it_played() {
    let (mut pacman, mut snake) = (PacmanEnv::new(&Config::endless()), SnakeEnv::default());
    for (seed, skilled) in (0..).zip([0, 0, 0, 30, 300]) {
        let played = play(&mut pacman, seed, skilled);
        assert!(steps_of(&pacman.recorder().recording(0).into(), Observation::Full) == played);
        let played = play(&mut snake, seed, skilled / 10);
        assert!(steps_of(&snake.recorder().recording(0).into(), Observation::Full) == played);
    }
}

#[test]
fn rewards_add_up_to_the_score_whenever_keys_fall_and_wherever_a_game_stops() {
    for seed in 0..60 {
        let ticks = 97 * seed as usize;
        let config = if seed % 2 == 0 { Config::default() } else { on_maps(&["cPcs A", "cPc"]) };
        let mut pacman = Recorder::<State>::new(&config, seed, PlayedBy::Player);
        keys(seed).take(ticks).for_each(|key| _ = pacman.step(key));
        assert_adds_up(pacman.recording(0).into());

        let config = DuelConfig::default().with_computer(Seat::First, seed % 2 == 0);
        let mut duel = Recorder::<Duel>::new(&config, seed, PlayedBy::Player);
        keys(seed).zip(keys(99)).take(ticks).for_each(|pair| _ = duel.step(pair.into()));
        assert_adds_up(duel.recording(0).into());

        let config = snake_core::Config::default().with_stages(true);
        let mut snake = Recorder::<snake_core::State>::new(&config, seed, PlayedBy::Player);
        keys(seed).take(ticks).for_each(|key| _ = snake.step(snake_core::Input::new(key, None)));
        assert_adds_up(snake.recording(0).into());
    }
}

#[test]
fn a_persons_action_is_the_way_that_he_went_wherever_that_was_open() {
    const WIDTH: usize = 9;
    let config =
        on_maps(&["#########\n#ccccccc#\n#c#c#c#c#\n#cccPccc#\n#c#c#c#c#\n#ccccccc#\n#########"]);
    let mut moves = 0;
    for seed in 0..20 {
        let mut game = Recorder::<State>::new(&config, seed, PlayedBy::Player);
        keys(seed).take(900).for_each(|key| _ = game.step(key));
        let steps = steps_of(&game.recording(0).into(), Observation::Tiles);
        let place = |board: &[u8]| board.iter().position(|tile| tile & observation::PACMAN != 0);
        for [(board, action, _), (next_board, ..)] in steps.array_windows() {
            let from = place(board).unwrap();
            let to = [from - WIDTH, from - 1, from + WIDTH, from + 1][*action as usize];
            if board[to] != pacman_core::Tile::Wall as u8 {
                assert_eq!(place(next_board), Some(to));
                moves += 1;
            }
        }
    }
    assert!(moves > 500, "{moves}");
}

#[test]
fn a_duel_gives_each_seat_the_steps_of_both_rounds() {
    let mut env = DuelEnv::new(&PacmanEnv::default()).unwrap();
    for seed in 0..8 {
        let mut played: [Vec<Step>; 2] = Default::default();
        let mut actions = random_actions(seed).zip(random_actions(!seed)).map(<[_; 2]>::from);
        env.reset(seed);
        while !env.is_over() {
            let boards = Seat::ALL.map(|seat| {
                let mut board = vec![77; env.observation_len(Observation::Full)];
                env.observe(seat, Observation::Full, &mut board).map(|()| board).unwrap()
            });
            let actions = actions.next().unwrap();
            for (seat, (board, outcome)) in boards.into_iter().zip(env.step(actions)).enumerate() {
                played[seat].push((board, actions[seat], outcome.reward));
            }
        }
        let recording = env.recorder().recording(0).into();
        let game = Demonstration::new(&recording, Observation::Full, Framing::default()).unwrap();
        for seat in Seat::ALL {
            assert!(all_steps(game.clone().with_seat(seat)) == played[seat as usize], "{seed}");
        }
    }
}

#[test]
fn a_small_maze_can_be_shown_at_the_size_of_its_environment() {
    let mut env = PacmanEnv::one_of(vec![on_maps(&["Pcc"]), on_maps(&["Pccc\ncccc"])]).unwrap();
    env.reset_on_maze(0, 0).unwrap();
    let played =
        (seen(&env, Observation::Full), Direction::Right, env.step(Direction::Right).reward);
    let recording = env.recorder().recording(0).into();
    let game = Demonstration::new(&recording, Observation::Full, Framing::default()).unwrap();
    assert_eq!(all_steps(game.clone().with_size(env.size()).unwrap()), [played]);
    assert_eq!(game.with_size((2, 9)).unwrap_err(), Error::BoardTooSmall(3, 1));
}

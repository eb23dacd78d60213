//! How long models of people last, which is what the modes are tuned by:
//! `cargo run --release -p arcade-bots --example people`.

mod duel;
mod pacman;
mod person;

use arcade_bots::SnakePilot;
use pacman_core::{Config, Difficulty, Phase, State, step};

use self::person::{Person, misses};

const GAMES: u64 = 200;

fn pacman_game(config: &Config, seed: u64) -> State {
    let (mut state, mut person) = (State::new(config, seed), Person::new(seed));
    while !state.is_over() {
        person.look_at(&state);
        let key = pacman::key(&mut person, &state, None);
        step(&mut state, key);
    }
    state
}

/// The autopilot's moves, of which one turn in `one_in` is missed.
fn snake_game(config: &snake_core::Config, seed: u64, one_in: u64) -> snake_core::State {
    let (mut state, mut pilot, mut luck) =
        (snake_core::State::new(config, seed), SnakePilot::new(), seed);
    while !state.is_over() {
        let input = pilot.choose(&state);
        let is_missed = misses(&mut luck, one_in);
        snake_core::step(&mut state, if is_missed { Default::default() } else { input });
    }
    state
}

/// The lower quartile, the median and the upper quartile.
fn quartiles(values: impl Iterator<Item = u64>) -> [u64; 3] {
    let mut values: Vec<u64> = values.collect();
    values.sort_unstable();
    [1, 2, 3].map(|quarter| values[values.len() * quarter / 4])
}

fn main() {
    let endless = Difficulty::ALL
        .iter()
        .map(|&it| (format!("Endless, {it}"), Config::endless_garden().with_difficulty(it)));
    for (name, config) in [("Classic".into(), Config::garden())].into_iter().chain(endless) {
        let games: Vec<State> = (0..GAMES).map(|seed| pacman_game(&config, seed)).collect();
        let seconds = quartiles(games.iter().map(|game| game.steps() / 60));
        let levels = quartiles(games.iter().map(|game| game.level().into()));
        let points = quartiles(games.iter().map(State::score));
        let wins = games.iter().filter(|game| game.phase() == Phase::Won).count();
        println!(
            "{name}: {seconds:?} s, level {levels:?}, {points:?} points, {wins} of {GAMES} won"
        );
    }
    for (stages, one_in) in [(false, 4), (true, 4), (false, 10), (true, 10)] {
        let config = snake_core::Config::default().with_stages(stages);
        let games: Vec<_> = (0..GAMES).map(|seed| snake_game(&config, seed, one_in)).collect();
        let steps = quartiles(games.iter().map(snake_core::State::steps));
        let wins = games.iter().filter(|game| game.is_won()).count();
        let name = if stages { "Snake in stages" } else { "Snake" };
        println!("{name}, missing one key in {one_in}: {steps:?} steps, {wins} of {GAMES} won");
    }
    duel::report();
}

//! Measures both autopilots on seeds 0 to 99: `cargo run --release -p arcade-bots --example tournament`.

use arcade_bots::{PacmanPilot, SnakePilot};
use pacman_core::Difficulty;

const SEEDS: u64 = 100;

fn main() {
    for &difficulty in Difficulty::ALL {
        let config = pacman_core::Config::default().with_difficulty(difficulty);
        let (mut wins, mut lives_lost, mut pilot) = (0, 0, PacmanPilot::new());
        for seed in 0..SEEDS {
            let mut state = pacman_core::State::new(&config, seed);
            while !state.is_over() {
                let direction = pilot.choose(&state);
                pacman_core::advance(&mut state, direction);
            }
            wins += u32::from(state.phase() == pacman_core::Phase::Won);
            lives_lost += u32::from(config.lives() - state.lives());
        }
        println!(
            "Pip's Garden, {difficulty}: {wins} of {SEEDS} won, {lives_lost} lives lost in all"
        );
    }
    endless();
    for (wrap, stages) in [(false, false), (true, false), (false, true)] {
        let config = snake_core::Config::default().with_wrap(wrap).with_stages(stages);
        let (mut steps, mut wins, mut pilot) = (Vec::new(), 0, SnakePilot::new());
        for seed in 0..SEEDS {
            let mut state = snake_core::State::new(&config, seed);
            while !state.is_over() {
                let input = pilot.choose(&state);
                snake_core::step(&mut state, input);
            }
            steps.push(state.steps());
            wins += u32::from(state.is_won());
        }
        steps.sort_unstable();
        let median = steps[steps.len() / 2];
        println!(
            "Snake, wrap {wrap}, stages {stages}: median {median} steps, {wins} of {SEEDS} won"
        );
    }
}

/// Only ten games, since they are long.
fn endless() {
    let (config, mut pilot) = (pacman_core::Config::endless(), PacmanPilot::new());
    let play = |seed| {
        let mut state = pacman_core::State::new(&config, seed);
        while !state.is_over() {
            let direction = pilot.choose(&state);
            pacman_core::advance(&mut state, direction);
        }
        (state.level(), state.steps() / 3600)
    };
    let mut ends: Vec<_> = (0..10).map(play).collect();
    ends.sort_unstable();
    println!("Endless, as (level, minutes): {ends:?}");
}

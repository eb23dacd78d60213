//! The environments, as a learner uses them.

mod batches;
mod demonstrations;
mod duels;
mod full;
mod games;
mod mazes;
mod planes;
mod planning;
mod puzzles;
mod search;
mod starts;
mod windows;

use arcade_env::{Direction, Environment, Observation, PacmanEnv};
use pacman_core::Config;

fn on_maps(maps: &[&str]) -> Config {
    Config::default().with_levels(maps.iter().map(|map| map.parse().unwrap()).collect()).unwrap()
}

fn on_generated_mazes(seeds: std::ops::Range<u64>) -> PacmanEnv {
    PacmanEnv::generated(&Config::default(), (23, 19), seeds).unwrap()
}

fn seen(env: &impl Environment, observation: Observation) -> Vec<u8> {
    // Not zeros, so that a byte that is not written shows.
    let mut buffer = vec![77; env.observation_len(observation)];
    env.observe(observation, &mut buffer).unwrap();
    buffer
}

/// One plane of an observation whose planes follow each other.
fn plane_of<E: Environment>(env: &E, observation: Observation, name: &str) -> Vec<u8> {
    let names = E::plane_names(observation);
    let index = names.iter().position(|&plane| plane == name).unwrap();
    let area = env.observation_len(observation) / names.len();
    seen(env, observation)[index * area..][..area].to_vec()
}

/// Actions without end, the same for each seed.
fn random_actions(seed: u64) -> impl Iterator<Item = Direction> {
    let mut rng = arcade_core::Rng::new(seed);
    std::iter::repeat_with(move || Direction::ALL[rng.below(4) as usize])
}

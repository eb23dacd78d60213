//! The environments, as a learner uses them.

mod batches;
mod games;
mod planes;

use arcade_env::{Environment, Observation, PacmanEnv};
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

//! Each engine's generated games, from its own tests.

#[path = "../../crates/kart-core/tests/rules/generators.rs"]
pub mod kart;
#[path = "../../crates/pacman-core/tests/rules/generators.rs"]
pub mod pacman;
#[path = "../../crates/puzzle-core/tests/rules/generators.rs"]
pub mod puzzle;
#[path = "../../crates/snake-core/tests/rules/generators.rs"]
pub mod snake;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

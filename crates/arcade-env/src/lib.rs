//! Pip's Garden, Reversed Snake and Tiptoe as environments for reinforcement learning. It does no I/O.
//!
//! # One game
//!
//! ```
//! use arcade_env::{Environment, Observation, PacmanEnv};
//! use pacman_core::Config;
//!
//! // One of 200 mazes at each reset.
//! let mut env = PacmanEnv::generated(&Config::default(), (23, 19), 0..200)?.with_step_limit(1000);
//! let mut board = vec![0; env.observation_len(Observation::Planes)];
//! let mut outcome = env.reset(3);
//! while !outcome.is_over() {
//!     env.observe(Observation::Planes, &mut board)?;
//!     let action = outcome.action_mask.iter().next().expect("a mask is never empty");
//!     outcome = env.step(action);
//! }
//! let text = env.recorder().recording(1_800_000_000).to_ron()?; // for `arcade replay`
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Many games
//!
//! ```
//! use arcade_env::{Batch, Direction, Observation, SnakeEnv};
//!
//! let mut batch = Batch::new(SnakeEnv::default(), 256).with_threads(2)?;
//! let mut boards = vec![0; batch.observation_len(Observation::Tiles)];
//! batch.reset(3);
//! let outcomes = batch.step(&[Direction::Left; 256], Observation::Tiles, &mut boards)?;
//! assert_eq!(outcomes[0].reward, 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Planning
//!
//! ```
//! use arcade_env::{Environment, Expert, PacmanEnv};
//!
//! let (real, mut expert) = (PacmanEnv::default(), Expert::default());
//! let mut trial = real.clone();
//! for luck in 0..3 {
//!     trial.restore(&real)?;
//!     trial.reseed(luck); // or the trial would know what the real ghosts will do
//!     let action = expert.action(&trial);
//!     assert_eq!(trial.step(action).lives, 3);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batch;
mod canvas;
mod demonstration;
mod environment;
mod episode;
mod error;
mod expert;
mod observation;
mod pacman;
mod puzzle;
mod search;
mod seeds;
mod snake;

pub use arcade_core::{Direction, Directions};
pub use batch::Batch;
pub use demonstration::{Demonstrated, Demonstration};
pub use environment::{Environment, Outcome};
pub use episode::History;
pub use error::Error;
pub use expert::Expert;
pub use observation::{Framing, Observation};
pub use pacman::{DuelEnv, PacmanEnv, distinct_gardens, distinct_mazes};
pub use pacman_core::Seat;
pub use puzzle::{PuzzleEnv, distinct_puzzles};
pub use search::{Choice, Search};
pub use snake::{SnakeEnv, distinct_starts};

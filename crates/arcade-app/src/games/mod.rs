//! What differs between the recorded games, and the driver that runs any of them.

mod cabinet;
mod config;
mod driver;
mod duel;
mod pacman;
mod snake;
mod story;
mod turns;

pub(crate) use cabinet::with_cabinet;
pub use cabinet::{Cabinet, Controls, Ending};
pub use config::AnyConfig;
pub use driver::{Driver, Feed, TICK};
pub use story::{Mark, Story};

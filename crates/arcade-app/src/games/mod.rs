//! What differs between the recorded games, and the driver that runs any of them.

mod cabinet;
mod config;
mod driver;
mod duel;
mod live;
mod pacman;
mod practised;
pub mod puzzle;
mod snake;
mod story;
mod turns;
mod way_out;

pub(crate) use cabinet::with_cabinet;
pub use cabinet::{Cabinet, Controls, Ending};
pub use config::AnyConfig;
pub use driver::{Driver, Feed, TICK};
pub use live::Live;
pub use practised::Practised;
pub use story::{Mark, Story};
pub use way_out::{Way, find_a_way_out};

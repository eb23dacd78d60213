//! What differs between the recorded games, and the driver that runs any of them.

mod cabinet;
mod driver;
mod pacman;
mod snake;
mod turns;

pub use cabinet::{Cabinet, Controls, Ending};
pub use driver::{Driver, Feed, TICK};
pub use snake::rests;

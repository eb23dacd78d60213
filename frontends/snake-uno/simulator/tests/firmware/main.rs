//! The real image, in a simulated UNO with simulated parts. All times are the simulated chip's.

mod bench;
mod image;
mod max7219;
mod player;
mod stack;

mod controls;
mod ending;
mod flash;
mod games;
mod glitches;
mod limits;

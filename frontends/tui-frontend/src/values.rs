//! The values of flags that several commands take.

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use pacman_core::Difficulty;
use snake_core::Speed;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum DuelSeat {
    First,
    Second,
}

pub fn difficulty_by_name() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(["easy", "normal", "hard"]).try_map(|name| name.parse())
}

pub fn speed(text: &str) -> Result<Speed, &'static str> {
    text.parse().ok().and_then(|speed| Speed::new(speed).ok()).ok_or("the speed is 1 to 9")
}

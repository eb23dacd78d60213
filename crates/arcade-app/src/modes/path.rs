use arcade_text::words::PUZZLE;
use puzzle_core::Puzzle;

use super::{About, Door, Game};
use crate::games::AnyConfig;

pub const ABOUT: About = About {
    id: "path",
    table: "puzzle.path",
    name: "path",
    title: || format!("{PUZZLE} Path"),
    note: || "Nothing moves until you do. Thirty puzzles, one idea at a time.".into(),
    game: Game::Puzzle,
    label: "Path",
    asks: None,
    seek_steps: 5,
    ranks: false,
    can_be_raced: false,
    can_be_practised: false,
    door: Door::Path,
    has: |config, _| stop_of(config).is_some(),
};

/// Its number on the path, from 1.
pub fn stop_of(config: &AnyConfig) -> Option<usize> {
    let AnyConfig::Puzzle(puzzle) = config else { return None };
    Some(Puzzle::path().position(|it| it == *puzzle)? + 1)
}

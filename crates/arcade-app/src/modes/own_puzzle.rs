use arcade_text::words::PUZZLE;

use super::{About, Door, daily_puzzle, path};
use crate::games::AnyConfig;

pub const ABOUT: About = About {
    id: "own",
    table: "puzzle",
    name: "own puzzle",
    title: || PUZZLE.into(),
    note: || "Puzzles of your own, and your friends'.".into(),
    label: "Own",
    door: Door::Shelf,
    has: |config, seed| {
        let is_ours = [path::ABOUT, daily_puzzle::ABOUT].iter().any(|it| (it.has)(config, seed));
        matches!(config, AnyConfig::Puzzle(_)) && !is_ours
    },
    ..path::ABOUT
};

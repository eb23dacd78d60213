use arcade_art::Poster;
use arcade_text::words::{DERBY, GARDEN, PUZZLE, SNAKE};

use crate::settings::Knob;

/// What has a card in the menu, with its modes in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Garden,
    Puzzle,
    Derby,
    Snake,
}

impl Game {
    pub const ALL: [Self; 4] = [Self::Garden, Self::Puzzle, Self::Derby, Self::Snake];

    pub fn title(self) -> &'static str {
        match self {
            Self::Garden => GARDEN,
            Self::Puzzle => PUZZLE,
            Self::Derby => DERBY,
            Self::Snake => SNAKE,
        }
    }

    pub fn poster(self) -> Poster {
        match self {
            Self::Garden => Poster::GardenCard,
            Self::Puzzle => Poster::PuzzleCard,
            Self::Derby => Poster::DerbyCard,
            Self::Snake => Poster::SnakeCard,
        }
    }

    pub fn option(self) -> Option<CardOption> {
        let (knob, label, note) = match self {
            Self::Garden => (Knob::Difficulty, "Machines", "How fast they are."),
            Self::Puzzle => return None,
            Self::Derby => {
                (Knob::Items, "Clashes", "With items, a clash can cost more, or gain a point.")
            }
            Self::Snake => {
                (Knob::Edges, "Edges", "With wrap they join, and the snake can be trapped.")
            }
        };
        Some(CardOption { knob, label, note })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct CardOption {
    pub knob: Knob,
    pub label: &'static str,
    pub note: &'static str,
}

use arcade_art::Poster;
use arcade_text::words::{DERBY, GARDEN, SNAKE};

use crate::settings::Knob;

/// What has a card in the menu, with its modes in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Garden,
    Derby,
    Snake,
}

impl Game {
    pub const ALL: [Self; 3] = [Self::Garden, Self::Derby, Self::Snake];

    pub fn title(self) -> &'static str {
        match self {
            Self::Garden => GARDEN,
            Self::Derby => DERBY,
            Self::Snake => SNAKE,
        }
    }

    pub fn poster(self) -> Poster {
        match self {
            Self::Garden => Poster::GardenCard,
            Self::Derby => Poster::DerbyCard,
            Self::Snake => Poster::SnakeCard,
        }
    }

    /// The option on its card, with its label and a note.
    pub fn option(self) -> (Knob, &'static str, &'static str) {
        match self {
            Self::Garden => (Knob::Difficulty, "Machines", "How fast they are."),
            Self::Derby => {
                (Knob::Items, "Clashes", "With items, a clash can cost more, or gain a point.")
            }
            Self::Snake => {
                (Knob::Edges, "Edges", "With wrap they join, and the snake can be trapped.")
            }
        }
    }
}

//! What is to be seen at one moment, however it is then drawn.

pub mod grounds;
pub mod kart;
pub mod pacman;
pub mod prize;
pub mod puzzle;
pub mod snake;

use arcade_core::{Direction, Position};

/// Where someone is going from a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub at: Position,
    pub heading: Direction,
    /// Else it is a chaser's.
    pub is_the_way_out: bool,
}

pub enum Scene<'a> {
    Pacman(pacman::Scene<'a>),
    Snake(snake::Scene<'a>),
    Puzzle(puzzle::Scene),
    Race(kart::Race<'a>),
    /// A meadow, for a game that is won.
    Win,
}

impl Scene<'_> {
    /// Where the player is, in tiles.
    pub fn focus(&self) -> pacman::Spot {
        match self {
            Self::Pacman(scene) => scene.pip.at,
            Self::Puzzle(scene) => scene.focus(),
            _ => (0.0, 0.0),
        }
    }

    /// For a scene of a game that can be practised. Later ones lie on top.
    pub fn set_arrows(&mut self, arrows: Vec<Arrow>) {
        match self {
            Self::Pacman(scene) => scene.arrows = arrows,
            Self::Snake(scene) => scene.arrows = arrows,
            _ => {}
        }
    }

    /// Without what blinks, whirls, tumbles or flutters, for those who ask for less motion.
    pub fn calmed(mut self) -> Self {
        match &mut self {
            Self::Pacman(scene) => {
                (scene.beat, scene.flight, scene.pip.upset) = (0, 0.0, scene.pip.upset.map(|_| 0))
            }
            Self::Snake(scene) => scene.blink = false,
            Self::Puzzle(scene) => {
                scene.pips.iter_mut().for_each(|it| it.upset = it.upset.map(|_| 0))
            }
            Self::Race(race) => {
                race.dice = race.dice.filter(|_| !race.is_rolling);
                (race.driven, race.party) = (race.driven.ceil(), race.party.map(|_| 0));
            }
            _ => {}
        }
        self
    }
}

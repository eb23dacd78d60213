//! What is to be seen at one moment, however it is then drawn.

pub mod fruit;
pub mod kart;
pub mod pacman;
pub mod snake;

pub enum Scene<'a> {
    /// The arcade's name, and a chase.
    Title,
    /// Ghosts A to D, each with a word on its ways.
    Ghosts([&'static str; 4]),
    Pacman(pacman::Scene<'a>),
    Snake(snake::Scene<'a>),
    /// Two racers before their race.
    Lineup(kart::Lineup),
    Race(kart::Race<'a>),
    /// Fireworks for a game that is won.
    Win,
}

impl Scene<'_> {
    /// Where the player is, in tiles.
    pub fn focus(&self) -> pacman::Spot {
        if let Self::Pacman(scene) = self { scene.pip.at } else { (0.0, 0.0) }
    }

    /// Without what flashes, blinks, tumbles or falls, for those who ask for less motion.
    pub fn calmed(mut self) -> Self {
        match &mut self {
            Self::Pacman(scene) => (scene.walls_flash, scene.beat) = (false, true),
            Self::Snake(scene) => scene.blink = false,
            Self::Race(race) => {
                race.dice = race.dice.filter(|_| !race.is_rolling);
                (race.driven, race.party) = (race.driven.ceil(), race.party.map(|_| 0));
            }
            _ => {}
        }
        self
    }
}

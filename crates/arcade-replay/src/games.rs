//! What each game has to tell in order to be recorded.

use std::fmt;
use std::time::Duration;

use arcade_core::{Direction, Game};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::inputs::Controls;
use crate::{Status, Summary};

/// A game that can be recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum GameKind {
    /// `pacman_core`.
    Pacman,
    /// `snake_core`.
    Snake,
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Pacman => "Pac-Man",
            Self::Snake => "Reversed Snake",
        })
    }
}

/// The `State` of an engine whose games can be recorded. Only this crate implements it.
#[expect(private_bounds, reason = "the hidden methods follow the format, and are not API")]
pub trait Recordable: Game<Config: Serialize + DeserializeOwned> + Encodable {
    /// Which game it is.
    const KIND: GameKind;

    /// The points so far.
    fn score(&self) -> u64;

    /// How the game stands.
    fn summary(&self) -> Summary;

    /// How long the coming step lasts in real time.
    fn step_duration(&self) -> Duration;
}

pub(crate) trait Encodable: Game {
    fn fingerprint(config: &Self::Config) -> u64;

    /// The part of an input that would change something now.
    fn effective(&self, input: Self::Input) -> Controls;

    /// `None` if the game lacks one of these controls.
    fn input(controls: Controls) -> Option<Self::Input>;
}

fn status(is_over: bool, is_won: bool) -> Status {
    match (is_over, is_won) {
        (false, _) => Status::Unfinished,
        (true, true) => Status::Won,
        (true, false) => Status::Lost,
    }
}

impl Recordable for pacman_core::State {
    const KIND: GameKind = GameKind::Pacman;

    fn score(&self) -> u64 {
        self.score()
    }

    fn summary(&self) -> Summary {
        let status = status(self.is_over(), self.phase() == pacman_core::Phase::Won);
        Summary { status, steps: self.steps(), score: self.score(), checksum: self.checksum() }
    }

    fn step_duration(&self) -> Duration {
        Duration::from_secs(1) / pacman_core::TICKS_PER_SECOND
    }
}

impl Encodable for pacman_core::State {
    fn fingerprint(config: &pacman_core::Config) -> u64 {
        config.fingerprint()
    }

    fn effective(&self, input: Option<Direction>) -> Controls {
        let is_playing = self.phase() == pacman_core::Phase::Playing;
        let direction = input.filter(|_| is_playing && input != self.pacman().wish);
        Controls { direction, speed: None }
    }

    fn input(controls: Controls) -> Option<Option<Direction>> {
        controls.speed.is_none().then_some(controls.direction)
    }
}

impl Recordable for snake_core::State {
    const KIND: GameKind = GameKind::Snake;

    fn score(&self) -> u64 {
        self.score()
    }

    fn summary(&self) -> Summary {
        let status = status(self.is_over(), self.is_won());
        Summary { status, steps: self.steps(), score: self.score(), checksum: self.checksum() }
    }

    fn step_duration(&self) -> Duration {
        Duration::from_millis(self.speed().step_millis().into())
    }
}

impl Encodable for snake_core::State {
    fn fingerprint(config: &snake_core::Config) -> u64 {
        config.fingerprint()
    }

    fn effective(&self, input: snake_core::Input) -> Controls {
        Controls {
            direction: input.direction.filter(|_| input.direction != self.direction()),
            speed: input.speed.filter(|&speed| speed != self.speed()),
        }
    }

    fn input(Controls { direction, speed }: Controls) -> Option<snake_core::Input> {
        Some(snake_core::Input::new(direction, speed))
    }
}

use arcade_replay::AnyRecording;
use pacman_core::DuelConfig;
use snake_core::Speed;

use super::cabinet::{Cabinet, with_cabinet};

/// The config of whichever game. Unlike [`AnyRecording`] it is exhaustive, so the compiler finds
/// every place that a new game must be added to.
#[derive(Clone, Debug, PartialEq)]
pub enum AnyConfig {
    Pacman(pacman_core::Config),
    Duel(DuelConfig),
    Snake(snake_core::Config),
    Puzzle(puzzle_core::Puzzle),
}

impl AnyConfig {
    /// With its seed.
    pub(crate) fn of(recording: &AnyRecording) -> Result<(Self, u64), String> {
        fn of<G: Cabinet>(recording: &arcade_replay::Recording<G>) -> (AnyConfig, u64) {
            (G::any_config(recording.config().clone()), recording.seed())
        }
        with_cabinet!(recording, it => of(it))
    }

    /// For programs, in JSON. It is frozen.
    pub fn game_id(&self) -> &'static str {
        match self {
            Self::Pacman(_) => "pacman",
            Self::Duel(_) => "duel",
            Self::Snake(_) => "snake",
            Self::Puzzle(_) => "puzzle",
        }
    }

    /// The config that has its mazes, if it is played in any.
    pub(crate) fn mazes(&self) -> Option<&pacman_core::Config> {
        match self {
            Self::Pacman(config) => Some(config),
            Self::Duel(config) => Some(config.game()),
            Self::Snake(_) | Self::Puzzle(_) => None,
        }
    }

    /// The same for games whose scores can be compared.
    pub(crate) fn fingerprint(&self) -> u64 {
        match self {
            Self::Pacman(config) => config.fingerprint(),
            Self::Duel(config) => config.fingerprint(),
            Self::Puzzle(puzzle) => puzzle.fingerprint(),
            // The knob turns during play and the score allows for it, so where it starts is no option.
            Self::Snake(config) => config.with_speed(Speed::default()).fingerprint(),
        }
    }
}

//! What each game has to tell in order to be recorded.

use std::fmt;
use std::time::Duration;

use arcade_core::{Direction, Game};
use pacman_core::{Duel, DuelConfig, DuelInput, Seat};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::inputs::{Extra, Presses};
use crate::{Status, Summary};

/// A game that can be recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum GameKind {
    /// `pacman_core`.
    Pacman,
    /// `snake_core`.
    Snake,
    /// `pacman_core`'s `Duel`.
    Duel,
    /// `puzzle_core`.
    Puzzle,
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Pacman => "Pip's Garden",
            Self::Snake => "Reversed Snake",
            Self::Duel => "Garden Duel",
            Self::Puzzle => "Tiptoe",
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
    fn effective(&self, input: Self::Input) -> Presses;

    /// `None` if the game lacks one of these controls.
    fn input(controls: Presses) -> Option<Self::Input>;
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

    fn effective(&self, input: Option<Direction>) -> Presses {
        let is_playing = self.phase() == pacman_core::Phase::Playing;
        let direction = input.filter(|_| is_playing && input != self.pacman().wish);
        Presses { direction, extra: None }
    }

    fn input(controls: Presses) -> Option<Option<Direction>> {
        controls.extra.is_none().then_some(controls.direction)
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

    fn effective(&self, input: snake_core::Input) -> Presses {
        Presses {
            direction: input.direction.filter(|_| input.direction != self.direction()),
            extra: input.speed.filter(|&speed| speed != self.speed()).map(Extra::Speed),
        }
    }

    fn input(Presses { direction, extra }: Presses) -> Option<snake_core::Input> {
        match extra {
            None => Some(snake_core::Input::new(direction, None)),
            Some(Extra::Speed(speed)) => Some(snake_core::Input::new(direction, Some(speed))),
            Some(Extra::SecondSeat(_)) => None,
        }
    }
}

/// Whose result a duel's summary tells: the person's, if one plays the computer.
fn own_seat(config: &DuelConfig) -> Seat {
    Seat::ALL.into_iter().find(|&seat| !config.is_computer(seat)).unwrap_or(Seat::First)
}

impl Recordable for Duel {
    const KIND: GameKind = GameKind::Duel;

    fn score(&self) -> u64 {
        self.score(own_seat(self.config()))
    }

    fn summary(&self) -> Summary {
        let seat = own_seat(self.config());
        let status = match self.winner() {
            None if self.is_over() => Status::Drawn,
            winner => status(self.is_over(), winner == Some(seat)),
        };
        Summary { status, steps: self.steps(), score: self.score(seat), checksum: self.checksum() }
    }

    fn step_duration(&self) -> Duration {
        self.state().step_duration()
    }
}

impl Encodable for Duel {
    fn fingerprint(config: &DuelConfig) -> u64 {
        config.fingerprint()
    }

    fn effective(&self, input: DuelInput) -> Presses {
        let is_playing =
            self.state().phase() == pacman_core::Phase::Playing && !self.is_round_over();
        let [first, second] = Seat::ALL.map(|seat| {
            input[seat as usize].filter(|&side| is_playing && Some(side) != self.wish(seat))
        });
        Presses { direction: first, extra: second.map(Extra::SecondSeat) }
    }

    fn input(Presses { direction, extra }: Presses) -> Option<DuelInput> {
        match extra {
            None => Some([direction, None]),
            Some(Extra::SecondSeat(second)) => Some([direction, Some(second)]),
            Some(Extra::Speed(_)) => None,
        }
    }
}

impl Recordable for puzzle_core::State {
    const KIND: GameKind = GameKind::Puzzle;

    fn score(&self) -> u64 {
        self.score()
    }

    fn summary(&self) -> Summary {
        let status = status(self.is_over(), self.is_solved());
        Summary { status, steps: self.steps(), score: self.score(), checksum: self.checksum() }
    }

    /// A puzzle has no clock. This is a pace at which its moves can be followed.
    fn step_duration(&self) -> Duration {
        Duration::from_millis(450)
    }
}

impl Encodable for puzzle_core::State {
    fn fingerprint(puzzle: &puzzle_core::Puzzle) -> u64 {
        puzzle.fingerprint()
    }

    /// So a wait has no word.
    fn effective(&self, input: Option<Direction>) -> Presses {
        Presses { direction: input.filter(|&side| self.legal_moves().contains(side)), extra: None }
    }

    fn input(controls: Presses) -> Option<Option<Direction>> {
        controls.extra.is_none().then_some(controls.direction)
    }
}

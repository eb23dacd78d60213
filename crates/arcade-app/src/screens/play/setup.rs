//! How a game begins, and who is at its controls.

use arcade_replay::{AnyRecording, PlayedBy, Recorder};

use super::shadow::Shadow;
use crate::games::{Cabinet, Controls, Feed};
use crate::library::Day;

/// How to start a game.
#[derive(Clone)]
pub struct Setup<Config> {
    pub config: Config,
    /// `None` draws one.
    pub seed: Option<u64>,
    pub played_by: PlayedBy,
    pub last: Option<LastGame>,
    /// Before its first step.
    pub shadow: Option<Shadow>,
    /// Set for a Daily.
    pub day: Option<Day>,
}

impl<Config> Setup<Config> {
    pub fn new(config: Config) -> Self {
        Self {
            config,
            seed: None,
            played_by: PlayedBy::Player,
            last: None,
            shadow: None,
            day: None,
        }
    }
}

impl Setup<pacman_core::Config> {
    pub fn daily(day: Day, played_by: PlayedBy) -> Self {
        let config = pacman_core::Config::daily(day.seed());
        Self { seed: Some(day.seed()), played_by, day: Some(day), ..Self::new(config) }
    }
}

/// The game that a new board follows.
#[derive(Clone)]
pub struct LastGame {
    pub recording: AnyRecording,
    pub was_record: bool,
}

/// A game whose steps come from keys or an autopilot, and are recorded.
pub struct Live<G: Cabinet> {
    pub recorder: Recorder<G>,
    pub controls: G::Controls,
}

impl<G: Cabinet> Live<G> {
    pub fn new(recorder: Recorder<G>) -> Self {
        Self { controls: G::Controls::new(recorder.played_by()), recorder }
    }

    pub fn recording(&self, now: u64) -> AnyRecording {
        G::into_any(self.recorder.recording(now))
    }

    pub fn is_waiting(&self) -> bool {
        self.controls.is_waiting(self.state())
    }
}

impl<G: Cabinet> Feed<G> for Live<G> {
    fn state(&self) -> &G {
        self.recorder.state()
    }

    fn step(&mut self) -> Option<G::Events> {
        let state = Some(self.recorder.state()).filter(|state| !state.is_over())?;
        let input = self.controls.next_input(state);
        Some(self.recorder.step(input))
    }
}

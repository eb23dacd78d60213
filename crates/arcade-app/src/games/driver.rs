//! The one loop of ticks, for play and replays, and the one undo.

use std::time::Duration;

use arcade_art::Animation;
use arcade_art::sound::Sound;
use arcade_replay::Playback;

use super::cabinet::Cabinet;
use super::live::Live;

/// The arcade's fixed time step.
pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// Where a game's steps come from.
pub trait Feed<G: Cabinet> {
    fn state(&self) -> &G;

    /// `None` if there are no more.
    fn step(&mut self) -> Option<G::Events>;
}

impl<G: Cabinet> Feed<G> for Playback<G> {
    fn state(&self) -> &G {
        self.state()
    }

    fn step(&mut self) -> Option<G::Events> {
        self.step()
    }
}

/// Turns ticks into a game's steps, and feeds both to its animation.
pub struct Driver<G: Cabinet> {
    pub animation: G::Animation,
    /// The time since the last step.
    waited: Duration,
}

impl<G: Cabinet> Driver<G> {
    /// In the middle of a game, a whole step before the next.
    pub fn still() -> Self {
        Self { animation: G::Animation::default(), waited: Duration::ZERO }
    }

    /// Before a game, a whole step before its first.
    pub fn opening() -> Self {
        Self { animation: G::Animation::opening(), ..Self::still() }
    }

    /// For a player, whose first key must count at once.
    pub fn eager(state: &G) -> Self {
        Self { animation: G::Animation::opening(), ..Self::ready(state) }
    }

    /// Likewise, in the middle of a game.
    pub fn ready(state: &G) -> Self {
        Self { waited: state.step_duration().saturating_sub(TICK), ..Self::still() }
    }

    /// Returns the events of a step, if one was played.
    pub fn tick(&mut self, feed: &mut impl Feed<G>, sounds: &mut Vec<Sound>) -> Option<G::Events> {
        self.animation.animate(feed.state(), sounds);
        if self.animation.is_holding() {
            return None;
        }
        self.waited += TICK;
        self.waited = self.waited.checked_sub(feed.state().step_duration())?;
        let events = feed.step()?;
        self.animation.react(feed.state(), events, sounds);
        Some(events)
    }

    /// For a game that has no clock: one step now, whatever is still moving.
    pub fn play(&mut self, game: &mut Live<G>, input: G::Input, sounds: &mut Vec<Sound>) {
        self.animation.animate(game.state(), sounds);
        if let Some(events) = game.play(input) {
            self.animation.react(game.state(), events, sounds);
        }
    }

    /// Takes back so many steps, or all that there are.
    pub fn undo(&mut self, game: &mut Live<G>, steps: u64) {
        game.take_back(steps);
        *self = Self::still();
    }

    pub fn redo(&mut self, game: &mut Live<G>, sounds: &mut Vec<Sound>) {
        game.undone().inspect(|&input| self.play(game, input, sounds));
    }
}

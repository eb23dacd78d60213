use arcade_core::Direction;

use crate::inputs::Inputs;
use crate::{Mismatch, Playback, PlayedBy, PlayerName, Recordable, Recording};

/// A game in play, which keeps the inputs that changed something.
#[derive(Clone, Debug)]
pub struct Recorder<G: Recordable> {
    seed: u64,
    played_by: PlayedBy,
    name: Option<PlayerName>,
    hints: u32,
    inputs: Inputs,
    steps: u64,
    state: G,
}

impl<G: Recordable> Recorder<G> {
    /// Starts a game.
    pub fn new(config: &G::Config, seed: u64, played_by: PlayedBy) -> Self {
        let state = G::new(config, seed);
        Self { seed, played_by, name: None, hints: 0, inputs: Inputs::default(), steps: 0, state }
    }

    /// Goes on from a recording's last step, if it verifies. It keeps its name.
    pub fn resume(recording: &Recording<G>) -> Result<Self, Mismatch> {
        let state = recording.verify()?;
        let Recording { seed, played_by, hints, result, .. } = *recording;
        let (name, inputs) = (recording.name.clone(), recording.inputs.clone());
        Ok(Self { seed, played_by, name, hints, inputs, steps: result.steps, state })
    }

    /// Goes on from where a playback stands, without playing it again. It keeps its name.
    pub fn take_over(playback: &Playback<G>) -> Self {
        let (recording, steps) = (playback.recording(), playback.position());
        let (name, inputs) = (recording.name.clone(), recording.inputs.up_to(steps));
        let Recording { seed, played_by, hints, .. } = *recording;
        Self { seed, played_by, name, hints, inputs, steps, state: playback.state().clone() }
    }

    /// Plays one step.
    pub fn step(&mut self, input: G::Input) -> G::Events {
        if !self.state.is_over() {
            self.steps += 1;
            self.inputs.push(self.steps, self.state.effective(input));
        }
        self.state.step(input)
    }

    /// Takes back all but the first so many steps, and returns the inputs of those that it took back, the
    /// earliest first. It plays the game again from its start.
    pub fn rewind(&mut self, steps: u64) -> Vec<G::Input> {
        let steps = steps.min(self.steps);
        let undone = self.inputs.after::<G>(steps).take((self.steps - steps) as usize).collect();
        (self.inputs, self.steps) = (self.inputs.up_to(steps), steps);
        self.state.reset(self.seed);
        self.inputs.after::<G>(0).take(steps as usize).for_each(|input| _ = self.state.step(input));
        undone
    }

    /// The game as it stands.
    pub fn state(&self) -> &G {
        &self.state
    }

    /// The game's seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Who is playing.
    pub fn played_by(&self) -> PlayedBy {
        self.played_by
    }

    /// Marks a player's game as an autopilot's, for a bot that takes over. There is no way back.
    pub fn hand_to_autopilot(&mut self) {
        self.played_by = PlayedBy::Autopilot;
    }

    /// The game so far. `now` is in seconds since 1970 UTC.
    pub fn recording(&self, now: u64) -> Recording<G> {
        let mut recording = Recording {
            config: self.state.config().clone(),
            seed: self.seed,
            played_at: now,
            played_by: self.played_by,
            name: self.name.clone(),
            hints: self.hints,
            inputs: self.inputs.clone(),
            result: self.state.summary(),
            seal: 0,
        };
        recording.seal = recording.true_seal();
        recording
    }
}

impl Recorder<pacman_core::State> {
    /// Plays a bot's turn, as [`pacman_core::advance`] does. It costs a copy and a turn of `step`s,
    /// so search on copies of the [`state`](Self::state).
    pub fn advance(&mut self, input: Option<Direction>) -> pacman_core::Events {
        // The turn is played on a copy, to learn its events and its length, and recorded by ticks.
        let mut ahead = self.state.clone();
        let events = pacman_core::advance(&mut ahead, input);
        (self.state.steps()..ahead.steps()).for_each(|_| _ = self.step(input));
        events
    }

    /// Plays a pending set-up, as [`pacman_core::settle`] does.
    pub fn settle(&mut self) -> pacman_core::Events {
        let events = pacman_core::settle(&mut self.state);
        self.steps = self.state.steps();
        events
    }
}

impl Recorder<puzzle_core::State> {
    /// The hints that the player has been given.
    pub fn hints(&self) -> u32 {
        self.hints
    }

    /// Counts so many more. [`rewind`](Self::rewind) takes none back.
    pub fn add_hints(&mut self, count: u32) {
        self.hints = self.hints.saturating_add(count);
    }
}

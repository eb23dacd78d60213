use crate::{Mismatch, Recordable, Recording};

/// Copies of the state kept for seeking. A fixed count bounds the memory for any length of game.
const BOOKMARKS: u64 = 256;

/// A verified recording, to be played step by step and to seek in.
#[derive(Clone, Debug)]
pub struct Playback<G: Recordable> {
    recording: Recording<G>,
    /// The state after every `spacing` steps.
    bookmarks: Vec<G>,
    spacing: u64,
    position: u64,
    state: G,
}

impl<G: Recordable> Playback<G> {
    /// Verifies a recording, and stands before its first step.
    pub fn new(recording: Recording<G>) -> Result<Self, Mismatch> {
        let spacing = recording.result.steps / BOOKMARKS + 1;
        let mut bookmarks = Vec::new();
        recording.play(|step, state| {
            if step % spacing == 0 {
                bookmarks.push(state.clone());
            }
        })?;
        Ok(Self { state: bookmarks[0].clone(), recording, bookmarks, spacing, position: 0 })
    }

    /// What is being played.
    pub fn recording(&self) -> &Recording<G> {
        &self.recording
    }

    /// The game after [`position`](Self::position) steps.
    pub fn state(&self) -> &G {
        &self.state
    }

    /// The steps played so far.
    pub fn position(&self) -> u64 {
        self.position
    }

    /// Plays one step; `None` at the end.
    pub fn step(&mut self) -> Option<G::Events> {
        if self.position == self.recording.result.steps {
            return None;
        }
        let input = self.recording.inputs.after::<G>(self.position).next()?;
        self.position += 1;
        Some(self.state.step(input))
    }

    /// Goes to the state after `position` steps, or to the end if there are fewer.
    pub fn seek(&mut self, position: u64) {
        self.position = position.min(self.recording.result.steps);
        let (bookmark, further) = (self.position / self.spacing, self.position % self.spacing);
        self.state.clone_from(&self.bookmarks[bookmark as usize]);
        for input in
            self.recording.inputs.after::<G>(self.position - further).take(further as usize)
        {
            self.state.step(input);
        }
    }
}

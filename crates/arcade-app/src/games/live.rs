use arcade_replay::Recorder;

use super::cabinet::{Cabinet, Controls};
use super::driver::Feed;
use super::story::Story;

/// A game whose steps come from keys or an autopilot. They are recorded, and can be taken back.
pub struct Live<G: Cabinet> {
    pub recorder: Recorder<G>,
    pub controls: G::Controls,
    pub story: Story,
    /// The steps that were taken back, the next last.
    undone: Vec<G::Input>,
}

impl<G: Cabinet> Live<G> {
    pub fn new(recorder: Recorder<G>, story: Story) -> Self {
        Self {
            controls: G::Controls::new(recorder.played_by()),
            recorder,
            story,
            undone: Vec::new(),
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.controls.is_waiting(self.state())
    }

    /// Any step but the one that was taken back is a new way, from which there is no redo.
    pub(super) fn play(&mut self, input: G::Input) -> Option<G::Events> {
        if self.state().is_over() {
            return None;
        }
        if self.undone.pop() != Some(input) {
            self.undone.clear();
        }
        let events = self.recorder.step(input);
        self.recorder.state().note(events, &mut self.story);
        Some(events)
    }

    pub(super) fn take_back(&mut self, steps: u64) {
        let kept = self.state().summary().steps.saturating_sub(steps);
        self.undone.extend(self.recorder.rewind(kept).into_iter().rev());
        self.controls.forget();
    }

    /// What a redo would play.
    pub fn undone(&self) -> Option<G::Input> {
        self.undone.last().copied()
    }
}

impl<G: Cabinet> Feed<G> for Live<G> {
    fn state(&self) -> &G {
        self.recorder.state()
    }

    fn step(&mut self) -> Option<G::Events> {
        let state = Some(self.recorder.state()).filter(|state| !state.is_over())?;
        let input = self.controls.next_input(state);
        self.play(input)
    }
}

use arcade_replay::Recorder;

use crate::games::{Cabinet, Controls, Feed, Story};
use crate::library::Played;
use crate::modes::Variant;

/// A game whose steps come from keys or an autopilot, and are recorded.
pub struct Live<G: Cabinet> {
    pub recorder: Recorder<G>,
    pub controls: G::Controls,
    pub variant: Variant,
    pub story: Story,
}

impl<G: Cabinet> Live<G> {
    pub fn new(recorder: Recorder<G>, variant: Variant, story: Story) -> Self {
        Self { controls: G::Controls::new(recorder.played_by()), recorder, variant, story }
    }

    pub fn so_far(&self, now: u64) -> Played {
        let (recording, variant) = (self.recorder.recording(now), self.variant.clone());
        Played::new(recording, variant, (self.state(), self.story.clone()))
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
        let events = self.recorder.step(self.controls.next_input(state));
        self.recorder.state().note(events, &mut self.story);
        Some(events)
    }
}

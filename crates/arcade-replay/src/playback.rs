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

/// [`Playback::new`] a step at a time, for a caller that shows progress or may give up. A short
/// recording can hold a day of play.
///
/// ```
/// use arcade_replay::{PlayedBy, Recorder, Verifier};
///
/// let mut game = Recorder::<pacman_core::State>::new(&Default::default(), 1, PlayedBy::Player);
/// (0..100).for_each(|_| _ = game.step(None));
///
/// let mut verifier = Verifier::new(game.recording(0));
/// while verifier.step().is_some() {
///     println!("{} of 100", verifier.position());
/// }
/// assert_eq!(verifier.finish()?.position(), 0);
/// # Ok::<(), arcade_replay::Mismatch>(())
/// ```
#[derive(Clone, Debug)]
pub struct Verifier<G: Recordable>(Playback<G>);

impl<G: Recordable> Verifier<G> {
    /// Stands before the first step.
    pub fn new(recording: Recording<G>) -> Self {
        let state = G::new(&recording.config, recording.seed);
        let (bookmarks, spacing) = (vec![state.clone()], recording.result.steps / BOOKMARKS + 1);
        Self(Playback { recording, bookmarks, spacing, position: 0, state })
    }

    /// Plays one step; `None` at the end of the game or of the recording.
    pub fn step(&mut self) -> Option<G::Events> {
        let playback = Some(&mut self.0).filter(|playback| !playback.state.is_over())?;
        let events = playback.step()?;
        if playback.position.is_multiple_of(playback.spacing) {
            playback.bookmarks.push(playback.state.clone());
        }
        Some(events)
    }

    /// The game after [`position`](Self::position) steps.
    pub fn state(&self) -> &G {
        &self.0.state
    }

    /// The steps played so far.
    pub fn position(&self) -> u64 {
        self.0.position
    }

    /// Plays the steps that are left, and compares the result with what the recording claims.
    pub fn finish(mut self) -> Result<Playback<G>, Mismatch> {
        while self.step().is_some() {}
        self.0.recording.check(&self.0.state)?;
        self.0.seek(0);
        Ok(self.0)
    }
}

impl<G: Recordable> Playback<G> {
    /// Verifies a recording, and stands before its first step.
    pub fn new(recording: Recording<G>) -> Result<Self, Mismatch> {
        Verifier::new(recording).finish()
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

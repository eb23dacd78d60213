use arcade_art::Animation;
use arcade_core::{Direction, Game};
use arcade_replay::{AnyRecording, PlayedBy, Recordable, Recorder, Recording};

use crate::input::{Action, Hints};
use crate::view::{Figure, Text};

/// What a recorded game's state gives the screens. With it, it gets playing, pausing, saving, high
/// scores and replays.
pub trait Cabinet: Recordable {
    type Animation: Animation<Game = Self>;
    type Controls: Controls<Self>;

    /// How far a replay jumps: about five seconds.
    const SEEK_STEPS: u64;

    fn into_any(recording: Recording<Self>) -> AnyRecording;

    /// What a screen calls it, in at most 15 letters.
    fn heading(config: &Self::Config, seed: u64) -> &'static str;

    /// Those that follow the score, in groups. The first joins the score's. A replay has no controls.
    fn figures(&self, controls: Option<&Self::Controls>) -> Vec<Vec<Figure>>;

    /// Whether the game is worth saving after this step.
    fn is_milestone(_: Self::Events) -> bool {
        false
    }

    /// The headline for a game that is over.
    fn verdict(&self) -> Text;

    /// How a game that is over went, in lines of at most 32 letters.
    fn account(recorder: &Recorder<Self>) -> Vec<Text>;

    fn ending(&self) -> Ending;

    /// The config for an [`Ending::NewBoard`].
    fn next_config(&self) -> Self::Config {
        self.config().clone()
    }
}

/// What follows a game's result.
pub enum Ending {
    Menu { again: &'static str },
    NewBoard,
}

/// Turns keys, or an autopilot's choices, into one input for each step.
pub trait Controls<G: Game> {
    fn new(played_by: PlayedBy) -> Self;
    fn act(&mut self, action: Action, state: &G);
    fn next_input(&mut self, state: &G) -> G::Input;
    fn hints(&self) -> Hints;

    /// Drops the turns that are not made yet.
    fn forget(&mut self);

    /// The turn that the player has asked for, and the next move will take.
    fn coming_turn(&self) -> Option<Direction> {
        None
    }

    /// Whether the game waits for a key before it begins.
    fn is_waiting(&self, _: &G) -> bool {
        false
    }
}

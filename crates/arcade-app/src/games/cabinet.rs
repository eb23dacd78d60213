use arcade_art::{Animation, Scene};
use arcade_core::{Direction, Game};
use arcade_replay::{AnyRecording, PlayedBy, Recordable, Recording};

use arcade_text::Level;

use super::config::AnyConfig;
use super::story::Story;
use crate::input::Action;
use crate::settings::Change;
use crate::view::{Figure, Hint, Text};

/// One expression for a recording of whichever game. It is the one place that meets a game with no
/// [`Cabinet`], which is an error.
macro_rules! with_cabinet {
    ($any:expr, $recording:ident => $body:expr) => {
        match $any {
            AnyRecording::Pacman($recording) => Ok($body),
            AnyRecording::Snake($recording) => Ok($body),
            AnyRecording::Duel($recording) => Ok($body),
            AnyRecording::Puzzle($recording) => Ok($body),
            _ => Err(String::from("this game needs a newer release")),
        }
    };
}
pub(crate) use with_cabinet;

/// What a recorded game's state gives the screens. With it, it gets playing, pausing, saving, high
/// scores and replays.
pub trait Cabinet: Recordable + 'static {
    type Animation: Animation<Game = Self>;
    type Controls: Controls<Self>;

    fn into_any(recording: Recording<Self>) -> AnyRecording;

    fn any_config(config: Self::Config) -> AnyConfig;

    /// Adds a step's events to the story.
    fn note(&self, events: Self::Events, story: &mut Story);

    /// Its level or stage, and the word for that.
    fn reached(&self) -> Option<(&'static str, u8)> {
        None
    }

    /// The level in play, if it can be edited.
    fn level_in_play(&self) -> Option<Level> {
        None
    }

    /// Each seat's points, in a game of two.
    fn seats(&self) -> Option<[u64; 2]> {
        None
    }

    /// Appears in the scene of another game of its config and seed.
    fn cast_shadow(&self, _: &mut Scene) {}

    /// Those that follow the score, in groups. The first joins the score's. A replay has no controls.
    fn figures(&self, controls: Option<&Self::Controls>) -> Vec<Vec<Figure>>;

    /// The one number that a film shows.
    fn tally(&self) -> u64 {
        self.score()
    }

    /// All that would be lost with the game.
    fn points(&self) -> u64 {
        self.score()
    }

    /// Whether the game is worth saving after this step.
    fn is_milestone(_: Self::Events) -> bool {
        false
    }

    /// The headline for a game that is over.
    fn verdict(&self) -> Text;

    fn score_in_words(&self) -> String {
        format!("Score {}", self.score())
    }

    /// How a game that is over went, in lines of at most 32 letters.
    fn account(&self, _: &Story) -> Vec<Text> {
        Vec::new()
    }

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
    fn hints(&self, state: &G) -> Vec<Hint>;

    /// Drops the turns that are not made yet.
    fn forget(&mut self);

    /// The turn that the player has asked for, and the next move will take.
    fn coming_turn(&self, _: &G) -> Option<Direction> {
        None
    }

    fn has_two_players(&self, _: &G) -> bool {
        false
    }

    /// What the player has set in it, and the next game should begin with.
    fn setting(&self) -> Option<Change> {
        None
    }

    /// Whether the game waits for a key before it begins.
    fn is_waiting(&self, _: &G) -> bool {
        false
    }
}

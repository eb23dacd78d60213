//! What a recorded game gives the screens that play and replay it.

use arcade_core::Game;
use arcade_replay::{AnyRecording, PlayedBy, Recordable, Recording};

use super::{Layout, PlayArgs};
use crate::screen::{Context, World};
use crate::store::Table;
use crate::ui::{Action, Canvas, Hints, Line};

pub type ConfigOf<S> = <<S as Show>::Game as Game>::Config;
pub type EventsOf<S> = <<S as Show>::Game as Game>::Events;

/// How to start a game.
#[derive(Clone)]
pub struct Setup<Config> {
    pub config: Config,
    /// `None` draws one.
    pub seed: Option<u64>,
    pub played_by: PlayedBy,
    pub last: Option<LastGame>,
}

impl<Config> Setup<Config> {
    pub fn new(config: Config) -> Self {
        Self { config, seed: None, played_by: PlayedBy::Player, last: None }
    }

    pub fn from_args(config: Config, args: &PlayArgs) -> Self {
        let played_by = if args.autopilot { PlayedBy::Autopilot } else { PlayedBy::Player };
        Self { seed: args.seed, played_by, ..Self::new(config) }
    }
}

/// The game that a new board follows.
#[derive(Clone)]
pub struct LastGame {
    pub recording: AnyRecording,
    pub was_record: bool,
}

/// What follows a game's result.
pub enum Ending {
    Menu { again: &'static str },
    NewBoard,
}

/// What is shown beside the board.
pub struct Hud<'a, Controls> {
    pub heading: &'static str,
    pub best: Option<u64>,
    pub seed: u64,
    pub badge: Option<&'static str>,
    pub last: Option<&'a LastGame>,
    /// `None` in a replay.
    pub controls: Option<&'a Controls>,
}

/// A game's pictures and sounds, which follow its events. The default has no animation under way.
pub trait Show: Default + 'static {
    type Game: Recordable;
    type Controls: Controls<Self::Game>;

    /// How far a replay jumps: about five seconds.
    const SEEK_STEPS: u64;

    /// `None` if it is another game's.
    fn recording_in(any: &AnyRecording) -> Option<&Recording<Self::Game>>;
    fn into_any(recording: Recording<Self::Game>) -> AnyRecording;

    /// The high score table that such a game counts in.
    fn table(config: &ConfigOf<Self>, seed: u64) -> Table;
    /// Its table's game and options, in words.
    fn title(recording: &Recording<Self::Game>, world: &World) -> String;

    /// What the panel calls it, in at most 15 letters.
    fn heading(config: &ConfigOf<Self>, seed: u64) -> &'static str;

    /// The show before the first step.
    fn opening() -> Self {
        Self::default()
    }

    /// Gives the player a moment after a pause.
    fn get_ready(&mut self) {}

    /// A step was played.
    fn react(&mut self, state: &Self::Game, events: EventsOf<Self>, context: &mut Context);

    /// A tick has passed.
    fn animate(&mut self, state: &Self::Game, context: &mut Context);

    /// Whether the game must wait for an animation.
    fn is_holding(&self) -> bool;

    /// Whether the game is worth saving after this step.
    fn is_milestone(_: EventsOf<Self>) -> bool {
        false
    }

    fn draw(&self, canvas: &mut Canvas, state: &Self::Game, hud: &Hud<Self::Controls>) -> Layout;

    /// The headline for a game that is over.
    fn verdict(state: &Self::Game) -> Line;
    fn ending(state: &Self::Game) -> Ending;

    /// The config for an [`Ending::NewBoard`].
    fn next_config(state: &Self::Game) -> ConfigOf<Self> {
        state.config().clone()
    }
}

/// Turns keys, or an autopilot's choices, into one input for each step.
pub trait Controls<G: Game> {
    fn new(played_by: PlayedBy) -> Self;
    fn act(&mut self, action: Action, state: &G);
    fn next_input(&mut self, state: &G) -> G::Input;
    fn hints(&self) -> Hints;

    /// Drops the turns that are not made yet.
    fn forget(&mut self);

    /// Whether the game waits for a key before it begins.
    fn is_waiting(&self, _: &G) -> bool {
        false
    }
}

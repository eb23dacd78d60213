//! What moves and sounds between a game's steps.

mod duel;
mod kart;
mod pacman;
mod puzzle;
mod reversal;
mod snake;

use arcade_core::{Direction, Game};

pub use self::duel::{DuelAnimation, Side};
pub use self::kart::RaceAnimation;
pub use self::pacman::PacmanAnimation;
pub use self::puzzle::PuzzleAnimation;
pub use self::snake::SnakeAnimation;
use crate::Scene;
use crate::sound::Sound;

/// It is fed a game's events and the ticks that pass. The default has nothing under way.
pub trait Animation: Default {
    type Game: Game;

    /// Before the first step.
    fn opening() -> Self {
        Self::default()
    }

    /// Gives the player a moment after a pause.
    fn get_ready(&mut self);

    /// The player has asked for a turn, which the rules will take with the next move.
    fn foresee(&mut self, _state: &Self::Game, _turn: Direction) {}

    /// A step was played.
    fn react(
        &mut self,
        state: &Self::Game,
        events: <Self::Game as Game>::Events,
        sounds: &mut Vec<Sound>,
    );

    /// A sixtieth of a second has passed.
    fn animate(&mut self, state: &Self::Game, sounds: &mut Vec<Sound>);

    /// Whether the game must wait for it.
    fn is_holding(&self) -> bool;

    fn scene<'a>(&self, state: &'a Self::Game) -> Scene<'a>;
}

//! What differs between the games: who is to move, what they may do, and what they see.

mod duel;
mod garden;
mod puzzle;
mod snake;

use arcade_core::Direction;
use arcade_replay::Recordable;
use pacman_core::Seat;
use serde::Serialize;

pub use self::duel::DuelArena;
pub use self::garden::GardenArena;
pub use self::puzzle::PuzzleArena;
pub use self::snake::SnakeArena;
use crate::Steering;
use crate::protocol::{Legal, Move};

/// The turns that may pass without a point. A puzzle has nothing more to lose after so many.
const PATIENCE_TURNS: u64 = 1000;

/// Which pilot is asked.
#[derive(Clone, Copy)]
pub enum Skill {
    Full,
    Casual,
}

/// Nothing that it gives a bot may tell more of the seed than the screen tells a player.
pub trait Arena {
    type Game: Recordable;

    /// Its part of `start`.
    fn rules(&self, game: &Self::Game) -> impl Serialize;

    /// `None` unless the coming step is that seat's turn.
    fn legal(&self, game: &Self::Game, seat: Seat) -> Option<Legal>;

    /// Its part of a `turn`.
    fn view(&self, game: &Self::Game, seat: Seat) -> impl Serialize;

    /// What the pilot would press, which need not be a legal move.
    fn pilot(&mut self, game: &Self::Game, seat: Seat, skill: Skill) -> Option<Direction>;

    /// The controls that make these moves. It is called before every step.
    fn steer(&mut self, game: &Self::Game, moves: [Option<Move>; 2]) -> Steering;

    fn input(steering: Steering) -> <Self::Game as arcade_core::Game>::Input;

    fn score(game: &Self::Game, _: Seat) -> u64 {
        game.score()
    }

    /// The turns that may pass without a point.
    fn patience(&self, _: &Self::Game) -> u64 {
        PATIENCE_TURNS
    }
}

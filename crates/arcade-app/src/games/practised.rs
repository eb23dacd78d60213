//! What practice needs of a chase.

use arcade_art::scene::Arrow;
use arcade_core::{Direction, Directions, Position};
use pacman_core::{Phase, TICKS_PER_SECOND};

use super::cabinet::Cabinet;

pub trait Practised: Cabinet {
    /// About so many steps make a second.
    const SECOND: u64;

    /// The steps played.
    fn clock(&self) -> u64;

    /// The player's tile.
    fn place(&self) -> Position;

    /// Each one's tile and heading, always in the same order.
    fn chasers(&self) -> Vec<(Position, Direction)>;

    /// Whether a life is in play. If not, it is lost, or else out of all danger.
    fn is_chased(&self) -> bool;

    fn is_caught(&self) -> bool;

    /// The ways that the coming step can take, if it is one in which the player moves.
    fn choices(&self) -> Directions;

    fn steered(turn: Option<Direction>) -> Self::Input;

    /// Where the chasers go in the coming second, if the player goes on as they are.
    fn forecast(&self) -> Vec<Arrow> {
        let (mut ahead, mut arrows) = (self.clone(), Vec::new());
        for _ in 0..Self::SECOND {
            let before = ahead.chasers();
            if !ahead.is_chased() {
                break;
            }
            ahead.step(Self::steered(None));
            let moved = before.into_iter().zip(ahead.chasers()).filter(|(was, is)| was.0 != is.0);
            arrows.extend(moved.map(|(_, (at, heading))| Arrow {
                at,
                heading,
                is_the_way_out: false,
            }));
        }
        arrows
    }
}

impl Practised for pacman_core::State {
    const SECOND: u64 = TICKS_PER_SECOND as u64;

    fn clock(&self) -> u64 {
        self.steps()
    }

    fn place(&self) -> Position {
        self.pacman().position
    }

    fn chasers(&self) -> Vec<(Position, Direction)> {
        self.ghosts().map(|ghost| (ghost.position, ghost.heading)).collect()
    }

    fn is_chased(&self) -> bool {
        self.phase() == Phase::Playing
    }

    fn is_caught(&self) -> bool {
        matches!(self.phase(), Phase::LifeLost | Phase::Lost)
    }

    fn choices(&self) -> Directions {
        let is_due = self.is_chased() && self.pacman().moves_in.is_none_or(|ticks| ticks <= 1);
        if is_due { self.legal_moves() } else { Directions::NONE }
    }

    fn steered(turn: Option<Direction>) -> Option<Direction> {
        turn
    }
}

impl Practised for snake_core::State {
    const SECOND: u64 = 3;

    fn clock(&self) -> u64 {
        self.steps()
    }

    fn place(&self) -> Position {
        self.food()
    }

    fn chasers(&self) -> Vec<(Position, Direction)> {
        vec![(self.head(), self.heading())]
    }

    fn is_chased(&self) -> bool {
        !self.is_over()
    }

    fn is_caught(&self) -> bool {
        self.phase() == snake_core::Phase::Caught
    }

    fn choices(&self) -> Directions {
        self.legal_moves()
    }

    fn steered(turn: Option<Direction>) -> snake_core::Input {
        snake_core::Input::new(turn, None)
    }
}

//! A turn is a step. The speed knob stays where it starts.

use arcade_bots::SnakePilot;
use pacman_core::Seat;
use serde::Serialize;
use snake_core::{Direction, Input, Position, SIDE, State};

use super::{Arena, Skill};
use crate::Steering;
use crate::protocol::{Board, Chaser, Danger, Figure, Legal, Move, Spot, letters};

#[derive(Default)]
pub struct SnakeArena {
    pilot: SnakePilot,
}

#[derive(Serialize)]
struct Rules {
    game: &'static str,
    wrap: bool,
    stages: bool,
    speed: u8,
}

#[derive(Serialize)]
struct View {
    you: Figure,
    chasers: [Chaser<Snake>; 1],
    board: Board,
}

#[derive(Serialize)]
struct Snake {
    body: Vec<Spot>,
    grows_in: u32,
    rests: bool,
}

/// A side on which a wall or the snake's body stops the food.
fn blocked_side(state: &State) -> Option<Direction> {
    let (free, wraps) = (state.legal_moves(), state.config().wrap());
    Direction::ALL.into_iter().find(|&side| {
        let Position { x, y } = state.food().toward(side);
        let round = |it: i32| if wraps { it.rem_euclid(SIDE) } else { it };
        !free.contains(side) && Position::new(round(x), round(y)) != state.head()
    })
}

impl Arena for SnakeArena {
    type Game = State;

    fn rules(&self, state: &State) -> impl Serialize {
        let (config, speed) = (state.config(), state.speed().get());
        Rules { game: "snake", wrap: config.wrap(), stages: config.stages(), speed }
    }

    fn legal(&self, state: &State, _: Seat) -> Option<Legal> {
        let can_wait = state.direction().is_none() || blocked_side(state).is_some();
        Some(Legal::new(state.legal_moves(), can_wait))
    }

    fn view(&self, state: &State, _: Seat) -> impl Serialize {
        let mut letters = vec![letters::PATH; (SIDE * SIDE) as usize];
        state.snake().for_each(|at| letters[(at.y * SIDE + at.x) as usize] = letters::WALL);
        let body = state.snake().skip(1).map(Spot::from).collect();
        View {
            you: Figure::new(state.food(), state.direction()),
            chasers: [Chaser {
                figure: Figure::new(state.head(), Some(state.heading())),
                state: Danger::Red,
                more: Snake { body, grows_in: state.grows_in(), rests: state.rests_next() },
            }],
            board: Board { letters, width: SIDE as usize },
        }
    }

    fn pilot(&mut self, state: &State, _: Seat, _: Skill) -> Option<Direction> {
        self.pilot.choose(state).direction
    }

    /// Food that has been steered keeps going, so to wait it asks for a side that is blocked.
    fn steer(&mut self, state: &State, [chosen, _]: [Option<Move>; 2]) -> Steering {
        let stop = || state.direction().and(blocked_side(state));
        [chosen.and_then(|Move(side)| side.or_else(stop)), None]
    }

    fn input([direction, _]: Steering) -> Input {
        Input::new(direction, None)
    }
}

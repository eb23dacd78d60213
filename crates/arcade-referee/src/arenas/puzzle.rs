//! A turn is a move.

use pacman_core::Seat;
use puzzle_core::{Direction, Input, Machine, MachineKind, Piece, Position, State};
use serde::Serialize;

use super::{Arena, Skill};
use crate::Steering;
use crate::protocol::{Board, Chaser, Danger, Figure, Legal, Move, Spot, letters};

pub struct PuzzleArena<'a> {
    /// A shortest one.
    pub solution: &'a [Input],
}

#[derive(Serialize)]
struct Rules {
    game: &'static str,
    par: usize,
}

#[derive(Serialize)]
struct View {
    you: Figure,
    chasers: Vec<Chaser<Habit>>,
    power: u8,
    board: Board,
}

#[derive(Serialize)]
struct Habit {
    kind: &'static str,
    to: Spot,
}

fn chaser(machine: Machine, is_dozing: bool) -> Chaser<Habit> {
    let kind = match machine.kind {
        MachineKind::Mower => "mower",
        MachineKind::Clippers => "clippers",
        MachineKind::Roller => "roller",
        MachineKind::Sprinkler => "sprinkler",
        _ => unreachable!("a new machine needs a new version of the protocol"),
    };
    Chaser {
        figure: Figure::new(machine.position, machine.heading),
        state: if is_dozing { Danger::Blue } else { Danger::Red },
        more: Habit { kind, to: machine.destination.into() },
    }
}

fn board(state: &State) -> Board {
    let letter = |(at, piece): (Position, Piece)| match piece {
        Piece::Hedge => letters::WALL,
        Piece::Burrow => letters::GATE,
        Piece::Dewdrop if state.dewdrops().any(|it| it == at) => letters::PELLET,
        Piece::Flower if state.flowers().any(|it| it == at) => letters::SUPER_PELLET,
        _ => letters::PATH,
    };
    Board { letters: state.config().pieces().map(letter).collect(), width: state.config().width() }
}

impl Arena for PuzzleArena<'_> {
    type Game = State;

    fn rules(&self, _: &State) -> impl Serialize {
        Rules { game: "puzzle", par: self.solution.len() }
    }

    fn legal(&self, state: &State, _: Seat) -> Option<Legal> {
        Some(Legal::new(state.legal_moves(), true))
    }

    fn view(&self, state: &State, _: Seat) -> impl Serialize {
        let power = state.doze_left();
        View {
            you: Figure::new(state.pip(), None),
            chasers: state.machines().map(|machine| chaser(machine, power > 0)).collect(),
            power,
            board: board(state),
        }
    }

    fn pilot(&mut self, state: &State, _: Seat, _: Skill) -> Option<Direction> {
        self.solution[state.steps() as usize]
    }

    fn steer(&mut self, _: &State, moves: [Option<Move>; 2]) -> Steering {
        moves.map(|it| it?.0)
    }

    fn input([direction, _]: Steering) -> Input {
        direction
    }
}

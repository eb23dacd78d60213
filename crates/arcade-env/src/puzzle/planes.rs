use puzzle_core::{DOZE_MOVES, MachineKind, Piece, State};

use crate::canvas::{Canvas, ON, share};

#[rustfmt::skip]
pub(super) const NAMES: &[&str] = &[
    "hedge", "dewdrop", "flower", "burrow", "pip",
    "mower", "clippers", "roller", "sprinkler",
    "machine_up", "machine_left", "machine_down", "machine_right",
    "turn", "threat", "doze",
];

// Places in `NAMES`.
const HEDGE: usize = 0;
const DEWDROP: usize = 1;
const FLOWER: usize = 2;
const BURROW: usize = 3;
const PIP: usize = 4;
const MACHINES: usize = 5;
const HEADINGS: usize = 9;
const TURN: usize = 13;
const THREAT: usize = 14;
const DOZE: usize = 15;

const KINDS: [MachineKind; 4] =
    [MachineKind::Mower, MachineKind::Clippers, MachineKind::Roller, MachineKind::Sprinkler];

pub(super) fn draw(state: &State, canvas: &mut Canvas) {
    canvas.clear();
    for at in canvas.positions() {
        match state.config().piece(at) {
            Piece::Hedge => canvas.put(HEDGE, at, ON),
            Piece::Burrow => canvas.put(BURROW, at, ON),
            _ if state.is_threatened(at) => canvas.put(THREAT, at, ON),
            _ => {}
        }
    }
    state.dewdrops().for_each(|at| canvas.put(DEWDROP, at, ON));
    state.flowers().for_each(|at| canvas.put(FLOWER, at, ON));
    canvas.put(PIP, state.pip(), ON);
    for (machine, turn) in state.machines().zip(1..) {
        let kind = KINDS.iter().position(|&kind| kind == machine.kind).map(|it| MACHINES + it);
        let heading = machine.heading.map(|side| HEADINGS + side as usize);
        kind.into_iter().chain(heading).for_each(|plane| canvas.put(plane, machine.position, ON));
        canvas.put(TURN, machine.position, 51 * turn);
    }
    canvas.fill(DOZE, share(state.doze_left().into(), DOZE_MOVES.into()));
}

//! The machines' turn. Each picks its move a turn ahead, so that the board can show it.

use crate::stance::Stance;
use crate::tile::Tile;
use crate::{Direction, Input, MachineKind, Puzzle};

/// Pip is in no machine's way.
fn is_open(puzzle: &Puzzle, stance: &Stance, tile: Tile) -> bool {
    puzzle.ground(tile).bears_machines() && !stance.has_machine(tile)
}

/// Each makes the move that it has picked, in the puzzle's reading order, until one reaches the `prey`.
#[inline]
pub fn run(puzzle: &Puzzle, stance: &mut Stance, prey: Option<Tile>) {
    for (number, kind) in puzzle.kinds.iter().enumerate() {
        let Some(heading) = stance.headings[number] else { continue };
        loop {
            let next = stance.machines[number].beside(heading);
            if !is_open(puzzle, stance, next) {
                break;
            }
            stance.machines[number] = next;
            if Some(next) == prey {
                return;
            } else if *kind != Some(MachineKind::Mower) {
                break;
            }
        }
    }
}

/// Each picks its next move by its habit. `last_step` is Pip's.
#[inline]
pub fn aim(puzzle: &Puzzle, stance: &mut Stance, last_step: Input) {
    for (number, kind) in puzzle.kinds.iter().map_while(|&kind| kind).enumerate() {
        let (tile, heading) = (stance.machines[number], stance.headings[number]);
        let is_open = |side: &Direction| is_open(puzzle, stance, tile.beside(*side));
        stance.headings[number] = match kind {
            MachineKind::Roller => heading.filter(is_open).or(heading.map(Direction::opposite)),
            _ if stance.doze > 0 => None,
            MachineKind::Mower => sight(puzzle, stance, tile),
            MachineKind::Clippers => toward(tile, stance.pip).into_iter().flatten().find(is_open),
            MachineKind::Sprinkler => last_step,
        };
    }
}

/// The sides that lead nearer: first the one across the longer gap, or else up or down.
fn toward(from: Tile, to: Tile) -> [Option<Direction>; 2] {
    let (from, to) = (from.position(), to.position());
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let across = (dx != 0).then_some(if dx < 0 { Direction::Left } else { Direction::Right });
    let down = (dy != 0).then_some(if dy < 0 { Direction::Up } else { Direction::Down });
    if dx.abs() > dy.abs() { [across, down] } else { [down, across] }
}

/// The side on which Pip stands in a straight line, with nothing between.
fn sight(puzzle: &Puzzle, stance: &Stance, from: Tile) -> Option<Direction> {
    let [Some(side), None] = toward(from, stance.pip) else { return None };
    let line = core::iter::successors(Some(from.beside(side)), |tile| Some(tile.beside(side)));
    let mut open = line.take_while(|&tile| is_open(puzzle, stance, tile));
    open.any(|tile| tile == stance.pip).then_some(side)
}

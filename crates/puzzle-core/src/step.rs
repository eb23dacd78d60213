use crate::puzzle::Ground;
use crate::stance::Stance;
use crate::tile::Tile;
use crate::{Direction, Event, Events, Input, Puzzle, State, machines};

/// After the move onto a flower, Pip has so many more in which no machine stirs.
pub const DOZE_MOVES: u8 = 3;

/// Pip steps or waits, and then each machine takes its turn. A step into a hedge or a machine is a
/// wait. Once the game is over it changes nothing. It never panics or allocates.
pub fn step(state: &mut State, input: Input) -> Events {
    if state.is_over() {
        return Events::default();
    }
    let before = state.stance;
    let input = input.filter(|&side| walk(&state.puzzle, &before, side).is_some());
    state.stance = play(&state.puzzle, before, input).unwrap_or(before);
    state.moves = state.moves.saturating_add(1);
    events(state, &before, input)
}

/// The rules. `None` for a step that he cannot take.
#[inline]
pub(crate) fn play(puzzle: &Puzzle, mut stance: Stance, input: Input) -> Option<Stance> {
    if let Some(side) = input {
        stance.pip = walk(puzzle, &stance, side)?;
    }
    let ground = puzzle.ground(stance.pip);
    let smells_pollen = ground.is_flower() && stance.items & ground.item() != 0;
    stance.items &= !ground.item();
    if stance.dewdrops() == 0 {
        return Some(stance);
    }
    if smells_pollen {
        stance.doze = DOZE_MOVES;
    } else if stance.doze > 0 {
        stance.doze -= 1;
    } else {
        let pip = stance.pip;
        machines::run(puzzle, &mut stance, Some(pip));
    }
    if !stance.is_caught() {
        machines::aim(puzzle, &mut stance, input);
    }
    Some(stance)
}

pub(crate) fn walk(puzzle: &Puzzle, stance: &Stance, side: Direction) -> Option<Tile> {
    puzzle.landing(stance.pip, side).filter(|&tile| !stance.has_machine(tile))
}

fn events(State { puzzle, stance, .. }: &State, before: &Stance, input: Input) -> Events {
    let (ground, has_eaten) = (puzzle.ground(stance.pip), stance.items != before.items);
    let own = match input {
        Some(side) if ground == Ground::BURROW => {
            Some(Event::Burrowed { from: before.pip.beside(side).position() })
        }
        _ => has_eaten.then_some(if ground.is_flower() { Event::Pollen } else { Event::Drank }),
    };
    let catcher = stance.machines.iter().position(|&tile| tile == stance.pip);
    let end = catcher.map(|machine| Event::Caught { machine });
    Events([own, end.or((stance.dewdrops() == 0).then_some(Event::Solved))])
}

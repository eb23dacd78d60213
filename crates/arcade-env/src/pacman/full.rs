//! The planes that [`Observation::Full`](crate::Observation::Full) adds.

use pacman_core::{Direction, GhostId, State};

use super::planes::{self, Mark};
use crate::canvas::{Canvas, ON, action_value};

#[rustfmt::skip]
pub(super) const NAMES: &[&str] = &[
    "map", "starts", "pacman_clock",
    "ghost_a_mode", "ghost_a_clock", "ghost_a_clock_fine",
    "ghost_b_mode", "ghost_b_clock", "ghost_b_clock_fine",
    "ghost_c_mode", "ghost_c_clock", "ghost_c_clock_fine",
    "ghost_d_mode", "ghost_d_clock", "ghost_d_clock_fine",
    "level", "wave", "chain", "last_action",
    "wave_clock", "wave_clock_fine", "power_clock", "power_clock_fine",
    "fruit_clock", "fruit_clock_fine", "hunt_clock", "hunt_clock_fine",
    "extra_life", "extra_life_fine",
];

// Places in the whole observation.
const MAP: usize = planes::NAMES.len();
const STARTS: usize = MAP + 1;
const PACMAN_CLOCK: usize = MAP + 2;
const GHOSTS: usize = MAP + 3;
const PLANES_A_GHOST: usize = 3;
const ALL_OVER: usize = GHOSTS + PLANES_A_GHOST * GhostId::ALL.len();

/// The values of the planes from `level` on.
type AllOver = [u8; 14];

pub(super) fn draw(state: &State, last_action: Option<Direction>, canvas: &mut Canvas) {
    planes::draw(state, canvas);
    let maze = state.maze();
    maze.tiles().for_each(|(at, tile)| canvas.put(MAP, at, 32 * (1 + tile as u8)));
    canvas.put(STARTS, maze.start(), ON);
    for (id, home) in GhostId::ALL.into_iter().filter_map(|id| Some((id, maze.home(id)?))) {
        canvas.put(STARTS, home, 51 * (1 + id as u8));
    }
    draw_after_a_move(state, last_action, AllOver::default(), canvas);
}

/// Readies this file's planes for [`draw_after_a_move`].
pub(super) fn erase_what_moves(state: &State, canvas: &mut Canvas) {
    mark_what_moves(state, |(plane, at, _)| canvas.erase(plane, at));
}

/// Brings this file's planes up to date within one level. `before` is what they show all over.
pub(super) fn draw_after_a_move(
    state: &State,
    last_action: Option<Direction>,
    before: AllOver,
    canvas: &mut Canvas,
) {
    mark_what_moves(state, |(plane, at, value)| canvas.put(plane, at, value));
    for ((plane, value), old) in (ALL_OVER..).zip(all_over(state, last_action)).zip(before) {
        if value != old {
            canvas.fill(plane, value);
        }
    }
}

pub(super) fn all_over(state: &State, last_action: Option<Direction>) -> AllOver {
    let chain = if state.config().is_endless() { state.chain() } else { 0 };
    let figures = [state.level(), 32 * state.wave(), 64 * chain, action_value(last_action)];
    let mut values = AllOver::default();
    let (first, rest) = values.split_at_mut(figures.len());
    first.copy_from_slice(&figures);
    rest.copy_from_slice(counts(state).map(count).as_flattened());
    values
}

fn mark_what_moves(state: &State, mut mark: impl FnMut(Mark)) {
    let pacman = state.pacman();
    mark((PACMAN_CLOCK, pacman.position, 4 * pacman.moves_in.unwrap_or(0) as u8));
    for id in GhostId::ALL {
        let Some(ghost) = state.ghost(id) else { continue };
        let flags = 16 * u8::from(ghost.blue) + 8 * u8::from(ghost.turns_back);
        let mode = 32 * (1 + ghost.mode as u8) + flags + ghost.heading as u8;
        let ([clock, fine], first) = (count(ghost.acts_in), PLANES_A_GHOST * id as usize);
        for (plane, value) in (GHOSTS + first..).zip([mode, clock, fine]) {
            mark((plane, ghost.position, value));
        }
    }
}

/// From `wave_clock` to `extra_life`.
fn counts(state: &State) -> [u32; 5] {
    let fruit = state.fruit().map_or(0, |fruit| fruit.ticks_left);
    let (wave, hunt) = (state.wave_left().unwrap_or(0), state.hunt_in().unwrap_or(0));
    let goal = state.level_rules().extra_life_score.unwrap_or(0);
    // All points come in tens.
    let extra_life = (goal.saturating_sub(state.score()) / 10) as u32;
    [wave, state.power_left(), fruit, hunt, extra_life]
}

/// A number below 2,048 as the values of two planes. The first alone tells its size.
fn count(number: u32) -> [u8; 2] {
    [(number / 8) as u8, 32 * (number % 8) as u8]
}

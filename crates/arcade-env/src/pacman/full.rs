//! The planes that [`Observation::Full`](crate::Observation::Full) adds.

use pacman_core::{Direction, GhostId, Snapshot, State};

use super::planes;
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

pub(super) fn draw(state: &State, last_action: Option<Direction>, canvas: &mut Canvas) {
    planes::draw(state, canvas);
    let (maze, snapshot) = (state.maze(), state.snapshot());
    maze.tiles().for_each(|(at, tile)| canvas.put(MAP, at, 32 * (1 + tile as u8)));
    canvas.put(STARTS, maze.start(), ON);
    for (id, home) in GhostId::ALL.into_iter().filter_map(|id| Some((id, maze.home(id)?))) {
        canvas.put(STARTS, home, 51 * (1 + id as u8));
    }

    let pacman = snapshot.pacman;
    canvas.put(PACMAN_CLOCK, pacman.position, 4 * pacman.moves_in.unwrap_or(0) as u8);
    for ghost in &snapshot.ghosts {
        let flags = 16 * u8::from(ghost.blue) + 8 * u8::from(ghost.turns_back);
        let mode = 32 * (1 + ghost.mode as u8) + flags + ghost.heading as u8;
        let ([clock, fine], first) = (count(ghost.acts_in), PLANES_A_GHOST * ghost.id as usize);
        for (plane, value) in (GHOSTS + first..).zip([mode, clock, fine]) {
            canvas.put(plane, ghost.position, value);
        }
    }

    let chain = snapshot.endless.map_or(0, |endless| endless.chain);
    let figures = [snapshot.level, 32 * snapshot.wave, 64 * chain, action_value(last_action)];
    let values = figures.into_iter().chain(counts(state, &snapshot).into_iter().flat_map(count));
    (ALL_OVER..).zip(values).for_each(|(plane, value)| canvas.fill(plane, value));
}

/// From `wave_clock` to `extra_life`.
fn counts(state: &State, snapshot: &Snapshot) -> [u32; 5] {
    let (fruit, hunt) = snapshot.endless.map_or((0, 0), |it| (it.fruit_left, it.hunt_in));
    let goal = state.level_rules().extra_life_score.unwrap_or(0);
    // All points come in tens.
    let extra_life = (goal.saturating_sub(snapshot.score) / 10) as u32;
    [snapshot.wave_left.unwrap_or(0), snapshot.power_left, fruit, hunt, extra_life]
}

/// A number below 2,048 as the values of two planes. The first alone tells its size.
fn count(number: u32) -> [u8; 2] {
    [(number / 8) as u8, 32 * (number % 8) as u8]
}

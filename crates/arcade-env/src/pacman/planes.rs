//! The planes of the whole board, and those of the window.

use pacman_core::{Ghost, GhostId, Position, State, TICKS_PER_SECOND};

use super::terrain;
use crate::canvas::{Canvas, ON, share};
use crate::observation::PlaneGroups;

#[rustfmt::skip]
pub(super) const NAMES: &[&str] = &[
    "wall", "pellet", "super_pellet", "gate", "door", "fruit",
    "pacman", "pacman_up", "pacman_left", "pacman_down", "pacman_right",
    "red_ghost", "blue_ghost", "eaten_ghost",
    "ghost_up", "ghost_left", "ghost_down", "ghost_right",
    "ghost_a", "ghost_b", "ghost_c", "ghost_d",
    "scatter", "hunt", "lives",
];

pub(super) const WINDOW_NAMES: PlaneGroups =
    &[NAMES.split_at(PACMAN).0, NAMES.split_at(GHOSTS).0.split_at(GHOST_LOOKS).1];

// Places in `NAMES`.
const PELLETS: [usize; 2] = [1, 2];
const FRUIT: usize = 5;
const PACMAN: usize = 6;
const PACMAN_HEADINGS: usize = 7;
const GHOST_LOOKS: usize = 11;
const GHOSTS: usize = 18;
const ALL_OVER: usize = 22;
// A place in `WINDOW_NAMES`.
const WINDOW_GHOST_LOOKS: usize = 6;
// Places among the ghosts' looks.
const RED: usize = 0;
const BLUE: usize = 1;
const EATEN: usize = 2;
const HEADINGS: usize = 3;

/// The most that any level gives, so that a value means the same on all of them.
const LONGEST_POWER_TICKS: u32 = 6 * TICKS_PER_SECOND;

/// A plane, a tile and the value there.
pub(super) type Mark = (usize, Position, u8);
/// The values of `scatter`, `hunt` and `lives`.
type AllOver = [u8; 3];

pub(super) fn draw(state: &State, canvas: &mut Canvas) {
    terrain::draw(state, canvas);
    mark_what_moves(state, |(plane, at, value)| canvas.put(plane, at, value));
    fill_all_over(state, canvas);
}

pub(super) fn draw_window(state: &State, canvas: &mut Canvas) {
    terrain::draw(state, canvas);
    let mut put = |(plane, at, value): Mark| canvas.put(plane, at, value);
    fruit(state).into_iter().for_each(&mut put);
    for id in GhostId::ALL {
        let Some(ghost) = state.ghost(id) else { continue };
        looks(state, &ghost, WINDOW_GHOST_LOOKS).into_iter().for_each(&mut put);
    }
}

/// Readies the planes of this state for [`draw_after_a_move`].
pub(super) fn erase_what_moves(state: &State, canvas: &mut Canvas) {
    mark_what_moves(state, |(plane, at, _)| canvas.erase(plane, at));
}

/// Many games' planes do not fit in a cache, so it touches as few bytes as it can. Within one life,
/// the only tile that a step can change is the one that he scores on.
pub(super) fn draw_after_a_move(
    state: &State,
    has_scored: bool,
    before: AllOver,
    canvas: &mut Canvas,
) {
    if has_scored {
        PELLETS.into_iter().for_each(|plane| canvas.erase(plane, state.pacman().position));
    }
    mark_what_moves(state, |(plane, at, value)| canvas.put(plane, at, value));
    // `fill` would see that too, but by reading three planes, which is about 9% slower.
    if all_over(state) != before {
        fill_all_over(state, canvas);
    }
}

pub(super) fn all_over(state: &State) -> AllOver {
    let (scatter, hunt) = (state.is_scattering() && !state.is_hunting(), state.is_hunting());
    [ON * u8::from(scatter), ON * u8::from(hunt), 25 * state.lives()]
}

fn fill_all_over(state: &State, canvas: &mut Canvas) {
    (ALL_OVER..).zip(all_over(state)).for_each(|(plane, value)| canvas.fill(plane, value));
}

fn mark_what_moves(state: &State, mut mark: impl FnMut(Mark)) {
    fruit(state).into_iter().for_each(&mut mark);
    let pacman = state.pacman();
    mark((PACMAN, pacman.position, ON));
    mark((PACMAN_HEADINGS + pacman.heading as usize, pacman.position, ON));
    // Here and in the window: with `state.ghosts()`, kept planes are about 15% slower.
    for id in GhostId::ALL {
        let Some(ghost) = state.ghost(id) else { continue };
        looks(state, &ghost, GHOST_LOOKS).into_iter().for_each(&mut mark);
        mark((GHOSTS + ghost.id as usize, ghost.position, ON - 8 * ghost.acts_in.min(31) as u8));
    }
}

fn fruit(state: &State) -> Option<Mark> {
    let fruit = state.fruit()?;
    Some((FRUIT, fruit.position, share(fruit.ticks_left, state.level_rules().fruit_ticks)))
}

/// A ghost's colour and heading, in the planes from `first` on.
fn looks(state: &State, ghost: &Ghost, first: usize) -> [Mark; 2] {
    let (colour, value) = match (ghost.blue, ghost.is_eaten()) {
        (true, _) => (BLUE, share(state.power_left(), LONGEST_POWER_TICKS)),
        (_, true) => (EATEN, ON),
        _ => (RED, ON),
    };
    let heading = HEADINGS + ghost.heading as usize;
    [(first + colour, ghost.position, value), (first + heading, ghost.position, ON)]
}

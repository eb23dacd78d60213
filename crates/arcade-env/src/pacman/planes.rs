use pacman_core::observation::TILE_MASK;
use pacman_core::{State, TICKS_PER_SECOND, Tile};

use crate::observation::{ON, Planes, share};

#[rustfmt::skip]
pub(super) const NAMES: &[&str] = &[
    "wall", "pellet", "super_pellet", "gate", "door", "fruit",
    "pacman", "pacman_up", "pacman_left", "pacman_down", "pacman_right",
    "red_ghost", "blue_ghost", "eaten_ghost",
    "ghost_up", "ghost_left", "ghost_down", "ghost_right",
    "ghost_a", "ghost_b", "ghost_c", "ghost_d",
    "scatter", "hunt", "lives",
];

/// What the first planes show.
const TILES: [Tile; 5] = [Tile::Wall, Tile::Pellet, Tile::SuperPellet, Tile::Gate, Tile::Door];
// Places in `NAMES`.
const FRUIT: usize = 5;
const PACMAN: usize = 6;
const PACMAN_HEADINGS: usize = 7;
const RED_GHOST: usize = 11;
const BLUE_GHOST: usize = 12;
const EATEN_GHOST: usize = 13;
const GHOST_HEADINGS: usize = 14;
const GHOSTS: usize = 18;
const SCATTER: usize = 22;
const HUNT: usize = 23;
const LIVES: usize = 24;

/// The most that any level gives, so that a value means the same on all of them.
const LONGEST_POWER_TICKS: u32 = 6 * TICKS_PER_SECOND;

pub(super) fn draw(state: &State, buffer: &mut [u8], size: (usize, usize)) {
    let mut planes = Planes::cleared(buffer, size);

    // The last plane holds the tiles until they are sorted into the first ones.
    let (tiles, earlier) = planes.plane_and_earlier(LIVES);
    super::draw_tiles(state, tiles, size);
    for (plane, kind) in earlier.zip(TILES) {
        for (byte, &tile) in plane.iter_mut().zip(&*tiles) {
            *byte = ON * u8::from(tile & TILE_MASK == kind as u8);
        }
    }
    if let Some(fruit) = state.fruit() {
        planes.put(FRUIT, fruit.position, share(fruit.ticks_left, state.level_rules().fruit_ticks));
    }

    let pacman = state.pacman();
    planes.put(PACMAN, pacman.position, ON);
    planes.put(PACMAN_HEADINGS + pacman.heading as usize, pacman.position, ON);
    for ghost in state.ghosts() {
        let (colour, value) = match (ghost.blue, ghost.is_eaten()) {
            (true, _) => (BLUE_GHOST, share(state.power_left(), LONGEST_POWER_TICKS)),
            (_, true) => (EATEN_GHOST, ON),
            _ => (RED_GHOST, ON),
        };
        planes.put(colour, ghost.position, value);
        planes.put(GHOST_HEADINGS + ghost.heading as usize, ghost.position, ON);
        planes.put(
            GHOSTS + ghost.id as usize,
            ghost.position,
            ON - 8 * ghost.acts_in.min(31) as u8,
        );
    }

    planes.plane(SCATTER).fill(ON * u8::from(state.is_scattering() && !state.is_hunting()));
    planes.plane(HUNT).fill(ON * u8::from(state.is_hunting()));
    planes.plane(LIVES).fill(25 * state.lives());
}

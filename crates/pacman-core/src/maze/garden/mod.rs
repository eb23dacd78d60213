//! Gardens from a seed. Stored games and friends' daily games depend on every draw here, so a change
//! needs a new function.

mod furnish;
mod plots;

use alloc::string::String;

use arcade_core::Rng;

use self::plots::Plots;
use super::Maze;
use super::generate::{MazeSizeError, check_size};

/// The shorter side of the smallest garden that may have a spiral.
const SPIRAL_ROOM: usize = 19;

impl Maze {
    /// A garden, which is never mirrored. Its paths are one tile wide, and end only in its two gates,
    /// which lie inland. Two sheds at opposite edges have two ghosts each. It has a pond, an orchard
    /// or a spiral where there is room, and four super pellets. It takes the sizes that
    /// [`generate`](Self::generate) does, and a size and a seed give the same garden in every release.
    ///
    /// ```
    /// let garden = pacman_core::Maze::garden(23, 19, 7)?;
    /// assert_eq!(garden.count(pacman_core::Tile::Door), 2);
    /// # Ok::<(), pacman_core::MazeSizeError>(())
    /// ```
    pub fn garden(width: usize, height: usize, seed: u64) -> Result<Self, MazeSizeError> {
        check_size(width, height)?;
        let mut rng = Rng::new(seed);
        // It is laid out with its sheds at the top and the bottom.
        let is_turned = rng.below(2) == 0;
        let (across, down) = if is_turned { (height, width) } else { (width, height) };
        let has_spiral = width.min(height) >= SPIRAL_ROOM && rng.below(3) == 0;
        let tiles = loop {
            let plots = Plots::lay_out(across, down, has_spiral, &mut rng);
            if let Some(tiles) = plots.and_then(|plots| furnish::tiles(&plots, &mut rng)) {
                break tiles;
            }
        };
        let tile =
            |x: usize, y: usize| char::from(if is_turned { tiles[x][y] } else { tiles[y][x] });
        let rows = (0..height).flat_map(|y| (0..width).map(move |x| tile(x, y)).chain(['\n']));
        Ok(Self::parse(&rows.collect::<String>()).expect("gardens are tested"))
    }
}

fn below(count: usize, rng: &mut Rng) -> usize {
    rng.below(count as u32) as usize
}

//! How many moves lie between tiles.

use alloc::vec;
use alloc::vec::Vec;

use super::{Layout, Maze, Tile, TileId};
use crate::{Direction, Position};

/// A table for this many open tiles takes 8 MB.
const MOST_IN_A_TABLE: usize = 2048;
/// No shortest path is this long, since it would have to pass every tile of the largest map.
const NO_WAY: u16 = u16::MAX;

fn known(moves: u16) -> Option<u32> {
    (moves != NO_WAY).then_some(moves.into())
}

/// The moves between any two tiles of a maze, through gates and across edges.
///
/// Up to 2,048 open tiles, about 64x64, all are worked out at once and a look-up takes a few
/// nanoseconds. On a larger maze each look-up is a search, so use [`Maze::distances_to`] for many
/// to one goal.
///
/// ```
/// use pacman_core::{Distances, Maze, Position};
///
/// let maze: Maze = "GPcccccG".parse()?;
/// assert_eq!(Distances::new(&maze).between(maze.start(), Position::new(6, 0)), Some(2));
/// # Ok::<(), pacman_core::MazeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Distances {
    maze: Maze,
    passes_doors: bool,
    /// For each tile, its row and column in `table`; `NO_WAY` for a wall.
    places: Vec<u16>,
    open_tiles: usize,
    /// A row for each goal. Empty on a large maze.
    table: Vec<u16>,
}

impl Distances {
    /// For Pip and roaming ghosts, whom doors stop.
    pub fn new(maze: &Maze) -> Self {
        Self::of(maze, false)
    }

    /// For ghosts that are leaving or going home.
    pub fn through_doors(maze: &Maze) -> Self {
        Self::of(maze, true)
    }

    fn of(maze: &Maze, passes_doors: bool) -> Self {
        let tiles = &maze.0.tiles;
        let open: Vec<usize> =
            (0..tiles.len()).filter(|&index| tiles[index] != Tile::Wall).collect();
        let (mut places, mut table) = (vec![NO_WAY; tiles.len()], Vec::new());
        if open.len() <= MOST_IN_A_TABLE {
            for (place, &goal) in (0..).zip(&open) {
                places[goal] = place;
                let moves = search(&maze.0, [TileId::new(goal)], passes_doors, None);
                table.extend(open.iter().map(|&from| moves[from]));
            }
        }
        Self { maze: maze.clone(), passes_doors, places, open_tiles: open.len(), table }
    }

    /// The fewest moves until one stands on `to`; `None` if there is no way, or either is a wall or
    /// off the map. One comes to stand on a gate by entering the other.
    #[inline]
    pub fn between(&self, from: Position, to: Position) -> Option<u32> {
        let (from, to) = (self.maze.0.tile_id(from)?, self.maze.0.tile_id(to)?);
        if self.table.is_empty() {
            return known(search(&self.maze.0, [to], self.passes_doors, Some(from))[from.index()]);
        }
        let [column, row] = [from, to].map(|tile| known(self.places[tile.index()]));
        known(self.table[row? as usize * self.open_tiles + column? as usize])
    }
}

/// The moves from every tile to the nearest of some goals, from [`Maze::distances_to`].
#[derive(Clone, Debug)]
pub struct DistanceMap {
    maze: Maze,
    moves: Vec<u16>,
}

impl DistanceMap {
    /// `None` if no goal can be reached from there.
    #[inline]
    pub fn get(&self, position: Position) -> Option<u32> {
        known(self.moves[self.maze.0.tile_id(position)?.index()])
    }
}

impl Maze {
    /// Pip's moves to the nearest of `goals`, such as the [pellets](crate::State::pellets). It
    /// is one search of the maze.
    pub fn distances_to(&self, goals: impl IntoIterator<Item = Position>) -> DistanceMap {
        let goals = goals.into_iter().filter_map(|goal| self.0.tile_id(goal));
        DistanceMap { maze: self.clone(), moves: search(&self.0, goals, false, None) }
    }
}

/// Searches backwards from the goals. It stops early once `wanted` is found.
fn search(
    maze: &Layout,
    goals: impl IntoIterator<Item = TileId>,
    passes_doors: bool,
    wanted: Option<TileId>,
) -> Vec<u16> {
    let mut moves = vec![NO_WAY; maze.tiles.len()];
    let mut queue: Vec<TileId> =
        goals.into_iter().filter(|goal| maze.tiles[goal.index()] != Tile::Wall).collect();
    queue.iter().for_each(|goal| moves[goal.index()] = 0);
    for taken in 0.. {
        let Some(&tile) = queue.get(taken).filter(|&&tile| Some(tile) != wanted) else { break };
        let entered = maze.graph.landing(tile);
        if maze.tiles[entered.index()] == Tile::Door && !passes_doors {
            continue;
        }
        for before in Direction::ALL.map(|side| maze.node(entered).next(side)) {
            if before != entered && moves[before.index()] == NO_WAY {
                moves[before.index()] = moves[tile.index()] + 1;
                queue.push(before);
            }
        }
    }
    moves
}

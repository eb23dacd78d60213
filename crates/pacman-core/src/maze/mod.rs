mod diagnosis;
mod distances;
mod error;
mod garden;
mod generate;
mod graph;
mod legend;
mod parse;

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt::{self, Write};

pub use distances::{DistanceMap, Distances};
pub use error::{MazeError, MazeErrorKind, MazeWarning};
pub use generate::MazeSizeError;
pub(crate) use graph::{Goal, Graph, Node, TileId};
pub use legend::Legend;

use self::legend::Symbol;
use crate::{Direction, Directions, GhostId, Position};

/// What a tile holds. `tile as u8` is its code in an [observation](crate::observation).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Nothing.
    Floor = 0,
    /// Stops everyone.
    Wall = 1,
    /// Scores points.
    Pellet = 2,
    /// Scores more, and turns the ghosts blue.
    SuperPellet = 3,
    /// Sends an actor to the other gate.
    Gate = 4,
    /// Opens only to a ghost that is leaving or going home.
    Door = 5,
    /// In Endless, on Pip's start tile for a while. No map has one.
    Fruit = 6,
}

impl Tile {
    /// Whether it is a pellet of either kind.
    pub fn is_pellet(self) -> bool {
        matches!(self, Self::Pellet | Self::SuperPellet)
    }
}

/// A checked map, as it is before play. Copies share their tables.
///
/// It prints in the [`Legend::Arcade`] legend. Mazes are equal when their tiles and starts are,
/// whichever legend they were read in.
#[derive(Clone)]
pub struct Maze(pub(crate) Arc<Layout>);

pub(crate) struct Layout {
    pub width: usize,
    pub height: usize,
    pub tiles: Vec<Tile>,
    pub graph: Graph,
    pub pellet_count: u32,
    pub start: TileId,
    pub homes: [Option<TileId>; 4],
    legend: Legend,
    warnings: Vec<MazeWarning>,
}

impl Layout {
    pub fn node(&self, tile: TileId) -> &Node {
        self.graph.node(tile)
    }

    pub fn position(&self, tile: TileId) -> Position {
        self.node(tile).position()
    }

    #[inline]
    pub fn tile_id(&self, position: Position) -> Option<TileId> {
        let (x, y) = (usize::try_from(position.x).ok()?, usize::try_from(position.y).ok()?);
        (x < self.width && y < self.height).then(|| TileId::new(y * self.width + x))
    }
}

impl Maze {
    /// The most tiles in a row or a column.
    pub const MAX_SIDE: usize = 256;
    /// The longest map text.
    pub const MAX_BYTES: usize = 1 << 20;

    /// Reads a map in the first [`Legend`] that has all of its characters.
    ///
    /// Line endings, a byte order mark, trailing spaces, blank rows and columns around the map and
    /// lines that start with `;` make no difference.
    pub fn parse(text: &str) -> Result<Self, MazeError> {
        parse::parse(text)
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.0.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.0.height
    }

    /// The legend that it was read in.
    pub fn legend(&self) -> Legend {
        self.0.legend
    }

    /// What was read, but not as the author may expect.
    pub fn warnings(&self) -> &[MazeWarning] {
        &self.0.warnings
    }

    /// What a tile holds before play. Everything off the map is a wall.
    #[inline]
    pub fn tile(&self, position: Position) -> Tile {
        self.0.tile_id(position).map_or(Tile::Wall, |tile| self.0.tiles[tile.index()])
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Position, Tile)> {
        let position = |index| self.0.position(TileId::new(index));
        self.0.tiles.iter().enumerate().map(move |(index, &tile)| (position(index), tile))
    }

    /// How many tiles of one kind it has.
    pub fn count(&self, kind: Tile) -> usize {
        self.0.tiles.iter().filter(|&&tile| tile == kind).count()
    }

    /// Where Pip starts.
    pub fn start(&self) -> Position {
        self.0.position(self.0.start)
    }

    /// Where a ghost starts and comes back to life, if the map has that ghost.
    pub fn home(&self, ghost: GhostId) -> Option<Position> {
        self.0.homes[ghost as usize].map(|tile| self.0.position(tile))
    }

    /// The two gates in reading order, if it has them.
    pub fn gates(&self) -> Option<[Position; 2]> {
        self.0.graph.gates.map(|gates| gates.map(|tile| self.0.position(tile)))
    }

    /// The sides of a tile that are open to Pip.
    #[inline]
    pub fn exits(&self, position: Position) -> Directions {
        self.0.tile_id(position).map_or(Directions::NONE, |tile| self.0.node(tile).exits)
    }

    /// Where Pip stands after one move, through a gate or across an edge too; `None` if that
    /// side is closed to him.
    #[inline]
    pub fn neighbour(&self, position: Position, side: Direction) -> Option<Position> {
        let node = self.0.node(self.0.tile_id(position)?);
        node.exits.contains(side).then(|| self.0.position(self.0.graph.landing(node.next(side))))
    }

    fn symbol(&self, tile: TileId) -> Symbol {
        match GhostId::ALL.into_iter().find(|&id| self.0.homes[id as usize] == Some(tile)) {
            Some(ghost) => Symbol::Ghost(ghost),
            None if tile == self.0.start => Symbol::Start,
            None => Symbol::Tile(self.0.tiles[tile.index()]),
        }
    }
}

/// As the arcade legend has it, and `F` for a fruit.
pub(crate) fn tile_letter(tile: Tile) -> char {
    if tile == Tile::Fruit { 'F' } else { Legend::Arcade.character(Symbol::Tile(tile)) }
}

impl core::str::FromStr for Maze {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Self, MazeError> {
        Self::parse(text)
    }
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        let (a, b) = (&self.0, &other.0);
        Arc::ptr_eq(a, b)
            || (a.width, a.start, a.homes, &a.tiles) == (b.width, b.start, b.homes, &b.tiles)
    }
}

impl Eq for Maze {}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for index in 0..self.0.tiles.len() {
            f.write_char(Legend::Arcade.character(self.symbol(TileId::new(index))))?;
            if (index + 1) % self.0.width == 0 {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Maze(\n{self})")
    }
}

//! A map knows only walls. Here they become hedges, ponds, beds and sheds, by their shapes.

use pacman_core::{Direction, GhostId, Maze, Position, Tile};

use crate::Ink;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    Path,
    Hedge,
    /// A wall of one tile.
    Tree,
    /// The largest solid island.
    Pond,
    /// Any other.
    Bed,
    /// A shed's wall.
    Timber,
    /// A shed's floor, or the mat of a machine that has none.
    Boards,
    Door,
}

#[derive(Clone, PartialEq)]
pub struct Grounds {
    pub size: (i32, i32),
    tiles: Vec<Ground>,
}

/// A number that is always the same for a tile, and unlike its neighbours'.
pub fn whim(Position { x, y }: Position, nth: u32) -> u32 {
    let mixed = ((x * 257 + y) as u32).wrapping_add(nth * 66_049).wrapping_mul(0x9e37_79b1);
    (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 12
}

/// The nine tiles with this one in their middle.
fn block(Position { x, y }: Position) -> impl Iterator<Item = Position> {
    (0..9).map(move |index| Position::new(x + index % 3 - 1, y + index / 3 - 1))
}

impl Grounds {
    pub fn of(maze: &Maze) -> Self {
        let plain = |(_, tile)| match tile {
            Tile::Wall => Ground::Hedge,
            Tile::Door => Ground::Door,
            _ => Ground::Path,
        };
        let size = (maze.width() as i32, maze.height() as i32);
        let mut grounds = Self { size, tiles: maze.tiles().map(plain).collect() };
        let mut is_seen = vec![false; grounds.tiles.len()];
        for home in GhostId::ALL.into_iter().filter_map(|id| maze.home(id)) {
            let floor = grounds.flood(home, &mut is_seen);
            let is_shed =
                floor.iter().all(|&at| maze.tile(at) == Tile::Floor && at != maze.start());
            grounds.set(&[home], Ground::Boards);
            if is_shed {
                let mut walls: Vec<Position> = floor.iter().flat_map(|&at| block(at)).collect();
                walls.retain(|&at| grounds.at(at) == Ground::Hedge);
                grounds.set(&walls, Ground::Timber);
                grounds.set(&floor, Ground::Boards);
            }
        }
        grounds.find_islands(is_seen);
        grounds
    }

    /// Of hedges, paths and doors in reading order, which need not make a level.
    pub fn plain(size: (i32, i32), tiles: Vec<Ground>) -> Self {
        let mut grounds = Self { size, tiles };
        let is_lone = |&at: &Position| {
            let has_hedge = |it| grounds.at(it) == Ground::Hedge;
            has_hedge(at) && !Direction::ALL.into_iter().any(|side| has_hedge(at.toward(side)))
        };
        let trees: Vec<Position> = grounds.positions().filter(is_lone).collect();
        grounds.set(&trees, Ground::Tree);
        grounds
    }

    pub fn contains(&self, at: Position) -> bool {
        self.index(at).is_some()
    }

    /// In reading order.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let (across, down) = self.size;
        (0..down).flat_map(move |y| (0..across).map(move |x| Position::new(x, y)))
    }

    fn find_islands(&mut self, mut is_seen: Vec<bool>) {
        let mut pond = Vec::new();
        for first in self.positions() {
            if self.at(first) != Ground::Hedge {
                continue;
            }
            let island = self.flood(first, &mut is_seen);
            let is_inner =
                |at| block(at).all(|it| self.index(it).is_some() && self.at(it) == Ground::Hedge);
            let is_inland = |&at: &Position| block(at).all(|it| self.index(it).is_some());
            if island.is_empty() || !island.iter().all(is_inland) {
            } else if island.len() == 1 {
                self.set(&island, Ground::Tree);
            } else if island.iter().all(|&at| block(at).any(is_inner)) {
                self.set(&island, Ground::Bed);
                pond = if island.len() > pond.len() { island } else { pond };
            }
        }
        self.set(&pond, Ground::Pond);
    }

    /// The tiles like the first that are joined to it, unless it has been seen.
    fn flood(&self, first: Position, is_seen: &mut [bool]) -> Vec<Position> {
        let (mut found, mut waiting) = (Vec::new(), vec![first]);
        while let Some(at) = waiting.pop() {
            let index = self.index(at).filter(|&it| self.tiles[it] == self.at(first));
            if index.is_some_and(|index| !std::mem::replace(&mut is_seen[index], true)) {
                found.push(at);
                waiting.extend(Direction::ALL.map(|side| at.toward(side)));
            }
        }
        found
    }

    fn index(&self, Position { x, y }: Position) -> Option<usize> {
        let is_inside = (0..self.size.0).contains(&x) && (0..self.size.1).contains(&y);
        is_inside.then(|| (y * self.size.0 + x) as usize)
    }

    fn set(&mut self, tiles: &[Position], ground: Ground) {
        for &at in tiles {
            self.index(at).inspect(|&index| self.tiles[index] = ground);
        }
    }

    /// Beyond the map, its edge goes on.
    pub fn at(&self, Position { x, y }: Position) -> Ground {
        let (x, y) = (x.clamp(0, self.size.0 - 1), y.clamp(0, self.size.1 - 1));
        self.tiles[(y * self.size.0 + x) as usize]
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Season {
    Spring,
    Summer,
    Autumn,
    Winter,
    /// For Tiptoe.
    Night,
}

/// A season's inks. None is red or blue, which belong to the machines.
#[derive(Clone, Copy)]
pub struct Livery {
    /// In the sun, and in the shade.
    pub earth: [Ink; 2],
    /// Likewise, where Pip has been.
    pub lawn: [Ink; 2],
    /// Its body, and its top.
    pub hedge: [Ink; 2],
    pub blossoms: [Ink; 2],
}

impl Season {
    pub fn of_level(level: u8) -> Self {
        [Self::Spring, Self::Summer, Self::Autumn, Self::Winter][usize::from(level - 1) % 4]
    }

    pub fn name(self) -> &'static str {
        ["SPRING", "SUMMER", "AUTUMN", "WINTER", "NIGHT"][self as usize]
    }

    pub fn livery(self) -> Livery {
        use Ink::*;
        let (earth, lawn) = ([Earth, DampEarth], [Lawn, DampLawn]);
        let (earth, lawn, hedge, blossoms) = match self {
            Self::Spring => (earth, lawn, [Box, YoungBox], [Pink, White]),
            Self::Summer => (earth, lawn, [Yew, YoungYew], [Sun, Lilac]),
            Self::Autumn => (earth, [Straw, DampStraw], [Beech, YoungBeech], [Lilac, White]),
            Self::Winter => ([Frost, DampFrost], lawn, [Fir, DampFrost], [Sun, Lilac]),
            Self::Night => ([Dusk, DampDusk], lawn, [NightHedge, Fir], [Sun, White]),
        };
        Livery { earth, lawn, hedge, blossoms }
    }
}

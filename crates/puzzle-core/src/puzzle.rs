use arcade_core::Checksum;

use crate::stance::{MAX_DEWDROPS, MAX_FLOWERS, MAX_MACHINES, Stance};
use crate::tile::{MAX_SIDE, Tile};
use crate::{MachineKind, Piece, Position, PuzzleErrorKind};

/// What lies on a tile, in a byte. A dewdrop or a flower is the number of its bit among a stance's items.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Ground(u8);

impl Ground {
    pub const PATH: Self = Self(16);
    pub const BURROW: Self = Self(17);
    pub const HEDGE: Self = Self(18);

    /// Its bit, or none.
    pub fn item(self) -> u16 {
        (1_u32 << self.0) as u16
    }

    pub fn is_flower(self) -> bool {
        (MAX_DEWDROPS as u8..Self::PATH.0).contains(&self.0)
    }

    pub fn bears_machines(self) -> bool {
        self.0 <= Self::PATH.0
    }
}

/// A checked puzzle, as it is before play. It is the engine's config.
///
/// It prints as the text that [`parse`](Self::parse) reads.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Puzzle {
    size: (u8, u8),
    ground: [Ground; Tile::COUNT],
    /// The same tile twice if it has none.
    pub(crate) burrows: [Tile; 2],
    pub(crate) kinds: [Option<MachineKind>; MAX_MACHINES],
    /// Before the machines have picked their first moves.
    pub(crate) start: Stance,
}

/// With the index of the piece that is at fault.
pub(crate) type Fault = (PuzzleErrorKind, Option<usize>);

impl Puzzle {
    /// The most tiles in a row or a column.
    pub const MAX_SIDE: usize = MAX_SIDE;
    /// The most dewdrops.
    pub const MAX_DEWDROPS: usize = MAX_DEWDROPS;
    /// The most flowers.
    pub const MAX_FLOWERS: usize = MAX_FLOWERS;
    /// The most machines.
    pub const MAX_MACHINES: usize = MAX_MACHINES;

    /// `pieces` are whole rows, within the limit.
    pub(crate) fn from_pieces(width: usize, pieces: &[Piece]) -> Result<Self, Fault> {
        use PuzzleErrorKind::*;
        let mut puzzle = Self {
            size: (width as u8, (pieces.len() / width.max(1)) as u8),
            ground: [Ground::HEDGE; Tile::COUNT],
            burrows: Default::default(),
            kinds: [None; MAX_MACHINES],
            start: Stance::empty(),
        };
        let [mut starts, mut dewdrops, mut flowers, mut burrows, mut machines] = [0; 5];
        for (index, &piece) in pieces.iter().enumerate() {
            let position = Position::new((index % width) as i32, (index / width) as i32);
            let tile = Tile::at(position).ok_or((TooLarge, Some(index)))?;
            let count = |seen: &mut usize, most: usize, fault| {
                *seen += 1;
                if *seen > most { Err((fault, Some(index))) } else { Ok(*seen - 1) }
            };
            let mut ground = Ground::PATH;
            match piece {
                Piece::Path => {}
                Piece::Hedge => ground = Ground::HEDGE,
                Piece::Pip => {
                    puzzle.start.pip = count(&mut starts, 1, SecondStart).map(|_| tile)?
                }
                Piece::Dewdrop => {
                    ground = Ground(count(&mut dewdrops, MAX_DEWDROPS, TooManyDewdrops)? as u8);
                }
                Piece::Flower => {
                    let number = count(&mut flowers, MAX_FLOWERS, TooManyFlowers)?;
                    ground = Ground((MAX_DEWDROPS + number) as u8);
                }
                Piece::Burrow => {
                    puzzle.burrows[count(&mut burrows, 2, ThirdBurrow)?] = tile;
                    ground = Ground::BURROW;
                }
                Piece::Mower | Piece::Clippers | Piece::Roller(_) | Piece::Sprinkler => {
                    let number = count(&mut machines, MAX_MACHINES, TooManyMachines)?;
                    (puzzle.kinds[number], puzzle.start.machines[number]) = (piece.machine(), tile);
                    if let Piece::Roller(heading) = piece {
                        puzzle.start.headings[number] = Some(heading);
                    }
                }
            }
            puzzle.ground[tile.index()] = ground;
            puzzle.start.items |= ground.item();
        }
        match (starts, dewdrops, burrows) {
            (0, ..) => Err((NoStart, None)),
            (_, 0, _) => Err((NoDewdrop, None)),
            (.., 1) => Err((LoneBurrow, pieces.iter().position(|&it| it == Piece::Burrow))),
            _ => Ok(puzzle),
        }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.size.0.into()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.size.1.into()
    }

    /// What a tile holds before play. Everything off the board is hedge.
    pub fn piece(&self, position: Position) -> Piece {
        let Some(tile) = Tile::at(position) else { return Piece::Hedge };
        let machine = self.start.machines.iter().position(|&it| it == tile);
        match (self.ground(tile), machine.and_then(|it| self.kinds[it].zip(Some(it)))) {
            (Ground::HEDGE, _) => Piece::Hedge,
            (Ground::BURROW, _) => Piece::Burrow,
            (_, Some((MachineKind::Mower, _))) => Piece::Mower,
            (_, Some((MachineKind::Clippers, _))) => Piece::Clippers,
            (_, Some((MachineKind::Sprinkler, _))) => Piece::Sprinkler,
            (_, Some((MachineKind::Roller, number))) => {
                self.start.headings[number].map_or(Piece::Path, Piece::Roller)
            }
            _ if tile == self.start.pip => Piece::Pip,
            (Ground::PATH, _) => Piece::Path,
            (item, _) if item.is_flower() => Piece::Flower,
            _ => Piece::Dewdrop,
        }
    }

    /// Every tile, in reading order.
    pub fn pieces(&self) -> impl Iterator<Item = (Position, Piece)> {
        let (width, height) = (i32::from(self.size.0), i32::from(self.size.1));
        let positions = (0..height).flat_map(move |y| (0..width).map(move |x| Position::new(x, y)));
        positions.map(|position| (position, self.piece(position)))
    }

    /// A 48-bit number that stands for this puzzle, the same in every release.
    pub fn fingerprint(&self) -> u64 {
        let mut checksum = Checksum::new();
        checksum.bytes(b"puzzle").number(self.size.0);
        self.pieces().for_each(|(_, piece)| _ = checksum.bytes(&[piece.letter() as u8]));
        checksum.fingerprint()
    }

    pub(crate) fn ground(&self, tile: Tile) -> Ground {
        self.ground[tile.index()]
    }

    /// Where a step leaves Pip if no machine is in the way; `None` for one into a hedge.
    pub(crate) fn landing(&self, from: Tile, side: crate::Direction) -> Option<Tile> {
        let next = from.beside(side);
        match self.ground(next) {
            Ground::HEDGE => None,
            Ground::BURROW => Some(self.burrows[usize::from(next == self.burrows[0])]),
            _ => Some(next),
        }
    }
}

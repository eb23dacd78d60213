use crate::{Direction, Position};

/// The most tiles in a row or a column.
pub const MAX_SIDE: usize = 10;
/// Each row ends in a tile of hedge.
const STRIDE: u8 = MAX_SIDE as u8 + 1;

/// A place in seven bits. The numbers past the last row are hedge, and so a step off any edge, counted
/// round, ends in hedge without a test.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tile(u8);

impl Tile {
    pub const BITS: u32 = 7;
    pub const COUNT: usize = 1 << Self::BITS;

    /// Of the lowest seven bits.
    pub fn from_bits(bits: u8) -> Self {
        Self(bits % Self::COUNT as u8)
    }

    pub fn at(Position { x, y }: Position) -> Option<Self> {
        let is_inside = [x, y].iter().all(|it| (0..MAX_SIDE as i32).contains(it));
        is_inside.then(|| Self(y as u8 * STRIDE + x as u8))
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    pub fn position(self) -> Position {
        Position::new((self.0 % STRIDE).into(), (self.0 / STRIDE).into())
    }

    pub fn beside(self, side: Direction) -> Self {
        const STEPS: [i8; 4] = [-(STRIDE as i8), -1, STRIDE as i8, 1];
        Self::from_bits(self.0.wrapping_add_signed(STEPS[side as usize]))
    }
}

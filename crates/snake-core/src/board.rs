use crate::{Direction, Position};

/// The board's width and height.
pub const SIDE: i32 = WIDTH as i32;
const WIDTH: u8 = 8;

/// A tile's index in reading order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Cell(u8);

impl Cell {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..WIDTH * WIDTH).map(Self)
    }

    pub fn nth(index: u32) -> Self {
        Self(index as u8)
    }

    pub fn at(Position { x, y }: Position) -> Option<Self> {
        let side = 0..SIDE;
        (side.contains(&x) && side.contains(&y)).then(|| Self(y as u8 * WIDTH + x as u8))
    }

    pub fn position(self) -> Position {
        Position::new(self.x().into(), self.y().into())
    }

    fn x(self) -> u8 {
        self.0 % WIDTH
    }

    fn y(self) -> u8 {
        self.0 / WIDTH
    }

    /// Its bit in a set of cells, whose big-endian bytes are the LED rows.
    pub fn bit(self) -> u64 {
        1 << 63 >> self.0
    }

    /// The next cell if the edges are joined.
    pub fn beside(self, side: Direction) -> Self {
        let (dx, dy) = side.delta();
        let shift = |coordinate: u8, by: i32| coordinate.wrapping_add_signed(by as i8) % WIDTH;
        Self(shift(self.y(), dy) * WIDTH + shift(self.x(), dx))
    }

    /// Whether that side is the board's edge.
    pub fn is_at_edge(self, side: Direction) -> bool {
        const EDGES: [u64; 4] = [0xff << 56, 0x8080_8080_8080_8080, 0xff, 0x0101_0101_0101_0101];
        EDGES[side as usize] & self.bit() != 0
    }

    pub fn neighbour(self, side: Direction, wrap: bool) -> Option<Self> {
        (wrap || !self.is_at_edge(side)).then(|| self.beside(side))
    }

    /// How many columns and rows lie between two cells, across the edges if that is shorter.
    pub fn gap(self, other: Self, wrap: bool) -> (u8, u8) {
        let shortest = |gap: u8| if wrap { gap.min(WIDTH - gap) } else { gap };
        (shortest(self.x().abs_diff(other.x())), shortest(self.y().abs_diff(other.y())))
    }
}

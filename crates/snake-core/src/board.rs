use crate::{Direction, Position};

/// The board's width and height.
pub const SIDE: i32 = WIDTH as i32;
const WIDTH: u8 = 8;
const CELLS: u8 = WIDTH * WIDTH;

/// A set of cells, one bit each. As LED rows, it is the bytes of this number from the highest.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cells(u64);

impl Cells {
    fn bit(cell: Cell) -> u64 {
        1 << (CELLS - 1 - cell.0)
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.0 & Self::bit(cell) != 0
    }

    pub fn with(self, cell: Cell) -> Self {
        Self(self.0 | Self::bit(cell))
    }

    pub fn without(self, cell: Cell) -> Self {
        Self(self.0 & !Self::bit(cell))
    }

    /// Row 0 is the top, and bit 7 the left.
    pub fn led_rows(self) -> [u8; 8] {
        self.0.to_be_bytes()
    }
}

/// A tile's index in reading order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Cell(u8);

impl Cell {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..CELLS).map(Self)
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

    /// The next cell if the edges are joined.
    #[inline]
    pub fn beside(self, side: Direction) -> Self {
        let (dx, dy) = side.delta();
        let moved = |from: u8, by: i32| from.wrapping_add_signed(by as i8) % WIDTH;
        Self(moved(self.y(), dy) * WIDTH + moved(self.x(), dx))
    }

    /// The next cell; `None` at a wall.
    #[inline]
    pub fn neighbour(self, side: Direction, wrap: bool) -> Option<Self> {
        let next = self.beside(side);
        let (columns, rows) = self.gap(next, false);
        (wrap || columns + rows == 1).then_some(next)
    }

    /// How many columns and rows lie between two cells, across the edges if that is shorter.
    pub fn gap(self, other: Self, wrap: bool) -> (u8, u8) {
        let shortest = |gap: u8| if wrap { gap.min(WIDTH - gap) } else { gap };
        (shortest(self.x().abs_diff(other.x())), shortest(self.y().abs_diff(other.y())))
    }

    /// The square of the distance in a straight line.
    pub fn distance_squared(self, other: Self, wrap: bool) -> u8 {
        let (columns, rows) = self.gap(other, wrap);
        columns * columns + rows * rows
    }
}

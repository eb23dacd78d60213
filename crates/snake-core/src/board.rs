use crate::{Direction, Position};

/// The board's width and height.
pub const SIDE: i32 = WIDTH as i32;
const WIDTH: u8 = 8;
const CELLS: u8 = WIDTH * WIDTH;

/// Each cell's neighbour on each side, plus [`CELLS`] if that lies across an edge.
static LINKS: [[u8; 4]; CELLS as usize] = {
    let mut links = [[0; 4]; CELLS as usize];
    let mut index = 0;
    while index < 4 * CELLS as i32 {
        let (cell, side) = (index / 4, Direction::from_index(index as usize));
        let next = Position::new(cell % SIDE, cell / SIDE).toward(side);
        let (x, y) = (next.x.rem_euclid(SIDE), next.y.rem_euclid(SIDE));
        let across = if x == next.x && y == next.y { 0 } else { CELLS };
        links[cell as usize][side as usize] = (y * SIDE + x) as u8 + across;
        index += 1;
    }
    links
};

/// A set of cells as LED rows: row 0 is the top, and bit 7 the left.
pub(crate) fn led_rows(cells: u64) -> [u8; 8] {
    cells.reverse_bits().to_be_bytes()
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

    /// Its bit in a set of cells.
    #[inline]
    pub fn bit(self) -> u64 {
        1 << self.0
    }

    #[inline]
    fn link(self, side: Direction) -> u8 {
        LINKS[usize::from(self.0 % CELLS)][side as usize]
    }

    /// The next cell if the edges are joined.
    #[inline]
    pub fn beside(self, side: Direction) -> Self {
        Self(self.link(side) % CELLS)
    }

    /// Whether that side is the board's edge.
    #[inline]
    pub fn is_at_edge(self, side: Direction) -> bool {
        self.link(side) >= CELLS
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

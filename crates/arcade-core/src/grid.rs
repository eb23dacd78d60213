use core::fmt;

/// A way to move on a grid. Wherever directions tie, the earlier one in this order wins.
///
/// `direction as u8` is its index in [`Direction::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Direction {
    /// Toward a smaller `y`.
    Up,
    /// Toward a smaller `x`.
    Left,
    /// Toward a larger `y`.
    Down,
    /// Toward a larger `x`.
    Right,
}

impl Direction {
    /// All four, in the order that breaks ties.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    /// The direction with this index in [`Direction::ALL`], counting round.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        match index % 4 {
            0 => Self::Up,
            1 => Self::Left,
            2 => Self::Down,
            _ => Self::Right,
        }
    }

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::from_index(self as usize ^ 2)
    }

    /// What one move adds to `(x, y)`.
    #[inline]
    pub const fn delta(self) -> (i32, i32) {
        const DELTAS: [(i32, i32); 4] = [(0, -1), (-1, 0), (0, 1), (1, 0)];
        DELTAS[self as usize]
    }
}

/// A number that is not a [`Direction`]'s index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a direction is 0 (up), 1 (left), 2 (down) or 3 (right), not {0}")]
pub struct DirectionError(i128);

macro_rules! direction_from {
    ($($number:ty)*) => {$(
        impl TryFrom<$number> for Direction {
            type Error = DirectionError;

            #[inline]
            fn try_from(index: $number) -> Result<Self, DirectionError> {
                match index {
                    0..4 => Ok(Self::from_index(index as usize)),
                    _ => Err(DirectionError(index as i128)),
                }
            }
        }
    )*};
}

direction_from!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

/// A set of directions, such as the legal moves.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Directions(u8);

impl Directions {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// This set and one more.
    #[inline]
    #[must_use]
    pub const fn with(self, direction: Direction) -> Self {
        Self(self.0 | 1 << direction as u8)
    }

    /// This set, less one.
    #[inline]
    #[must_use]
    pub const fn without(self, direction: Direction) -> Self {
        Self(self.0 & !(1 << direction as u8))
    }

    /// Whether `direction` is in the set.
    #[inline]
    pub const fn contains(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 == 1
    }

    /// How many directions it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its member, if it has exactly one.
    #[inline]
    pub const fn only(self) -> Option<Direction> {
        if self.len() == 1 {
            Some(Direction::from_index(self.0.trailing_zeros() as usize))
        } else {
            None
        }
    }

    /// An action mask: bit `direction as u8` is set for each member.
    #[inline]
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// The members, in the order of [`Direction::ALL`].
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Direction> + Clone {
        self.into_iter()
    }
}

impl IntoIterator for Directions {
    type Item = Direction;
    type IntoIter = DirectionsIter;

    #[inline]
    fn into_iter(self) -> DirectionsIter {
        DirectionsIter(self)
    }
}

/// The iterator of [`Directions`].
#[derive(Clone, Debug)]
pub struct DirectionsIter(Directions);

impl Iterator for DirectionsIter {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        let first = *Direction::ALL.get(self.0.0.trailing_zeros() as usize)?;
        self.0 = self.0.without(first);
        Some(first)
    }
}

impl FromIterator<Direction> for Directions {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        directions.into_iter().fold(Self::NONE, Self::with)
    }
}

impl fmt::Debug for Directions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// A tile, counted from the top left. It may lie off the board, as a ghost's target can.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Position {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Position {
    /// The tile in column `x` and row `y`.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The next tile in a direction, whatever is there.
    #[inline]
    #[must_use]
    pub const fn toward(self, direction: Direction) -> Self {
        let (dx, dy) = direction.delta();
        Self::new(self.x.wrapping_add(dx), self.y.wrapping_add(dy))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.x, self.y)
    }
}

//! Everything that chance decides in a round.

use core::fmt;

use crate::Stat;

/// The piece of track that a round is raced on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Block {
    /// The higher total gains a point.
    Straight,
    /// The higher total gains a point.
    Curve,
    /// The lower total loses a point.
    Clash,
}

impl Block {
    /// All three, which are equally likely.
    pub const ALL: [Self; 3] = [Self::Straight, Self::Curve, Self::Clash];

    /// The stat that is added to the dice.
    pub fn stat(self) -> Stat {
        match self {
            Self::Straight => Stat::Speed,
            Self::Curve => Stat::Handling,
            Self::Clash => Stat::Power,
        }
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["straight", "curve", "clash"][*self as usize])
    }
}

/// What hits the loser of a clash when items are on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Item {
    /// Costs one point.
    Shell,
    /// Costs two points.
    Bomb,
}

impl Item {
    /// The points that it costs a racer who has them.
    pub const fn damage(self) -> u32 {
        match self {
            Self::Shell => 1,
            Self::Bomb => 2,
        }
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["shell", "bomb"][*self as usize])
    }
}

/// A roll of a six-sided die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Die(u8);

/// A number that is not on a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a die shows 1 to 6, not {0}")]
pub struct DieError(u8);

impl Die {
    /// Checks a roll.
    pub const fn new(pips: u8) -> Result<Self, DieError> {
        if matches!(pips, 1..=6) { Ok(Self(pips)) } else { Err(DieError(pips)) }
    }

    /// The number that it shows.
    pub const fn get(self) -> u8 {
        self.0
    }
}

/// One round's draw. The item and turbo are drawn whether they count or not, so that a seed gives
/// the same track and dice with and without items.
#[derive(Clone, Copy)]
pub(crate) struct Luck {
    pub block: Block,
    pub dice: [Die; 2],
    pub item: Item,
    pub turbo: bool,
}

impl Luck {
    /// How many equally likely draws there are.
    pub const COUNT: u32 = 3 * 6 * 6 * 2 * 2;

    pub fn nth(mut index: u32) -> Self {
        let mut pick = |choices: u32| {
            let choice = index % choices;
            index /= choices;
            choice as usize
        };
        Self {
            block: Block::ALL[pick(3)],
            dice: [pick(6), pick(6)].map(|face| Die(face as u8 + 1)),
            item: [Item::Shell, Item::Bomb][pick(2)],
            turbo: pick(2) == 1,
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::nth)
    }
}

use crate::Direction;
use crate::tile::Tile;

pub const MAX_MACHINES: usize = 4;
pub const MAX_DEWDROPS: usize = 12;
pub const MAX_FLOWERS: usize = 3;
/// Among a stance's items. The flowers' bits follow.
const DEWDROP_BITS: u16 = (1 << MAX_DEWDROPS) - 1;
const ITEM_BITS: u32 = (MAX_DEWDROPS + MAX_FLOWERS) as u32;
const DOZE_BITS: u32 = 2;
const HEADING_BITS: u32 = 3;

/// All that changes in play, but for the count of moves. It fits 64 bits, which sets a puzzle's limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stance {
    pub pip: Tile,
    /// A machine that the puzzle lacks stands in the hedge, where it is in nobody's way.
    pub machines: [Tile; MAX_MACHINES],
    /// The move that each has picked.
    pub headings: [Option<Direction>; MAX_MACHINES],
    /// A bit for each dewdrop and flower that is left.
    pub items: u16,
    /// The moves for which the machines still doze.
    pub doze: u8,
}

impl Stance {
    pub fn empty() -> Self {
        let (machines, headings) = ([Tile::from_bits(u8::MAX); MAX_MACHINES], [None; MAX_MACHINES]);
        Self { pip: Tile::default(), machines, headings, items: 0, doze: 0 }
    }

    pub fn dewdrops(&self) -> u16 {
        self.items & DEWDROP_BITS
    }

    pub fn has_machine(&self, tile: Tile) -> bool {
        self.machines.contains(&tile)
    }

    pub fn is_caught(&self) -> bool {
        self.has_machine(self.pip)
    }

    pub fn key(&self) -> u64 {
        let mut key = u64::from(self.items) << DOZE_BITS | u64::from(self.doze);
        for (tile, heading) in self.machines.iter().zip(self.headings) {
            key = key << HEADING_BITS | heading.map_or(4, |side| side as u64);
            key = key << Tile::BITS | tile.index() as u64;
        }
        key << Tile::BITS | self.pip.index() as u64
    }

    pub fn from_key(mut key: u64) -> Self {
        let mut take = |bits: u32| {
            let value = key & ((1 << bits) - 1);
            key >>= bits;
            value
        };
        let mut stance = Self { pip: Tile::from_bits(take(Tile::BITS) as u8), ..Self::empty() };
        for machine in (0..MAX_MACHINES).rev() {
            stance.machines[machine] = Tile::from_bits(take(Tile::BITS) as u8);
            stance.headings[machine] = Direction::try_from(take(HEADING_BITS)).ok();
        }
        Self { doze: take(DOZE_BITS) as u8, items: take(ITEM_BITS) as u16, ..stance }
    }
}

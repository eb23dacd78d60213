//! The rules of one round. Races, odds and simulations all go through [`Verdict`].

use core::cmp::Ordering;

use crate::luck::Luck;
use crate::{Block, Config, Die, Item};

/// One of the two seats in a race. `player as usize` is its index in pairs such as the points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The first racer.
    One,
    /// The second racer.
    Two,
}

impl Player {
    /// Both.
    pub const ALL: [Self; 2] = [Self::One, Self::Two];

    /// The opponent.
    pub fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }

    /// 1 or 2.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// Whoever has the higher value; nobody if they are equal.
    pub(crate) fn ahead<T: Ord>([first, second]: [T; 2]) -> Option<Self> {
        match first.cmp(&second) {
            Ordering::Greater => Some(Self::One),
            Ordering::Less => Some(Self::Two),
            Ordering::Equal => None,
        }
    }
}

/// What a round does to each racer's points, before they are held at zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Swing([i8; 2]);

impl Swing {
    /// The most points that a round can cost.
    pub const MAX_LOSS: u32 = Item::Bomb.damage();

    #[inline]
    pub fn applied_to(self, points: [u32; 2]) -> [u32; 2] {
        [0, 1].map(|seat| (points[seat] as i32 + i32::from(self.0[seat])).max(0) as u32)
    }
}

/// What a draw means for two racers, whatever their points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    block: Block,
    dice: [Die; 2],
    totals: [u8; 2],
    item: Option<Item>,
    turbo: bool,
    pub swing: Swing,
}

impl Verdict {
    pub fn of(config: &Config, Luck { block, dice, item, turbo }: Luck) -> Self {
        let total =
            |player: Player| dice[player as usize].get() + config.racer(player).stat(block.stat());
        let totals = Player::ALL.map(total);
        let mut verdict =
            Self { block, dice, totals, item: None, turbo: false, swing: Swing([0; 2]) };
        let Some(winner) = Player::ahead(totals) else { return verdict };
        let (gain, loss) = match block {
            Block::Straight | Block::Curve => (1, 0),
            Block::Clash if config.settings().items() => {
                (verdict.item, verdict.turbo) = (Some(item), turbo);
                (turbo.into(), item.damage() as i8)
            }
            Block::Clash => (0, 1),
        };
        verdict.swing.0[winner as usize] = gain;
        verdict.swing.0[winner.other() as usize] = -loss;
        verdict
    }
}

/// Something that happened in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The totals were equal, and nothing changed.
    Tied,
    /// A racer won a straight or a curve, and gained a point.
    Scored(Player),
    /// A racer lost a clash.
    #[non_exhaustive]
    Hit {
        /// The loser.
        player: Player,
        /// What hit it, when items are on.
        item: Option<Item>,
        /// The points that it really lost: 0 if it had none.
        lost: u32,
    },
    /// The winner of a clash got a turbo, and gained a point.
    Turbo(Player),
    /// That was the last round.
    #[non_exhaustive]
    Finished {
        /// `None` for a draw.
        winner: Option<Player>,
    },
}

/// What happened in one [`step`](crate::step). Pairs are in the order of [`Player::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub(crate) number: u32,
    pub(crate) is_last: bool,
    pub(crate) points_before: [u32; 2],
    pub(crate) verdict: Verdict,
}

impl Round {
    /// Which round it was, from 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// The piece of track.
    pub fn block(&self) -> Block {
        self.verdict.block
    }

    /// What each racer rolled.
    pub fn dice(&self) -> [u8; 2] {
        self.verdict.dice.map(Die::get)
    }

    /// Each die plus the block's stat.
    pub fn totals(&self) -> [u8; 2] {
        self.verdict.totals
    }

    /// Who had the higher total.
    pub fn winner(&self) -> Option<Player> {
        Player::ahead(self.verdict.totals)
    }

    /// What hit the loser of a clash.
    pub fn item(&self) -> Option<Item> {
        self.verdict.item
    }

    /// Whether the winner of a clash got a turbo.
    pub fn turbo(&self) -> bool {
        self.verdict.turbo
    }

    /// The points after this round.
    pub fn points(&self) -> [u32; 2] {
        self.verdict.swing.applied_to(self.points_before)
    }

    /// The same as events, oldest first.
    pub fn iter(&self) -> EventsIter {
        let points = self.points();
        let outcome = match self.winner() {
            None => Event::Tied,
            Some(winner) if self.block() == Block::Clash => {
                let player = winner.other();
                let lost = self.points_before[player as usize] - points[player as usize];
                Event::Hit { player, item: self.item(), lost }
            }
            Some(winner) => Event::Scored(winner),
        };
        let turbo = self.winner().filter(|_| self.turbo()).map(Event::Turbo);
        let finish = self.is_last.then(|| Event::Finished { winner: Player::ahead(points) });
        EventsIter([Some(outcome), turbo, finish].into_iter().flatten())
    }
}

impl IntoIterator for Round {
    type Item = Event;
    type IntoIter = EventsIter;

    fn into_iter(self) -> EventsIter {
        self.iter()
    }
}

impl IntoIterator for &Round {
    type Item = Event;
    type IntoIter = EventsIter;

    fn into_iter(self) -> EventsIter {
        self.iter()
    }
}

/// The iterator of a [`Round`]'s events.
#[derive(Clone, Debug)]
pub struct EventsIter(core::iter::Flatten<core::array::IntoIter<Option<Event>, 3>>);

impl Iterator for EventsIter {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        self.0.next()
    }
}

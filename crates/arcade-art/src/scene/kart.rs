use arcade_core::Checksum;
use kart_core::{Block, Config, Item, Odds, Player, Racer, Roster, Round, Stat};

use crate::Ink;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Duck,
    Engine,
    Mouse,
    Rocket,
    Snail,
    Elephant,
    Car,
}

/// How a racer looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Driver {
    pub shape: Shape,
    pub paint: Ink,
    /// A darker one, which can be written with.
    pub ink: Ink,
}

const fn driver(shape: Shape, paint: Ink, ink: Ink) -> Driver {
    Driver { shape, paint, ink }
}

/// In the order of [`Roster::toys`].
const TOYS: [Driver; 6] = [
    driver(Shape::Duck, Ink::Sun, Ink::Ochre),
    driver(Shape::Engine, Ink::Jade, Ink::Leaf),
    driver(Shape::Mouse, Ink::Pink, Ink::Berry),
    driver(Shape::Rocket, Ink::Orange, Ink::Rust),
    driver(Shape::Snail, Ink::Lilac, Ink::Violet),
    driver(Shape::Elephant, Ink::Water, Ink::DarkBlue),
];

/// Any other name is a guest. These colours suggest nobody.
const GUESTS: [Driver; 4] = [
    driver(Shape::Car, Ink::Cyan, Ink::Teal),
    driver(Shape::Car, Ink::Lilac, Ink::Violet),
    driver(Shape::Car, Ink::Tin, Ink::Quiet),
    driver(Shape::Car, Ink::Blue, Ink::DarkBlue),
];

impl Driver {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        TOYS.into_iter().chain(GUESTS)
    }

    pub fn of(racer: &Racer) -> Self {
        let toy = Roster::toys().racers().iter().position(|toy| toy.name() == racer.name());
        let luck = Checksum::new().bytes(racer.name().as_bytes()).fingerprint();
        toy.map_or(GUESTS[(luck % GUESTS.len() as u64) as usize], |index| TOYS[index])
    }
}

/// A guest makes way for a toy or a guest of its colour.
fn drivers(config: &Config) -> [Driver; 2] {
    let mut pair = Player::ALL.map(|player| Driver::of(config.racer(player)));
    let ink = pair[0].ink;
    if let Some(guest) =
        pair.iter().rposition(|it| it.shape == Shape::Car).filter(|_| pair[1].ink == ink)
    {
        pair[guest] = GUESTS[usize::from(ink == GUESTS[0].ink)];
    }
    pair
}

#[derive(Clone)]
pub struct Lineup {
    pub config: Config,
    pub names: [String; 2],
    pub drivers: [Driver; 2],
    pub odds: Odds,
    /// The stat that fills a bar.
    pub top_stat: u8,
}

impl Lineup {
    /// The bars are scaled to the best of `field`.
    pub fn new<'a>(
        config: &Config,
        names: [String; 2],
        field: impl IntoIterator<Item = &'a Racer>,
    ) -> Self {
        let stats = field.into_iter().flat_map(|racer| Stat::ALL.map(|stat| racer.stat(stat)));
        let (drivers, odds, top_stat) = (drivers(config), Odds::of(config), stats.fold(5, u8::max));
        Self { config: config.clone(), names, drivers, odds, top_stat }
    }
}

#[derive(Clone, Copy)]
pub struct Race<'a> {
    pub lineup: &'a Lineup,
    /// With the one that is playing out.
    pub rounds: &'a [Round],
    /// The block after those, once it may be shown.
    pub next: Option<Block>,
    /// What the dice show; `None` before the first roll.
    pub dice: Option<[u8; 2]>,
    pub is_rolling: bool,
    /// How far the toys are through the latest round: 0 to 1.
    pub driven: f32,
    /// Once it is all over, for how many ticks.
    pub party: Option<u32>,
    pub winner: Option<Player>,
}

/// What the winner of a clash does to the loser while they drive.
pub(crate) struct Attack {
    pub by: Player,
    pub item: Option<Item>,
    pub has_turbo: bool,
    /// How far the item has come. At 1 it strikes.
    pub flown: f32,
}

impl Race<'_> {
    /// Where a toy is now. `place` says where it stands after some rounds, some points behind.
    pub fn place(&self, player: Player, place: impl Fn(usize, u32) -> f32) -> f32 {
        let after = |rounds: usize| {
            let points = rounds.checked_sub(1).map_or([0; 2], |last| self.rounds[last].points());
            place(rounds, points[player.other() as usize].saturating_sub(points[player as usize]))
        };
        let (from, to) = (after(self.rounds.len().saturating_sub(1)), after(self.rounds.len()));
        from + (to - from) * self.driven * self.driven * (3.0 - 2.0 * self.driven)
    }

    pub(crate) fn attack(&self) -> Option<Attack> {
        let is_driving = self.driven > 0.0 && self.driven < 1.0;
        let round = self.rounds.last().filter(|it| it.block() == Block::Clash && is_driving)?;
        let flown = (self.driven * 2.0).min(1.0);
        Some(Attack { by: round.winner()?, item: round.item(), has_turbo: round.turbo(), flown })
    }

    pub fn total(&self) -> usize {
        self.lineup.config.settings().rounds() as usize
    }

    /// The block of a round, counted from 0, once it is known.
    pub fn block(&self, index: usize) -> Option<Block> {
        let next = self.next.filter(|_| index == self.rounds.len());
        self.rounds.get(index).map(Round::block).or(next)
    }

    /// The points after the rounds whose dice have come to rest.
    pub fn points(&self) -> [u32; 2] {
        self.rounds.iter().rev().nth(self.is_rolling.into()).map_or([0; 2], Round::points)
    }
}

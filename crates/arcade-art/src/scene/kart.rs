use arcade_core::Checksum;
use kart_core::{Block, Config, Item, Odds, Player, Racer, Round, Stat};

use crate::Ink;

/// The built-in racers. Any other gets a robot and a colour by its name, of these and two more.
const NAMES: [&str; 6] = ["Mario", "Peach", "Yoshi", "Bowser", "Luigi", "Donkey Kong"];
const INKS: [Ink; HEADS] =
    [Ink::Red, Ink::Door, Ink::Lime, Ink::Orange, Ink::Jade, Ink::Brown, Ink::Cyan, Ink::Purple];
pub(crate) const HEADS: usize = 8;

#[derive(Clone, Copy)]
pub struct Driver {
    pub ink: Ink,
    pub(crate) head: usize,
}

/// If the two would have one colour, the second gets another.
fn drivers(config: &Config) -> [Driver; 2] {
    let own = |racer: &Racer| {
        let luck = Checksum::new().bytes(racer.name().as_bytes()).fingerprint();
        let built_in = NAMES.iter().position(|&name| name == racer.name());
        let [colour, head] =
            [luck, luck / HEADS as u64].map(|it| built_in.unwrap_or((it % HEADS as u64) as usize));
        Driver { ink: INKS[colour], head }
    };
    let [first, mut second] = Player::ALL.map(|player| own(config.racer(player)));
    if first.ink == second.ink {
        second.ink = if first.ink == Ink::Cyan { Ink::Red } else { Ink::Cyan };
    }
    [first, second]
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
    /// How far the karts are through the latest round: 0 to 1.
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
    /// Where a kart is now. `place` says where it stands after some rounds, some points behind.
    pub(crate) fn place(&self, player: Player, place: impl Fn(usize, u32) -> f32) -> f32 {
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

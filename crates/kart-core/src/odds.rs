use alloc::vec;
use alloc::vec::Vec;

use crate::luck::Luck;
use crate::round::{Swing, Verdict};
use crate::{Config, Player, Roster, Settings};

/// The chances of a race's three results, which add up to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Odds {
    /// The first racer wins.
    pub p1: f64,
    /// Equal points.
    pub draw: f64,
    /// The second racer wins.
    pub p2: f64,
}

impl Odds {
    /// The exact odds, with no sampling: it carries the chance of every pair of points through the
    /// rounds, by the same rule code as a race.
    pub fn of(config: &Config) -> Self {
        let (swings, rounds) = (swings(config), config.settings().rounds());
        let index = |[first, second]: [u32; 2]| (first * (rounds + 1) + second) as usize;
        let mut chances = vec![0.0; index([rounds + 1, Swing::MAX_LOSS])];
        let mut next = chances.clone();
        chances[0] = 1.0;
        for played in 0..rounds {
            next.fill(0.0);
            for first in 0..=played {
                // A round adds at most one point, so the rest of the row is 0.
                let row = &chances[index([first, 0])..=index([first, played - first])];
                let (low, high) = row.split_at(row.len().min(Swing::MAX_LOSS as usize));
                for &(swing, share) in &swings {
                    for (second, chance) in (0..).zip(low) {
                        next[index(swing.applied_to([first, second]))] += chance * share;
                    }
                    // Too far from zero to be held there, these all move alike. Adding them as one
                    // slice makes long races several times faster.
                    let moved = &mut next[index(swing.applied_to([first, Swing::MAX_LOSS]))..];
                    moved.iter_mut().zip(high).for_each(|(sum, chance)| *sum += chance * share);
                }
            }
            core::mem::swap(&mut chances, &mut next);
        }
        let mut odds = Self::default();
        for points in (0..=rounds).flat_map(|first| (0..=rounds).map(move |second| [first, second]))
        {
            *match Player::ahead(points) {
                Some(Player::One) => &mut odds.p1,
                Some(Player::Two) => &mut odds.p2,
                None => &mut odds.draw,
            } += chances[index(points)];
        }
        odds
    }

    fn swapped(self) -> Self {
        Self { p1: self.p2, draw: self.draw, p2: self.p1 }
    }
}

/// Each different effect of a round, with its chance.
fn swings(config: &Config) -> Vec<(Swing, f64)> {
    let mut counts: Vec<(Swing, u32)> = Vec::new();
    for swing in Luck::all().map(|luck| Verdict::of(config, luck).swing) {
        match counts.iter_mut().find(|(known, _)| *known == swing) {
            Some((_, count)) => *count += 1,
            None => counts.push((swing, 1)),
        }
    }
    counts
        .into_iter()
        .map(|(swing, count)| (swing, f64::from(count) / f64::from(Luck::COUNT)))
        .collect()
}

/// The roster has more racers than [`OddsTable::MAX_RACERS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the table of all odds has a limit of {max} racers, and the roster has {0}", max = OddsTable::MAX_RACERS)]
pub struct TableTooLarge(usize);

/// The exact odds of every pair in a roster.
#[derive(Clone, Debug, PartialEq)]
pub struct OddsTable {
    rows: Vec<Vec<Odds>>,
}

impl OddsTable {
    /// The most racers in a table.
    pub const MAX_RACERS: usize = 32;

    /// Works out every pair.
    pub fn of(roster: &Roster, settings: Settings) -> Result<Self, TableTooLarge> {
        let racers = roster.racers();
        if racers.len() > Self::MAX_RACERS {
            return Err(TableTooLarge(racers.len()));
        }
        let mut rows: Vec<Vec<Odds>> = Vec::new();
        for (row, first) in racers.iter().enumerate() {
            let known = rows.iter().map(|earlier| earlier[row].swapped());
            let race = |second| Odds::of(&Config::new(first, second).with_settings(settings));
            rows.push(known.chain(racers[row..].iter().map(race)).collect());
        }
        Ok(Self { rows })
    }

    /// One row for each racer, in the roster's order: its odds as the first racer against each
    /// racer, itself included.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Odds]> {
        self.rows.iter().map(Vec::as_slice)
    }

    /// Each racer's mean odds against the others, in the roster's order.
    pub fn means(&self) -> impl ExactSizeIterator<Item = Odds> {
        self.rows.iter().enumerate().map(|(own, row)| {
            let mean = |part: fn(&Odds) -> f64| {
                let others = row[..own].iter().chain(&row[own + 1..]);
                others.map(part).sum::<f64>() / (row.len() - 1) as f64
            };
            Odds {
                p1: mean(|odds| odds.p1),
                draw: mean(|odds| odds.draw),
                p2: mean(|odds| odds.p2),
            }
        })
    }
}

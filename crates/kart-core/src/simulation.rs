use alloc::vec::Vec;
use core::iter::Sum;
use core::ops::{Add, RangeInclusive};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng as _, SeedableRng};

use crate::Config;
use crate::luck::Luck;
use crate::round::{Swing, Verdict};

/// Seeding the cipher costs more than a race, so a batch shares one stream. Changing this number
/// would change the counts of every seed.
const BATCH_RACES: u64 = 1 << 14;

/// A number of races outside 1 to 10^10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a simulation has 1 to {max} races, not {0}", max = Simulation::MAX_RACES)]
pub struct RacesError(u64);

/// Many races, counted. They come in fixed batches with a random stream each, so the batches can
/// run on any threads, in any order, and still add up to the same [`Tally`].
#[derive(Clone, Debug)]
pub struct Simulation {
    /// What each possible draw does, by the same rule code as a race.
    swings: Vec<Swing>,
    rounds: u32,
    races: u64,
    seed: u64,
}

impl Simulation {
    /// The most races.
    pub const MAX_RACES: u64 = 10_000_000_000;

    /// Prepares a simulation, and runs nothing yet.
    pub fn new(config: &Config, races: u64, seed: u64) -> Result<Self, RacesError> {
        if !(1..=Self::MAX_RACES).contains(&races) {
            return Err(RacesError(races));
        }
        let swings = Luck::all().map(|luck| Verdict::of(config, luck).swing).collect();
        Ok(Self { swings, rounds: config.settings().rounds(), races, seed })
    }

    /// Runs all batches on this thread.
    pub fn run(&self) -> Tally {
        (0..self.batches()).map(|batch| self.run_batch(batch)).sum()
    }

    /// How many batches there are.
    pub fn batches(&self) -> u64 {
        self.races.div_ceil(BATCH_RACES)
    }

    /// Runs one of `0..batches()`. Any other has no races.
    pub fn run_batch(&self, batch: u64) -> Tally {
        let races = self.races.saturating_sub(batch.saturating_mul(BATCH_RACES)).min(BATCH_RACES);
        let mut stream = ChaCha8Rng::seed_from_u64(self.seed);
        stream.set_stream(batch);
        let (mut p1, mut p2) = (0, 0);
        for _ in 0..races {
            let mut points = [0; 2];
            for _ in 0..self.rounds {
                points = self.swings[draw(&mut stream)].applied_to(points);
            }
            p1 += u64::from(points[0] > points[1]);
            p2 += u64::from(points[0] < points[1]);
        }
        Tally { p1, draw: races - p1 - p2, p2 }
    }
}

/// One of the equally likely draws. The few words past the last whole multiple would bias it.
#[inline]
fn draw(stream: &mut ChaCha8Rng) -> usize {
    loop {
        let word = stream.next_u32();
        if word < u32::MAX - u32::MAX % Luck::COUNT {
            return (word % Luck::COUNT) as usize;
        }
    }
}

/// How many races ended each way. Tallies add up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The first racer won.
    pub p1: u64,
    /// Equal points.
    pub draw: u64,
    /// The second racer won.
    pub p2: u64,
}

impl Tally {
    /// All races counted.
    pub fn races(&self) -> u64 {
        self.p1 + self.draw + self.p2
    }

    /// The 95% intervals for the chances of `p1`, `draw` and `p2`. They are Wilson's, which hold
    /// for rare results and few races too.
    pub fn intervals(&self) -> [RangeInclusive<f64>; 3] {
        const Z_SQUARED: f64 = 3.841_458_820_694_124;
        let races = self.races() as f64;
        [self.p1, self.draw, self.p2].map(|count| {
            let count = count as f64;
            let variance = count * (races - count) / races.max(1.0);
            let margin = sqrt(Z_SQUARED * (variance + Z_SQUARED / 4.0));
            let bound = |margin: f64| (count + Z_SQUARED / 2.0 + margin) / (races + Z_SQUARED);
            let low = if count == 0.0 { 0.0 } else { bound(-margin) };
            low..=if count == races { 1.0 } else { bound(margin) }
        })
    }
}

/// `core` has a square root only for integers.
fn sqrt(value: f64) -> f64 {
    const SCALE: f64 = (1_u64 << 32) as f64;
    ((value * SCALE * SCALE) as u128).isqrt() as f64 / SCALE
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { p1: self.p1 + other.p1, draw: self.draw + other.draw, p2: self.p2 + other.p2 }
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), Self::add)
    }
}

use alloc::vec::Vec;
use core::cmp::Reverse;

use arcade_core::Rng;

use crate::{Config, Input, Player, Racer, Roster, Settings, State, step};

const WIN_POINTS: u32 = 3;
const DRAW_POINTS: u32 = 1;

/// Everyone races everyone once: 3 points for a win, and 1 for a draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cup {
    heats: Vec<Heat>,
    standings: Vec<Standing>,
}

/// One race of a cup. Its config and seed repeat it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Heat {
    /// Who raced.
    pub config: Config,
    /// The race's own seed.
    pub seed: u64,
    /// The final points.
    pub points: [u32; 2],
    /// `None` for a draw.
    pub winner: Option<Player>,
}

/// How one racer did in a cup.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// From 1. Racers with the same points and wins share a place.
    pub place: usize,
    /// Who.
    pub racer: Racer,
    /// Races won.
    pub wins: u32,
    /// Races drawn.
    pub draws: u32,
    /// Races lost.
    pub losses: u32,
    /// Cup points.
    pub points: u32,
}

impl Cup {
    /// Runs all races.
    pub fn run(roster: &Roster, settings: Settings, seed: u64) -> Self {
        let racers = roster.racers();
        let mut standings: Vec<Standing> = racers.iter().map(Standing::new).collect();
        // Drawn and not counted up, so that neighbouring seeds share no races.
        let mut seeds = Rng::new(seed);
        let mut heats = Vec::new();
        for first in 0..racers.len() {
            for second in first + 1..racers.len() {
                let config = Config::new(&racers[first], &racers[second]).with_settings(settings);
                let heat = Heat::run(config, seeds.below(u32::MAX).into());
                standings[first].count(heat.winner, Player::One);
                standings[second].count(heat.winner, Player::Two);
                heats.push(heat);
            }
        }
        let rank = |standing: &Standing| Reverse((standing.points, standing.wins));
        standings.sort_by_key(rank);
        for index in 0..standings.len() {
            let own = rank(&standings[index]);
            standings[index].place = 1 + standings.partition_point(|other| rank(other) < own);
        }
        Self { heats, standings }
    }

    /// The races, in the order in which they were run.
    pub fn heats(&self) -> &[Heat] {
        &self.heats
    }

    /// The racers by points, then wins, then the roster's order.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }
}

impl Heat {
    fn run(config: Config, seed: u64) -> Self {
        let mut state = State::new(&config, seed);
        while step(&mut state, Input::Roll).is_some() {}
        Self { config, seed, points: state.points(), winner: state.winner() }
    }
}

impl Standing {
    fn new(racer: &Racer) -> Self {
        Self { place: 1, racer: racer.clone(), wins: 0, draws: 0, losses: 0, points: 0 }
    }

    fn count(&mut self, winner: Option<Player>, seat: Player) {
        match winner {
            None => self.draws += 1,
            Some(winner) if winner == seat => self.wins += 1,
            Some(_) => self.losses += 1,
        }
        self.points = self.wins * WIN_POINTS + self.draws * DRAW_POINTS;
    }
}

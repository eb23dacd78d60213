use alloc::vec::Vec;
use core::cmp::Reverse;

use arcade_core::Rng;

use crate::{Config, Input, Player, Racer, Roster, Settings, State, step};

const WIN_POINTS: u32 = 3;
const DRAW_POINTS: u32 = 1;

/// Everyone races everyone once: 3 points for a win, and 1 for a draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cup {
    racers: Vec<Racer>,
    heats: Vec<Heat>,
    standings: Vec<Standing>,
    play_off_seed: u64,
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
        Self::among(roster.racers().into(), settings, seed)
    }

    fn among(racers: Vec<Racer>, settings: Settings, seed: u64) -> Self {
        // Drawn and not counted up, so that neighbouring seeds share no races.
        let mut seeds = Rng::new(seed);
        let mut draw = || seeds.below(u32::MAX).into();
        let heat = |[first, second]: [usize; 2]| {
            Heat::run(Config::new(&racers[first], &racers[second]).with_settings(settings), draw())
        };
        let heats = pairs(racers.len()).map(heat).collect();
        let mut cup = Self { racers, heats, standings: Vec::new(), play_off_seed: draw() };
        cup.standings = cup.standings_after(cup.legs());
        cup
    }

    /// How many legs its races make, in each of which nobody races twice.
    pub fn legs(&self) -> usize {
        (self.racers.len() - 1) | 1
    }

    /// The races of a leg, counted from 0. Of an odd number of racers, one sits each leg out.
    pub fn leg(&self, leg: usize) -> impl Iterator<Item = &Heat> {
        self.schedule().filter(move |it| it.0 == leg).map(|it| it.2)
    }

    /// The [`standings`](Self::standings) after so many legs.
    pub fn standings_after(&self, legs: usize) -> Vec<Standing> {
        let mut standings: Vec<Standing> = self.racers.iter().map(Standing::new).collect();
        for (_, [first, second], heat) in self.schedule().filter(|it| it.0 < legs) {
            standings[first].count(heat.winner, Player::One);
            standings[second].count(heat.winner, Player::Two);
        }
        let rank = |standing: &Standing| Reverse((standing.points, standing.wins));
        standings.sort_by_key(rank);
        for index in 0..standings.len() {
            let own = rank(&standings[index]);
            standings[index].place = 1 + standings.partition_point(|other| rank(other) < own);
        }
        standings
    }

    /// If the top is shared, a cup among those who share it. That may need a play-off in its turn.
    pub fn play_off(&self) -> Option<Self> {
        let leaders = self.standings.iter().filter(|it| it.place == 1).map(|it| it.racer.clone());
        let leaders = Some(Vec::from_iter(leaders)).filter(|leaders| leaders.len() > 1)?;
        Some(Self::among(leaders, self.heats[0].config.settings(), self.play_off_seed))
    }

    /// Each race with its leg and its two racers, by the circle method.
    fn schedule(&self) -> impl Iterator<Item = (usize, [usize; 2], &Heat)> {
        let legs = self.legs();
        pairs(self.racers.len()).zip(&self.heats).map(move |(pair @ [first, second], heat)| {
            ((first + if second == legs { first } else { second }) % legs, pair, heat)
        })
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

fn pairs(count: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..count).flat_map(move |first| (first + 1..count).map(move |second| [first, second]))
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

//! A level: a maze, and the one table of numbers that the stages of a tick read.

use crate::{Maze, Periods};

/// How many steps make a second of play.
pub const TICKS_PER_SECOND: u32 = 60;
/// How long a super pellet lasts in the classic game.
pub const POWER_TICKS: u32 = seconds(5);

pub(crate) const fn seconds(count: u32) -> u32 {
    count * TICKS_PER_SECOND
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Level {
    pub maze: Maze,
    pub rules: LevelRules,
    pub is_last: bool,
}

/// The numbers of one level, from [`Config::level_rules`](crate::Config::level_rules) or
/// [`State::level_rules`](crate::State::level_rules). A period is the ticks to cross a tile.
///
/// The classic game has the fields from `fruit_points` on too, with values that switch them off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelRules {
    /// For a pellet.
    pub pellet_points: u16,
    /// For a super pellet.
    pub super_pellet_points: u16,
    /// For the first to the fourth ghost eaten on one super pellet.
    pub ghost_points: [u16; 4],

    /// Pip's period.
    pub pacman_period: u8,
    /// A red ghost's period.
    pub red_period: u8,
    /// A blue ghost's period.
    pub blue_period: u8,
    /// An eaten ghost's period.
    pub eaten_period: u8,

    /// How long a super pellet lasts.
    pub power_ticks: u32,
    /// How long the ghosts scatter and chase in turn. After the last, they chase for good.
    pub wave_ticks: [u32; 7],
    /// How long ghosts A to D wait at home when a life begins.
    pub wait_ticks: [u32; 4],
    /// The most seeded ticks added to a wait, so that games open differently.
    pub wait_jitter_ticks: u32,
    /// How long an eaten ghost rests at home.
    pub rest_ticks: u32,

    /// For a fruit.
    pub fruit_points: u16,
    /// A fruit appears when this many pellets are left. 0 is never.
    pub fruit_at_pellets_left: [u32; 2],
    /// How long a fruit stays.
    pub fruit_ticks: u32,
    /// The score that earns a life.
    pub extra_life_score: Option<u64>,
    /// What the ghosts do beyond the classic rules.
    pub pursuit: Option<Pursuit>,
}

/// How ghosts move in Endless.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pursuit {
    /// Ghost A rushes once at most this many pellets are left.
    pub rush_at_pellets_left: u32,
    /// Its period then.
    pub rush_period: u8,
    /// What is added to a living ghost's period near a gate.
    pub gate_drag_ticks: u8,
    /// How long Pip may go without a pellet before the ghosts hunt him by the shortest path.
    pub hunt_after_ticks: u32,
}

// Endless, from level 1. Past the end of a list, its last entry holds.
const FRUIT_POINTS: [u16; 13] =
    [100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000, 5000];
const POWER_SECONDS: [u32; 15] = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1];
/// The ticks that are added to the config's periods. The ghosts start slower than the classic ones,
/// catch up with Pip on level 17, and pass him on level 21.
const PACMAN_PACE: [i8; 13] = [0, 0, 0, 0, -1, -1, -1, -1, -2, -2, -2, -2, -3];
const RED_PACE: [i8; 21] =
    [2, 3, 2, 2, 1, 1, 0, 0, -1, -1, -2, -2, -3, -3, -3, -3, -4, -4, -4, -4, -5];

fn for_level<T: Copy>(list: &[T], level: u8) -> T {
    list[usize::from(level).min(list.len()) - 1]
}

impl LevelRules {
    pub(crate) fn classic(level: u8, periods: Periods) -> Self {
        let red_period =
            if level == 1 { periods.red_first_level } else { periods.red_later_levels };
        Self {
            pellet_points: 10,
            super_pellet_points: 50,
            ghost_points: [100; 4],
            pacman_period: periods.pacman,
            red_period,
            blue_period: periods.blue,
            eaten_period: periods.eaten,
            power_ticks: POWER_TICKS,
            wave_ticks: [7, 20, 7, 20, 5, 20, 5].map(seconds),
            wait_ticks: [0, 2, 4, 6].map(seconds),
            wait_jitter_ticks: 30,
            rest_ticks: seconds(1),
            fruit_points: 0,
            fruit_at_pellets_left: [0; 2],
            fruit_ticks: 0,
            extra_life_score: None,
            pursuit: None,
        }
    }

    pub(crate) fn endless(level: u8, periods: Periods, pellets: u32) -> Self {
        let classic = Self::classic(level, periods);
        let paced = |period: u8, change: i8| period.saturating_add_signed(change).clamp(2, 60);
        let (pace, red_pace) = (for_level(&PACMAN_PACE, level), for_level(&RED_PACE, level));
        Self {
            ghost_points: [200, 400, 800, 1600],
            pacman_period: paced(classic.pacman_period, pace),
            red_period: paced(classic.red_period, red_pace),
            blue_period: paced(classic.blue_period, pace),
            power_ticks: seconds(for_level(&POWER_SECONDS, level)),
            fruit_points: for_level(&FRUIT_POINTS, level),
            fruit_at_pellets_left: [70, 30].map(|percent| pellets * percent / 100),
            fruit_ticks: seconds(10),
            extra_life_score: Some(10_000),
            pursuit: Some(Pursuit {
                rush_at_pellets_left: pellets / 10,
                rush_period: paced(classic.red_period, red_pace - 1),
                gate_drag_ticks: 6,
                hunt_after_ticks: seconds(15),
            }),
            ..classic
        }
    }

    pub(crate) fn hunt_after_ticks(&self) -> Option<u32> {
        self.pursuit.map(|pursuit| pursuit.hunt_after_ticks)
    }

    /// `None` for the last wave, which has no end.
    pub(crate) fn wave_length(&self, wave: u8) -> Option<u32> {
        self.wave_ticks.get(usize::from(wave)).copied()
    }
}

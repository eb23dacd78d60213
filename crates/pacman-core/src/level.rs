//! A level: a maze, and the one table of numbers that the stages of a tick read.

use crate::{Maze, Periods};

/// How many steps make a second of play.
pub const TICKS_PER_SECOND: u32 = 60;
/// How long a super pellet lasts in the classic game.
pub const POWER_TICKS: u32 = seconds(5);

const fn seconds(count: u32) -> u32 {
    count * TICKS_PER_SECOND
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    pub maze: Maze,
    pub rules: LevelRules,
    pub is_last: bool,
}

/// The numbers of one level, from [`Config::level_rules`](crate::Config::level_rules) or
/// [`State::level_rules`](crate::State::level_rules). A period is the ticks to cross a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelRules {
    /// For a pellet.
    pub pellet_points: u16,
    /// For a super pellet.
    pub super_pellet_points: u16,
    /// For the first to the fourth ghost eaten on one super pellet.
    pub ghost_points: [u16; 4],

    /// Pac-Man's period.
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
}

impl LevelRules {
    pub(crate) fn classic(level: u8, periods: Periods) -> Self {
        Self {
            pellet_points: 10,
            super_pellet_points: 50,
            ghost_points: [100; 4],
            pacman_period: periods.pacman,
            red_period: if level == 1 { periods.red_first_level } else { periods.red_later_levels },
            blue_period: periods.blue,
            eaten_period: periods.eaten,
            power_ticks: POWER_TICKS,
            wave_ticks: [7, 20, 7, 20, 5, 20, 5].map(seconds),
            wait_ticks: [0, 2, 4, 6].map(seconds),
            wait_jitter_ticks: 30,
            rest_ticks: seconds(1),
        }
    }

    /// `None` for the last wave, which has no end.
    pub(crate) fn wave_length(&self, wave: u8) -> Option<u32> {
        self.wave_ticks.get(usize::from(wave)).copied()
    }
}

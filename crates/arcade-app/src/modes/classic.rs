use arcade_text::words::{CHASER, GARDEN, PELLET};
use pacman_core::{Config, TICKS_PER_SECOND};

use super::{About, Brought, Door, Pace};
use crate::games::AnyConfig;
use crate::settings::{Knob, Settings};

pub const ABOUT: About = About {
    id: "classic",
    table: "pacman",
    name: "classic",
    title: || GARDEN.into(),
    note: || format!("Eat every {PELLET}, and keep away from the red {CHASER}s."),
    option: Some(Knob::Difficulty),
    pace: Pace { glides: true, seek_steps: 5 * TICKS_PER_SECOND as u64 },
    ranks: true,
    can_be_raced: true,
    door: Door::Straight(|settings, brought| {
        Ok(AnyConfig::Pacman(as_wished(Config::default(), settings, brought)))
    }),
    has: |config, _| matches!(config, AnyConfig::Pacman(_)),
};

pub fn as_wished(config: Config, settings: &Settings, brought: &Brought) -> Config {
    let config = config.clone().with_levels(brought.maps.clone()).unwrap_or(config);
    config.with_difficulty(settings.difficulty())
}

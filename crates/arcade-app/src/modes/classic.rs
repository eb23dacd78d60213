use arcade_text::words::{CHASER, GARDEN, PELLET};
use pacman_core::{Config, TICKS_PER_SECOND};

use super::{About, Brought, Door, Game};
use crate::games::AnyConfig;
use crate::settings::Settings;

pub const ABOUT: About = About {
    id: "classic",
    table: "pacman",
    name: "classic",
    title: || GARDEN.into(),
    note: || format!("Drink every {PELLET} before the {CHASER}s catch you."),
    game: Game::Garden,
    label: "Play",
    asks: None,
    seek_steps: 5 * TICKS_PER_SECOND as u64,
    ranks: true,
    can_be_raced: true,
    can_be_practised: true,
    door: Door::Straight(|settings, brought| {
        Ok(AnyConfig::Pacman(as_wished(Config::garden(), settings, brought)))
    }),
    has: |config, _| matches!(config, AnyConfig::Pacman(_)),
};

pub fn as_wished(config: Config, settings: &Settings, brought: &Brought) -> Config {
    let config = config.clone().with_levels(brought.maps.clone()).unwrap_or(config);
    config.with_difficulty(settings.difficulty())
}

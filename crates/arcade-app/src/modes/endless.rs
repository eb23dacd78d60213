use arcade_text::words::{CHASER, GARDEN};
use pacman_core::Config;

use super::{About, Door, classic};
use crate::games::AnyConfig;

pub const ABOUT: About = About {
    id: "endless",
    name: "Endless",
    title: || format!("Endless {GARDEN}"),
    note: || format!("Fruit, {CHASER} chains and rising speed, to the last life."),
    door: Door::Straight(|settings, brought| {
        Ok(AnyConfig::Pacman(classic::as_wished(Config::endless(), settings, brought)))
    }),
    has: |config, _| matches!(config, AnyConfig::Pacman(config) if config.is_endless()),
    ..classic::ABOUT
};

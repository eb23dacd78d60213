use pacman_core::Config;

use super::{About, Door, classic};
use crate::games::AnyConfig;

pub const ABOUT: About = About {
    id: "endless",
    name: "Endless",
    title: || "Endless Garden".into(),
    label: "Endless",
    note: || "Through the seasons, ever faster, to the last life.".into(),
    door: Door::Straight(|settings, brought| {
        Ok(AnyConfig::Pacman(classic::as_wished(Config::endless_garden(), settings, brought)))
    }),
    has: |config, _| matches!(config, AnyConfig::Pacman(config) if config.is_endless()),
    ..classic::ABOUT
};

use arcade_text::words::SNAKE;
use snake_core::Config;

use super::{About, Door, Game};
use crate::games::AnyConfig;
use crate::settings::Settings;

pub const ABOUT: About = About {
    id: "classic",
    table: "snake",
    name: "classic",
    title: || SNAKE.into(),
    note: || "You are the food. How long can you last?".into(),
    game: Game::Snake,
    label: "Play",
    asks: None,
    seek_steps: 12,
    ranks: true,
    can_be_raced: false,
    can_be_practised: true,
    door: Door::Straight(|settings, _| Ok(AnyConfig::Snake(as_wished(settings)))),
    has: |config, _| matches!(config, AnyConfig::Snake(_)),
};

pub fn as_wished(settings: &Settings) -> Config {
    Config::default().with_speed(settings.speed()).with_wrap(settings.wraps())
}

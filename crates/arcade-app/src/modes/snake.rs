use arcade_text::words::SNAKE;
use snake_core::Config;

use super::{About, Brought, Door, Pace};
use crate::games::AnyConfig;
use crate::settings::{Knob, Settings};

pub const ABOUT: About = About {
    id: "classic",
    table: "snake",
    name: "classic",
    title: || SNAKE.into(),
    note: || "You are the food. How long can you last?".into(),
    option: Some(Knob::Edges),
    pace: Pace { glides: false, seek_steps: 12 },
    ranks: true,
    can_be_raced: false,
    door: Door::Straight(|settings, brought| Ok(AnyConfig::Snake(as_wished(settings, brought)))),
    has: |config, _| matches!(config, AnyConfig::Snake(_)),
};

pub fn as_wished(settings: &Settings, brought: &Brought) -> Config {
    Config::default().with_speed(brought.snake_speed).with_wrap(settings.wraps())
}

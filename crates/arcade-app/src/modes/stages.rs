use super::{About, Door, snake};
use crate::games::AnyConfig;

pub const ABOUT: About = About {
    id: "stages",
    name: "stages",
    title: || "Snake in Stages".into(),
    label: "Stages",
    note: || "It starts sluggish. Outlast it, and you win.".into(),
    door: Door::Straight(|settings, _| {
        Ok(AnyConfig::Snake(snake::as_wished(settings).with_stages(true)))
    }),
    has: |config, _| matches!(config, AnyConfig::Snake(config) if config.stages()),
    ..snake::ABOUT
};

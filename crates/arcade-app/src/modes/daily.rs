use arcade_text::words::GARDEN;
use pacman_core::Config;

use super::{About, Day, Door, classic};
use crate::games::AnyConfig;

pub const ABOUT: About = About {
    id: "daily",
    table: "pacman.daily",
    name: "Daily",
    title: || format!("Daily {GARDEN}"),
    note: || "Today's Endless game, the same for everyone.".into(),
    option: None,
    door: Door::Dated(|day| AnyConfig::Pacman(Config::daily(day.seed()))),
    // A recording does not say that it is a Daily, and so cannot claim it falsely.
    has: |config, seed| {
        let AnyConfig::Pacman(config) = config else { return false };
        config.is_endless() && Day::from_seed(seed).is_some() && *config == Config::daily(seed)
    },
    ..classic::ABOUT
};

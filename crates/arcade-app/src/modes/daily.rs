use pacman_core::Config;

use super::{About, Day, Door, classic};
use crate::games::AnyConfig;

pub const ABOUT: About = About {
    id: "daily",
    table: "garden.daily",
    name: "Daily",
    title: || "Daily Garden".into(),
    note: || "Today's Endless game, the same for everyone.".into(),
    label: "Daily",
    door: Door::Dated(|day| AnyConfig::Pacman(Config::daily_garden(day.seed()))),
    // A recording does not say that it is a Daily, and so cannot claim it falsely.
    has: |config, seed| {
        let AnyConfig::Pacman(config) = config else { return false };
        let is_dated = config.is_endless() && Day::from_seed(seed).is_some();
        is_dated && [Config::daily_garden, Config::daily].iter().any(|of| *config == of(seed))
    },
    ..classic::ABOUT
};

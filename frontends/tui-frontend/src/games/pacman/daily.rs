//! The game of the day, which is the same all over the world.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use pacman_core::Config;

use crate::cabinet::Setup;

/// Its seed is the UTC date, such as 20270131.
pub fn setup(now: u64) -> Setup<Config> {
    let time = Timestamp::from_second(now as i64).unwrap_or_default();
    let date = time.to_zoned_datetime(TimeZone::UTC).strftime("%Y%m%d").to_string();
    let day = date.parse().unwrap_or_default();
    Setup { seed: Some(day), ..Setup::new(Config::daily(day)) }
}

/// A recording does not say so, and so cannot claim it falsely.
pub fn is_daily(config: &Config, seed: u64) -> bool {
    config.is_endless() && (19700101..=99991231).contains(&seed) && *config == Config::daily(seed)
}

//! The game of the day, which is the same all over the world.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use pacman_core::Config;

/// The UTC date, such as 20270131. It draws the mazes, and is the seed.
pub fn day(now: u64) -> u64 {
    let time = Timestamp::from_second(now as i64).unwrap_or_default();
    time.to_zoned_datetime(TimeZone::UTC).strftime("%Y%m%d").to_string().parse().unwrap_or_default()
}

/// A recording does not say so, and so cannot claim it falsely.
pub fn is_daily(config: &Config, seed: u64) -> bool {
    config.is_endless() && (19700101..=99991231).contains(&seed) && *config == Config::daily(seed)
}

use arcade_core::Checksum;

use crate::{RulesVersion, Speed};

/// What stays the same for a whole game. The default has walls and starts at speed 4.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Config {
    rules: RulesVersion,
    speed: Speed,
    wrap: bool,
}

impl Config {
    /// Starts at this speed.
    #[must_use]
    pub const fn with_speed(self, speed: Speed) -> Self {
        Self { speed, ..self }
    }

    /// Joins the opposite edges, for both the food and the snake.
    #[must_use]
    pub const fn with_wrap(self, wrap: bool) -> Self {
        Self { wrap, ..self }
    }

    /// The speed at the start.
    pub const fn speed(&self) -> Speed {
        self.speed
    }

    /// Whether the edges are joined.
    pub const fn wrap(&self) -> bool {
        self.wrap
    }

    /// The edition of the rules.
    pub const fn rules_version(&self) -> RulesVersion {
        self.rules
    }

    /// A 48-bit number that stands for this config, the same in every release.
    pub fn fingerprint(&self) -> u64 {
        Checksum::new()
            .bytes(b"snake")
            .number(u32::from(self.rules))
            .number(self.speed.get())
            .number(self.wrap)
            .fingerprint()
    }
}

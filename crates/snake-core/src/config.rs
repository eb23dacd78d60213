use arcade_core::Checksum;

use crate::{RulesVersion, Speed};

/// What stays the same for a whole game. The default has walls and starts at speed 4.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Config {
    speed: Speed,
    wrap: bool,
    stages: bool,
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

    /// The snake starts sluggish and wakes in [stages](crate::Stage) as it grows. Outlasting it to
    /// [`GOAL_LENGTH`](crate::GOAL_LENGTH) wins.
    #[must_use]
    pub const fn with_stages(self, stages: bool) -> Self {
        Self { stages, ..self }
    }

    /// Whether it is played in stages.
    pub const fn stages(&self) -> bool {
        self.stages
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
        if self.stages { RulesVersion::V2 } else { RulesVersion::V1 }
    }

    /// A 48-bit number that stands for this config, the same in every release.
    pub fn fingerprint(&self) -> u64 {
        Checksum::new()
            .bytes(b"snake")
            .number(u32::from(self.rules_version()))
            .number(self.speed.get())
            .number(self.wrap)
            .fingerprint()
    }
}

#[cfg(feature = "serde")]
mod stored {
    use arcade_core::__engine::{FieldCounts, Versioned, check_rules, write_fields};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Config, RulesVersion, Speed};

    const FIELDS: FieldCounts = FieldCounts(&[3, 4]);

    #[derive(Deserialize)]
    #[serde(rename = "Config", deny_unknown_fields)]
    struct Stored {
        rules: RulesVersion,
        speed: Speed,
        wrap: bool,
        /// Since rules version 2.
        #[serde(default)]
        stages: bool,
    }

    impl Serialize for Config {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let Self { speed, wrap, stages } = *self;
            let stored = Stored { rules: self.rules_version(), speed, wrap, stages };
            let count = FIELDS.of(stored.rules.into());
            write_fields!(serializer, "Config", count, stored => rules speed wrap stages)
        }
    }

    impl<'de> Deserialize<'de> for Config {
        fn deserialize<D: Deserializer<'de>>(inner: D) -> Result<Self, D::Error> {
            let Stored { rules, speed, wrap, stages } =
                Stored::deserialize(Versioned { inner, counts: FIELDS })?;
            let config = Self { speed, wrap, stages };
            check_rules(config.rules_version(), rules).map(|()| config)
        }
    }
}

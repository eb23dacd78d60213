//! The serde form of a duel's config.

use arcade_core::__engine::check_rules;
use serde::de::Error as _;
use serde::de::value::Error;

use super::config::RULES;
use crate::{Config, DuelConfig, RulesVersion};

#[derive(serde::Serialize, serde::Deserialize)]
#[serde(rename = "DuelConfig", deny_unknown_fields)]
pub(super) struct Stored {
    rules: RulesVersion,
    is_computer: [bool; 2],
    game: Config,
}

impl From<DuelConfig> for Stored {
    fn from(DuelConfig { game, is_computer }: DuelConfig) -> Self {
        Self { rules: RULES, is_computer, game }
    }
}

impl TryFrom<Stored> for DuelConfig {
    type Error = Error;

    fn try_from(Stored { rules, is_computer, game }: Stored) -> Result<Self, Error> {
        check_rules(RULES, rules)?;
        Ok(Self { is_computer, ..Self::new(game).map_err(Error::custom)? })
    }
}

use arcade_core::Checksum;

use crate::{Player, Racer, RulesVersion, Stat};

/// A number of rounds outside 1 to 200.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a race has 1 to {max} rounds, not {0}", max = Settings::MAX_ROUNDS)]
pub struct RoundsError(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "u32", try_from = "u32")
)]
struct Rounds(u32);

impl TryFrom<u32> for Rounds {
    type Error = RoundsError;

    fn try_from(rounds: u32) -> Result<Self, RoundsError> {
        if (1..=Settings::MAX_ROUNDS).contains(&rounds) {
            Ok(Self(rounds))
        } else {
            Err(RoundsError(rounds))
        }
    }
}

impl From<Rounds> for u32 {
    fn from(rounds: Rounds) -> u32 {
        rounds.0
    }
}

/// How races are run, whoever takes part. The default is five rounds without items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Settings {
    rules: RulesVersion,
    rounds: Rounds,
    items: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { rules: RulesVersion::default(), rounds: Rounds(5), items: false }
    }
}

impl Settings {
    /// The most rounds in a race.
    pub const MAX_ROUNDS: u32 = 200;

    /// Races 1 to 200 rounds.
    pub fn with_rounds(self, rounds: u32) -> Result<Self, RoundsError> {
        Ok(Self { rounds: rounds.try_into()?, ..self })
    }

    /// Adds shells, bombs and turbos to clashes.
    #[must_use]
    pub fn with_items(self, items: bool) -> Self {
        Self { items, ..self }
    }

    /// The rounds in a race.
    pub fn rounds(&self) -> u32 {
        self.rounds.0
    }

    /// Whether clashes have items.
    pub fn items(&self) -> bool {
        self.items
    }

    /// The edition of the rules.
    pub fn rules_version(&self) -> RulesVersion {
        self.rules
    }
}

/// Two racers and the [`Settings`] of their race.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Config {
    racers: [Racer; 2],
    settings: Settings,
}

impl Config {
    /// A race with the default settings. A racer may race itself.
    pub fn new(first: &Racer, second: &Racer) -> Self {
        Self { racers: [first.clone(), second.clone()], settings: Settings::default() }
    }

    /// Replaces all settings.
    #[must_use]
    pub fn with_settings(self, settings: Settings) -> Self {
        Self { settings, ..self }
    }

    /// Races 1 to 200 rounds.
    pub fn with_rounds(self, rounds: u32) -> Result<Self, RoundsError> {
        Ok(Self { settings: self.settings.with_rounds(rounds)?, ..self })
    }

    /// Adds shells, bombs and turbos to clashes.
    #[must_use]
    pub fn with_items(self, items: bool) -> Self {
        Self { settings: self.settings.with_items(items), ..self }
    }

    /// One of the two racers.
    pub fn racer(&self, player: Player) -> &Racer {
        &self.racers[player as usize]
    }

    /// The rounds, items and rules version.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The edition of the rules.
    pub fn rules_version(&self) -> RulesVersion {
        self.settings.rules
    }

    /// A 48-bit number that stands for this config, the same in every release.
    pub fn fingerprint(&self) -> u64 {
        let Settings { rules, rounds, items } = self.settings;
        let mut checksum = Checksum::new();
        checksum.bytes(b"kart").number(u32::from(rules)).number(rounds.0).number(items);
        for racer in &self.racers {
            let stats = Stat::ALL.map(|stat| racer.stat(stat));
            checksum.bytes(racer.name().as_bytes()).bytes(&[0]).bytes(&stats);
        }
        checksum.fingerprint()
    }
}

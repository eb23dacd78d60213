use alloc::string::String;
use alloc::sync::Arc;
use core::fmt;

/// One of a racer's three strengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stat {
    /// Counts on a straight.
    Speed,
    /// Counts in a curve.
    Handling,
    /// Counts in a clash.
    Power,
}

impl Stat {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Speed, Self::Handling, Self::Power];
}

impl fmt::Display for Stat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["speed", "handling", "power"][*self as usize])
    }
}

/// Why a name and stats are not a racer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RacerError {
    /// The name is blank or too long.
    #[error("a name has 1 to {max} characters, not {0}", max = Racer::MAX_NAME_CHARS)]
    NameLength(usize),
    /// The name has a control character.
    #[error("a name cannot have the control character {0:?}")]
    ControlCharacter(char),
    /// A stat is out of range.
    #[error("{0} is 0 to {max}, not {1}", max = Racer::MAX_STAT)]
    Stat(Stat, i64),
}

/// A checked name and three stats.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "stored::Racer", try_from = "stored::Racer")
)]
pub struct Racer {
    /// Shared, so that copying a state does not allocate.
    name: Arc<str>,
    stats: [u8; 3],
}

impl Racer {
    /// The highest stat.
    pub const MAX_STAT: u8 = 20;
    /// The longest name.
    pub const MAX_NAME_CHARS: usize = 40;

    /// Checks a racer. Spaces around the name are dropped.
    pub fn new(name: &str, speed: u8, handling: u8, power: u8) -> Result<Self, RacerError> {
        Self::checked(name, [speed, handling, power].map(i64::from))
    }

    pub(crate) fn checked(name: &str, stats: [i64; 3]) -> Result<Self, RacerError> {
        let name = name.trim();
        let length = name.chars().count();
        if !(1..=Self::MAX_NAME_CHARS).contains(&length) {
            return Err(RacerError::NameLength(length));
        }
        if let Some(control) = name.chars().find(|&character| is_control(character)) {
            return Err(RacerError::ControlCharacter(control));
        }
        for (stat, value) in Stat::ALL.into_iter().zip(stats) {
            if !(0..=Self::MAX_STAT.into()).contains(&value) {
                return Err(RacerError::Stat(stat, value));
            }
        }
        Ok(Self { name: String::from(name).into(), stats: stats.map(|value| value as u8) })
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// One of its stats.
    pub fn stat(&self, stat: Stat) -> u8 {
        self.stats[stat as usize]
    }
}

/// Also those that break a line or turn the direction of writing round, which would upset a table.
fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl fmt::Display for Racer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

#[cfg(feature = "serde")]
mod stored {
    use super::{RacerError, String};

    #[derive(serde::Serialize, serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct Racer {
        name: String,
        speed: u8,
        handling: u8,
        power: u8,
    }

    impl From<super::Racer> for Racer {
        fn from(racer: super::Racer) -> Self {
            let [speed, handling, power] = racer.stats;
            Self { name: racer.name().into(), speed, handling, power }
        }
    }

    impl TryFrom<Racer> for super::Racer {
        type Error = RacerError;

        fn try_from(racer: Racer) -> Result<Self, RacerError> {
            Self::new(&racer.name, racer.speed, racer.handling, racer.power)
        }
    }
}

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::{Location, Racer, RacerError, names};

const BUILT_IN: [(&str, u8, u8, u8); 6] = [
    ("Mario", 4, 3, 3),
    ("Peach", 3, 4, 2),
    ("Yoshi", 2, 4, 3),
    ("Bowser", 5, 2, 5),
    ("Luigi", 3, 4, 4),
    ("Donkey Kong", 2, 2, 5),
];

const TOYS: [(&str, u8, u8, u8); 6] = [
    ("Dabble", 4, 3, 4),
    ("Chuff", 5, 1, 6),
    ("Whisk", 3, 5, 2),
    ("Fizz", 6, 2, 2),
    ("Dawdle", 1, 6, 4),
    ("Tusker", 2, 4, 6),
];

/// 2 to 256 racers with different names. The default is the six built-in ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster(Vec<Racer>);

impl Default for Roster {
    fn default() -> Self {
        Self::built_in(BUILT_IN)
    }
}

impl Roster {
    /// The most racers.
    pub const MAX_RACERS: usize = 256;
    /// The longest roster file.
    pub const MAX_BYTES: usize = 1 << 20;

    /// The six tin toys of Step Arcade's Tin Derby. They are a fair field: none is favoured against
    /// all the others, or against none.
    pub fn toys() -> Self {
        Self::built_in(TOYS)
    }

    fn built_in(racers: [(&str, u8, u8, u8); 6]) -> Self {
        let racer = |(name, speed, handling, power)| {
            Racer::new(name, speed, handling, power).expect("the built-in racers are tested")
        };
        Self(racers.map(racer).into())
    }

    /// Checks a list of racers. Names must differ in more than letter case, spaces and hyphens.
    pub fn new(racers: Vec<Racer>) -> Result<Self, RosterError> {
        Self::checked(racers, |_| None)
    }

    /// `locate` finds a racer in the file, by its index.
    pub(crate) fn checked(
        racers: Vec<Racer>,
        locate: impl Fn(usize) -> Option<Location>,
    ) -> Result<Self, RosterError> {
        let fail = |kind, index| Err(RosterError { kind, location: locate(index) });
        if racers.len() < 2 {
            return fail(RosterErrorKind::TooFew(racers.len()), 0);
        }
        if racers.len() > Self::MAX_RACERS {
            return fail(RosterErrorKind::TooMany, Self::MAX_RACERS);
        }
        let keys: Vec<String> = racers.iter().map(|racer| names::key(racer.name())).collect();
        match (0..keys.len()).find(|&index| keys[..index].contains(&keys[index])) {
            Some(index) => fail(RosterErrorKind::RepeatedName(racers[index].name().into()), index),
            None => Ok(Self(racers)),
        }
    }

    /// The racers, in their order.
    pub fn racers(&self) -> &[Racer] {
        &self.0
    }

    /// The racer with this name, in any letter case and with or without spaces or hyphens. Failing
    /// that, the one with these initials, and then the one whose name differs only in punctuation
    /// or, with the feature `accents`, in accents.
    pub fn find(&self, name: &str) -> Result<&Racer, FindError> {
        let all = || self.0.iter().map(Racer::name);
        match names::matches(name, all())[..] {
            [only] => Ok(&self.0[only]),
            [] => {
                let (nearest, is_near) = names::nearest(name, all());
                Err(FindError::Unknown { name: name.into(), nearest: nearest.into(), is_near })
            }
            ref several => {
                let candidates = several.iter().map(|&index| self.0[index].name().into()).collect();
                Err(FindError::Ambiguous { name: name.into(), candidates })
            }
        }
    }
}

/// Why a name does not pick a racer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FindError {
    /// Nobody has that name or those initials.
    #[error(
        "no racer is called {name:?}{}",
        if *is_near { alloc::format!("; did you mean {nearest}?") } else { String::new() }
    )]
    #[non_exhaustive]
    Unknown {
        /// What was asked for.
        name: String,
        /// The most similar name.
        nearest: String,
        /// Whether that is similar enough to suggest.
        is_near: bool,
    },
    /// Several racers fit equally well, such as by their initials.
    #[error("{name:?} could be {}", candidates.join(" or "))]
    #[non_exhaustive]
    Ambiguous {
        /// What was asked for.
        name: String,
        /// Their names.
        candidates: Vec<String>,
    },
}

/// Why racers or a text are not a roster: what is wrong, where, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RosterError {
    pub(crate) kind: RosterErrorKind,
    pub(crate) location: Option<Location>,
}

/// What is wrong with a roster.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RosterErrorKind {
    /// The text is longer than [`Roster::MAX_BYTES`].
    #[error("the roster is larger than the limit of 1 MiB")]
    TooManyBytes,
    /// The text is blank.
    #[error("the roster is empty")]
    Empty,
    /// The text is not a RON list of racers.
    #[error("{0}")]
    Syntax(String),
    /// A racer has a field that racers do not have.
    #[error("unknown field {0:?}")]
    UnknownField(String),
    /// A racer lacks a field.
    #[error("this racer has no `{0}`")]
    MissingField(&'static str),
    /// A name or stat is not allowed.
    #[error(transparent)]
    Racer(RacerError),
    /// Two names differ at most in letter case, spaces and hyphens.
    #[error("the name {0:?} is used twice")]
    RepeatedName(String),
    /// There is nobody to race against.
    #[error("a roster needs at least 2 racers, and this has {0}")]
    TooFew(usize),
    /// There are more than [`Roster::MAX_RACERS`].
    #[error("the roster has more than the limit of {} racers", Roster::MAX_RACERS)]
    TooMany,
}

impl RosterError {
    /// What is wrong.
    pub fn kind(&self) -> &RosterErrorKind {
        &self.kind
    }

    /// The spot in the text, if there is one.
    pub fn location(&self) -> Option<Location> {
        self.location
    }

    /// What to do about it.
    pub fn help(&self) -> String {
        use RosterErrorKind::*;
        let fields = ["name", "speed", "handling", "power"];
        match &self.kind {
            TooManyBytes => "check that this is the right file: a roster is plain text".into(),
            Empty | Syntax(_) => {
                r#"a roster looks like [(name: "Pogo", speed: 3, handling: 5, power: 1), ...]"#
                    .into()
            }
            UnknownField(found) => match (names::nearest(found, fields), fields.join(", ")) {
                ((near, true), all) => {
                    alloc::format!("did you mean `{near}`? The fields are {all}")
                }
                (_, all) => alloc::format!("the fields are {all}"),
            },
            MissingField(_) => alloc::format!("add it: every racer has {}", fields.join(", ")),
            Racer(RacerError::Stat(..)) => "use a whole number in that range".into(),
            Racer(_) => "give the racer a short name of visible characters".into(),
            RepeatedName(_) => "rename one; letter case, spaces and hyphens do not count".into(),
            TooFew(_) => "add another racer".into(),
            TooMany => "remove some, or split the roster".into(),
        }
    }
}

impl fmt::Display for RosterError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(location) = self.location {
            write!(f, "{location}: ")?;
        }
        write!(f, "{} ({})", self.kind, self.help())
    }
}

impl core::error::Error for RosterError {}

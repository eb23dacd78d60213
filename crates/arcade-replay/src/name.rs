//! A player's name. Stored games hold names, so what is allowed here is never narrowed, and does not
//! follow Unicode's tables, which grow.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A name to show beside a score: 1 to 16 characters in any alphabet, with no space around them.
///
/// It holds nothing that steers a terminal or reorders the text beside it. It may hold `/`, `<` or
/// `*`, so escape it for HTML, and keep it out of paths.
///
/// ```
/// use arcade_replay::{NameError, PlayerName};
///
/// assert_eq!(PlayerName::new(" Inês ")?.as_str(), "Inês");
/// assert_eq!(PlayerName::new("  "), Err(NameError::Empty));
/// # Ok::<(), NameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct PlayerName(String);

/// Why a text is not a [`PlayerName`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// It is empty, or only spaces.
    #[error("a name needs at least one character")]
    Empty,
    /// It has this many characters, which is too many.
    #[error("a name has at most {max} characters, not {0}", max = PlayerName::MAX_CHARS)]
    TooLong(usize),
    /// It has a control character, a line break, or one that changes the direction of text.
    #[error("a name cannot hold the control character U+{:04X}", u32::from(*.0))]
    Control(char),
    /// None of its characters shows.
    #[error("a name needs a character that can be seen")]
    Invisible,
}

impl PlayerName {
    /// The most characters in a name, counted as `char`s.
    pub const MAX_CHARS: usize = 16;

    /// Checks a text, without the white space around it.
    pub fn new(text: &str) -> Result<Self, NameError> {
        let text = text.trim();
        if let Some(control) = text.chars().find(|&character| is_control(character)) {
            return Err(NameError::Control(control));
        }
        match text.chars().count() {
            0 => Err(NameError::Empty),
            count if count > Self::MAX_CHARS => Err(NameError::TooLong(count)),
            _ if text.chars().all(is_invisible) => Err(NameError::Invisible),
            _ => Ok(Self(text.into())),
        }
    }

    /// Its text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

pub(crate) fn is_control(character: char) -> bool {
    let breaks_the_line = matches!(character, '\u{2028}' | '\u{2029}');
    let sets_the_direction = matches!(
        character,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    character.is_control() || breaks_the_line || sets_the_direction
}

/// These may stand among others: Persian and emoji need joiners, and many alphabets need accents.
pub(crate) fn is_invisible(character: char) -> bool {
    let is_blank = matches!(
        character,
        '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}' | '\u{1d159}'
    );
    let is_formatting = matches!(
        character,
        '\u{ad}'
            | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}'
            | '\u{200b}'..='\u{200d}'
            | '\u{2060}'..='\u{206f}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
            | '\u{fff0}'..='\u{fffc}'
            | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}'
    );
    let is_accent = matches!(character, '\u{300}'..='\u{36f}');
    character.is_whitespace() || is_blank || is_formatting || is_accent
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl FromStr for PlayerName {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        Self::new(text)
    }
}

impl TryFrom<String> for PlayerName {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        Self::new(&text)
    }
}

impl From<PlayerName> for String {
    fn from(name: PlayerName) -> Self {
        name.0
    }
}

use std::fmt;

/// A key, whatever it is bound to. A letter comes as it was typed, and is bound in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Up,
    Left,
    Down,
    Right,
    Enter,
    Esc,
    Tab,
    Backspace,
    Insert,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    Function(u8),
}

impl Key {
    pub(crate) fn in_lower_case(self) -> Self {
        match self {
            Self::Char(letter) => Self::Char(letter.to_lowercase().next().unwrap_or(letter)),
            named => named,
        }
    }

    /// The key that prints as `name`, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        use Key::*;
        if let Ok(character) = name.parse::<char>() {
            return (!character.is_control()).then(|| Self::Char(character).in_lower_case());
        }
        let named = [Up, Left, Down, Right, Enter, Esc, Tab, Backspace, Insert, Delete, Home, End];
        let all =
            named.into_iter().chain([PageUp, PageDown, Char(' ')]).chain((1..=24).map(Function));
        all.into_iter().find(|key| key.to_string().eq_ignore_ascii_case(name))
    }

    /// As a hint shows it.
    pub fn label(self) -> String {
        match self {
            Self::Up => "↑".into(),
            Self::Left => "←".into(),
            Self::Down => "↓".into(),
            Self::Right => "→".into(),
            _ => self.to_string(),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(character) => write!(f, "{character}"),
            Self::Function(number) => write!(f, "F{number}"),
            named => write!(f, "{named:?}"),
        }
    }
}

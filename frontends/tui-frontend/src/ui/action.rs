use arcade_core::Direction;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// What a key means, on whichever screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Confirm,
    Back,
    Pause,
    Faster,
    Slower,
    Items,
    Watch,
    Discard,
    StepBack,
    StepForward,
    ToStart,
    ToEnd,
    Mute,
    Suspend,
    Quit,
}

impl Action {
    /// Alt is ignored, because Esc and a letter typed fast arrive as Alt and that letter.
    pub fn of(key: KeyEvent) -> Option<Self> {
        // Windows sends a release for every press.
        if key.kind == KeyEventKind::Release {
            return None;
        }
        let code = match key.code {
            KeyCode::Char(character) => KeyCode::Char(character.to_ascii_lowercase()),
            code => code,
        };
        if key.modifiers.contains(KeyModifiers::CONTROL) {
            match code {
                KeyCode::Char('c') => return Some(Self::Quit),
                KeyCode::Char('z') => return Some(Self::Suspend),
                KeyCode::Char(_) => return None,
                _ => {}
            }
        }
        Some(match code {
            KeyCode::Up | KeyCode::Char('w' | 'k') => Self::Move(Direction::Up),
            KeyCode::Left | KeyCode::Char('a' | 'h') => Self::Move(Direction::Left),
            KeyCode::Down | KeyCode::Char('s' | 'j') => Self::Move(Direction::Down),
            KeyCode::Right | KeyCode::Char('d' | 'l') => Self::Move(Direction::Right),
            KeyCode::Enter | KeyCode::Char(' ') => Self::Confirm,
            KeyCode::Esc | KeyCode::Backspace => Self::Back,
            KeyCode::Char('p') => Self::Pause,
            KeyCode::Char('+' | '=') => Self::Faster,
            KeyCode::Char('-' | '_') => Self::Slower,
            KeyCode::Char('i') => Self::Items,
            KeyCode::Char('r') => Self::Watch,
            KeyCode::Delete | KeyCode::Char('x') => Self::Discard,
            KeyCode::Char(',' | '<') => Self::StepBack,
            KeyCode::Char('.' | '>') => Self::StepForward,
            KeyCode::Home => Self::ToStart,
            KeyCode::End => Self::ToEnd,
            KeyCode::Char('m') => Self::Mute,
            KeyCode::Char('q') => Self::Quit,
            _ => return None,
        })
    }
}

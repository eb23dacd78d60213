use arcade_app::Key;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::terminal::Message;

/// Alt is ignored. With Ctrl it is AltGr, which types a character.
pub fn message(event: KeyEvent) -> Option<Message> {
    // Windows sends a release for every press.
    if event.kind == KeyEventKind::Release {
        return None;
    }
    let is_control = event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    Some(Message::Key(match event.code {
        KeyCode::Char('c' | 'C') if is_control => return Some(Message::Stop),
        KeyCode::Char(character) if !is_control => Key::Char(character),
        KeyCode::Up => Key::Up,
        KeyCode::Left => Key::Left,
        KeyCode::Down => Key::Down,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Insert => Key::Insert,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::F(number) => Key::Function(number),
        _ => return None,
    }))
}

#[test]
fn a_press_counts_and_a_release_does_not() {
    let q = |kind| message(KeyEvent::new_with_kind(KeyCode::Char('Q'), KeyModifiers::ALT, kind));
    assert!(matches!(q(KeyEventKind::Press), Some(Message::Key(Key::Char('Q')))));
    assert!(q(KeyEventKind::Release).is_none());
}

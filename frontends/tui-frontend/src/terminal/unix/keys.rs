//! What a terminal's sequences and characters mean as keys.

use arcade_app::Key;

use crate::terminal::Message;

/// What an escape sequence began with.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Introducer {
    /// `ESC [`
    #[default]
    Csi,
    /// `ESC O`
    Ss3,
    /// `ESC [ [`, for the Linux console's F1 to F5.
    Console,
}

pub fn character(character: char) -> Option<Message> {
    Some(Message::Key(match character {
        '\x03' => return Some(Message::Stop),
        '\x1a' => return Some(Message::CtrlZ),
        '\r' | '\n' => Key::Enter,
        '\t' => Key::Tab,
        '\x08' | '\x7f' => Key::Backspace,
        _ if character.is_control() => return None,
        _ => Key::Char(character),
    }))
}

/// Whether any sequence goes on with this character, right after its introducer.
pub fn can_follow(introducer: Introducer, character: char) -> bool {
    match character {
        '0'..='?' | 'A'..='[' => true,
        // rxvt's arrows with Shift or Ctrl.
        'a'..='d' => true,
        'j'..='y' => introducer == Introducer::Ss3,
        _ => false,
    }
}

/// A sequence, by its first number and its last byte. Further numbers are Shift, Alt and Ctrl.
pub fn sequence(introducer: Introducer, number: Option<i64>, last: u8) -> Option<Message> {
    use Introducer::*;
    Some(Message::Key(match (introducer, last) {
        (Console, b'A'..=b'E') => Key::Function(last - b'@'),
        (Console, _) => return None,
        (Csi, b'~') => numbered(number?.try_into().ok()?)?,
        (Csi, b'O') => return Some(Message::FocusLost),
        (Csi, b'I') => return Some(Message::FocusGained),
        (Ss3, b'M') => Key::Enter,
        // The keypad in application mode.
        (Ss3, b'j'..=b'y') => Key::Char(char::from(last - 0x40)),
        (_, b'A') => Key::Up,
        (_, b'B') => Key::Down,
        (_, b'C') => Key::Right,
        (_, b'D') => Key::Left,
        (_, b'F') => Key::End,
        (_, b'H') => Key::Home,
        (_, b'P'..=b'S') => Key::Function(last - b'O'),
        _ => return None,
    }))
}

fn numbered(number: u8) -> Option<Key> {
    Some(match number {
        1 | 7 => Key::Home,
        2 => Key::Insert,
        3 => Key::Delete,
        4 | 8 => Key::End,
        5 => Key::PageUp,
        6 => Key::PageDown,
        11..=15 => Key::Function(number - 10),
        17..=21 => Key::Function(number - 11),
        23 | 24 => Key::Function(number - 12),
        _ => return None,
    })
}

//! From a terminal's bytes to keys.
//!
//! crossterm's reader is not used. It takes an arrow that arrives in two reads for Esc and two
//! letters, and likewise Esc and an arrow that arrive in one.

use std::time::Duration;

use crate::terminal::Message;
use crate::ui::Key;

const ESC: u8 = 0x1b;
const END_OF_PASTE: &[u8] = b"\x1b[201~";

#[derive(Default)]
pub struct Decoder {
    /// The start of a key whose end has not come.
    pending: Vec<u8>,
    is_pasting: bool,
}

enum Meaning {
    Message(Message),
    PasteStarts,
    Nothing,
}

impl From<Key> for Meaning {
    fn from(key: Key) -> Self {
        Self::Message(Message::Key(key))
    }
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Message> {
        let mut messages = Vec::new();
        for &byte in bytes {
            self.pending.push(byte);
            if self.is_pasting {
                self.pending.drain(..self.pending.len().saturating_sub(END_OF_PASTE.len()));
                if self.pending == END_OF_PASTE {
                    *self = Self::default();
                }
                continue;
            }
            while let Some((length, meaning)) = first_key(&self.pending) {
                self.pending.drain(..length);
                match meaning {
                    Meaning::Message(message) => messages.push(message),
                    Meaning::PasteStarts => self.is_pasting = true,
                    Meaning::Nothing => {}
                }
            }
        }
        messages
    }

    /// How long to wait for more bytes before [`give_up`](Self::give_up); `None` for ever.
    pub fn patience(&self) -> Option<Duration> {
        match self.pending[..] {
            _ if self.is_pasting => Some(Duration::from_secs(2)),
            [] => None,
            // Short, since this is also how late the Esc key is.
            [ESC] => Some(Duration::from_millis(60)),
            _ => Some(Duration::from_millis(500)),
        }
    }

    pub fn give_up(&mut self) -> Option<Message> {
        let Self { pending, is_pasting } = std::mem::take(self);
        (!is_pasting && pending == [ESC]).then_some(Message::Key(Key::Esc))
    }
}

/// Its length and meaning; `None` until all of it has come.
fn first_key(bytes: &[u8]) -> Option<(usize, Meaning)> {
    Some(match *bytes {
        [] | [ESC] | [ESC, b'O'] | [ESC, b'[', b'['] => return None,
        // The Linux console's F1 to F5.
        [ESC, b'[', b'[', letter @ b'A'..=b'E', ..] => (4, Key::Function(letter - b'@').into()),
        [ESC, b'[', ref rest @ ..] => {
            let end = rest.iter().position(|byte| !(b'0'..=b'?').contains(byte))?;
            let first_number = str::from_utf8(&rest[..end]).ok()?.split(';').next()?.parse();
            match rest[end] {
                // A sequence was cut short, and this begins another key.
                ..b' ' => (2 + end, Meaning::Nothing),
                b'~' => (3 + end, first_number.map_or(Meaning::Nothing, numbered_key)),
                b'O' => (3 + end, Meaning::Message(Message::FocusLost)),
                letter => (3 + end, lettered_key(letter)),
            }
        }
        [ESC, b'O', b'M', ..] => (3, Key::Enter.into()),
        // The keypad in application mode.
        [ESC, b'O', letter @ b'j'..=b'y', ..] => (3, Key::Char(char::from(letter - 0x40)).into()),
        [ESC, b'O', letter @ b' '..=b'~', ..] => (3, lettered_key(letter)),
        [ESC, ..] => (1, Key::Esc.into()),
        [0x03, ..] => (1, Meaning::Message(Message::Stop)),
        [0x1a, ..] => (1, Meaning::Message(Message::CtrlZ)),
        [b'\r' | b'\n', ..] => (1, Key::Enter.into()),
        [b'\t', ..] => (1, Key::Tab.into()),
        [0x08 | 0x7f, ..] => (1, Key::Backspace.into()),
        [..b' ', ..] => (1, Meaning::Nothing),
        _ => match bytes.utf8_chunks().next()?.valid().chars().next() {
            Some(character) if character.is_control() => (character.len_utf8(), Meaning::Nothing),
            Some(character) => (character.len_utf8(), Key::typed(character).into()),
            None => (str::from_utf8(bytes).err()?.error_len()?, Meaning::Nothing),
        },
    })
}

fn lettered_key(letter: u8) -> Meaning {
    Meaning::from(match letter {
        b'A' => Key::Up,
        b'B' => Key::Down,
        b'C' => Key::Right,
        b'D' => Key::Left,
        b'F' => Key::End,
        b'H' => Key::Home,
        b'P'..=b'S' => Key::Function(letter - b'O'),
        _ => return Meaning::Nothing,
    })
}

fn numbered_key(number: u8) -> Meaning {
    Meaning::from(match number {
        1 | 7 => Key::Home,
        2 => Key::Insert,
        3 => Key::Delete,
        4 | 8 => Key::End,
        5 => Key::PageUp,
        6 => Key::PageDown,
        11..=15 => Key::Function(number - 10),
        17..=21 => Key::Function(number - 11),
        23 | 24 => Key::Function(number - 12),
        200 => return Meaning::PasteStarts,
        _ => return Meaning::Nothing,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_same_keys_come_out_however_the_bytes_are_split() {
        use Key::*;
        let cases: [(&[u8], &[Key]); 11] = [
            (b"\x1b[A\x1bOB\x1b[1;5C", &[Up, Down, Right]),
            (b"\x1b\x1b[D", &[Esc, Left]),
            (b"\x1bq\x1b", &[Esc, Char('q'), Esc]),
            ("WЦé馬".as_bytes(), &[Char('w'), Char('ц'), Char('é'), Char('馬')]),
            (b"8\x1bOx\x1bOt\x1bOM\x1bOk", &[Char('8'), Char('8'), Char('4'), Enter, Char('+')]),
            (b"\x1b[E\x1b[G\x1b[I\x1b[999~a", &[Char('a')]),
            (b"\x1b[[A\x1bOQ\x1b[24~\x1b[3~", &[Function(1), Function(2), Function(12), Delete]),
            (b"a\x1b[200~xq\r\x03\x1b[A\x1b[201\x1b[201~b", &[Char('a'), Char('b')]),
            (b"\x1b[200~x\x1b", &[]),
            (b"\xe9a\xffb", &[Char('a'), Char('b')]),
            (b"\x1b[1\x1b[B", &[Down]),
        ];
        for (bytes, keys) in cases {
            for size in 1..=bytes.len() {
                let mut decoder = Decoder::default();
                let mut found: Vec<_> =
                    bytes.chunks(size).flat_map(|it| decoder.feed(it)).collect();
                found.extend(decoder.give_up());
                assert_eq!(found, keys.iter().map(|&key| Message::Key(key)).collect::<Vec<_>>());
            }
        }
    }

    #[test]
    fn ctrl_c_gets_through_an_unfinished_key() {
        for bytes in [&b"\x1b\x03"[..], b"\x1b[\x03", b"\x1bO\x03", b"\xc3\x03"] {
            assert_eq!(Decoder::default().feed(bytes).last(), Some(&Message::Stop));
        }
    }
}

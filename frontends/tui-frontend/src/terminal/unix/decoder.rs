//! From a terminal's bytes to keys. vtparse finds the sequences; this adds what only a keyboard
//! has: a lone Esc, Alt, and pastes.
//!
//! crossterm's reader is not used. It takes an arrow that arrives in two reads for Esc and two
//! letters, and likewise Esc and an arrow that arrive in one.

use std::mem::take;
use std::time::Duration;

use arcade_app::Key;
use arcade_replay::MAX_BYTES;
use vtparse::{CollectingVTActor, CsiParam, VTAction, VTParser};

use super::keys::{self, Introducer};
use crate::terminal::{Answer, Message};

const ESC: char = '\x1b';
const CTRL_C: char = '\x03';
const START_OF_PASTE: i64 = 200;
const SIXEL: i64 = 4;
const CELL_SIZE: i64 = 6;
const END_OF_PASTE: &str = "\x1b[201~";

/// How the strings that terminals send begin, after Esc; `#` is any digit. Without such a beginning,
/// Esc and the first character are a key with Alt.
const OPENINGS: [&str; 9] =
    ["_Gi=", "P>|", "P!|", "P#$r", "P#+r", "]#;", "]##;", "]###;", "]####;"];

pub struct Decoder {
    parser: VTParser,
    /// The start of a character whose end has not come.
    partial: Vec<u8>,
    /// How much of a sequence has come.
    length: usize,
    introducer: Introducer,
    /// What has followed Esc, while it may be one of the [`OPENINGS`].
    opening: String,
    paste: Option<Paste>,
}

#[derive(Default)]
struct Paste {
    text: String,
    /// The length that it had when it last stalled.
    stalled_at: Option<usize>,
}

impl Default for Decoder {
    fn default() -> Self {
        let (partial, opening) = Default::default();
        let (parser, introducer) = (VTParser::new(), Introducer::Csi);
        Self { parser, partial, length: 0, introducer, opening, paste: None }
    }
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Message> {
        let bytes = [&take(&mut self.partial), bytes].concat();
        let (mut messages, mut last_invalid) = (Vec::new(), &[][..]);
        for chunk in bytes.utf8_chunks() {
            chunk.valid().chars().for_each(|character| self.read(character, &mut messages));
            last_invalid = chunk.invalid();
        }
        self.partial = last_invalid.into();
        messages
    }

    /// How long to wait for more bytes before [`give_up`](Self::give_up); `None` for ever.
    pub fn patience(&self) -> Option<Duration> {
        let millis = match (&self.paste, self.length) {
            (Some(paste), _) if paste.stalled_at == Some(paste.text.len()) => return None,
            (Some(_), _) => 2_000,
            (_, 0) => return None,
            // Short, since this is also how late the Esc key is.
            (_, 1) if self.opening.is_empty() => 60,
            // It may be Alt and a key that begins a sequence.
            (_, 1 | 2) => 500,
            // It may be a slow terminal's answer, whose rest must not pass for keys.
            _ => 5_000,
        };
        Some(Duration::from_millis(millis))
    }

    pub fn give_up(&mut self) -> Vec<Message> {
        let mut messages = Vec::new();
        match &mut self.paste {
            // Its rest must not pass for keys, however late it comes. Only Esc gives it up.
            Some(paste) if paste.stalled_at.is_none() || !paste.text.ends_with(ESC) => {
                paste.stalled_at = Some(paste.text.len());
                return vec![Message::PasteStalled];
            }
            Some(_) => messages.push(Message::Paste(String::new())),
            None if !self.opening.is_empty() => self.take_opening_for_keys(&mut messages),
            None => messages.extend((self.length == 1).then_some(Message::Key(Key::Esc))),
        }
        *self = Self::default();
        messages
    }

    fn read(&mut self, character: char, messages: &mut Vec<Message>) {
        if self.paste.is_some() {
            return messages.extend(self.read_pasted(character));
        }
        if self.length == 1 && (!self.opening.is_empty() || "_P]".contains(character)) {
            return self.read_opening(character, messages);
        }
        messages.extend(match (self.length, character) {
            (1, ESC) => Some(Message::Key(Key::Esc)),
            (_, ESC) => {
                self.introducer = Introducer::Csi;
                self.parse(character)
            }
            (0, _) => keys::character(character),
            (_, CTRL_C) => self.abandon(Some(Message::Stop)),
            (1, '[' | 'O' | '\\') => self.parse(character),
            // No key has Alt.
            (1, _) => self.abandon(None),
            // No key's sequence goes on like this, so Alt-[ or Alt-O came before it.
            (2, _) if !keys::can_follow(self.introducer, character) => {
                self.abandon(keys::character(character))
            }
            _ if character.is_ascii() => self.parse(character),
            _ => None,
        });
    }

    fn read_opening(&mut self, character: char, messages: &mut Vec<Message>) {
        self.opening.push(character);
        let shape = self.opening.replace(|it: char| it.is_ascii_digit() || it == '#', "#");
        if OPENINGS.contains(&shape.as_str()) {
            take(&mut self.opening).chars().for_each(|character| _ = self.parse(character));
        } else if !OPENINGS.iter().any(|known| known.starts_with(&shape)) {
            self.take_opening_for_keys(messages);
        }
    }

    fn take_opening_for_keys(&mut self, messages: &mut Vec<Message>) {
        self.abandon(None);
        take(&mut self.opening).chars().skip(1).for_each(|it| self.read(it, messages));
    }

    /// One Ctrl-C may be part of the text. Two in a row, or one after a stall, are someone who wants
    /// to get out.
    fn read_pasted(&mut self, character: char) -> Option<Message> {
        let paste = self.paste.as_mut()?;
        if character == CTRL_C && (paste.text.ends_with(CTRL_C) || paste.stalled_at.is_some()) {
            return self.abandon(Some(Message::Stop));
        }
        let pasted = &mut paste.text;
        // What is kept is still too long to be taken for the whole.
        if pasted.len() > MAX_BYTES + 2 * END_OF_PASTE.len() + 8 {
            let ends = [MAX_BYTES + 4, pasted.len() - END_OF_PASTE.len()];
            let [from, to] = ends.map(|end| pasted.floor_char_boundary(end));
            pasted.drain(from..to);
        }
        pasted.push(character);
        let text = pasted.strip_suffix(END_OF_PASTE)?.into();
        self.abandon(Some(Message::Paste(text)))
    }

    fn abandon(&mut self, message: Option<Message>) -> Option<Message> {
        (self.parser, self.length, self.paste) = (VTParser::new(), 0, None);
        message
    }

    fn parse(&mut self, character: char) -> Option<Message> {
        let mut actions = CollectingVTActor::default();
        self.parser.parse_byte(character as u8, &mut actions);
        let message = actions.into_iter().find_map(|action| self.meaning(action));
        self.length = match character {
            _ if self.parser.is_ground() => 0,
            ESC => 1,
            _ => self.length + 1,
        };
        message
    }

    fn meaning(&mut self, action: VTAction) -> Option<Message> {
        match action {
            VTAction::EscDispatch { byte: b'O', .. } => self.go_on_as(Introducer::Ss3),
            VTAction::CsiDispatch { byte: b'[', .. } => self.go_on_as(Introducer::Console),
            VTAction::ApcDispatch(words) if words == b"Gi=1;OK" => {
                return Some(Message::Answer(Answer::Kitty));
            }
            VTAction::CsiDispatch { params, byte: byte @ (b'c' | b't'), .. }
                if params.len() > 1 =>
            {
                return answer(&params, byte).map(Message::Answer);
            }
            VTAction::CsiDispatch { params, byte, .. } => match (params.first(), byte) {
                (Some(CsiParam::Integer(START_OF_PASTE)), b'~') => {
                    self.paste = Some(Paste::default())
                }
                (Some(CsiParam::P(b'<')), b'M') => return click(&params),
                // Else only the terminal's answers begin with a sign.
                (Some(CsiParam::P(b'<'..=b'?')), _) => {}
                (first, _) => {
                    let number = first.and_then(CsiParam::as_integer);
                    return keys::sequence(self.introducer, number, byte);
                }
            },
            _ => {}
        }
        None
    }

    /// These keys go on where a parser of output sees an end, with numbers and a letter as after CSI.
    fn go_on_as(&mut self, introducer: Introducer) {
        self.parser.parse(b"\x1b[", &mut CollectingVTActor::default());
        self.introducer = introducer;
    }
}

fn click(params: &[CsiParam]) -> Option<Message> {
    const DRAG: i64 = 32;
    let numbers: Vec<i64> = params.iter().filter_map(CsiParam::as_integer).collect();
    let &[button @ (0 | DRAG), column, row] = &numbers[..] else { return None };
    let [x, y] = [column, row].map(|it| i32::try_from(it - 1).unwrap_or(-1));
    Some(Message::Click { cell: (x, y), is_drag: button == DRAG })
}

fn answer(params: &[CsiParam], last: u8) -> Option<Answer> {
    let numbers: Vec<i64> = params.iter().filter_map(CsiParam::as_integer).collect();
    match (&params[0], &numbers[..], last) {
        // The first number is the model.
        (CsiParam::P(b'?'), [_, features @ ..], b'c') => {
            Some(Answer::Attributes { has_sixel: features.contains(&SIXEL) })
        }
        (_, &[CELL_SIZE, height, width], b't') => {
            Some(Answer::Cell(width.try_into().ok()?, height.try_into().ok()?))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_same_keys_come_out_however_the_bytes_are_split() {
        use Key::*;
        let cases: [(&[u8], &[Key]); _] = [
            (b"\x1bPap\x1b]aq", &[Char('a'), Char('p'), Char('a'), Char('q')]),
            (b"\x1b_a\x1bXp\x1b^q\x1b+z", &[Char('a'), Char('p'), Char('q'), Char('z')]),
            (b"\x1b]4p\x1b_\x1b[A\x1b]8", &[Char('4'), Char('p'), Up, Char('8')]),
            (b"\x1b[p\x1b[\r\x1bOz", &[Char('p'), Enter, Char('z')]),
            (b"\x1b[A\x1bOB\x1b[1;5C", &[Up, Down, Right]),
            (b"\x1b\x1b[D", &[Esc, Left]),
            (b"\x1bq\x1bb\x1b\x7f\x1b\r\x1b\xc3\xa9\x1b", &[Esc]),
            (b"\x1bO2Q\x1bO1;2P\x1bO5A", &[Function(2), Function(1), Up]),
            (b"\x1b[?62;4c\x1b[?1;0;256S\x1b[6;20;10t\x1b[?2026;2$yz", &[Char('z')]),
            (b"\x1b_Gi=1;OK\x1b\\\x1bP>|quit\x1b\\\x1b]11;rgb:d/a/d\x07z", &[Char('z')]),
            (b"\xc2\x9d\xc2\x9b\x9bz", &[Char('z')]),
            ("WЦé馬".as_bytes(), &[Char('W'), Char('Ц'), Char('é'), Char('馬')]),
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
                found.retain(|it| matches!(it, Message::Key(_) | Message::Stop));
                assert_eq!(found, keys.iter().map(|&key| Message::Key(key)).collect::<Vec<_>>());
            }
        }
    }

    #[test]
    fn the_first_button_clicks_and_drags_and_nothing_else_of_the_mouse_counts() {
        let bytes = b"\x1b[<0;3;4M\x1b[<32;300;4M\x1b[<0;300;4m\x1b[<64;1;1M\x1b[<2;1;1M";
        let click = |cell, is_drag| Message::Click { cell, is_drag };
        assert_eq!(Decoder::default().feed(bytes), [click((2, 3), false), click((299, 3), true)]);
    }

    #[test]
    fn a_paste_comes_whole_or_else_too_long() {
        let paste = |text: &str| match &Decoder::default()
            .feed(format!("\x1b[200~{text}\x1b[201~").as_bytes())[..]
        {
            [Message::Paste(text)] => text.clone(),
            other => panic!("{} messages", other.len()),
        };
        assert_eq!(paste("Inês:\r\x1b[A q"), "Inês:\r\x1b[A q");
        assert!(
            (MAX_BYTES + 1..MAX_BYTES + 50).contains(&paste(&"é".repeat(MAX_BYTES / 2 + 99)).len())
        );
    }

    #[test]
    fn a_paste_that_stalls_stays_a_paste_until_its_end_or_esc_or_ctrl_c() {
        let stalled = || {
            let mut decoder = Decoder::default();
            assert_eq!(decoder.feed(b"\x1b[200~one "), []);
            assert_eq!(
                (decoder.give_up(), decoder.patience()),
                (vec![Message::PasteStalled], None)
            );
            decoder
        };
        let whole = [Message::Paste("one mq".into()), Message::Key(Key::Char('p'))];
        assert_eq!(stalled().feed(b"mq\x1b[201~p"), whole);
        assert_eq!(stalled().feed(b"\x03"), [Message::Stop]);
        let mut decoder = stalled();
        assert_eq!((decoder.feed(b"q\x1b"), decoder.give_up().len()), (vec![], 1));
        assert_eq!(decoder.feed(b"p"), whole[1..]);
    }

    #[test]
    fn answers_are_told_from_their_look_alikes() {
        let attributes = |has_sixel| Some(Answer::Attributes { has_sixel });
        for (bytes, answer) in [
            (&b"\x1b_Gi=1;OK\x1b\\"[..], Some(Answer::Kitty)),
            (b"\x1b_Gi=1;ENOTSUPPORTED\x1b\\", None),
            (b"\x1b[6;20;10t", Some(Answer::Cell(10, 20))),
            (b"\x1b[4;480;800t", None),
            (b"\x1b[?63;1;4;6c", attributes(true)),
            (b"\x1b[?4;44c", attributes(false)),
            (b"\x1b[?62;c", attributes(false)),
            (b"\x1b[>1;4c", None),
        ] {
            assert_eq!(Decoder::default().feed(bytes), Vec::from_iter(answer.map(Message::Answer)));
        }
    }

    #[test]
    fn ctrl_c_gets_through_an_unfinished_key() {
        for bytes in [&b"\x1b\x03"[..], b"\x1b[\x03", b"\x1bO\x03", b"\xc3\x03", b"\x1b_G\x03"] {
            assert_eq!(Decoder::default().feed(bytes).last(), Some(&Message::Stop));
        }
    }

    #[test]
    fn ctrl_c_gets_through_an_endless_number_and_twice_through_an_endless_paste() {
        let digits = [b"\x1b[", &[b'1'; 200_000][..], b"\x03"].concat();
        for bytes in [&digits[..], b"\x1b[200~never ends\x03\x03"] {
            assert_eq!(Decoder::default().feed(bytes), [Message::Stop]);
        }
    }
}

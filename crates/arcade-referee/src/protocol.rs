//! The lines that a bot is sent, and the words that it answers with. All of this is frozen.

use arcade_core::{Direction, Directions, Position};
use arcade_text::{fit, printable};
use serde::{Serialize, Serializer};

use crate::{Fault, Forfeit};

pub const VERSION: u32 = 1;

/// The board's letters, which all games share.
pub mod letters {
    pub const PATH: u8 = b'.';
    pub const WALL: u8 = b'#';
    pub const PELLET: u8 = b'o';
    pub const SUPER_PELLET: u8 = b'*';
    pub const GATE: u8 = b'@';
    pub const DOOR: u8 = b'-';
    pub const FRUIT: u8 = b'$';
}

/// A step, or `None` to wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move(pub Option<Direction>);

impl Move {
    pub const WAIT: Self = Self(None);

    fn word(self) -> &'static str {
        self.0.map_or("wait", word)
    }
}

pub fn word(direction: Direction) -> &'static str {
    ["up", "left", "down", "right"][direction as usize]
}

/// The moves to choose from. There is always one.
#[derive(Clone, Copy)]
pub struct Legal {
    sides: Directions,
    can_wait: bool,
}

impl Legal {
    /// Whoever has no open side can only wait.
    pub fn new(sides: Directions, can_wait: bool) -> Self {
        Self { sides, can_wait: can_wait || sides.is_empty() }
    }

    pub fn iter(self) -> impl Iterator<Item = Move> {
        self.sides.iter().map(Some).map(Move).chain(self.can_wait.then_some(Move::WAIT))
    }

    /// White space around the word makes no difference, and nor does a byte order mark.
    pub fn read(self, answer: &[u8]) -> Result<Move, Forfeit> {
        const SHOWN_COLUMNS: i32 = 40;
        let word = answer.strip_prefix("\u{feff}".as_bytes()).unwrap_or(answer).trim_ascii();
        self.iter().find(|it| it.word().as_bytes() == word).ok_or_else(|| {
            let shown = fit(&printable(String::from_utf8_lossy(word)), SHOWN_COLUMNS);
            let legal = self.iter().map(Move::word).collect::<Vec<_>>().join(", ");
            Fault::Illegal.because(format!("it answered \"{shown}\", and not one of: {legal}"))
        })
    }
}

impl Serialize for Legal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(Move::word))
    }
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "start")]
pub struct Start<R> {
    pub protocol: u32,
    pub timeout_ms: u64,
    #[serde(flatten)]
    pub rules: R,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "turn")]
pub struct Turn<V> {
    pub turn: u64,
    pub legal: Legal,
    pub score: u64,
    #[serde(flatten)]
    pub view: V,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "end")]
pub struct End {
    pub status: &'static str,
    pub score: u64,
    pub fault: Option<&'static str>,
}

/// Replaces `line` with a message and its line feed.
pub fn write(line: &mut Vec<u8>, message: &impl Serialize) {
    line.clear();
    serde_json::to_writer(&mut *line, message).expect("a message is plain data");
    line.push(b'\n');
}

/// The ground, without the figures on it.
pub struct Board {
    pub letters: Vec<u8>,
    pub width: usize,
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = str::from_utf8(&self.letters).expect("the letters are ASCII");
        let starts = (0..text.len()).step_by(self.width);
        serializer.collect_seq(starts.map(|start| &text[start..start + self.width]))
    }
}

#[derive(Serialize)]
pub struct Spot {
    x: i32,
    y: i32,
}

impl From<Position> for Spot {
    fn from(Position { x, y }: Position) -> Self {
        Self { x, y }
    }
}

#[derive(Serialize)]
pub struct Figure {
    x: i32,
    y: i32,
    heading: Option<&'static str>,
}

impl Figure {
    pub fn new(Position { x, y }: Position, heading: Option<Direction>) -> Self {
        Self { x, y, heading: heading.map(word) }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Danger {
    Red,
    Blue,
    Eaten,
}

/// `more` is what only its game has.
#[derive(Serialize)]
pub struct Chaser<M> {
    #[serde(flatten)]
    pub figure: Figure,
    pub state: Danger,
    #[serde(flatten)]
    pub more: M,
}

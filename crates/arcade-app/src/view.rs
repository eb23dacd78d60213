//! A screen as data. A terminal lays it out in cells, and a page could as buttons and text.

use arcade_art::{Ink, Scene};

use crate::input::Action;

/// What a screen does not have is empty.
#[derive(Default)]
pub struct View<'a> {
    pub title: &'static str,
    /// Beside the title, such as REPLAY.
    pub badge: &'static str,
    pub subtitle: String,
    /// What left and right choose between: pages, tables or modes.
    pub tabs: Option<Tabs>,
    pub text: Vec<Text>,
    pub lists: Vec<List>,
    /// A word on the selected entry, or on the whole.
    pub note: Option<Text>,
    pub scene: Option<Scene<'a>>,
    /// A game code, to be shown whole and left as it is.
    pub code: Option<&'a str>,
    /// In groups.
    pub figures: Vec<Vec<Figure>>,
    pub seed: Option<u64>,
    pub timeline: Option<Timeline>,
    /// While there is one, keys and taps go to it.
    pub dialog: Option<Dialog>,
    pub hints: Vec<Hint>,
    /// What has gone wrong.
    pub notice: Option<&'a str>,
    /// A game could not be stored, and [`Action::Export`] would rescue it.
    pub has_unsaved: bool,
}

pub struct Tabs {
    pub names: Vec<String>,
    pub chosen: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Strong,
    Quiet,
    Good,
    Bad,
    Warning,
    Info,
}

#[derive(Clone)]
pub struct Text {
    /// A heading in the margin.
    pub label: &'static str,
    pub words: String,
    pub tone: Tone,
}

impl Tone {
    pub fn of(self, words: impl Into<String>) -> Text {
        Text { label: "", words: words.into(), tone: self }
    }
}

/// Entries to choose from. With columns it is a table.
#[derive(Default)]
pub struct List {
    pub title: String,
    pub columns: &'static [Column],
    pub entries: Vec<Entry>,
    pub selected: usize,
    /// The keys go to another list.
    pub is_idle: bool,
    /// What to say if there are no entries.
    pub if_empty: &'static str,
}

pub struct Column {
    pub name: &'static str,
    pub is_numeric: bool,
}

#[derive(Clone, Default)]
pub struct Entry {
    pub label: String,
    /// The columns after the first.
    pub details: Vec<String>,
    /// The value that left and right change.
    pub option: Option<String>,
    /// For a frontend that has room for every entry's, and not only for the view's note.
    pub note: String,
    /// Whether [`Action::Discard`] does anything to it.
    pub can_discard: bool,
}

impl<T: Into<String>> From<T> for Entry {
    fn from(label: T) -> Self {
        Self { label: label.into(), ..Self::default() }
    }
}

/// A question, or a result.
#[derive(Default)]
pub struct Dialog {
    pub lines: Vec<Text>,
    pub field: Option<Field>,
    pub answers: List,
    /// It should leave the scene in sight.
    pub is_aside: bool,
}

/// A text to type. Keys can fill it in, or a frontend can submit the whole.
pub struct Field {
    pub label: &'static str,
    pub text: String,
    /// What submitting it is called.
    pub button: &'static str,
    pub has_lines: bool,
}

pub struct Figure {
    pub label: &'static str,
    pub value: Value,
    pub ink: Ink,
}

impl Figure {
    pub fn words(label: &'static str, words: impl ToString, ink: Ink) -> Self {
        Self { label, value: Value::Words(words.to_string()), ink }
    }

    pub fn gauge(label: &'static str, part: u32, whole: u32, ink: Ink) -> Self {
        Self { label, value: Value::Gauge { part, whole }, ink }
    }
}

pub enum Value {
    Score(u64),
    Words(String),
    Lives(u8),
    Gauge {
        part: u32,
        whole: u32,
    },
    /// A knob from 1 to 9.
    Dial(u8),
}

/// Where a replay stands, in steps.
pub struct Timeline {
    pub state: &'static str,
    pub speed: &'static str,
    pub position: u64,
    pub length: u64,
}

/// What some keys do here.
pub struct Hint {
    pub keys: String,
    pub actions: &'static [Action],
    pub what: &'static str,
}

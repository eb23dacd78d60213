//! A screen as data. A terminal lays it out in cells, and the page gets it as JSON.

use arcade_art::{Ink, Poster, Scene};
use serde::{Serialize, Serializer};

use crate::input::Action;

/// Gives each type its JSON, and the page's type checker a description of that.
macro_rules! json {
    ($($item:item)*) => {$(
        #[derive(Serialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

json! {
    /// What a screen does not have is empty.
    #[derive(Default)]
    pub struct View<'a> {
        pub layout: Layout,
        pub title: String,
        /// In place of the title.
        #[serde(serialize_with = "poster_number")]
        #[cfg_attr(feature = "typescript", ts(type = "number | null"))]
        pub picture: Option<Poster>,
        /// Beside the title, such as REPLAY.
        pub badge: &'static str,
        pub subtitle: String,
        /// What left and right choose between: pages, tables or modes.
        pub tabs: Option<Tabs>,
        pub text: Vec<Text>,
        pub lists: Vec<List>,
        /// A word on the selected entry, or on the whole.
        pub note: Option<Text>,
        #[serde(rename = "hasScene", serialize_with = "is_some")]
        #[cfg_attr(feature = "typescript", ts(rename = "hasScene", type = "boolean"))]
        pub scene: Option<Scene<'a>>,
        /// The scene's tiles across and down, and the place among them to keep in sight. The app fills them in.
        pub tiles: Option<[i32; 2]>,
        pub focus: [f32; 2],
        /// A code, to be shown whole and left as it is.
        pub code: Option<&'a str>,
        /// The code of the game that the address should lead to.
        pub address: Option<&'a str>,
        /// Two people steer, each on their half of a screen that is touched.
        pub is_split: bool,
        /// In groups.
        pub figures: Vec<Vec<Figure>>,
        pub racers: Option<Racers>,
        /// Such as "seed 42".
        pub seed: String,
        pub timeline: Option<Timeline>,
        /// While there is one, keys and taps go to it.
        pub dialog: Option<Dialog>,
        pub hints: Vec<Hint>,
        /// What has gone wrong.
        pub notice: Option<&'a str>,
        /// A game could not be stored, and [`Action::Export`] would rescue it.
        pub has_unsaved: bool,
        pub is_moving: bool,
        pub is_muted: bool,
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub enum Layout {
        /// The main menu. Its lists are Continue, if anything, a card for each game, and the rest.
        Home,
        /// A game's scene, with its figures.
        Board,
        /// A board whose tiles can be touched, with what its pieces do.
        Puzzle,
        /// Likewise, with a list of what can be painted on it.
        Editor,
        /// A result, on the picture for a win.
        Win,
        /// Two lists of racers, and their odds.
        Lineup,
        Race,
        /// Paragraphs, on pages.
        Prose,
        Code,
        Table,
        /// Small entries in rows, as many in each as the list has columns. One with no label is a gap.
        Grid,
        /// Entries with values.
        Form,
        List,
        /// A list with tabs above it and advice below.
        Shelf,
        /// Nothing but its dialog.
        #[default]
        Dialog,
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
        #[serde(serialize_with = "poster_number")]
        #[cfg_attr(feature = "typescript", ts(type = "number | null"))]
        pub picture: Option<Poster>,
        pub words: String,
        pub tone: Tone,
    }

    /// Entries to choose from.
    #[derive(Default)]
    pub struct List {
        pub title: String,
        #[serde(serialize_with = "poster_number")]
        #[cfg_attr(feature = "typescript", ts(type = "number | null"))]
        pub picture: Option<Poster>,
        pub columns: Vec<Column>,
        pub entries: Vec<Entry>,
        pub selected: usize,
        /// The keys go to another list.
        pub is_idle: bool,
        /// What to say if there are no entries.
        pub if_empty: &'static str,
    }

    #[derive(Clone, Copy)]
    pub struct Column {
        pub name: &'static str,
        pub is_numeric: bool,
    }

    #[derive(Clone, Default)]
    pub struct Entry {
        pub label: String,
        #[serde(serialize_with = "poster_number")]
        #[cfg_attr(feature = "typescript", ts(type = "number | null"))]
        pub picture: Option<Poster>,
        /// The columns after the first.
        pub details: Vec<String>,
        /// The value that selecting it changes.
        pub option: Option<&'static str>,
        /// For a frontend that has room for every entry's, and not only for the view's note.
        pub note: String,
        /// Whether [`Action::Discard`] does anything to it.
        pub can_discard: bool,
        /// Likewise for [`Action::Edit`].
        pub can_edit: bool,
    }

    /// A question, or a result.
    #[derive(Default)]
    pub struct Dialog {
        pub lines: Vec<Text>,
        pub field: Option<Field>,
        /// How much of a long job is done, of 100.
        pub progress: Option<u8>,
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
        #[serde(serialize_with = "css_colour")]
        #[cfg_attr(feature = "typescript", ts(type = "string"))]
        pub ink: Ink,
    }

    #[serde(tag = "kind", content = "is")]
    pub enum Value {
        Score(u64),
        Words(String),
        Lives(u8),
        Gauge { part: u32, whole: u32 },
        /// A knob from 1 to 9.
        Dial(u8),
    }

    /// The two in a race.
    pub struct Racers {
        pub pair: [Racer; 2],
        /// The stat that fills a bar.
        pub top_stat: u8,
        /// For the first, a draw and the second, until the race has begun.
        pub odds: Option<[f64; 3]>,
    }

    pub struct Racer {
        pub name: String,
        #[serde(serialize_with = "poster_number")]
        #[cfg_attr(feature = "typescript", ts(type = "number | null"))]
        pub picture: Option<Poster>,
        #[serde(serialize_with = "css_colour")]
        #[cfg_attr(feature = "typescript", ts(type = "string"))]
        pub ink: Ink,
        pub stats: [(String, u8); 3],
        /// The one of them that counts in this round.
        pub active_stat: Option<usize>,
        pub points: Option<u32>,
    }

    /// Where a replay stands, in steps.
    pub struct Timeline {
        pub state: &'static str,
        pub speed: &'static str,
        pub position: u64,
        pub length: u64,
        /// The steps on which a life was lost.
        pub marks: Vec<u64>,
    }

    /// What some keys do here.
    pub struct Hint {
        /// The app fills them in.
        pub keys: String,
        #[cfg_attr(feature = "typescript", ts(type = "string[]"))]
        pub actions: Vec<Action>,
        pub what: &'static str,
    }
}

fn is_some<S: Serializer>(scene: &Option<Scene>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bool(scene.is_some())
}

/// Its place among them all.
fn poster_number<S: Serializer>(poster: &Option<Poster>, serializer: S) -> Result<S::Ok, S::Error> {
    poster.and_then(|poster| Poster::all().position(|it| it == poster)).serialize(serializer)
}

fn css_colour<S: Serializer>(&ink: &Ink, serializer: S) -> Result<S::Ok, S::Error> {
    let [red, green, blue] = ink.rgb();
    serializer.collect_str(&format_args!("#{red:02x}{green:02x}{blue:02x}"))
}

impl Serialize for Action {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl Tone {
    pub(crate) fn of(self, words: impl Into<String>) -> Text {
        Text { label: "", picture: None, words: words.into(), tone: self }
    }
}

impl<T: Into<String>> From<T> for Entry {
    fn from(label: T) -> Self {
        Self { label: label.into(), ..Self::default() }
    }
}

impl Figure {
    pub(crate) fn words(label: &'static str, words: impl ToString, ink: Ink) -> Self {
        Self { label, value: Value::Words(words.to_string()), ink }
    }

    pub(crate) fn gauge(label: &'static str, part: u32, whole: u32, ink: Ink) -> Self {
        Self { label, value: Value::Gauge { part, whole }, ink }
    }
}

impl Hint {
    pub(crate) fn of(actions: &[Action], what: &'static str) -> Self {
        Self { keys: String::new(), actions: actions.into(), what }
    }

    /// For any list.
    pub(crate) fn choose() -> Self {
        Self::of(Action::UP_DOWN, "choose")
    }
}

impl Action {
    pub(crate) fn does(self, what: &'static str) -> Hint {
        Hint::of(&[self], what)
    }
}

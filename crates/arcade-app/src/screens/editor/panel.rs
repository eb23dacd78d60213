//! What stands over the editor's board.

use arcade_replay::SharedLevel;

use crate::screens::menu::Menu;
use crate::view::{Dialog, Field, Text, Tone};

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Save,
    /// In the place of a file that the player was asked about.
    Replace,
    SaveACopy,
    Share,
    Download,
    Title,
    Size,
    /// By so many columns and rows.
    Resize(i32, i32),
    Solution,
    Close,
}

pub enum Panel {
    Menu(Text, Menu<Command>),
    /// What is typed so far, and what it was asked for.
    Title(String, Command),
}

impl Panel {
    pub fn menu(heading: Text, entries: &[(bool, &str, Command)]) -> Self {
        Self::Menu(heading, Menu::new(entries.iter().filter(|it| it.0).map(|it| (it.1, it.2))))
    }

    pub fn sizes(selected: usize) -> Self {
        let entries = [
            ("Done", Command::Close),
            ("Wider", Command::Resize(1, 0)),
            ("Narrower", Command::Resize(-1, 0)),
            ("Taller", Command::Resize(0, 1)),
            ("Shorter", Command::Resize(0, -1)),
        ];
        Self::Menu(Tone::Info.of("Size"), Menu::new(entries).at(selected))
    }

    pub fn type_in(&mut self, more: &str) {
        if let Self::Title(text, _) = self {
            let room = SharedLevel::MAX_TITLE_CHARS.saturating_sub(text.chars().count());
            text.extend(more.chars().filter(|it| !it.is_control()).take(room));
        }
    }

    pub fn dialog(&self, is_touched: bool) -> Dialog {
        match self {
            Self::Menu(heading, menu) => Dialog {
                lines: vec![heading.clone()],
                answers: menu.list(),
                is_aside: true,
                ..Dialog::default()
            },
            Self::Title(text, _) => Dialog {
                lines: vec![Tone::Good.of("What is it called?")],
                field: Some(Field {
                    label: "Title",
                    text: text.clone(),
                    button: "OK",
                    has_lines: false,
                }),
                answers: Menu::new(is_touched.then_some(("Cancel", ()))).list(),
                ..Dialog::default()
            },
        }
    }
}

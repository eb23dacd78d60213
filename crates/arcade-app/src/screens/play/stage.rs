//! What stands between the player and a game that is not running.

use super::shadow::Shadow;
use crate::games::Ending;
use crate::input::{Action, Hints};
use crate::screens::menu::{Menu, Question};
use crate::view::{Dialog, Text, Tone};

/// How long a result shows before something follows by itself.
pub const RESULT_TICKS: u32 = 150;

#[derive(Clone, Copy)]
pub enum Choice {
    Resume,
    Restart,
    Watch,
    Share,
    KeepTheShadow,
    MainMenu,
    Quit,
}

pub enum Stage {
    Running,
    Paused(Menu<Choice>),
    /// Restarting deletes the game.
    AskingToRestart(Question),
    /// A yes is for the new Daily.
    AskingWhichDaily(Question),
    /// The result, for this many more ticks, and then the question for a name.
    BeforeTheName(u32),
    /// The result, with a menu.
    Ended(Menu<Choice>),
    /// The result, for this many more ticks, and then a new board.
    ShowingResult(u32),
}

impl Stage {
    pub fn paused() -> Self {
        Self::Paused(Menu::new([
            ("Resume", Choice::Resume),
            ("Restart", Choice::Restart),
            ("Main menu", Choice::MainMenu),
        ]))
    }

    pub fn ended(ending: Ending, shadow: Option<&Shadow>, can_quit: bool) -> Self {
        let Ending::Menu { again } = ending else { return Self::ShowingResult(RESULT_TICKS) };
        let is_reply = shadow.is_some_and(|shadow| !shadow.offers.is_own());
        let mut items = vec![
            (again, Choice::Restart),
            ("Watch replay", Choice::Watch),
            (if is_reply { "Share my reply" } else { "Share" }, Choice::Share),
        ];
        if shadow.is_some_and(|shadow| shadow.offers.can_keep()) {
            items.push(("Keep their game", Choice::KeepTheShadow));
        }
        items.push(("Main menu", Choice::MainMenu));
        items.extend(can_quit.then_some(("Quit", Choice::Quit)));
        Self::Ended(Menu::new(items))
    }

    pub fn select(&mut self, entry: usize) {
        match self {
            Self::Paused(menu) | Self::Ended(menu) => menu.select(entry),
            Self::AskingToRestart(it) | Self::AskingWhichDaily(it) => it.select(entry),
            Self::Running | Self::BeforeTheName(_) | Self::ShowingResult(_) => {}
        }
    }

    pub fn dialog(&self, result: &[Text]) -> Option<Dialog> {
        let result = Dialog { lines: result.into(), ..Dialog::default() };
        Some(match self {
            Self::Running => return None,
            // Aside, so that the whole board can be studied before going on.
            Self::Paused(menu) => {
                let lines = vec![Tone::Info.of("PAUSED")];
                Dialog { lines, answers: menu.list(), is_aside: true, field: None }
            }
            Self::AskingToRestart(it) | Self::AskingWhichDaily(it) => it.dialog(),
            Self::Ended(menu) => Dialog { answers: menu.list(), ..result },
            Self::BeforeTheName(_) | Self::ShowingResult(_) => result,
        })
    }

    /// While it runs, the game's own come before these.
    pub fn hints(&self) -> Hints {
        let [choose, select]: [(&[Action], _); 2] =
            [(Action::UP_DOWN, "choose"), (&[Action::Confirm], "select")];
        match self {
            Self::Running => vec![(&[Action::Pause], "pause")],
            Self::Paused(_) => vec![choose, select, (&[Action::Pause], "resume")],
            Self::AskingToRestart(_) | Self::AskingWhichDaily(_) => Question::hints(),
            Self::BeforeTheName(_) => vec![(&[Action::Confirm], "go on")],
            Self::Ended(_) => {
                vec![choose, select, (&[Action::Again], "again"), (&[Action::Watch], "replay")]
            }
            Self::ShowingResult(_) => vec![
                (&[Action::Confirm], "new board"),
                (&[Action::Watch], "replay"),
                (&[Action::Share], "share"),
                (&[Action::Back], "menu"),
            ],
        }
    }
}

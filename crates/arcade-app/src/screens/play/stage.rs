//! What stands between the player and a game that is not running.

use crate::games::Ending;
use crate::input::Action;
use crate::library::Owner;
use crate::screens::menu::Menu;
use crate::screens::offers::Offers;
use crate::view::{Dialog, Hint, Text, Tone};

/// How long a result shows before something follows by itself.
pub const RESULT_TICKS: u32 = 150;

#[derive(Clone, Copy)]
pub enum Choice {
    Resume,
    Restart,
    Watch,
    Share,
    WayOut,
    Edit,
    KeepTheRival,
    MainMenu,
    Quit,
}

pub enum Stage {
    Running,
    Paused(Menu<Choice>),
    /// The result, for this many more ticks, and then the question for a name.
    BeforeTheName(u32),
    /// The result, with a menu.
    Ended(Menu<Choice>),
    /// The result, for this many more ticks, and then a new board.
    ShowingResult(u32),
}

impl Stage {
    pub fn paused(has_a_level: bool) -> Self {
        Self::Paused(Menu::new(
            [
                ("Resume", Choice::Resume),
                ("Restart", Choice::Restart),
                ("Main menu", Choice::MainMenu),
            ]
            .into_iter()
            .chain(has_a_level.then_some(("Edit level", Choice::Edit))),
        ))
    }

    pub fn ended(
        ending: Ending,
        rival: Option<&Offers>,
        has_a_lesson: bool,
        can_quit: bool,
    ) -> Self {
        let Ending::Menu { again } = ending else { return Self::ShowingResult(RESULT_TICKS) };
        let is_reply = rival.is_some_and(|rival| !rival.is_of(Owner::Player));
        let mut items = vec![
            (again, Choice::Restart),
            ("Watch replay", Choice::Watch),
            (if is_reply { "Share my reply" } else { "Share" }, Choice::Share),
        ];
        items.extend(has_a_lesson.then_some(("Find a way out", Choice::WayOut)));
        if rival.is_some_and(Offers::can_keep) {
            items.push(("Keep their game", Choice::KeepTheRival));
        }
        items.push(("Main menu", Choice::MainMenu));
        items.extend(can_quit.then_some(("Quit", Choice::Quit)));
        Self::Ended(Menu::new(items))
    }

    pub fn select(&mut self, entry: usize) {
        if let Self::Paused(menu) | Self::Ended(menu) = self {
            menu.select(entry);
        }
    }

    pub fn dialog(&self, result: &[Text]) -> Option<Dialog> {
        let result = Dialog { lines: result.into(), ..Dialog::default() };
        Some(match self {
            Self::Running => return None,
            // Aside, so that the whole board can be studied before going on.
            Self::Paused(menu) => Dialog {
                lines: vec![Tone::Info.of("PAUSED")],
                answers: menu.list(),
                is_aside: true,
                ..result
            },
            Self::Ended(menu) => Dialog { answers: menu.list(), ..result },
            Self::BeforeTheName(_) | Self::ShowingResult(_) => result,
        })
    }

    /// While it runs, the game's own come before these.
    pub fn hints(&self) -> Vec<Hint> {
        let (choose, select) = (Hint::choose(), Action::Confirm.does("select"));
        match self {
            Self::Running => vec![Action::Pause.does("pause")],
            Self::Paused(_) => vec![choose, select, Action::Pause.does("resume")],
            Self::BeforeTheName(_) => vec![Action::Confirm.does("go on")],
            Self::Ended(_) => {
                vec![choose, select, Action::Again.does("again"), Action::Watch.does("replay")]
            }
            Self::ShowingResult(_) => vec![
                Action::Confirm.does("new board"),
                Action::Watch.does("replay"),
                Action::Share.does("share"),
                Action::Back.does("menu"),
            ],
        }
    }
}

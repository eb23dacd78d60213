//! A browser's way in and out, for what a terminal does with files.

use super::menu::Menu;
use super::own_maps::add_map;
use super::replay::present;
use super::screen::{Next, Screen};
use crate::input::{Action, Hints};
use crate::library::Arrival;
use crate::settings::Change;
use crate::view::{Dialog, Field, Text, Tone, View};
use crate::world::{Errand, World};

#[derive(Clone, Copy)]
enum Choice {
    Pick,
    Export,
}

struct Files {
    menu: Menu<Choice>,
    remark: Text,
}

fn with_remark(remark: Text) -> Next {
    let menu = Menu::new([("Pick a file", Choice::Pick), ("Export everything", Choice::Export)]);
    Next::replace(Files { menu, remark })
}

pub fn files(_: &mut World) -> Next {
    with_remark(Tone::Quiet.of("Games are kept in this browser only. An export moves them."))
}

/// Shows what has arrived, on top of the screen or in its place.
pub fn receive(arrival: Arrival, world: &mut World) -> Next {
    match arrival {
        Arrival::Game(game) => present(game, world),
        Arrival::Map { file, text, maze } => add_map(&file, &text, maze, world),
        Arrival::Backup(backup, settings) => {
            world.remember(Change::Merge(Box::new(settings)));
            backup
                .import(world.host())
                .map_or_else(Next::Failed, |it| with_remark(Tone::Good.of(it)))
        }
    }
}

impl Screen for Files {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        match self.menu.act(action) {
            Some(Choice::Pick) => world.errands().push(Errand::PickFile),
            Some(Choice::Export) => world.export(),
            None if action == Action::Back => return Next::Back,
            None => {}
        }
        Next::Stay
    }

    fn point(&mut self, _: usize, entry: usize) {
        self.menu.select(entry);
    }

    fn submit(&mut self, text: &str, world: &mut World) -> Next {
        Arrival::read(None, text.as_bytes()).map(|it| receive(it, world)).unwrap_or_else(|error| {
            world.set_notice(Some(error.to_string()));
            Next::Stay
        })
    }

    fn view(&self, _: &World) -> View<'_> {
        let field =
            Field { label: "Paste it here", text: String::new(), button: "Open", has_lines: true };
        let lines = vec![Tone::Info.of("Open a game, a map or an export"), self.remark.clone()];
        let dialog =
            Dialog { lines, field: Some(field), answers: self.menu.list(), is_aside: false };
        View { title: "OPEN AND EXPORT", dialog: Some(dialog), ..View::default() }
    }

    fn hints(&self) -> Hints {
        vec![(Action::UP_DOWN, "choose"), (&[Action::Confirm], "select"), (&[Action::Back], "menu")]
    }
}

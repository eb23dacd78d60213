//! The way in and out, for a host that transfers files.

use super::arrivals::receive;
use super::menu::Menu;
use super::overlay::{after, refuse};
use super::screen::{Next, Screen};
use crate::input::Action;
use crate::library::{Arrival, Export, Label, Played, brief};
use crate::view::{Dialog, Field, Hint, Text, Tone, View};
use crate::world::{Errand, World};

/// Of the things that an import leaves out as damaged, so many are named.
const MOST_NAMED: usize = 3;

struct Files {
    menu: Menu<fn(&mut World) -> Next>,
    remarks: Vec<Text>,
}

fn with_remarks(remarks: Vec<Text>) -> Next {
    let pick: fn(&mut World) -> Next = |world| {
        world.errands.push(Errand::PickFile);
        Next::Stay
    };
    Next::replace(Files {
        menu: Menu::new([("Pick a file", pick), ("Export everything", export)]),
        remarks,
    })
}

pub fn files(_: &mut World) -> Next {
    with_remarks(vec![Tone::Quiet.of("Games are kept in this browser only. An export moves them.")])
}

/// With the games and settings that could not be stored.
pub fn export(world: &mut World) -> Next {
    let settings = world.preferences.lasting();
    let job = world.library.ask(async move |games| games.export(&settings).await);
    after("Exporting", job, |exported, world| match exported {
        Ok(exported) => {
            let name = format!("step-arcade-{}.json", world.today());
            world.errands.push(Errand::Download { name, bytes: exported.bytes });
            world.notice = exported.left_out.first().map(|it| format!("Left out: {}", brief(it)));
            Next::Stay
        }
        Err(cause) => refuse(format!("Could not export: {cause}"), world),
    })
}

pub fn import(export: Export, world: &World) -> Next {
    after(
        "Importing",
        world.library.ask(async |games| games.import(export).await),
        |mut imported, world| {
            imported.merge_settings(&mut world.preferences);
            world.warn_of_the_settings();
            let problems = imported.problems.iter().map(|it| format!("Left out: {}.", brief(it)));
            let more = imported.problems.len().checked_sub(MOST_NAMED).filter(|&more| more > 0);
            let problems =
                problems.take(MOST_NAMED).chain(more.map(|it| format!("And {it} more.")));
            let sentences = imported.sentences().into_iter().map(|it| Tone::Good.of(it));
            with_remarks(sentences.chain(problems.map(|it| Tone::Warning.of(it))).collect())
        },
    )
}

/// As the file that a data folder would have.
pub fn download(game: &Played, world: &mut World) -> Next {
    match game.recording.to_ron() {
        Ok(text) => {
            let name = Label::of_played(game).file_name(0);
            world.errands.push(Errand::Download { name, bytes: text.into() });
            Next::Stay
        }
        Err(error) => refuse(format!("Could not download it: {error}"), world),
    }
}

impl Screen for Files {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        match self.menu.act(action) {
            Some(choice) => choice(world),
            None if action == Action::Back => Next::Back,
            None => Next::Stay,
        }
    }

    fn point(&mut self, _: usize, entry: usize) {
        self.menu.select(entry);
    }

    fn submit(&mut self, text: &str, world: &mut World) -> Next {
        match Arrival::read(None, text) {
            Ok(arrival) => receive(arrival, None, world),
            Err(error) => refuse(error.marked_inline(), world),
        }
    }

    fn view(&self, _: &World) -> View<'_> {
        let field =
            Field { label: "Paste it here", text: String::new(), button: "Open", has_lines: true };
        let lines = [
            vec![Tone::Info.of("Open a game, a map, a roster or an export")],
            self.remarks.clone(),
        ]
        .concat();
        View {
            title: "FILES".into(),
            dialog: Some(Dialog {
                lines,
                field: Some(field),
                answers: self.menu.list(),
                ..Dialog::default()
            }),
            hints: vec![Hint::choose(), Action::Confirm.does("select"), Action::Back.does("menu")],
            ..View::default()
        }
    }
}

//! Tiptoe's path: which puzzles are solved, and which at par.

use arcade_art::Poster;
use puzzle_core::Puzzle;

use super::arrivals::open_message;
use super::menu::Menu;
use super::overlay::look_up;
use super::puzzle;
use super::screen::{Next, Screen};
use crate::input::Action;
use crate::library::{Catalogue, Played};
use crate::modes::{Mode, Table};
use crate::view::{Column, Entry, Hint, Layout, List, Text, Tone, View};
use crate::world::World;

const IN_A_ROW: usize = 6;

struct Path {
    menu: Menu<Puzzle>,
    record: String,
}

/// The first puzzle that is not solved is selected.
pub fn path(world: &World) -> Next {
    let ask = async |games: &mut Catalogue| {
        let list = Table { game: Mode::Path.about().table.into(), options: 0 };
        let (visited, mut stops) = (games.visited(&list), Vec::new());
        for (options, puzzle) in (1..).zip(Puzzle::path()) {
            let best = games.own_best(&Table { options, ..list.clone() }).await.map(|row| row.game);
            stops.push((
                entry(options, best.as_ref(), visited.contains_key(&options)),
                puzzle,
                best,
            ));
        }
        stops
    };
    look_up(world, ask, |stops, _| {
        let solved = || stops.iter().filter_map(|stop| stop.2.as_ref());
        let at_par = solved().filter(|game| game.is_at_par()).count();
        let record = format!("{} of {} solved, {at_par} at par", solved().count(), stops.len());
        let next = stops.iter().position(|stop| stop.2.is_none()).unwrap_or(0);
        let menu = Menu::new(stops.into_iter().map(|(entry, puzzle, _)| (entry, puzzle)));
        Next::replace(Path { menu: menu.at(next), record })
    })
}

fn entry(number: u64, best: Option<&Played>, is_visited: bool) -> Entry {
    let (picture, standing) = match best {
        Some(game) if game.is_at_par() => (Some(Poster::Flower), game.puzzle_in_words()),
        Some(game) => (Some(Poster::Dewdrop), game.puzzle_in_words()),
        None => (is_visited.then_some(Poster::Pip), None),
    };
    let standing = standing.unwrap_or(if is_visited { "begun" } else { "not tried" }.into());
    Entry { picture, note: format!("Puzzle {number}: {standing}"), ..number.to_string().into() }
}

impl Screen for Path {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        match (action, self.menu.selected()) {
            (Action::Back, _) => return Next::Back,
            (Action::Confirm, Some(chosen)) => return puzzle::play(chosen.clone(), 0, world),
            _ => self.menu.act_in_rows_of(IN_A_ROW, action),
        }
        Next::Stay
    }

    fn point(&mut self, _: usize, entry: usize) {
        self.menu.select(entry);
    }

    fn paste(&mut self, text: &str, world: &mut World) -> Next {
        open_message(text, world)
    }

    fn come_back(&mut self, world: &mut World) -> Next {
        path(world)
    }

    fn view(&self, _: &World) -> View<'_> {
        let columns = vec![Column { name: "", is_numeric: true }; IN_A_ROW];
        let list = List { columns, ..self.menu.list() };
        let key = |(poster, words)| Text { picture: Some(poster), ..Tone::Quiet.of(words) };
        View {
            layout: Layout::Grid,
            title: Mode::Path.title().to_uppercase(),
            subtitle: self.record.clone(),
            text: [(Poster::Dewdrop, "solved"), (Poster::Flower, "at par")].map(key).into(),
            note: Some(Tone::Quiet.of(&list.entries[list.selected].note)),
            lists: vec![list],
            hints: vec![
                Hint::of(Action::STEER, "choose"),
                Action::Confirm.does("play"),
                Action::Back.does("menu"),
            ],
            ..View::default()
        }
    }
}

//! A dated mode's days, a month at a time.

use std::collections::BTreeMap;

use arcade_art::Poster;

use super::daily::{daily, of_day};
use super::overlay::look_up;
use super::screen::{Next, Screen};
use crate::input::Action;
use crate::modes::{Day, Mode, Table};
use crate::view::{Column, Entry, Hint, Layout, List, Tone, View};
use crate::world::World;

struct Calendar {
    mode: Mode,
    chosen: Day,
    today: Day,
    /// By their tables' options: whether they are finished.
    visited: BTreeMap<u64, bool>,
}

pub fn calendar(mode: Mode, chosen: Day, world: &World) -> Next {
    let (today, list) = (world.today(), Table::of_day(mode.about().table, chosen).list());
    look_up(
        world,
        async move |games| games.visited(&list),
        move |visited, _| Next::replace(Calendar { mode, chosen, today, visited }),
    )
}

impl Calendar {
    /// The month on show in whole weeks. A day that has yet to come is a gap.
    fn days(&self) -> Vec<Option<Day>> {
        let gaps = self.chosen.month().next().map_or(0, Day::weekday);
        let days = self.chosen.month().filter(|&day| day <= self.today).map(Some);
        std::iter::repeat_n(None, gaps).chain(days).collect()
    }

    fn entry(&self, day: Day) -> Entry {
        let (picture, standing) =
            match self.visited.get(&Table::of_day(self.mode.about().table, day).options) {
                Some(true) => (Some(Poster::Dewdrop), "solved"),
                Some(false) => (Some(Poster::Pip), "begun"),
                None => (None, "not tried"),
            };
        let note = format!("{} {day}: {standing}", Day::WEEKDAYS[day.weekday()]);
        Entry { picture, note, ..(day.seed() % 100).to_string().into() }
    }
}

impl Screen for Calendar {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        let day = match action {
            Action::Confirm => return of_day(self.mode, self.chosen, world),
            Action::Back => return daily(self.mode, world),
            Action::Move(side) => self.chosen.plus_days(side.delta().0 + 7 * side.delta().1),
            Action::StepBack => self.chosen.plus_months(-1),
            Action::StepForward => self.chosen.plus_months(1),
            _ => self.chosen,
        };
        self.chosen = Day::from_seed(day.min(self.today).seed()).unwrap_or(self.chosen);
        Next::Stay
    }

    fn point(&mut self, _: usize, entry: usize) {
        self.chosen = self.days().get(entry).copied().flatten().unwrap_or(self.chosen);
    }

    /// One to the day's screen, in whose place it stands, and one from there.
    fn depth(&self) -> usize {
        2
    }

    fn view(&self, _: &World) -> View<'_> {
        let days = self.days();
        let list = List {
            columns: Day::WEEKDAYS.map(|it| Column { name: &it[..3], is_numeric: false }).into(),
            entries: days
                .iter()
                .map(|day| day.map(|it| self.entry(it)).unwrap_or_default())
                .collect(),
            selected: days.iter().position(|&day| day == Some(self.chosen)).unwrap_or(0),
            ..List::default()
        };
        View {
            layout: Layout::Grid,
            title: self.mode.title().to_uppercase(),
            subtitle: self.chosen.month_in_words(),
            lists: vec![list],
            note: Some(Tone::Quiet.of(self.entry(self.chosen).note)),
            hints: vec![
                Hint::of(Action::STEER, "day"),
                Hint::of(&[Action::StepBack, Action::StepForward], "month"),
                Action::Confirm.does("open"),
                Action::Back.does("back"),
            ],
            ..View::default()
        }
    }
}

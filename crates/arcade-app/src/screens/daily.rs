//! The days of a dated mode: how the player and their friends stand on each, and the way in.

use arcade_replay::PlayedBy;
use arcade_text::counted;

use super::arrivals::open_message;
use super::calendar::calendar;
use super::menu::Menu;
use super::overlay::look_up;
use super::play;
use super::scores::act_on;
use super::screen::{Next, Screen};
use crate::input::Action;
use crate::library::{Catalogue, Row, Standings};
use crate::modes::{Day, Game, Mode, Table};
use crate::view::{Column, Entry, Hint, Layout, List, Tabs, Tone, View};
use crate::world::World;

enum Choice {
    Continue(Row),
    Play(Day),
    Calendar,
    Open(Row),
}

struct Daily {
    mode: Mode,
    today: Day,
    /// Today's table and each other that has a game, the oldest first.
    tables: Vec<Table>,
    shown: usize,
    record: String,
    columns: Vec<Column>,
    menu: Menu<Choice>,
}

pub fn daily(mode: Mode, world: &World) -> Next {
    of_day(mode, world.today(), world)
}

pub fn of_day(mode: Mode, day: Day, world: &World) -> Next {
    of_table(mode, Table::of_day(mode.about().table, day), 0, world)
}

fn of_table(mode: Mode, table: Table, selected: usize, world: &World) -> Next {
    let (today, own) = (world.today(), table.clone());
    let ask =
        async move |games: &mut Catalogue| (games.standings(&own, today).await, games.days(&own));
    look_up(world, ask, move |(standings, mut tables), _| {
        let Standings { attempts, streak, unfinished, rows } = standings;
        let todays = Table::of_day(mode.about().table, today);
        let is_puzzle = mode.about().game == Game::Puzzle;
        let (solved, streak) =
            (if attempts > 0 { "solved" } else { "unsolved" }, counted(streak, "day"));
        let attempts = counted(attempts, "attempt");
        let record = match (table == todays, is_puzzle) {
            (true, true) => format!("{solved}, a streak of {streak}"),
            (false, true) => solved.into(),
            (true, false) => format!("{attempts} today, a streak of {streak}"),
            (false, false) => format!("Not today's garden: {attempts}"),
        };
        // Without the result and the day, which are the same in every row.
        let columns = Row::columns(&rows)[..4].into();
        tables.retain(|it| ![&table, &todays].contains(&it));
        for table in [&table, &todays] {
            if !tables.contains(table) {
                tables.insert(tables.partition_point(|it| it.day() <= table.day()), table.clone());
            }
        }
        let resume = |row: Row| {
            let (count, noun) = if is_puzzle {
                (row.game.result().steps, "move")
            } else {
                (row.label.score, "point")
            };
            (Entry::from(format!("Continue, with {}", counted(count, noun))), Choice::Continue(row))
        };
        // A Daily on the earlier levels can only be raced.
        // A puzzle has one game in progress, which has a restart of its own.
        let day = table
            .day()
            .filter(|_| table.game == todays.game && !(is_puzzle && unfinished.is_some()));
        let play = day.map(|day| {
            (if day == today { "Play" } else { "Play this day" }.into(), Choice::Play(day))
        });
        let rows = (1..).zip(rows).map(|(place, row)| (row.entry(place), Choice::Open(row)));
        let calendar = is_puzzle.then(|| ("Calendar".into(), Choice::Calendar));
        let ways_in = unfinished.map(resume).into_iter().chain(play).chain(calendar);
        let menu = Menu::new(ways_in.chain(rows)).at(selected);
        let shown = tables.iter().position(|it| *it == table).unwrap_or_default();
        Next::replace(Daily { mode, today, tables, shown, record, columns, menu })
    })
}

impl Daily {
    /// So many days on, counting round.
    fn show(&self, by: usize, selected: usize, world: &World) -> Next {
        of_table(
            self.mode,
            self.tables[(self.shown + by) % self.tables.len()].clone(),
            selected,
            world,
        )
    }
}

impl Screen for Daily {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        self.menu.act(action);
        match (action, self.menu.selected()) {
            (Action::Back, _) => Next::Back,
            (Action::LEFT, _) => self.show(self.tables.len() - 1, 0, world),
            (Action::RIGHT, _) => self.show(1, 0, world),
            (_, Some(Choice::Open(row))) => act_on(row, action, world),
            (Action::Confirm, Some(Choice::Continue(row))) => play::resume(row.clone(), world),
            (Action::Confirm, Some(Choice::Calendar)) => {
                calendar(self.mode, self.tables[self.shown].day().unwrap_or(self.today), world)
            }
            (Action::Confirm, Some(&Choice::Play(day))) => {
                play::dated(self.mode, day, PlayedBy::Player)
            }
            _ => Next::Stay,
        }
    }

    fn point(&mut self, _: usize, entry: usize) {
        self.menu.select(entry);
    }

    fn paste(&mut self, text: &str, world: &mut World) -> Next {
        open_message(text, world)
    }

    fn come_back(&mut self, world: &mut World) -> Next {
        self.show(0, self.menu.index(), world)
    }

    /// Its clock runs.
    fn is_moving(&self) -> bool {
        true
    }

    fn tick(&mut self, world: &mut World) -> Next {
        let is_stale = std::mem::replace(&mut self.today, world.today()) != self.today;
        if is_stale { daily(self.mode, world) } else { Next::Stay }
    }

    fn view(&self, world: &World) -> View<'_> {
        let minutes = Day::seconds_left(world.now()).div_ceil(60);
        let next = format!("The next one comes in {} h {} min.", minutes / 60, minutes % 60);
        let if_empty = match world.can().links {
            true => "Open a friend's link and keep their game, to compare.",
            false => "Paste a friend's code here and keep their game, to compare.",
        };
        let mut hints = vec![Hint::choose()];
        hints.extend((self.tables.len() > 1).then(|| Hint::of(Action::LEFT_RIGHT, "day")));
        match self.menu.selected() {
            Some(Choice::Open(_)) => {
                hints.extend([Action::Confirm.does("open"), Action::Share.does("share")])
            }
            Some(Choice::Calendar) => hints.push(Action::Confirm.does("open")),
            _ => hints.push(Action::Confirm.does("play")),
        }
        hints.push(Action::Back.does("menu"));
        let names: Vec<String> =
            self.tables.iter().flat_map(Table::day).map(|it| it.to_string()).collect();
        View {
            layout: Layout::Table,
            title: self.mode.title().to_uppercase(),
            subtitle: format!("{}: {}", names[self.shown], self.record),
            tabs: (names.len() > 1).then_some(Tabs { names, chosen: self.shown }),
            lists: vec![List { columns: self.columns.clone(), if_empty, ..self.menu.list() }],
            note: Some(Tone::Quiet.of(next)),
            hints,
            ..View::default()
        }
    }
}

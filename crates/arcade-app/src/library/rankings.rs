//! What the screens ask of the stored games.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use arcade_replay::{PlayedBy, Status};

use super::catalogue::{Catalogue, Owner, Row};
use super::daily::Day;
use super::label::Label;
use super::table::Table;

/// The places in a table.
pub const PLACES: usize = 10;

/// One day's Daily.
pub struct Standings {
    /// The player's finished games.
    pub attempts: usize,
    /// The days in a row on which the player has finished that day's game, up to this one or the one
    /// before.
    pub streak: usize,
    /// Everyone's best, the highest first.
    pub rows: Vec<Row>,
}

/// Of equal scores, the earlier is the better.
fn by_score(label: &Label) -> impl Ord + use<> {
    (Reverse(label.score), label.played_at)
}

fn is_own(_: &Label, owner: &Owner, _: &[Row]) -> bool {
    *owner == Owner::Player
}

fn is_saved_game(label: &Label) -> bool {
    label.status == Status::Unfinished
}

/// `table` may be the list of all days.
fn counts_in(table: &Table) -> impl Fn(&Label) -> bool {
    move |label| {
        label.is_score()
            && (label.table == *table || label.table.is_daily() && label.table.list() == *table)
    }
}

impl Catalogue<'_> {
    /// The tables that have scores, the most recently played first.
    pub fn tables(&self) -> Vec<Table> {
        let mut labels: Vec<&Label> = self.labels().filter(|label| label.is_score()).collect();
        labels.sort_unstable_by_key(|&label| (Reverse(label.played_at), &label.table));
        let (mut seen, lists) = (HashSet::new(), labels.into_iter().map(|it| it.table.list()));
        lists.filter(|table| seen.insert(table.clone())).collect()
    }

    /// The best of a table, and after them the player's own best, if friends have every place. Of
    /// daily games, only each person's best of each day counts.
    pub fn best(&mut self, table: &Table) -> Vec<Row> {
        let is_unbeaten = |label: &Label, owner: &Owner, rows: &[Row]| {
            let beats = |row: &Row| row.label.table == label.table && row.owner == *owner;
            !(label.table.is_daily() && rows.iter().any(beats))
        };
        let mut rows = self.first(PLACES, counts_in(table), by_score, is_unbeaten);
        if rows.iter().all(|row| row.owner != Owner::Player) {
            rows.extend(self.own_best(table));
        }
        rows
    }

    pub fn own_best(&mut self, table: &Table) -> Option<Row> {
        let counts = counts_in(table);
        self.first(1, |label| !label.is_kept && counts(label), by_score, is_own).pop()
    }

    /// The player's newest finished game.
    pub fn newest(&mut self) -> Option<Row> {
        self.first(1, Label::is_score, |label| Reverse(label.played_at), is_own).pop()
    }

    /// The newest saved games: the player's own, then the autopilot's.
    pub fn saved(&mut self, count: usize) -> Vec<Row> {
        let order = |label: &Label| (label.played_by != PlayedBy::Player, Reverse(label.played_at));
        self.first(count, is_saved_game, order, is_own)
    }

    /// How many saved games are not opened yet.
    pub fn more_saved(&mut self) -> usize {
        self.own_labels(is_saved_game).iter().filter(|(_, is_open)| !is_open).count()
    }

    pub fn standings(&mut self, today: Day) -> Standings {
        let table = Table::daily(today);
        let rows = self.best(&table);
        let attempts = self.own_labels(counts_in(&table)).len();
        // A game that is begun before midnight may end after it.
        let is_on_time = |label: &Label| {
            let ended = Day::at(label.played_at);
            label.is_score()
                && label.table.day().is_some_and(|day| [ended, ended.before()].contains(&day))
        };
        let days: BTreeSet<Day> =
            self.own_labels(is_on_time).iter().filter_map(|it| it.0.table.day()).collect();
        let last = if days.contains(&today) { today } else { today.before() };
        let streak = std::iter::successors(Some(last), |day| Some(day.before()));
        Standings { attempts, streak: streak.take_while(|day| days.contains(day)).count(), rows }
    }
}

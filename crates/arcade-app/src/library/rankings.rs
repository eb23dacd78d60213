//! What the screens ask of the stored games.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::io;

use arcade_replay::{PlayedBy, PlayerName, Status};

use super::catalogue::{Catalogue, Entry, Order};
use super::head::Head;
use super::label::Label;
use super::owners::{self, Owner};
use super::played::Played;
use super::row::Row;
use crate::games::AnyConfig;
use crate::modes::{Day, Table};

/// The places in a table.
pub const PLACES: usize = 10;

/// One day's Daily.
pub struct Standings {
    /// The player's finished games.
    pub attempts: usize,
    /// The days in a row on which the player has finished that day's game, up to this one or the one
    /// before.
    pub streak: usize,
    /// The player's newest.
    pub unfinished: Option<Row>,
    /// Everyone's best, the highest first.
    pub rows: Vec<Row>,
}

/// Where a game is stored.
#[derive(Clone)]
pub struct Shelved {
    pub owner: Owner,
    pub files: Vec<String>,
}

/// How many games of [unknown owner](Owner::Unknown) bear each name, or none.
pub type Unclaimed = BTreeMap<Option<PlayerName>, usize>;

/// Of equal scores, the earlier is the better. Different puzzles cannot be compared, so a list of them has
/// the latest first.
fn by_score(label: &Label) -> Order {
    [
        if label.table.is_of_puzzles() { !label.table.options } else { 0 },
        !label.score,
        label.played_at,
    ]
}

fn newest_first(label: &Label) -> Order {
    [!label.played_at, 0, 0]
}

fn is_own(games: &Catalogue, entry: &Entry, _: &[Row]) -> bool {
    games.owner(entry) == Owner::Player
}

fn is_saved_game(label: &Label) -> bool {
    label.status == Status::Unfinished
}

/// `table` may be the list of all days.
fn counts_in(table: &Table) -> impl Fn(&Label) -> bool {
    move |label| label.is_score() && (label.table == *table || label.table.list() == *table)
}

/// Of daily games, only each person's best of each day counts. Friends with no name may be many.
fn is_unbeaten(games: &Catalogue, entry: &Entry, rows: &[Row]) -> bool {
    let is_same_person =
        |row: &Row| match [games.owner(entry), row.owner].map(|it| it == Owner::Player) {
            [false, false] => games.name(entry).is_some_and(|name| Some(name) == row.game.name()),
            [first, second] => first && second,
        };
    let beats = |row: &Row| row.label.table == entry.label.table && is_same_person(row);
    !(entry.label.table.is_in_a_list() && rows.iter().any(beats))
}

impl Catalogue {
    /// The tables that have scores, the most recently played first.
    pub fn tables(&self) -> Vec<Table> {
        let labels = self.entries.iter().map(|entry| &entry.label);
        let mut labels: Vec<&Label> = labels.filter(|label| label.is_score()).collect();
        labels.sort_unstable_by_key(|&label| (Reverse(label.played_at), &label.table));
        let (mut seen, lists) = (HashSet::new(), labels.into_iter().map(|it| it.table.list()));
        lists.filter(|table| seen.insert(table.clone())).collect()
    }

    /// The best of a table, and after them the player's own best, if friends have every place.
    pub async fn best(&mut self, table: &Table) -> Vec<Row> {
        let mut rows = self.first(PLACES, &counts_in(table), by_score, &is_unbeaten).await;
        if rows.iter().all(|row| row.owner != Owner::Player) {
            rows.extend(self.own_best(table).await);
        }
        rows
    }

    pub async fn own_best(&mut self, table: &Table) -> Option<Row> {
        self.first(1, &counts_in(table), by_score, &is_own).await.pop()
    }

    /// A game's place in a table, counted from 1.
    pub async fn rank(&mut self, game: &Played, table: &Table) -> Option<usize> {
        let rows = self.best(table).await;
        Some(rows.iter().take(PLACES).position(|row| row.game.recording == game.recording)? + 1)
    }

    /// The player's newest game in a table, finished or not.
    pub async fn latest(&mut self, table: &Table) -> Option<Row> {
        let is_wanted = |it: &Label| it.table == *table && it.played_by == PlayedBy::Player;
        // Within one second, a game that is unfinished was begun after one that has ended.
        self.first(1, &is_wanted, |it| [!it.played_at, it.is_score().into(), 0], &is_own)
            .await
            .pop()
    }

    /// The tables of a list in which the player has a game, and whether one is finished. Nothing is opened.
    pub fn visited(&self, list: &Table) -> BTreeMap<u64, bool> {
        let mut visited = BTreeMap::new();
        for Entry { label, .. } in
            self.own(|it| it.table.list() == *list && it.played_by == PlayedBy::Player)
        {
            *visited.entry(label.table.options).or_default() |= label.is_score();
        }
        visited
    }

    /// The player's newest finished game.
    pub async fn newest(&mut self) -> Option<Row> {
        self.first(1, &Label::is_score, newest_first, &is_own).await.pop()
    }

    /// The newest saved games: the player's own, then the autopilot's.
    pub async fn saved(&mut self, count: usize) -> Vec<Row> {
        let order =
            |label: &Label| [(label.played_by != PlayedBy::Player).into(), !label.played_at, 0];
        self.first(count, &is_saved_game, order, &is_own).await
    }

    /// How many saved games are not opened yet.
    pub fn more_saved(&self) -> usize {
        self.own(is_saved_game).filter(|entry| !entry.is_open()).count()
    }

    /// The table of each day of one Daily that has a game, the oldest first.
    pub fn days(&self, like: &Table) -> Vec<Table> {
        let labels = self.entries.iter().map(|entry| &entry.label);
        let labels = labels.filter(|it| {
            it.table.day().is_some()
                && it.table.is_of_the_game_of(like)
                && it.played_by == PlayedBy::Player
        });
        let mut days: Vec<Table> = Vec::new();
        for Label { table, .. } in labels {
            if let Err(place) = days
                .binary_search_by_key(&(table.options, &table.game), |it| (it.options, &it.game))
            {
                days.insert(place, table.clone());
            }
        }
        days
    }

    pub async fn standings(&mut self, table: &Table, today: Day) -> Standings {
        let rows = self.best(table).await;
        let is_unfinished = |it: &Label| {
            is_saved_game(it) && it.table == *table && it.played_by == PlayedBy::Player
        };
        let unfinished = self.first(1, &is_unfinished, newest_first, &is_own).await.pop();
        let attempts: HashSet<&Label> = self.own(counts_in(table)).map(|it| &it.label).collect();
        // A game that is begun before midnight may end after it.
        let is_on_time = |label: &Label| {
            let ended = Day::at(label.played_at);
            label.is_score()
                && label.table.is_of_the_game_of(table)
                && label.table.day().is_some_and(|day| [ended, ended.before()].contains(&day))
        };
        let days: BTreeSet<Day> =
            self.own(is_on_time).filter_map(|it| it.label.table.day()).collect();
        let last = if days.contains(&today) { today } else { today.before() };
        let streak = std::iter::successors(Some(last), |day| Some(day.before()));
        let streak = streak.take_while(|day| days.contains(day)).count();
        Standings { attempts: attempts.len(), streak, unfinished, rows }
    }

    /// This game, as far as the player has played it here.
    pub async fn furthest(&mut self, game: &Played) -> Option<Row> {
        let (own, (_, seed)) = (Label::of_played(game), AnyConfig::of(&game.recording).ok()?);
        let may_follow = |label: &Label| {
            label.table == own.table && label.score >= own.score && label.played_at >= own.played_at
        };
        let follows = |games: &Self, entry: &Entry, _: &[Row]| {
            let head = entry.file.as_ref().map(|file| Head::read(&games.host, file));
            head.and_then(|head| head.seed).is_none_or(|it| it == seed)
                && games.owner(entry) == Owner::Player
                && games.recording(entry).is_some_and(|it| it.continues(&game.recording))
        };
        let rows = self.first(usize::MAX, &may_follow, newest_first, &follows).await;
        rows.into_iter().max_by_key(|row| row.game.result().steps)
    }

    /// This very game, with or without its name.
    pub fn find(&self, game: &Played) -> Option<Shelved> {
        let mut copies = self.copies_of(&game.recording, &Label::of_played(game));
        let owner = copies.iter().map(|entry| self.owner(entry)).min_by_key(|&it| it as u8)?;
        copies.retain(|entry| [owner, Owner::Unknown].contains(&self.owner(entry)));
        let files = copies.iter().filter_map(|entry| entry.file.clone()).collect();
        Some(Shelved { owner, files })
    }

    /// Whether a save of the player's holds it. A file that a person has named may be a friend's, even
    /// where it counts as the player's.
    pub fn is_played_here(&self, game: &Played) -> bool {
        let copies = self.copies_of(&game.recording, &Label::of_played(game));
        copies.iter().any(|it| self.owner(it) == Owner::Player && it.has_own_name())
    }

    fn of_unknown_owner(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| self.owner(entry) == Owner::Unknown)
    }

    pub fn unclaimed(&self) -> Unclaimed {
        let mut counts = Unclaimed::new();
        self.of_unknown_owner()
            .for_each(|it| *counts.entry(self.name(it).cloned()).or_default() += 1);
        counts
    }

    /// Makes the games of unknown owner that bear this name the player's, and counts them.
    pub fn claim(&self, name: Option<&PlayerName>) -> io::Result<usize> {
        let games = self.of_unknown_owner().filter(|entry| self.name(entry) == name);
        let claims: Vec<_> = games.map(|entry| (entry.label.clone(), name.cloned())).collect();
        if claims.is_empty() {
            Ok(0)
        } else {
            owners::claim(&self.host, &claims).map(|_| claims.len())
        }
    }
}

use std::cell::RefCell;

use arcade_text::words::PUZZLE;
use puzzle_core::{Generator, Grade, Puzzle};

use super::{About, Day, Door, path};
use crate::games::AnyConfig;
use crate::job::{Job, Progress};

pub const ABOUT: About = About {
    id: "daily",
    table: "puzzle.daily",
    name: "Daily",
    title: || format!("Daily {PUZZLE}"),
    note: || "Today's puzzle, the same for everyone. Monday's is the easiest.".into(),
    label: "Daily",
    door: Door::Dated(|day| AnyConfig::Puzzle(puzzle_of(day))),
    // A recording does not say that it is a Daily, and so cannot claim it falsely.
    has: |config, seed| {
        let AnyConfig::Puzzle(puzzle) = config else { return false };
        Day::from_seed(seed).is_some_and(|day| puzzle_of(day) == *puzzle)
    },
    ..path::ABOUT
};

const MOST_KEPT: usize = 64;

thread_local! {
    /// It changes no result. Each row of a day's table must be held against that day's puzzle, and
    /// making one can take a slow phone most of a second.
    static MADE: RefCell<Vec<(Day, Puzzle)>> = RefCell::default();
}

fn puzzle_of(day: Day) -> Puzzle {
    Job::new(async move |progress| make(day, &progress).await).finish()
}

pub async fn make(day: Day, progress: &Progress) -> Puzzle {
    let kept = MADE.with_borrow(|made| made.iter().find(|it| it.0 == day).map(|it| it.1.clone()));
    if let Some(puzzle) = kept {
        return puzzle;
    }
    let mut generator = Generator::new(day.seed(), Grade::of_day(day.seed()));
    loop {
        if let Some(puzzle) = generator.step() {
            MADE.with_borrow_mut(|made| {
                made.truncate(MOST_KEPT);
                made.insert(0, (day, puzzle.clone()));
            });
            return puzzle;
        }
        progress.pause().await;
    }
}

//! A hint.

use arcade_replay::Recorder;
use puzzle_core::{Input, State, Verdict};

use crate::games::puzzle::prove;
use crate::job::Job;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Advice {
    /// The first of the fewest moves that solve it from here, and how many those are.
    Play(Input, usize),
    /// It could last be solved so many moves ago.
    Undo(u64),
    /// Nor could it at its start.
    Hopeless,
    /// The search has reached its bound.
    Unsure,
}

pub fn advise(game: Recorder<State>) -> Job<Advice> {
    Job::new(async move |progress| {
        match prove(game.state(), &progress).await {
            Verdict::Solvable(moves) => {
                return Advice::Play(moves.first().copied().flatten(), moves.len());
            }
            Verdict::Unknown => return Advice::Unsure,
            Verdict::Impossible => {}
        }
        // What is lost stays lost, so the first lost position can be found by halving.
        let now = game.state().steps();
        let (mut unknown_from, mut lost_from) = (0, now);
        while unknown_from < lost_from {
            let (mut earlier, middle) = (game.clone(), unknown_from.midpoint(lost_from));
            earlier.rewind(middle);
            match prove(earlier.state(), &progress).await {
                Verdict::Solvable(_) => unknown_from = middle + 1,
                Verdict::Impossible => lost_from = middle,
                Verdict::Unknown => return Advice::Unsure,
            }
        }
        if lost_from == 0 { Advice::Hopeless } else { Advice::Undo(now + 1 - lost_from) }
    })
}

use arcade_art::{Ink, PuzzleAnimation};
use arcade_replay::{AnyRecording, PlayedBy, Recording};
use arcade_text::{Level, counted};
use puzzle_core::{Events, Input, Puzzle, Solver, State, Verdict};

use super::cabinet::{Cabinet, Controls, Ending};
use super::{AnyConfig, Story};
use crate::input::Action;
use crate::job::Progress;
use crate::view::{Figure, Hint, Text, Tone};

/// The most that a screen searches, which takes 14 MB. A generated puzzle needs under 2,500.
const MOST_STATES: u32 = 500_000;
const STATES_A_SLICE: u32 = 2000;

pub async fn prove(state: &State, progress: &Progress) -> Verdict {
    let mut solver = Solver::new(state, MOST_STATES);
    while solver.search(STATES_A_SLICE).is_none() {
        progress.reach(solver.states().into(), MOST_STATES.into()).await;
    }
    solver.finish()
}

pub fn par_of(verdict: &Verdict) -> Option<u64> {
    if let Verdict::Solvable(moves) = verdict { Some(moves.len() as u64) } else { None }
}

impl Cabinet for State {
    type Animation = PuzzleAnimation;
    type Controls = NoControls;

    fn into_any(recording: Recording<State>) -> AnyRecording {
        recording.into()
    }

    fn any_config(puzzle: Puzzle) -> AnyConfig {
        AnyConfig::Puzzle(puzzle)
    }

    /// Where it went wrong would spoil it for a friend.
    fn note(&self, _: Events, _: &mut Story) {}

    fn figures(&self, _: Option<&NoControls>) -> Vec<Vec<Figure>> {
        let dewdrops = Figure::words("DEW", self.dewdrops().count(), Ink::Teal);
        vec![vec![Figure::words("MOVES", self.steps(), Ink::Soot)], vec![dewdrops]]
    }

    fn level_in_play(&self) -> Option<Level> {
        Some(Level::Puzzle(self.config().clone()))
    }

    fn tally(&self) -> u64 {
        self.steps()
    }

    fn verdict(&self) -> Text {
        if self.is_solved() { Tone::Good.of("SOLVED!") } else { Tone::Bad.of("CAUGHT") }
    }

    fn score_in_words(&self) -> String {
        counted(self.steps(), "move")
    }

    fn ending(&self) -> Ending {
        Ending::Menu { again: "Try again" }
    }
}

/// Each key is a move at once, so there is nothing to keep until a step is due.
pub struct NoControls;

impl Controls<State> for NoControls {
    fn new(_: PlayedBy) -> Self {
        Self
    }

    fn act(&mut self, _: Action, _: &State) {}

    fn next_input(&mut self, _: &State) -> Input {
        None
    }

    fn hints(&self, _: &State) -> Vec<Hint> {
        Vec::new()
    }

    fn forget(&mut self) {}
}

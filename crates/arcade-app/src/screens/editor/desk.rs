//! A draft with its history, and what is known of it. Painting never waits for that.

use arcade_core::Position;
use arcade_text::Level;
use puzzle_core::Input;

use crate::drafts::{Brush, Draft, Fault, Findings, Grid, examine, try_out};
use crate::job::{Job, SLICE_MILLIS};
use crate::library::{LevelFile, StoredDraft};
use crate::modes::Game;
use crate::view::{Text, Tone};
use crate::world::World;

const MOST_UNDOS: usize = 200;
/// A drag is stored once it rests for so long, and not for each tile.
const REST_TICKS: u32 = 12;

pub struct Desk {
    pub stored: StoredDraft,
    past: Vec<Grid>,
    undone: Vec<Grid>,
    /// The ticks until it is stored, if it has changed.
    store_in: Option<u32>,
    /// It could not be stored.
    pub is_in_danger: bool,
    /// As it was opened, unless that was a draft.
    original: Option<Grid>,
    examining: Option<Job<Findings>>,
    /// They may be of a moment ago, while it is examined.
    findings: Findings,
    trying: Option<Job<(Text, Option<Vec<Input>>)>>,
    verdict: Option<Text>,
    pub solution: Option<Vec<Input>>,
}

impl Desk {
    pub fn new(stored: StoredDraft) -> Self {
        let examining = Some(examine(stored.draft.grid.clone()));
        let original = stored.name.is_none().then(|| stored.draft.grid.clone());
        let (past, undone, store_in, is_in_danger, findings, trying, verdict, solution) =
            Default::default();
        Self {
            stored,
            past,
            undone,
            store_in,
            is_in_danger,
            original,
            examining,
            findings,
            trying,
            verdict,
            solution,
        }
    }

    pub fn grid(&self) -> &Grid {
        &self.stored.draft.grid
    }

    /// One step for undo, unless it changes nothing.
    pub fn change(&mut self, change: impl FnOnce(&mut Grid), world: &mut World) {
        let mut grid = self.grid().clone();
        change(&mut grid);
        if grid != *self.grid() {
            self.past.drain(..self.past.len().saturating_sub(MOST_UNDOS));
            self.past.push(self.grid().clone());
            self.undone.clear();
            self.replace(grid, world);
        }
    }

    /// The stroke goes on from one tile to another. `before` is the grid as the stroke found it.
    pub fn drag(&mut self, brush: Brush, [from, to]: [Position; 2], before: &Grid) {
        let mut grid = if brush.spreads() { self.grid() } else { before }.clone();
        // A quick finger skips tiles.
        let length = (to.x - from.x).abs().max((to.y - from.y).abs()).max(1);
        for done in if brush.spreads() { 1 } else { length }..=length {
            let between = |from: i32, to: i32| from + (to - from) * done / length;
            grid.paint(Position::new(between(from.x, to.x), between(from.y, to.y)), brush);
        }
        if grid == *self.grid() {
            return;
        } else if self.past.last() != Some(before) {
            self.past.push(before.clone());
        }
        self.undone.clear();
        self.store_in = Some(REST_TICKS);
        self.set(grid);
    }

    pub fn undo(&mut self, world: &mut World) {
        if let Some(grid) = self.past.pop() {
            self.undone.push(self.grid().clone());
            self.replace(grid, world);
        }
    }

    pub fn redo(&mut self, world: &mut World) {
        if let Some(grid) = self.undone.pop() {
            self.past.push(self.grid().clone());
            self.replace(grid, world);
        }
    }

    fn replace(&mut self, grid: Grid, world: &mut World) {
        self.set(grid);
        self.store(world);
    }

    fn set(&mut self, grid: Grid) {
        (self.examining, self.trying) = (Some(examine(grid.clone())), None);
        (self.stored.draft.grid, self.verdict, self.solution) = (grid, None, None);
    }

    /// As it is saved or sent. A player without a name may be the maker of a file, and is not that of a code.
    pub fn signed(&self, world: &World) -> Draft {
        let (mut draft, own) = (self.stored.draft.clone(), world.settings().name.as_ref());
        if self.original.as_ref() != Some(self.grid())
            && (own.is_some() || self.stored.origin.0.is_empty())
        {
            draft.claim_for(own);
        }
        draft
    }

    pub fn store(&mut self, world: &mut World) {
        let failure = world.library.drafts().write(&mut self.stored).err();
        (self.store_in, self.is_in_danger) = (None, failure.is_some());
        world.notice = failure
            .map(|error| format!("Could not keep the draft: {error}"))
            .or(world.notice.take());
    }

    pub fn store_what_waits(&mut self, world: &mut World) {
        if self.store_in.is_some() || self.is_in_danger {
            self.store(world);
        }
    }

    /// It has been saved as `draft` in `file`.
    pub fn drop_the_draft(&mut self, draft: Draft, file: &LevelFile, world: &World) {
        world.library.drafts().remove(&mut self.stored);
        (self.stored.draft, self.stored.origin) = (draft, (file.place(), file.checksum()));
        (self.store_in, self.is_in_danger) = (None, false);
    }

    pub fn is_busy(&self) -> bool {
        self.examining.is_some() || self.trying.is_some() || self.store_in.is_some()
    }

    pub fn tick(&mut self, world: &mut World) {
        match &mut self.store_in {
            Some(0) => self.store(world),
            Some(ticks) => *ticks -= 1,
            None => {}
        }
        if let Some(findings) =
            self.examining.as_mut().and_then(|it| world.run_for(SLICE_MILLIS, it))
        {
            self.take(findings, world);
        } else if let Some((verdict, solution)) =
            self.trying.as_mut().and_then(|it| world.run_for(SLICE_MILLIS, it))
        {
            (self.trying, self.verdict, self.solution) = (None, Some(verdict), solution);
        }
    }

    fn take(&mut self, findings: Findings, world: &World) {
        self.trying =
            findings.level.clone().map(|level| try_out(level, world.settings().difficulty()));
        (self.examining, self.findings) = (None, findings);
    }

    /// The error says what it lacks to be one.
    pub fn level(&mut self, world: &World) -> Result<Level, String> {
        self.examining.take().map(Job::finish).into_iter().for_each(|it| self.take(it, world));
        let first = || self.faults().first().map(|it| it.words.clone()).unwrap_or_default();
        self.findings.level.clone().ok_or_else(first)
    }

    pub fn faults(&self) -> &[Fault] {
        &self.findings.faults
    }

    /// Of the tile at the `cursor`, if that is at fault, and else of the whole.
    pub fn status(&self, cursor: Position) -> Text {
        let own = self.faults().iter().find(|fault| fault.tiles.contains(&cursor));
        match (
            own.or(self.faults().first().filter(|_| self.findings.level.is_none())),
            &self.verdict,
        ) {
            (Some(fault), _) if self.faults().len() > 1 => {
                Tone::Bad.of(format!("{} (1 of {})", fault.words, self.faults().len()))
            }
            (Some(fault), _) => Tone::Bad.of(&fault.words),
            (None, Some(verdict)) => verdict.clone(),
            _ if self.grid().game == Game::Puzzle => Tone::Quiet.of("Still looking..."),
            _ => Tone::Quiet.of("The autopilot is trying it..."),
        }
    }
}

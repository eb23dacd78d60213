//! Makes a puzzle by swapping the pieces of a random one, and keeping each swap that leaves it no
//! further from its grade.
//!
//! It is frozen: the same seed and grade give the same puzzle in every release. So are the models
//! of a player and the solver's count of states, on which its choices depend.

mod grade;
mod players;

use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use arcade_core::Rng;

use self::grade::Recipe;
pub use self::grade::{Grade, GradeError};
use self::players::{Players, UNREACHED, distances};
use crate::puzzle::Ground;
use crate::tile::Tile;
use crate::{Direction, Piece, Puzzle, State, Verdict, solve};

/// A puzzle that takes more to prove is passed over, so that a slow phone can make any day's.
const MOST_STATES: u32 = 2500;
/// After so many swaps that gain nothing, it starts afresh.
const PATIENCE: u32 = 12;
/// After so many fresh starts it makes do with two machines, which is quicker. That bounds the slowest day.
const DEALS_IN_FULL: u32 = 40;

/// The first thing that is wrong with a puzzle, and by how much. The less, the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Flaw {
    /// A machine, the flower or the burrows make no difference to the par.
    Idle,
    Par(u32),
    WrongTurns(u32),
    Broken,
}

/// [`Puzzle::generate`] a candidate at a time, for a caller that must not freeze.
#[derive(Clone, Debug)]
pub struct Generator {
    grade: Grade,
    rng: Rng,
    pieces: Vec<Piece>,
    flaw: Flaw,
    patience: u32,
    deals: u32,
}

impl Generator {
    /// Stands before the first candidate.
    pub fn new(seed: u64, grade: Grade) -> Self {
        let (rng, pieces) = (Rng::new(seed), Vec::new());
        Self { grade, rng, pieces, flaw: Flaw::Broken, patience: 0, deals: 0 }
    }

    /// Tries one candidate, which takes a millisecond or two at most. The first puzzle that it returns
    /// is the seed's.
    pub fn step(&mut self) -> Option<Puzzle> {
        let recipe = self.grade.recipe();
        if self.patience == 0 {
            (self.pieces, self.flaw, self.patience) = (self.deal(recipe), Flaw::Broken, PATIENCE);
        }
        let mut pieces = self.pieces.clone();
        self.swap(&mut pieces);
        self.patience -= 1;
        match judge(&pieces, recipe) {
            Ok(puzzle) => return Some(puzzle),
            Err(flaw) if flaw < self.flaw => {
                (self.pieces, self.flaw, self.patience) = (pieces, flaw, PATIENCE);
            }
            Err(flaw) if flaw == self.flaw => self.pieces = pieces,
            Err(_) => {}
        }
        None
    }

    fn draw(&mut self, bound: usize) -> usize {
        self.rng.below(bound as u32) as usize
    }

    fn shuffled<T>(&mut self, mut things: Vec<T>) -> Vec<T> {
        (1..things.len()).for_each(|last| things.swap(last, self.draw(last + 1)));
        things
    }

    fn deal(&mut self, recipe: &Recipe) -> Vec<Piece> {
        self.deals += 1;
        let count = if self.deals > DEALS_IN_FULL { 2 } else { recipe.machines };
        let roller = Piece::Roller(Direction::from_index(self.draw(4)));
        let machines = self.shuffled(vec![Piece::Mower, Piece::Clippers, roller, Piece::Sprinkler]);
        let extras = self.shuffled(vec![&[Piece::Flower][..], &[Piece::Burrow; 2]]);
        let mut pieces = [
            &[Piece::Pip][..],
            &machines[..count],
            &extras[..recipe.extras].concat(),
            &vec![Piece::Dewdrop; recipe.dewdrops],
            &vec![Piece::Hedge; recipe.hedges],
        ]
        .concat();
        pieces.resize(recipe.side * recipe.side, Piece::Path);
        self.shuffled(pieces)
    }

    fn swap(&mut self, pieces: &mut [Piece]) {
        loop {
            let (one, other) = (self.draw(pieces.len()), self.draw(pieces.len()));
            if pieces[one] != pieces[other] {
                return pieces.swap(one, other);
            }
        }
    }
}

fn gap(value: u32, range: &RangeInclusive<u32>) -> u32 {
    value.abs_diff(value.clamp(*range.start(), *range.end()))
}

/// `None` if it is unknown, and `Some(None)` if it is impossible.
fn shortest(puzzle: &Puzzle) -> Option<Option<u32>> {
    match solve(&State::new(puzzle, 0), MOST_STATES) {
        Verdict::Solvable(moves) => Some(Some(moves.len() as u32)),
        Verdict::Impossible => Some(None),
        Verdict::Unknown => None,
    }
}

/// The cheap tests come first.
fn judge(pieces: &[Piece], recipe: &Recipe) -> Result<Puzzle, Flaw> {
    let puzzle = Puzzle::from_pieces(recipe.side, pieces).map_err(|_| Flaw::Broken)?;
    let (state, reach) = (State::new(&puzzle, 0), distances(&puzzle, puzzle.start.pip));
    let is_cut_off =
        |tile: Tile| puzzle.ground(tile) != Ground::HEDGE && reach[tile.index()] == UNREACHED;
    if Tile::all().any(is_cut_off) {
        return Err(Flaw::Broken);
    }
    let players = Players::new(&state);
    let most_tries = recipe.wrong_turns.end() + 2 * recipe.par.end();
    match gap(players.wrong_turns(most_tries).ok_or(Flaw::Broken)?, &recipe.wrong_turns) {
        0 if players.greed_can_win() => return Err(Flaw::WrongTurns(0)),
        0 => {}
        gap => return Err(Flaw::WrongTurns(gap)),
    }
    let par = shortest(&puzzle).flatten().ok_or(Flaw::Broken)?;
    if let gap @ 1.. = gap(par, &recipe.par) {
        return Err(Flaw::Par(gap));
    }
    let is_idle = |piece: Piece| {
        // Machines cannot enter a burrow, so without it there is a hedge.
        let gone = if piece == Piece::Burrow { Piece::Hedge } else { Piece::Path };
        let without: Vec<_> =
            pieces.iter().map(|&it| if it == piece { gone } else { it }).collect();
        let other = Puzzle::from_pieces(recipe.side, &without).ok().and_then(|it| shortest(&it));
        other.is_none_or(|other| other == Some(par))
    };
    let machines = pieces.iter().copied().filter(|piece| piece.machine().is_some());
    let extras = [Piece::Flower, Piece::Burrow].into_iter().filter(|it| pieces.contains(it));
    if machines.chain(extras).any(is_idle) { Err(Flaw::Idle) } else { Ok(puzzle) }
}

impl Puzzle {
    /// The same puzzle for a seed and a grade, on every platform and in every release. It can be
    /// solved, though not by greed, and taking away any machine, its flower or its burrows changes its
    /// par. [`Generator`] does the same in slices.
    pub fn generate(seed: u64, grade: Grade) -> Self {
        let mut generator = Generator::new(seed, grade);
        loop {
            if let Some(puzzle) = generator.step() {
                return puzzle;
            }
        }
    }

    /// The puzzle of a date such as 20270131.
    pub fn daily(date: u64) -> Self {
        Self::generate(date, Grade::of_day(date))
    }

    /// How hard it is, whatever its length. A model of a player heads for the nearest dewdrop, and
    /// when it is stuck goes back to the position that looks best of all that it has seen. These are
    /// the positions that it tries in vain. `None` if it finds no solution in `most_tries`.
    pub fn wrong_turns(&self, most_tries: u32) -> Option<u32> {
        Players::new(&State::new(self, 0)).wrong_turns(most_tries)
    }
}

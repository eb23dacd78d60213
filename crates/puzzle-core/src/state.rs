use core::fmt::{self, Write};

use crate::stance::Stance;
use crate::step::walk;
use crate::tile::Tile;
use crate::{
    Direction, Directions, Event, Events, Input, MachineKind, Piece, Position, Puzzle, Snapshot,
    machines, step,
};

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// It is Pip's move.
    Playing,
    /// He has drunk every dewdrop.
    Solved,
    /// A machine has reached him.
    Caught,
}

/// A machine in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Machine {
    /// Its habit.
    pub kind: MachineKind,
    /// Its tile.
    pub position: Position,
    /// The way that it has picked. Something may be in that way.
    pub heading: Option<Direction>,
    /// Where its coming turn will leave it, in a straight line from its tile. Pip's move changes that
    /// only if it ends the game or visits a flower.
    pub destination: Position,
}

/// A game of Tiptoe, in under 200 bytes. Copying it does not allocate.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct State {
    pub(crate) puzzle: Puzzle,
    pub(crate) stance: Stance,
    pub(crate) moves: u32,
}

impl State {
    /// The score of a solution with no moves.
    const FULL_MARKS: u64 = 1000;

    /// Starts a game. There is no luck, so the seed makes no difference: it is here because all
    /// engines have one.
    pub fn new(puzzle: &Puzzle, _seed: u64) -> Self {
        let mut stance = puzzle.start;
        machines::aim(puzzle, &mut stance, None);
        Self { puzzle: puzzle.clone(), stance, moves: 0 }
    }

    /// The same as [`State::new`] with this puzzle.
    pub fn reset(&mut self, seed: u64) {
        *self = Self::new(&self.puzzle, seed);
    }

    /// Does nothing. It is here so that all engines have it.
    pub fn reseed(&mut self, _seed: u64) {}

    /// The puzzle that it was started with.
    pub fn config(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Where the game stands.
    pub fn phase(&self) -> Phase {
        match self.stance.dewdrops() {
            0 => Phase::Solved,
            _ if self.stance.is_caught() => Phase::Caught,
            _ => Phase::Playing,
        }
    }

    /// Whether it is solved, or Pip is caught.
    pub fn is_over(&self) -> bool {
        self.phase() != Phase::Playing
    }

    /// Whether he has drunk every dewdrop.
    pub fn is_solved(&self) -> bool {
        self.phase() == Phase::Solved
    }

    /// The moves played, with the waits and the one that ended the game.
    pub fn steps(&self) -> u64 {
        self.moves.into()
    }

    /// 0 until it is solved. Then it is 1000 less the moves, and at least 1, so that more is better, as
    /// in the other games.
    pub fn score(&self) -> u64 {
        if self.is_solved() { Self::FULL_MARKS.saturating_sub(self.steps()).max(1) } else { 0 }
    }

    /// Pip's tile.
    pub fn pip(&self) -> Position {
        self.stance.pip.position()
    }

    /// The dewdrops that are left, in reading order.
    pub fn dewdrops(&self) -> impl Iterator<Item = Position> {
        self.items(self.stance.dewdrops())
    }

    /// The flowers that still have their pollen, in reading order.
    pub fn flowers(&self) -> impl Iterator<Item = Position> {
        self.items(self.stance.items & !self.stance.dewdrops())
    }

    fn items(&self, bits: u16) -> impl Iterator<Item = Position> {
        Tile::all().filter(move |&it| self.puzzle.ground(it).item() & bits != 0).map(Tile::position)
    }

    /// For how many more moves the machines doze.
    pub fn doze_left(&self) -> u8 {
        self.stance.doze
    }

    /// In the order of their turns.
    pub fn machines(&self) -> impl Iterator<Item = Machine> + use<> {
        let (now, mut next) = (self.stance, self.stance);
        if now.doze == 0 && !self.is_over() {
            machines::run(&self.puzzle, &mut next, None);
        }
        self.puzzle.kinds.into_iter().flatten().enumerate().map(move |(number, kind)| Machine {
            kind,
            position: now.machines[number].position(),
            heading: now.headings[number],
            destination: next.machines[number].position(),
        })
    }

    /// Whether a machine will run over this tile in its coming turn.
    pub fn is_threatened(&self, Position { x, y }: Position) -> bool {
        self.machines().any(|Machine { position: from, destination: to, .. }| {
            let is_between = |a: i32, b: i32, it| (a.min(b)..=a.max(b)).contains(&it);
            from != Position::new(x, y)
                && is_between(from.x, to.x, x)
                && is_between(from.y, to.y, y)
        })
    }

    /// The steps that Pip can take, whether they are safe or not. He can always wait. None once the
    /// game is over.
    pub fn legal_moves(&self) -> Directions {
        let is_open = |&side: &Direction| walk(&self.puzzle, &self.stance, side).is_some();
        Direction::ALL.into_iter().filter(|_| !self.is_over()).filter(is_open).collect()
    }

    /// For a search's visited set. Two states of one puzzle have the same key exactly if they differ
    /// in nothing but the count of moves. The numbers may change in a later release.
    pub fn position_key(&self) -> u64 {
        self.stance.key()
    }
}

/// The board as it stands, in the puzzle's letters. A machine hides what is under it.
impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, piece) in self.puzzle.pieces() {
            let machine = self.machines().find(|machine| machine.position == at);
            let shown = match (machine.map(|it| (it.kind, it.heading)), piece) {
                (Some((MachineKind::Mower, _)), _) => Piece::Mower,
                (Some((MachineKind::Clippers, _)), _) => Piece::Clippers,
                (Some((MachineKind::Sprinkler, _)), _) => Piece::Sprinkler,
                (Some((MachineKind::Roller, Some(heading))), _) => Piece::Roller(heading),
                _ if at == self.pip() => Piece::Pip,
                (_, Piece::Hedge | Piece::Burrow) => piece,
                _ if self.dewdrops().chain(self.flowers()).any(|it| it == at) => piece,
                _ => Piece::Path,
            };
            f.write_char(shown.letter())?;
            f.write_str(if at.x as usize + 1 == self.puzzle.width() { "\n" } else { "" })?;
        }
        Ok(())
    }
}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("State").field(&self.snapshot()).finish()
    }
}

arcade_core::__engine::impl_game!(State, Puzzle, Snapshot, step, Input, Events, Events::iter);

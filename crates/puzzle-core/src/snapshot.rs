use alloc::vec::Vec;

use arcade_core::__engine::check;
use arcade_core::Checksum;

use crate::puzzle::Ground;
use crate::stance::Stance;
use crate::tile::Tile;
use crate::{DOZE_MOVES, Direction, MachineKind, Piece, Position, Puzzle, RestoreError, State};

const VERSION: u32 = 1;

/// A state as plain data, to store or to edit. [`State::restore`] checks it.
///
/// A stored snapshot restores in every later release.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub struct Snapshot {
    /// The version of this format.
    pub version: u32,
    /// The [`fingerprint`](Puzzle::fingerprint) of its puzzle.
    pub config: u64,
    /// The moves played.
    pub steps: u32,
    /// Pip's tile.
    pub pip: Position,
    /// Each machine's tile and the way that it has picked, in the order of their turns.
    pub machines: Vec<(Position, Option<Direction>)>,
    /// Those that are left.
    pub dewdrops: Vec<Position>,
    /// Those that still have their pollen.
    pub flowers: Vec<Position>,
    /// For how many more moves the machines doze.
    pub doze_left: u8,
}

impl State {
    /// This state as plain data.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            version: VERSION,
            config: self.puzzle.fingerprint(),
            steps: self.moves,
            pip: self.pip(),
            machines: self.machines().map(|it| (it.position, it.heading)).collect(),
            dewdrops: self.dewdrops().collect(),
            flowers: self.flowers().collect(),
            doze_left: self.doze_left(),
        }
    }

    /// The state that a snapshot stands for. It is refused if it was taken with another puzzle, or a
    /// value is out of range or contradicts another. Whatever is accepted is safe to step, though play
    /// need not be able to reach it.
    pub fn restore(puzzle: &Puzzle, snapshot: &Snapshot) -> Result<Self, RestoreError> {
        if snapshot.version != VERSION {
            return Err(RestoreError::UnknownVersion(snapshot.version));
        }
        if snapshot.config != puzzle.fingerprint() {
            return Err(RestoreError::OtherConfig);
        }
        let tile = |at, field| {
            let open = Tile::at(at).filter(|&tile| puzzle.ground(tile) != Ground::HEDGE);
            open.ok_or(RestoreError::Invalid { field, problem: "is off the paths" })
        };
        check(snapshot.doze_left <= DOZE_MOVES, "doze_left", "is too large")?;
        let (pip, doze) = (tile(snapshot.pip, "pip")?, snapshot.doze_left);
        let mut stance = Stance { pip, doze, ..Stance::empty() };

        let count = puzzle.kinds.iter().flatten().count();
        check(snapshot.machines.len() == count, "machines", "are not as many as the puzzle's")?;
        for (number, &(position, heading)) in snapshot.machines.iter().enumerate() {
            let own = tile(position, "machines")?;
            let is_free = puzzle.ground(own).bears_machines() && !stance.has_machine(own);
            check(is_free, "machines", "has one in a burrow, or two on a tile")?;
            let is_roller = puzzle.kinds[number] == Some(MachineKind::Roller);
            check(heading.is_some() || !is_roller, "machines", "has a roller with no heading")?;
            (stance.machines[number], stance.headings[number]) = (own, heading);
        }

        let items = [
            (&snapshot.dewdrops, Piece::Dewdrop, "dewdrops"),
            (&snapshot.flowers, Piece::Flower, "flowers"),
        ];
        for (positions, piece, field) in items {
            for &at in positions {
                check(puzzle.piece(at) == piece, field, "has one that the puzzle lacks")?;
                check(at != snapshot.pip, field, "has one under Pip")?;
                stance.items |= puzzle.ground(tile(at, field)?).item();
            }
        }
        Ok(Self { puzzle: puzzle.clone(), stance, moves: snapshot.steps })
    }

    /// FNV-1a 64 of the values that play depends on, frozen for each rules version.
    ///
    /// They are these fields of the [`Snapshot`], each as eight little-endian bytes: `config`, `steps`,
    /// `doze_left`, each machine's heading (0 for none, or its index plus 1), and then `x` and `y` of
    /// Pip, each machine, each dewdrop and each flower.
    pub fn checksum(&self) -> u64 {
        let mut checksum = Checksum::new();
        checksum.number(self.puzzle.fingerprint()).number(self.moves).number(self.doze_left());
        for machine in self.machines() {
            checksum.number(machine.heading.map_or(0, |side| side as u8 + 1));
        }
        let actors = [self.pip()].into_iter().chain(self.machines().map(|it| it.position));
        for Position { x, y } in actors.chain(self.dewdrops()).chain(self.flowers()) {
            checksum.number(x as u32).number(y as u32);
        }
        checksum.value()
    }
}

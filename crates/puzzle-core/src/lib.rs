//! Tiptoe: Pip steps or waits, and then each machine takes its turn. He must drink every dewdrop, in
//! as few moves as he can. There is no luck, and nothing is hidden. The engine does no I/O, and needs
//! no `std`.
//!
//! # Play
//!
//! ```
//! use puzzle_core::{Direction, Position, Puzzle, State, step};
//!
//! let puzzle: Puzzle = "puzzle\n#>.\nP.o\n".parse()?;
//! let mut state = State::new(&puzzle, 0);
//! assert!(state.is_threatened(Position::new(2, 0))); // the roller goes there next
//! step(&mut state, Some(Direction::Right));
//! step(&mut state, None); // he waits
//! step(&mut state, Some(Direction::Right));
//! assert!(state.is_solved());
//! # Ok::<(), puzzle_core::PuzzleError>(())
//! ```
//!
//! # Prove the par
//!
//! [`solve`] starts from any state. [`Solver`] does the same in slices.
//!
//! ```
//! use puzzle_core::{Grade, Puzzle, State, Verdict, solve};
//!
//! let puzzle = Puzzle::generate(7, Grade::EASIEST);
//! let Verdict::Solvable(moves) = solve(&State::new(&puzzle, 0), 100_000) else { unreachable!() };
//! println!("{puzzle}par {}", moves.len());
//! ```

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;

// From the top: each uses only those below it.
mod path;

mod generate;

mod solver;

mod visited;

mod snapshot;

mod state;

mod step;

mod machines;

mod text;

mod puzzle;

mod stance;

mod error;
mod event;
mod piece;
mod tile;

pub use arcade_core::{
    Direction, DirectionError, Directions, DirectionsIter, Game, Location, Position, RestoreError,
};
pub use error::{PuzzleError, PuzzleErrorKind};
pub use event::{Event, Events};
pub use generate::{Generator, Grade, GradeError};
pub use piece::{MachineKind, Piece};
pub use puzzle::Puzzle;
pub use snapshot::Snapshot;
pub use solver::{Solver, Verdict, solve};
pub use state::{Machine, Phase, State};
pub use step::{DOZE_MOVES, step};

/// A step, or `None` to wait.
pub type Input = Option<Direction>;

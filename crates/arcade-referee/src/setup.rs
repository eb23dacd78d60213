//! What is played.

use pacman_core::DuelConfig;
use puzzle_core::{Grade, Input, Puzzle, Verdict, solve};

use crate::arenas::{DuelArena, GardenArena, PuzzleArena, SnakeArena};
use crate::contest::Contest;
use crate::{Outcome, Player, Steering};

/// The solver keeps under 32 bytes of each, so 320 MB at most.
const MOST_STATES: u32 = 10_000_000;

/// A game and its config.
#[derive(Clone, Debug)]
pub enum Setup {
    Garden(pacman_core::Config),
    Duel(DuelConfig),
    Snake(snake_core::Config),
    Puzzle(SolvedPuzzle),
}

/// A puzzle whose par is proved.
#[derive(Clone, Debug)]
pub struct SolvedPuzzle {
    puzzle: Puzzle,
    solution: Vec<Input>,
}

impl SolvedPuzzle {
    /// The error says why it has no par.
    pub fn new(puzzle: Puzzle) -> Result<Self, &'static str> {
        match solve(&puzzle_core::State::new(&puzzle, 0), MOST_STATES) {
            Verdict::Solvable(solution) => Ok(Self { puzzle, solution }),
            Verdict::Impossible => Err("no moves solve this puzzle"),
            Verdict::Unknown => Err("this puzzle has too many positions to prove its par"),
        }
    }

    /// With no grade, the seed's own.
    pub fn generate(seed: u64, grade: Option<Grade>) -> Self {
        let puzzle = Puzzle::generate(seed, grade.unwrap_or(Grade::of_seed(seed)));
        Self::new(puzzle).expect("the generator has solved it")
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }
}

impl Setup {
    /// Plays a game to its end, which always comes. A duel takes two `players`, and the others one.
    /// `now` is for the recording, in seconds since 1970.
    pub fn play(
        &self,
        seed: u64,
        now: u64,
        players: Vec<Player>,
        on_step: impl FnMut(Steering),
    ) -> Outcome {
        assert_eq!(players.len(), if matches!(self, Self::Duel(_)) { 2 } else { 1 });
        match self {
            Self::Garden(config) => {
                Contest::new(GardenArena::new(), config, seed, players).play(now, on_step)
            }
            Self::Duel(config) => {
                Contest::new(DuelArena::new(), config, seed, players).play(now, on_step)
            }
            Self::Snake(config) => {
                Contest::new(SnakeArena::default(), config, seed, players).play(now, on_step)
            }
            Self::Puzzle(SolvedPuzzle { puzzle, solution }) => {
                let contest = Contest::new(PuzzleArena { solution }, puzzle, seed, players);
                Outcome { par: Some(solution.len()), ..contest.play(now, on_step) }
            }
        }
    }
}

mod planes;
mod search;

use arcade_core::Direction;
use arcade_replay::{PlayedBy, Recorder};
use puzzle_core::{Grade, Input, Puzzle, State, Verdict, solve};

use crate::error::check_buffer;
use crate::observation::Lens;
use crate::search::{Steer, check_steers, play_again};
use crate::{Error, Framing, Observation, seeds};

/// A search of so many positions takes some seconds, and about 300 MB.
const MOST_STATES: u32 = 10_000_000;

/// The seeds from 0 on, without those whose puzzle an earlier one gives. The grade is as in
/// [`PuzzleEnv::generated`].
pub fn distinct_puzzles(grade: Option<Grade>) -> impl Iterator<Item = u64> + Clone {
    seeds::distinct(move |seed| generate(seed, grade))
}

/// A game of Tiptoe, on a puzzle whose par is proven.
///
/// Pip can wait, so it has five actions and is no [`Environment`](crate::Environment). Play it with
/// [`Search`](crate::Search): a game is small, and each move makes a new one.
///
/// ```
/// use arcade_env::{PuzzleEnv, Search};
///
/// let mut game = PuzzleEnv::generated(3, None);
/// for action in game.solution().expect("it has a par") {
///     game = game.successor(action);
/// }
/// assert!(game.state().is_solved());
/// assert_eq!(game.actions().len(), game.par());
/// ```
///
/// # Planes
///
/// They hide nothing but the count of moves. They are 10 x 10, as the largest puzzle is; a smaller one
/// lies at the top left, in hedge.
///
/// | plane | value |
/// |---|---|
/// | `hedge`, `dewdrop`, `flower`, `burrow`, `pip` | 255 |
/// | `mower`, `clippers`, `roller`, `sprinkler` | 255 |
/// | `machine_up`, `machine_left`, `machine_down`, `machine_right` | 255 on each machine, in the plane of the way that it has picked |
/// | `turn` | 51, 102, 153 and 204 on the machines, in the order of their turns |
/// | `threat` | 255 on the tiles that a machine will run over in its coming turn |
/// | `doze` | all over: 85 for each move that the machines still doze |
#[derive(Clone, Debug)]
pub struct PuzzleEnv {
    state: State,
    par: usize,
    seed: u64,
    /// The puzzle's, which would be too slow to work out for each key.
    fingerprint: u64,
    actions: Vec<Input>,
    steers: Vec<Steer>,
}

impl PuzzleEnv {
    /// The name of each plane, in their order.
    pub const PLANES: &'static [&'static str] = planes::NAMES;
    /// The width and height of an observation.
    pub const SIZE: (usize, usize) = (Puzzle::MAX_SIDE, Puzzle::MAX_SIDE);

    /// Stands at the start of this puzzle, once it has proven its par. Only a recording shows the seed.
    pub fn new(puzzle: &Puzzle, seed: u64) -> Result<Self, Error> {
        let (state, fingerprint) = (State::new(puzzle, seed), puzzle.fingerprint());
        let par = match solve(&state, MOST_STATES) {
            Verdict::Solvable(moves) => moves.len(),
            Verdict::Impossible => return Err(Error::Unsolvable),
            Verdict::Unknown => return Err(Error::Unproven(MOST_STATES)),
        };
        Ok(Self { state, par, seed, fingerprint, actions: Vec::new(), steers: Vec::new() })
    }

    /// Stands at the start of this seed's puzzle. Without a grade it has [the seed's](Grade::of_seed).
    pub fn generated(seed: u64, grade: Option<Grade>) -> Self {
        Self::new(&generate(seed, grade), seed).expect("the generator has proven it")
    }

    /// The game as it stands.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The fewest moves that solve the puzzle from its start.
    pub fn par(&self) -> usize {
        self.par
    }

    /// The seed that it was made with.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// What was played since the start.
    pub fn actions(&self) -> &[Input] {
        &self.actions
    }

    /// As in a [`History`](crate::History::steers).
    pub fn steers(&self) -> &[(usize, Option<Direction>)] {
        &self.steers
    }

    /// The game that these [actions](Self::actions) and [steers](Self::steers) make of this puzzle.
    pub fn replayed(
        &self,
        actions: &[Input],
        steers: &[(usize, Option<Direction>)],
    ) -> Result<Self, Error> {
        check_steers(steers, actions.len())?;
        let state = State::new(self.state.config(), self.seed);
        let mut game = Self { state, actions: Vec::new(), steers: Vec::new(), ..*self };
        for (step, &action) in actions.iter().enumerate() {
            play_again(&mut game, action, step, steers);
        }
        Ok(game)
    }

    /// The fewest moves that solve it from here; `None` if the solver finds none.
    pub fn solution(&self) -> Option<Vec<Input>> {
        match solve(&self.state, MOST_STATES) {
            Verdict::Solvable(moves) => Some(moves),
            Verdict::Impossible | Verdict::Unknown => None,
        }
    }

    /// The length of each of an observation's axes, from the outermost.
    pub fn observation_shape(framing: Framing) -> Vec<usize> {
        lens(framing).shape(&[Self::PLANES])
    }

    /// Fills `buffer`, which has as many bytes as that [shape](Self::observation_shape).
    pub fn observe(&self, framing: Framing, buffer: &mut [u8]) -> Result<(), Error> {
        check_buffer(buffer, lens(framing).len(&[Self::PLANES]))?;
        planes::draw(&self.state, &mut lens(framing).canvas(buffer, self.state.pip()));
        Ok(())
    }

    /// The game so far, played again by a recorder. It ends where a machine was first steered.
    pub fn recorder(&self) -> Recorder<State> {
        let by_the_rules = self.steers.first().map_or(self.actions.len(), |&(step, _)| step);
        let mut recorder = Recorder::new(self.state.config(), self.seed, PlayedBy::Autopilot);
        self.actions[..by_the_rules].iter().for_each(|&action| _ = recorder.step(action));
        recorder
    }
}

fn generate(seed: u64, grade: Option<Grade>) -> Puzzle {
    Puzzle::generate(seed, grade.unwrap_or(Grade::of_seed(seed)))
}

fn lens(framing: Framing) -> Lens {
    Lens { observation: Observation::Planes, framing, board: PuzzleEnv::SIZE }
}

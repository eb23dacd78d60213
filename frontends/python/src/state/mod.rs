//! `GameState`: a game that never changes, for a search to look at and to go on from.

mod game;
pub mod pacman;
pub mod puzzle;
pub mod snake;

use arcade_env::{Choice, Direction, Environment, Search};
use pacman_core::Position;
use pyo3::prelude::*;
use pyo3::types::{PyFrozenSet, PyTuple};

use self::game::each;
pub use self::game::{Action, Game};
use self::pacman::PacmanState;
use self::puzzle::PuzzleState;
use self::snake::SnakeState;
use crate::mazes::Tile;
use crate::value_error;

/// A game as `clone_state` found it. It never changes, and it pickles.
///
/// Two are equal if they have the same `key` and `score`. A tile is (row, column).
#[pyclass(frozen, subclass, module = "step_arcade._native")]
pub struct GameState {
    pub game: Game,
    /// What a pickle needs to set the game up again.
    options: Py<PyAny>,
}

type State<'py> = Bound<'py, GameState>;

impl GameState {
    /// It has the class of its game.
    pub fn wrap(py: Python, game: Game, options: Py<PyAny>) -> PyResult<State> {
        let base = |game| PyClassInitializer::from(Self { game, options });
        Ok(match game {
            Game::Pacman(_) => Bound::new(py, base(game).add_subclass(PacmanState))?.into_super(),
            Game::Snake(_) => Bound::new(py, base(game).add_subclass(SnakeState))?.into_super(),
            Game::Puzzle(_) => Bound::new(py, base(game).add_subclass(PuzzleState))?.into_super(),
        })
    }

    fn followed_by<'py>(&self, py: Python<'py>, game: Game) -> PyResult<State<'py>> {
        Self::wrap(py, game, self.options.clone_ref(py))
    }
}

#[pymethods]
impl GameState {
    /// The actions of the mask, and none once the game is over.
    #[getter]
    fn legal_actions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.game.legal_actions())
    }

    /// For visited sets: a hash of the maze, the rules and all that play depends on but the score, the
    /// count of steps and the luck. It may change between releases.
    #[getter]
    fn key(&self) -> u64 {
        each!(&self.game, game => game.position_key())
    }

    /// The points so far.
    #[getter]
    fn score(&self) -> u64 {
        each!(&self.game, game => game.state().score())
    }

    /// The actions played since the reset.
    #[getter]
    fn steps(&self) -> usize {
        self.game.steps()
    }

    /// Whether the game is won or lost.
    #[getter]
    fn is_over(&self) -> bool {
        self.game.is_over()
    }

    /// Whether the game is won.
    #[getter]
    fn is_won(&self) -> bool {
        self.game.is_won()
    }

    /// The tile of Pip, or of Snake's food.
    #[getter]
    fn player(&self) -> Tile {
        tile(self.game.player())
    }

    /// The game after this action. The chasers move by the rules, unless `choose` steers them.
    ///
    /// `choose(chaser, tile, sides)` is asked whenever a chaser has two or more ways to go. It returns
    /// one of those actions, or None to leave it to the rules.
    #[pyo3(signature = (action, choose = None))]
    fn successor<'py>(
        &self,
        py: Python<'py>,
        action: i64,
        choose: Option<&Bound<PyAny>>,
    ) -> PyResult<State<'py>> {
        let Some(choose) = choose else {
            let next = each!(&self.game, game => game.successor(Action::of(action)?).into());
            return self.followed_by(py, next);
        };
        let mut failure = None;
        let answer = |choice| match failure {
            Some(_) => None,
            None => ask(choose, choice).map_err(|error| failure = Some(error)).ok()?,
        };
        let next = each!(&self.game, game => {
            game.successor_with(Action::of(action)?, answer).into()
        });
        failure.map_or_else(|| self.followed_by(py, next), Err)
    }

    /// (action, successor) for each legal action.
    fn successors<'py>(&self, py: Python<'py>) -> PyResult<Vec<(u8, State<'py>)>> {
        let pair = |action: u8| Ok((action, self.successor(py, action.into(), None)?));
        self.game.legal_actions().into_iter().map(pair).collect()
    }

    /// (chance, successor) for all that can follow this action, if each chaser takes any of its ways
    /// with the same chance. The chances add up to 1. Tiptoe has no luck, and so gives one.
    fn chances<'py>(&self, py: Python<'py>, action: i64) -> PyResult<Vec<(f64, State<'py>)>> {
        each!(&self.game, game => {
            let chances = game.chances(Action::of(action)?).into_iter();
            chances.map(|(chance, next)| Ok((chance, self.followed_by(py, next.into())?))).collect()
        })
    }

    fn __eq__(&self, other: &Self) -> bool {
        (self.key(), self.score()) == (other.key(), other.score())
    }

    fn __hash__(&self) -> u64 {
        self.key()
    }

    fn __str__(&self) -> String {
        each!(&self.game, game => game.state().to_string())
    }

    fn __repr__(this: &Bound<Self>) -> PyResult<String> {
        let (name, state) = (this.get_type().name()?, this.get());
        let (steps, score, player) = (state.steps(), state.score(), state.player());
        Ok(format!("<{name} steps={steps} score={score} player={player:?}>"))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let reduce = py.import("step_arcade._states")?.getattr("reduced")?;
        reduce.call1((&self.options, self.game.history()))
    }

    fn __copy__(this: State) -> State {
        this
    }

    fn __deepcopy__<'py>(this: State<'py>, _memo: Bound<PyAny>) -> State<'py> {
        this
    }
}

fn ask(choose: &Bound<PyAny>, choice: Choice) -> PyResult<Option<Direction>> {
    let sides = Vec::from_iter(choice.sides.iter().map(Action::number));
    let sides = PyTuple::new(choose.py(), sides)?;
    let answer = choose.call1((choice.chaser, tile(choice.position), &sides))?;
    if answer.is_none() {
        return Ok(None);
    }
    let side = answer.extract().ok().and_then(|number| Direction::of(number).ok());
    match side.filter(|&side| choice.sides.contains(side)) {
        None => {
            Err(value_error(format!("choose must return one of {sides} or None, not {answer:?}")))
        }
        side => Ok(side),
    }
}

fn tile(position: Position) -> Tile {
    (position.y, position.x)
}

type Tiles<'py> = Bound<'py, PyFrozenSet>;

fn tiles(py: Python, positions: impl Iterator<Item = Position>) -> PyResult<Tiles> {
    PyFrozenSet::new(py, positions.map(tile))
}

//! One type for a batch of either game, since a Python class cannot be generic.

use std::any::Any;

use arcade_env::{Batch, Direction, Environment, Error, History, Observation, Outcome};
use pyo3::PyResult;

use crate::recordings::{STEERED, Signature};
use crate::shown::Shown;
use crate::state::Game;
use crate::value_error;

pub trait AnyGame: Any + Send + Sync {
    /// Without a seed it starts the next game, and without a maze the seed draws one.
    fn reset(&mut self, seed: Option<u64>, maze: Option<u64>) -> Result<Outcome, Error>;
    fn check_maze(&self, maze: u64) -> Result<(), Error>;
    fn step(&mut self, action: Direction) -> Outcome;
    fn outcome(&self) -> Outcome;
    fn observe(&self, observation: Observation, board: &mut [u8]) -> Result<(), Error>;
    fn copy(&self) -> Game;
    /// A seed gives it new luck.
    fn restore(&mut self, saved: &Game, seed: Option<u64>) -> Result<(), Error>;
    fn history(&self) -> &History;
    fn replay(&mut self, history: &History) -> Result<(), Error>;
    fn shown(&self) -> &dyn Shown;
    /// Of this game, or of an earlier one with this history.
    fn recording(&self, earlier: Option<History>, signature: Signature) -> PyResult<String>;
}

impl<E: Environment<State: Shown> + Into<Game>> AnyGame for E {
    fn reset(&mut self, seed: Option<u64>, maze: Option<u64>) -> Result<Outcome, Error> {
        let seed = seed.unwrap_or_else(|| self.next_seed());
        match maze {
            Some(maze) => self.reset_on_maze(seed, maze),
            None => Ok(Environment::reset(self, seed)),
        }
    }

    fn check_maze(&self, maze: u64) -> Result<(), Error> {
        Environment::check_maze(self, maze)
    }

    fn step(&mut self, action: Direction) -> Outcome {
        Environment::step(self, action)
    }

    fn outcome(&self) -> Outcome {
        Environment::outcome(self)
    }

    fn observe(&self, observation: Observation, board: &mut [u8]) -> Result<(), Error> {
        Environment::observe(self, observation, board)
    }

    fn copy(&self) -> Game {
        self.clone().into()
    }

    fn restore(&mut self, saved: &Game, seed: Option<u64>) -> Result<(), Error> {
        Environment::restore(self, saved.as_a().ok_or(Error::OtherSettings)?)?;
        seed.into_iter().for_each(|seed| self.reseed(seed));
        Ok(())
    }

    fn history(&self) -> &History {
        Environment::history(self)
    }

    fn replay(&mut self, history: &History) -> Result<(), Error> {
        Environment::replay(self, history)
    }

    fn shown(&self) -> &dyn Shown {
        self.state()
    }

    fn recording(&self, earlier: Option<History>, signature: Signature) -> PyResult<String> {
        let mut game = self.clone();
        if let Some(history) = earlier {
            Environment::replay(&mut game, &history).map_err(value_error)?;
        }
        let history = Environment::history(&game);
        if !history.steers.is_empty() {
            return Err(value_error(STEERED));
        } else if history.recordable_steps() < history.actions.len() {
            return Err(value_error(
                "a recording holds one seed, and restore_state gave this game another",
            ));
        }
        signature.write(&game.recorder())
    }
}

pub trait AnyBatch: Send + Sync {
    fn game(&mut self, index: usize) -> Option<&mut dyn AnyGame>;
    fn outcomes(&self) -> Vec<Outcome>;
    fn observe(&self, observation: Observation, boards: &mut [u8]) -> Result<(), Error>;
    /// `in_place` says that the boards show the games as they stand.
    fn step(
        &mut self,
        actions: &[Direction],
        observation: Observation,
        boards: &mut [u8],
        in_place: bool,
    ) -> Result<&[Outcome], Error>;
    fn restart_ended(&mut self, observation: Observation, boards: &mut [u8]) -> Result<(), Error>;
    fn expert_actions(&self) -> Vec<Direction>;
    fn set_threads(&mut self, threads: usize) -> Result<(), Error>;
    fn copy(&self) -> Box<dyn AnyBatch>;
}

impl<E: Environment<State: Shown> + Into<Game>> AnyBatch for Batch<E> {
    fn game(&mut self, index: usize) -> Option<&mut dyn AnyGame> {
        Some(self.games_mut().get_mut(index)?)
    }

    fn outcomes(&self) -> Vec<Outcome> {
        self.games().iter().map(Environment::outcome).collect()
    }

    fn observe(&self, observation: Observation, boards: &mut [u8]) -> Result<(), Error> {
        self.observe(observation, boards)
    }

    fn step(
        &mut self,
        actions: &[Direction],
        observation: Observation,
        boards: &mut [u8],
        in_place: bool,
    ) -> Result<&[Outcome], Error> {
        match in_place {
            true => self.step_in_place(actions, observation, boards),
            false => self.step(actions, observation, boards),
        }
    }

    fn restart_ended(&mut self, observation: Observation, boards: &mut [u8]) -> Result<(), Error> {
        self.restart_ended(observation, boards, |_, _, _| {}).map(drop)
    }

    fn expert_actions(&self) -> Vec<Direction> {
        self.expert_actions()
    }

    fn set_threads(&mut self, threads: usize) -> Result<(), Error> {
        self.set_threads(threads)
    }

    fn copy(&self) -> Box<dyn AnyBatch> {
        Box::new(self.clone())
    }
}

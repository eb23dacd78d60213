//! One type for a batch of either game, since a Python class cannot be generic.

use arcade_env::{Batch, Direction, Environment, Error, Observation, Outcome};
use pyo3::PyResult;

use crate::shown::Shown;
use crate::value_error;

pub trait AnyGame {
    /// `None` starts the next game.
    fn reset(&mut self, seed: Option<u64>);
    fn step(&mut self, action: Direction) -> Outcome;
    fn outcome(&self) -> Outcome;
    fn observe(&self, observation: Observation, board: &mut [u8]) -> Result<(), Error>;
    fn history(&self) -> (u64, &[Direction]);
    fn shown(&self) -> &dyn Shown;
    fn recording(&self, now: u64) -> PyResult<String>;
}

impl<E: Environment<State: Shown>> AnyGame for E {
    fn reset(&mut self, seed: Option<u64>) {
        match seed {
            Some(seed) => Environment::reset(self, seed),
            None => self.reset_to_next(),
        };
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

    fn history(&self) -> (u64, &[Direction]) {
        (self.seed(), self.actions())
    }

    fn shown(&self) -> &dyn Shown {
        self.state()
    }

    fn recording(&self, now: u64) -> PyResult<String> {
        self.recorder().recording(now).to_ron().map_err(value_error)
    }
}

pub trait AnyBatch: Send + Sync {
    fn game(&mut self, index: usize) -> Option<&mut dyn AnyGame>;
    fn observe(&self, observation: Observation, boards: &mut [u8]) -> Result<Vec<Outcome>, Error>;
    fn step(
        &mut self,
        actions: &[Direction],
        observation: Observation,
        boards: &mut [u8],
    ) -> Result<&[Outcome], Error>;
    fn set_threads(&mut self, threads: usize) -> Result<(), Error>;
    fn copy(&self) -> Box<dyn AnyBatch>;
}

impl<E: Environment<State: Shown>> AnyBatch for Batch<E> {
    fn game(&mut self, index: usize) -> Option<&mut dyn AnyGame> {
        Some(self.games_mut().get_mut(index)?)
    }

    fn observe(&self, observation: Observation, boards: &mut [u8]) -> Result<Vec<Outcome>, Error> {
        self.observe(observation, boards)?;
        Ok(self.games().iter().map(Environment::outcome).collect())
    }

    fn step(
        &mut self,
        actions: &[Direction],
        observation: Observation,
        boards: &mut [u8],
    ) -> Result<&[Outcome], Error> {
        self.step(actions, observation, boards)
    }

    fn set_threads(&mut self, threads: usize) -> Result<(), Error> {
        self.set_threads(threads)
    }

    fn copy(&self) -> Box<dyn AnyBatch> {
        Box::new(self.clone())
    }
}

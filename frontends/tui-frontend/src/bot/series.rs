//! The same players on seed after seed.

use std::path::PathBuf;
use std::sync::Mutex;
use std::time::SystemTime;

use anyhow::Result;
use arcade_app::AnyConfig;
use arcade_referee::{Outcome, Player, Setup, SolvedPuzzle, Steering, Tally};
use puzzle_core::Grade;
use rayon::prelude::*;

use super::console::Console;
use super::process::{Entrant, Limits, Process};
use super::saving::Shelf;
use super::seeds::Seeds;

pub enum Boards {
    Same(Setup),
    /// A puzzle for each seed, of this grade or else of the seed's.
    Generated(Option<Grade>),
}

pub struct Series {
    pub boards: Boards,
    pub seeds: Seeds,
    pub bot: Entrant,
    /// 0, or in a duel perhaps 1.
    pub seat: usize,
    /// Without one, a duel is against the computer.
    pub rival: Option<Entrant>,
    pub limits: Limits,
    pub shelf: Option<Shelf>,
    pub console: Console,
}

/// One of the bot's games.
pub struct Finished {
    pub game: Outcome,
    /// Where it is saved.
    pub file: Option<PathBuf>,
}

pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())
}

pub fn any_config(setup: &Setup) -> AnyConfig {
    match setup {
        Setup::Garden(config) => AnyConfig::Pacman(config.clone()),
        Setup::Duel(config) => AnyConfig::Duel(config.clone()),
        Setup::Snake(config) => AnyConfig::Snake(*config),
        Setup::Puzzle(solved) => AnyConfig::Puzzle(solved.puzzle().clone()),
    }
}

impl Series {
    pub fn is_duel(&self) -> bool {
        matches!(self.boards, Boards::Same(Setup::Duel(_)))
    }

    pub fn rivals_name(&self) -> &str {
        self.rival.as_ref().map_or("computer", |rival| rival.name.as_str())
    }

    pub fn setup(&self, seed: u64) -> Setup {
        match &self.boards {
            Boards::Same(setup) => setup.clone(),
            Boards::Generated(grade) => Setup::Puzzle(SolvedPuzzle::generate(seed, *grade)),
        }
    }

    /// No process of the game outlives this call.
    pub fn play(
        &self,
        setup: &Setup,
        seed: u64,
        on_step: impl FnMut(Steering),
    ) -> Result<Finished> {
        let mut game = self.play_with(None, setup, seed, on_step)?;
        game.recording = game.recording.with_name(self.bot.name.clone());
        let file = self.shelf.as_ref().map(|shelf| shelf.save(&game)).transpose()?;
        Ok(Finished { game, file })
    }

    /// A `stand_in` takes the bot's seat.
    fn play_with(
        &self,
        stand_in: Option<Player<'static>>,
        setup: &Setup,
        seed: u64,
        on_step: impl FnMut(Steering),
    ) -> Result<Outcome> {
        let entrants = stand_in.is_none().then_some(&self.bot).into_iter().chain(&self.rival);
        let started = entrants.map(|it| Process::start(it, self.limits, &self.console));
        let mut processes = started.collect::<Result<Vec<_>>>()?;
        let programs = processes.iter_mut().map(|it| Player::Program(it));
        let computer = (self.is_duel() && self.rival.is_none()).then_some(Player::Computer);
        let mut players: Vec<Player> = stand_in.into_iter().collect();
        players.extend(programs.chain(computer));
        players.swap(0, self.seat);
        let game = setup.play(seed, now(), players, on_step);
        Process::dismiss(processes);
        Ok(game)
    }

    /// The random player's games and the autopilot's, in the bot's seat. They come after the bot's, so
    /// that they take none of its time.
    pub fn baselines(&self) -> Result<[Tally; 2]> {
        self.console.begin("random and autopilot", self.seeds.0.len());
        let tallies = <[Mutex<Tally>; 2]>::default();
        let play = |&seed: &u64| -> Result<()> {
            let setup = self.setup(seed);
            for (player, tally) in [Player::Random, Player::Autopilot].into_iter().zip(&tallies) {
                let game = self.play_with(Some(player), &setup, seed, |_| {})?;
                tally.lock().expect("adding does not panic").add(&game, self.seat);
            }
            self.console.count_a_game();
            Ok(())
        };
        // A rival has the machine to itself, as it had against the bot.
        match self.rival {
            Some(_) => self.seeds.0.iter().try_for_each(play)?,
            None => self.seeds.0.par_iter().try_for_each(play)?,
        }
        self.console.end();
        Ok(tallies.map(|tally| tally.into_inner().expect("adding does not panic")))
    }
}

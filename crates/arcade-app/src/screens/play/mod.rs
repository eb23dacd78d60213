//! The ways into a recorded game.

mod rival;
mod screen;
mod stage;

use arcade_replay::{AnyRecording, PlayedBy, Recorder, Recording};
use arcade_text::words::GARDEN;

use self::rival::Rival;
use self::screen::Play;
use super::menu::Menu;
use super::offers::Offers;
use super::overlay::{Overlay, after, look_up, then};
use super::puzzle;
use super::screen::Next;
use crate::games::{AnyConfig, Cabinet, Live, Story};
use crate::job::Job;
use crate::library::{Catalogue, Played, Row};
use crate::modes::{Day, Door, Mode, Variant};
use crate::view::Text;
use crate::world::World;

/// How to start a game, and so how to start it again.
#[derive(Clone)]
struct Setup<G: Cabinet> {
    config: G::Config,
    /// `None` draws one.
    seed: Option<u64>,
    played_by: PlayedBy,
    /// The game that a new board follows, and its result.
    last: Option<(Played, Vec<Text>)>,
    /// Before its first step.
    rival: Option<Rival<G>>,
}

/// A new game, in place of the screen that asks for it. With no seed it draws one.
pub fn start(config: AnyConfig, seed: Option<u64>, played_by: PlayedBy, world: &mut World) -> Next {
    match config {
        AnyConfig::Pacman(it) => Setup::<pacman_core::State>::new(it, seed, played_by).begin(world),
        AnyConfig::Duel(it) => Setup::<pacman_core::Duel>::new(it, seed, played_by).begin(world),
        AnyConfig::Snake(it) => Setup::<snake_core::State>::new(it, seed, played_by).begin(world),
        AnyConfig::Puzzle(it) => puzzle::play(it, seed.unwrap_or(0), world),
    }
}

pub fn dated(mode: Mode, day: Day, played_by: PlayedBy) -> Next {
    let Door::Dated(config) = mode.about().door else { return Next::Stay };
    let job = Job::new(async move |progress| mode.prepare(day, &progress).await);
    after("Making it", job, move |(), world| start(config(day), Some(day.seed()), played_by, world))
}

/// The same config and seed, with that game as a shadow.
pub fn race(game: AnyRecording, world: &World) -> Next {
    match game {
        AnyRecording::Pacman(it) => race_against(it, world),
        _ => Next::Failed(format!("Only {GARDEN} can be raced.")),
    }
}

fn race_against<G: Cabinet>(recording: Recording<G>, world: &World) -> Next {
    let setup = Setup::new(recording.config().clone(), Some(recording.seed()), PlayedBy::Player);
    let ask = async |games: &mut Catalogue| {
        let (game, playback) = Played::with_playback(recording, games.progress()).await?;
        Ok(Rival { playback, offers: Offers { stored: games.find(&game), game } })
    };
    look_up(world, ask, move |rival: Result<Rival<G>, String>, world| match rival {
        Ok(rival) => Setup { rival: Some(rival), ..setup }.begin(world),
        Err(cause) => Next::Failed(cause),
    })
}

/// A saved game, paused. It is as far as it has got, since another running copy may have played it on.
pub fn resume(row: Row, world: &World) -> Next {
    let is_gone = !world.library.has(row.file.as_deref());
    let latest = async move |games: &mut Catalogue| {
        if is_gone { games.furthest(&row.game).await.unwrap_or(row) } else { row }
    };
    look_up(world, latest, |row, world| {
        if row.game.is_over() {
            return Next::Failed("That game has been played to its end in another window.".into());
        }
        match row.game.recording.clone() {
            AnyRecording::Pacman(it) => take_up(it, row, world),
            AnyRecording::Duel(it) => take_up(it, row, world),
            AnyRecording::Snake(it) => take_up(it, row, world),
            _ => puzzle::resume(row, world),
        }
    })
}

fn take_up<G: Cabinet>(recording: Recording<G>, row: Row, world: &World) -> Next {
    let seed = row.game.variant.day.map(Day::seed);
    let setup = Setup::new(recording.config().clone(), seed, recording.played_by());
    let ask = async |games: &mut Catalogue| {
        let (game, mut playback) = Played::with_playback(recording, games.progress()).await?;
        playback.seek(u64::MAX);
        let best = games.own_best(&game.variant.table()).await.map(|row| row.label.score);
        Ok((Live::new(Recorder::take_over(&playback), game.story), game.variant, best))
    };
    look_up(world, ask, move |resumed, world| match resumed {
        Ok((game, variant, best)) => {
            world.library.begin(Some(&row));
            world.menu_cursor = None;
            Next::replace(Play::<G>::new(setup, game, variant, best).paused())
        }
        Err(cause) => Next::Failed(cause),
    })
}

impl<G: Cabinet> Setup<G> {
    fn new(config: G::Config, seed: Option<u64>, played_by: PlayedBy) -> Self {
        Self { config, seed, played_by, last: None, rival: None }
    }

    fn begin(self, world: &mut World) -> Next {
        let seed = self.seed.unwrap_or_else(|| world.fresh_seed());
        let variant = Variant::of(G::any_config(self.config.clone()), seed);
        let table = variant.table();
        let game = Live::new(Recorder::new(&self.config, seed, self.played_by), Story::default());
        let job = world.library.ask(async move |games| games.own_best(&table).await);
        after("Checking your games", job, |best, world| {
            world.library.begin(None);
            // Continue is the likely choice after it.
            world.menu_cursor = None;
            Next::replace(Play::new(self, game, variant, best.map(|row| row.label.score)))
        })
    }

    /// In place of the game in play, which is deleted unless it has ended. If its day is over, it
    /// asks first.
    fn begin_again(self, Variant { mode, day, .. }: &Variant, world: &mut World) -> Next {
        let (mode, played_by) = (*mode, self.played_by);
        let again = then(|world| {
            world.library.abandon();
            self.begin(world)
        });
        let Some(day) = day.filter(|&day| day < world.today()) else { return again(world) };
        let todays = then(move |world| {
            world.library.abandon();
            dated(mode, world.today(), played_by)
        });
        let answers =
            Menu::new([(format!("Retry {day}"), again), ("Play the new one".into(), todays)]);
        Next::Cover(Overlay::Question(
            format!("There is a new {}.", mode.about().name),
            answers.at(1),
        ))
    }
}

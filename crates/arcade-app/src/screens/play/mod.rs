//! The ways into a recorded game.

mod screen;
mod setup;
mod shadow;
mod stage;

use arcade_replay::{AnyRecording, Playback, PlayedBy, Status};

use self::screen::Play;
pub use self::screen::start;
pub use self::setup::Setup;
use self::shadow::Shadow;
use super::offers::Offers;
use super::screen::Next;
use crate::games::with_cabinet;
use crate::library::{Day, Row};
use crate::world::World;

pub fn daily(played_by: PlayedBy, world: &mut World) -> Next {
    start::<pacman_core::State>(Setup::daily(Day::at(world.now()), played_by), world)
}

/// The same config and seed, with that game as a shadow.
pub fn race(game: AnyRecording, world: &mut World) -> Next {
    let AnyRecording::Pacman(recording) = &game else {
        return Next::Failed(format!("Only Pac-Man can be raced, and this is {}.", game.game()));
    };
    let setup = Setup { seed: Some(recording.seed()), ..Setup::new(recording.config().clone()) };
    match Playback::new(recording.clone()) {
        Ok(playback) => {
            let shadow = Some(Shadow { playback, offers: Offers::new(game, world) });
            start::<pacman_core::State>(Setup { shadow, ..setup }, world)
        }
        Err(mismatch) => Next::Failed(mismatch.to_string()),
    }
}

/// A saved game, paused.
pub fn resume(row: Row, world: &mut World) -> Next {
    let row = world.latest(row);
    if row.label.status != Status::Unfinished {
        return Next::Failed("That game has been played to its end in another window.".into());
    }
    with_cabinet!(&row.recording, it => Play::resume(it, &row, world)).unwrap_or_else(Next::Failed)
}

//! The ways into a recorded game.

mod screen;
mod setup;

use arcade_replay::{AnyRecording, PlayedBy, Status};

use self::screen::Play;
pub use self::screen::start;
pub use self::setup::Setup;
use super::screen::Next;
use crate::library::{Row, daily};
use crate::world::World;

pub fn daily(played_by: PlayedBy, world: &mut World) -> Next {
    let day = daily::day(world.now());
    let setup = Setup { seed: Some(day), played_by, ..Setup::new(pacman_core::Config::daily(day)) };
    start::<pacman_core::State>(setup, world)
}

/// A saved game, paused.
pub fn resume(row: Row, world: &mut World) -> Next {
    let row = world.latest(row);
    match &row.recording {
        _ if row.label.status != Status::Unfinished => {
            Next::Failed("That game has been played to its end in another window.".into())
        }
        AnyRecording::Pacman(recording) => Play::resume(recording, &row, world),
        AnyRecording::Snake(recording) => Play::resume(recording, &row, world),
        other => Next::Failed(format!("This arcade cannot play {}", other.game())),
    }
}

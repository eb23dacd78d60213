use arcade_replay::{AnyRecording, Playback, Recorder};

use super::Show;
use super::play::Play;
use super::replay::Replay;
use crate::screen::{Opened, World};
use crate::store::{Row, Table};

/// What the menus can do with a recording of one game, without knowing its types. Each gives
/// `None` for a recording of another game.
#[derive(Clone, Copy)]
pub struct Archive {
    pub table: fn(&AnyRecording) -> Option<Table>,
    pub title: fn(&AnyRecording, &World) -> Option<String>,
    pub resume: fn(&Row, &mut World) -> Option<Opened>,
    pub watch: fn(&AnyRecording) -> Option<Opened>,
}

impl Archive {
    pub fn of<S: Show>() -> Self {
        Self {
            table: |any| S::recording_in(any).map(|it| S::table(it.config(), it.seed())),
            title: |any, world| S::recording_in(any).map(|it| S::title(it, world)),
            resume: |row, world| {
                let recorder = Recorder::resume(S::recording_in(&row.recording)?);
                Some(recorder.map_err(|mismatch| mismatch.to_string()).map(|recorder| {
                    let best = world.score_to_beat(&row.label.table);
                    world.saves.resume(row);
                    Box::new(Play::<S>::resume(recorder, best)) as _
                }))
            },
            watch: |any| {
                let playback = Playback::new(S::recording_in(any)?.clone());
                let playback = playback.map_err(|mismatch| mismatch.to_string());
                Some(playback.map(|playback| Box::new(Replay::<S>::new(playback)) as _))
            },
        }
    }
}

//! Which file holds the game in play, and the games that are still to be saved.

use std::path::{Path, PathBuf};

use arcade_replay::{AnyRecording, Status};
use frontend_common::printable;

use super::Store;

#[derive(Default)]
struct Slot {
    /// The game's latest save.
    file: Option<PathBuf>,
    /// A later state that is not on disk yet.
    pending: Option<AnyRecording>,
}

#[derive(Default)]
pub struct Saves {
    current: Slot,
    /// Earlier games whose last save failed. Every save tries them again.
    earlier: Vec<Slot>,
    problem: Option<String>,
}

impl Saves {
    /// Another game is now in play: a new one, or the one in `file`.
    pub fn begin(&mut self, file: Option<PathBuf>) {
        let left = std::mem::replace(&mut self.current, Slot { file, pending: None });
        self.earlier.extend(Some(left).filter(|slot| slot.pending.is_some()));
    }

    pub fn save(&mut self, store: &Store, recording: AnyRecording) {
        self.current.pending = Some(recording);
        self.flush(store);
    }

    pub fn flush(&mut self, store: &Store) {
        self.problem = None;
        for slot in self.earlier.iter_mut().chain([&mut self.current]) {
            let Some(recording) = &slot.pending else { continue };
            match store.save(recording, slot.file.as_deref()) {
                Ok(file) => {
                    let can_go_on = recording.result().status == Status::Unfinished;
                    *slot = Slot { file: can_go_on.then_some(file), pending: None };
                }
                Err(error) => {
                    let folder = store.folder().display();
                    self.problem = Some(printable(format_args!(
                        "Could not save the game: {error} ({folder})"
                    )));
                }
            }
        }
        self.earlier.retain(|slot| slot.pending.is_some());
    }

    pub fn forget(&mut self, file: &Path) {
        self.current.file.take_if(|current| current == file);
    }

    /// Why a game is not on disk, if one is not.
    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    /// Whether the last game played is on disk, unfinished.
    pub fn can_continue(&self) -> bool {
        self.current.file.is_some()
    }
}

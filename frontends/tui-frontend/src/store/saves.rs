//! Which file holds the game in play, and the games that are still to be saved.

use std::fs;
use std::io;
use std::path::PathBuf;

use arcade_replay::{AnyRecording, Status};
use arcade_text::printable;

use super::{Row, Store};

/// A game that was played in this run.
pub(super) struct Slot {
    /// As far as it has been played.
    pub recording: AnyRecording,
    /// Its latest save.
    pub file: Option<PathBuf>,
    is_on_disk: bool,
}

impl Slot {
    fn can_go_on(&self) -> bool {
        self.recording.result().status == Status::Unfinished
    }
}

#[derive(Default)]
pub struct Saves {
    current: Option<Slot>,
    /// Earlier games whose last save failed. Every save tries them again.
    earlier: Vec<Slot>,
    problem: Option<String>,
}

impl Saves {
    /// A new game is now in play.
    pub fn begin(&mut self) {
        self.earlier.extend(self.current.take().filter(|slot| !slot.is_on_disk));
    }

    /// A saved game is now in play.
    pub fn resume(&mut self, row: &Row) {
        let unsaved = self.take_unsaved(row);
        let (recording, file) = (row.recording.clone(), Some(row.path.clone()));
        self.current = unsaved.or(Some(Slot { recording, file, is_on_disk: true }));
    }

    fn take_unsaved(&mut self, row: &Row) -> Option<Slot> {
        self.begin();
        self.earlier.extract_if(.., |slot| slot.recording == row.recording).next()
    }

    pub fn save(&mut self, store: &Store, recording: AnyRecording) {
        let file = self.current.take().and_then(|slot| slot.file);
        self.current = Some(Slot { recording, file, is_on_disk: false });
        self.flush(store);
    }

    pub fn flush(&mut self, store: &Store) {
        self.problem = None;
        for slot in self.earlier.iter_mut().chain(&mut self.current).filter(|slot| !slot.is_on_disk)
        {
            match store.save(&slot.recording, slot.file.as_deref()) {
                Ok(file) => (slot.file, slot.is_on_disk) = (Some(file), true),
                Err(error) => {
                    let folder = store.folder().display();
                    let problem = format_args!("Could not save the game in {folder}: {error}");
                    self.problem = Some(printable(problem));
                }
            }
        }
        self.earlier.retain(|slot| !slot.is_on_disk);
    }

    /// The last chance. A save that has vanished is written again, unless another running copy has
    /// played that game on.
    pub fn finish(&mut self, store: &Store) {
        let has_vanished = |slot: &&mut Slot| !slot.file.as_ref().is_some_and(|file| file.exists());
        if let Some(slot) =
            self.current.as_mut().filter(|slot| slot.is_on_disk).filter(has_vanished)
        {
            match store.catalogue().furthest(&slot.recording) {
                Some(later) => (slot.recording, slot.file) = (later.recording, Some(later.path)),
                None => slot.is_on_disk = false,
            }
        }
        self.flush(store);
    }

    /// Deletes the game in play, unless it has ended.
    pub fn abandon(&mut self, store: &Store) {
        if let Some(file) = self.current.take_if(|slot| slot.can_go_on()).and_then(|slot| slot.file)
        {
            // If it cannot be removed, it can still be continued, and nothing is lost.
            let _ = fs::remove_file(file);
        }
        self.flush(store);
    }

    /// Deletes a saved game, with its copies.
    pub fn discard(&mut self, store: &Store, row: &Row) -> io::Result<()> {
        let earlier_save = self.take_unsaved(row).and_then(|slot| slot.file);
        self.flush(store);
        let files = store.catalogue().files_of(&row.recording).into_iter().chain(earlier_save);
        files.filter(|file| file.exists()).try_for_each(fs::remove_file)
    }

    pub(super) fn unsaved(&self) -> impl Iterator<Item = &Slot> {
        self.earlier.iter().chain(&self.current).filter(|slot| !slot.is_on_disk)
    }

    /// Why a game is not on disk, if one is not.
    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    /// Whether the last game played is on disk, unfinished.
    pub fn can_continue(&self) -> bool {
        self.current.as_ref().is_some_and(|slot| slot.is_on_disk && slot.can_go_on())
    }
}

//! Which file holds the game in play, and the games that are still to be saved.

use std::io;

use arcade_replay::{AnyRecording, Status};
use arcade_text::printable;

use super::catalogue::{Catalogue, Row};
use super::file::save;
use crate::host::Host;

/// A game that was played in this run.
struct Slot {
    /// As far as it has been played.
    recording: AnyRecording,
    /// Its latest save.
    file: Option<String>,
    is_stored: bool,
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
        self.earlier.extend(self.current.take().filter(|slot| !slot.is_stored));
    }

    /// A saved game is now in play.
    pub fn resume(&mut self, row: &Row) {
        let unsaved = self.take_unsaved(row);
        let (recording, file) = (row.recording.clone(), row.file.clone());
        self.current = unsaved.or(Some(Slot { recording, file, is_stored: true }));
    }

    fn take_unsaved(&mut self, row: &Row) -> Option<Slot> {
        self.begin();
        self.earlier.extract_if(.., |slot| slot.recording == row.recording).next()
    }

    pub fn save(&mut self, host: &Host, recording: AnyRecording) {
        let file = self.current.take().and_then(|slot| slot.file);
        self.current = Some(Slot { recording, file, is_stored: false });
        self.flush(host);
    }

    fn flush(&mut self, host: &Host) {
        self.problem = None;
        for slot in self.earlier.iter_mut().chain(&mut self.current).filter(|slot| !slot.is_stored)
        {
            match save(host, &slot.recording, slot.file.as_deref()) {
                Ok(file) => (slot.file, slot.is_stored) = (Some(file), true),
                Err(error) => {
                    let folder = host.storage.place_of("");
                    let problem = format_args!("Could not save the game in {folder}: {error}");
                    self.problem = Some(printable(problem));
                }
            }
        }
        self.earlier.retain(|slot| !slot.is_stored);
    }

    /// The last chance. A save that has vanished is written again, unless another running copy has
    /// played that game on.
    pub fn finish(&mut self, host: &Host) {
        let has_vanished =
            |slot: &&mut Slot| !slot.file.as_ref().is_some_and(|file| host.has(file));
        if let Some(slot) = self.current.as_mut().filter(|slot| slot.is_stored).filter(has_vanished)
        {
            match Catalogue::read(host).furthest(&slot.recording) {
                Some(later) => (slot.recording, slot.file) = (later.recording, later.file),
                None => slot.is_stored = false,
            }
        }
        self.flush(host);
    }

    /// Deletes the game in play, unless it has ended.
    pub fn abandon(&mut self, host: &Host) {
        if let Some(file) = self.current.take_if(|slot| slot.can_go_on()).and_then(|slot| slot.file)
        {
            // If it cannot be removed, it can still be continued, and nothing is lost.
            let _ = host.storage.remove(&file);
        }
        self.flush(host);
    }

    /// Deletes a saved game, with its copies.
    pub fn discard(&mut self, host: &Host, row: &Row) -> io::Result<()> {
        let earlier_save = self.take_unsaved(row).and_then(|slot| slot.file);
        self.flush(host);
        let files = Catalogue::read(host).files_of(&row.recording).into_iter().chain(earlier_save);
        files.filter(|file| host.has(file)).try_for_each(|file| host.storage.remove(&file))
    }

    /// The stored games, and those that could not be stored.
    pub fn catalogue<'a>(&self, host: &'a Host) -> Catalogue<'a> {
        let mut catalogue = Catalogue::read(host);
        for slot in self.unsaved_slots() {
            catalogue.add_unsaved(&slot.recording, slot.file.as_deref());
        }
        catalogue
    }

    fn unsaved_slots(&self) -> impl Iterator<Item = &Slot> {
        self.earlier.iter().chain(&self.current).filter(|slot| !slot.is_stored)
    }

    pub fn unsaved(&self) -> impl Iterator<Item = &AnyRecording> {
        self.unsaved_slots().map(|slot| &slot.recording)
    }

    /// The game in play, as it was last saved.
    pub fn current(&self) -> Option<&AnyRecording> {
        self.current.as_ref().map(|slot| &slot.recording)
    }

    /// Why a game is not stored, if one is not.
    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    /// Whether the last game played is stored, unfinished.
    pub fn can_continue(&self) -> bool {
        self.current.as_ref().is_some_and(|slot| slot.is_stored && slot.can_go_on())
    }
}

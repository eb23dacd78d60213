//! Which file holds the game in play, and the games that are still to be saved.

use std::io;

use arcade_text::printable;

use super::Library;
use super::played::Played;
use super::row::Row;
use super::store::save;

/// A game that was played in this run.
#[derive(Clone)]
pub(super) struct Slot {
    /// As far as it has been played.
    pub game: Played,
    /// Its latest save.
    pub file: Option<String>,
    is_stored: bool,
}

#[derive(Default)]
pub(super) struct Saves {
    current: Option<Slot>,
    /// Earlier games whose last save failed.
    earlier: Vec<Slot>,
    problem: Option<String>,
    begun: u64,
}

impl Saves {
    pub fn unsaved(&self) -> impl Iterator<Item = &Slot> {
        self.earlier.iter().chain(&self.current).filter(|slot| !slot.is_stored)
    }
}

impl Library {
    /// A game is now in play: a saved one, or else a new one.
    pub(crate) fn begin(&mut self, saved: Option<&Row>) {
        let Saves { current, earlier, begun, .. } = &mut self.saves;
        *begun += 1;
        earlier.extend(current.take().filter(|slot| !slot.is_stored));
        *current = saved.map(|Row { game, file, .. }| {
            let unsaved =
                earlier.extract_if(.., |slot| slot.game.recording == game.recording).next();
            unsaved.unwrap_or(Slot { game: game.clone(), file: file.clone(), is_stored: true })
        });
    }

    /// It changes whenever another game is in play.
    pub(crate) fn games_begun(&self) -> u64 {
        self.saves.begun
    }

    /// Stores the game in play, in place of its earlier save.
    pub(crate) fn save(&mut self, game: Played) {
        let file = self.saves.current.take().and_then(|slot| slot.file);
        self.saves.current = Some(Slot { game, file, is_stored: false });
        self.flush();
        self.settle_owners();
    }

    /// Tries again to store what could not be.
    pub(crate) fn flush(&mut self) {
        let Saves { current, earlier, problem, .. } = &mut self.saves;
        *problem = None;
        for slot in earlier.iter_mut().chain(current).filter(|slot| !slot.is_stored) {
            match save(&self.host, &slot.game, false, slot.file.as_deref()) {
                Ok(file) => (slot.file, slot.is_stored) = (Some(file), true),
                Err(error) => {
                    let folder = self.host.storage.place_of("");
                    *problem = Some(printable(format_args!(
                        "Could not save the game in {folder}: {error}"
                    )));
                }
            }
        }
        earlier.retain(|slot| !slot.is_stored);
    }

    /// The last chance. A save that has vanished is written again, unless another running copy has
    /// played that game on.
    pub(crate) fn finish(&mut self) {
        let is_gone = |slot: &Slot| slot.is_stored && !self.has(slot.file.as_deref());
        if let Some(Slot { game, file, .. }) = self.saves.current.clone().filter(is_gone) {
            let own = game.clone();
            let later = self.ask(async move |games| games.furthest(&own).await).finish();
            self.saves.current = Some(match later {
                Some(Row { game, file, .. }) => Slot { game, file, is_stored: true },
                None => Slot { game, file, is_stored: false },
            });
        }
        self.flush();
        self.settle_owners();
    }

    /// Deletes the game in play, unless it has ended.
    pub(crate) fn abandon(&mut self) {
        let abandoned = self.saves.current.take_if(|slot| !slot.game.is_over());
        // If it cannot be removed, it can still be continued, and nothing is lost.
        let _ = abandoned.and_then(|slot| slot.file).map(|file| self.host.storage.remove(&file));
        self.flush();
    }

    /// Deletes a game, whose `files` are known.
    pub(crate) fn discard(&mut self, game: &Played, files: &[String]) -> io::Result<()> {
        self.begin(None);
        let unsaved = self.saves.earlier.extract_if(.., |it| it.game.recording == game.recording);
        let earlier_saves: Vec<String> = unsaved.filter_map(|slot| slot.file).collect();
        let mut files = files.iter().chain(&earlier_saves).filter(|file| self.host.has(file));
        let outcome = files.try_for_each(|file| self.host.storage.remove(file));
        self.flush();
        outcome
    }

    /// The game in play, as it was last saved.
    pub(crate) fn current(&self) -> Option<&Played> {
        self.saves.current.as_ref().map(|slot| &slot.game)
    }

    /// Why a game is not stored, if one is not.
    pub(crate) fn problem(&self) -> Option<&str> {
        self.saves.problem.as_deref()
    }

    /// Whether the last game played is stored, unfinished.
    pub(crate) fn can_continue(&self) -> bool {
        self.saves.current.as_ref().is_some_and(|slot| slot.is_stored && !slot.game.is_over())
    }
}

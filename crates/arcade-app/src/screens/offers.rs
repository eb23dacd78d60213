//! What can be done with a game that is on show, besides watching it.

use arcade_replay::{AnyRecording, PlayedBy, Status};

use super::screen::Next;
use super::share::share;
use crate::library::{Owner, Row, signed};
use crate::world::World;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    Race,
    Share,
    Keep,
    Forget,
}

/// A game, and its place in the data folder if it has one.
#[derive(Clone)]
pub struct Offers {
    pub game: AnyRecording,
    stored: Option<Row>,
}

impl Offers {
    pub fn new(game: AnyRecording, world: &World) -> Self {
        Self { stored: world.find(&game), game }
    }

    pub fn is_own(&self) -> bool {
        self.stored.as_ref().is_some_and(|row| row.owner == Owner::Player)
    }

    /// Any other game would show in no table.
    pub fn can_keep(&self) -> bool {
        let is_over = self.game.result().status != Status::Unfinished;
        self.stored.is_none() && is_over && self.game.played_by() == PlayedBy::Player
    }

    pub fn list(&self) -> impl Iterator<Item = (&'static str, Offer)> {
        let all = [
            (matches!(self.game, AnyRecording::Pacman(_)), "Race it", Offer::Race),
            (true, "Share", Offer::Share),
            (self.can_keep(), "Keep it", Offer::Keep),
            (
                self.stored.as_ref().is_some_and(|row| row.label.is_kept),
                "Kept: forget it",
                Offer::Forget,
            ),
        ];
        all.into_iter().filter_map(|(applies, label, offer)| applies.then_some((label, offer)))
    }

    pub fn take(&mut self, offer: Offer, world: &mut World) -> Next {
        match offer {
            Offer::Race => return Next::Race(Box::new(self.game.clone())),
            Offer::Share if self.is_own() => {
                return share(&signed(self.game.clone(), world.settings()), world);
            }
            Offer::Share => return share(&self.game, world),
            Offer::Keep => self.stored = world.keep(&self.game),
            Offer::Forget => {
                let file = self.stored.as_ref().and_then(|row| row.file.as_ref());
                let failure = file.and_then(|file| world.host().storage.remove(file).err());
                world.set_notice(failure.map(|it| format!("Could not delete the game: {it}")));
                self.stored = world.find(&self.game);
            }
        }
        Next::Stay
    }
}

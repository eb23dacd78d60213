//! What can be done with a game that is on show, besides watching it.

use super::level::offer_its_levels;
use super::practice::{Entrance, practise};
use super::puzzle;
use super::screen::Next;
use super::share::share;
use crate::library::{Owner, Played, Shelved};
use crate::world::World;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    Race,
    Solve,
    Share,
    WayOut,
    Keep,
    Forget,
}

/// A game, and its place in the library if it has one.
#[derive(Clone)]
pub struct Offers {
    pub game: Played,
    pub stored: Option<Shelved>,
}

impl Offers {
    pub fn is_of(&self, owner: Owner) -> bool {
        self.stored.as_ref().is_some_and(|stored| stored.owner == owner)
    }

    /// Any other game would show in no table.
    pub fn can_keep(&self) -> bool {
        self.stored.is_none() && self.game.is_over() && !self.game.is_autopilot()
    }

    pub fn list(&self) -> impl Iterator<Item = (&'static str, Offer)> {
        let all = [
            (self.game.variant.about().can_be_raced, "Race it", Offer::Race),
            (self.game.variant.is_puzzle(), "Play it", Offer::Solve),
            (true, "Share", Offer::Share),
            (self.game.has_a_lesson(), "Find a way out", Offer::WayOut),
            (self.can_keep(), "Keep it", Offer::Keep),
            (self.is_of(Owner::Friend), "Kept: forget it", Offer::Forget),
        ];
        all.into_iter().filter_map(|(applies, label, offer)| applies.then_some((label, offer)))
    }

    pub fn take(&mut self, offer: Offer, world: &mut World) -> Next {
        match (offer, &self.stored) {
            (Offer::Race, _) => return Next::Race(Box::new(self.game.recording.clone())),
            (Offer::Solve, _) => return puzzle::answer(self.clone(), world),
            (Offer::WayOut, _) => return practise(&self.game, Entrance::WayOut),
            (Offer::Share, _) => return share(self.game.clone(), world),
            (Offer::Keep, _) => match world.library.keep(&self.game) {
                Ok(stored) => {
                    self.stored = Some(stored);
                    return offer_its_levels(&self.game, world);
                }
                Err(error) => world.notice = Some(format!("Could not keep the game: {error}")),
            },
            (Offer::Forget, Some(stored)) => match world.library.forget(stored) {
                Ok(()) => self.stored = None,
                Err(error) => world.notice = Some(format!("Could not delete the game: {error}")),
            },
            (Offer::Forget, None) => {}
        }
        Next::Stay
    }
}

//! Another game of the same config and seed, which runs beside the player's, step for step.

use arcade_art::{Ink, Scene};
use arcade_replay::Playback;

use crate::games::Cabinet;
use crate::library::Owner;
use crate::screens::offers::Offers;
use crate::view::{Figure, Text, Tone};

#[derive(Clone)]
pub struct Rival<G: Cabinet> {
    /// At the player's step, or at its end.
    pub playback: Playback<G>,
    pub offers: Offers,
}

impl<G: Cabinet> Rival<G> {
    pub fn appear_in(&self, scene: &mut Scene) {
        if self.playback.position() < self.offers.game.result().steps {
            self.playback.state().cast_shadow(scene);
        }
    }

    pub fn lead(&self, score: u64) -> Figure {
        let lead = score as i64 - self.playback.state().score() as i64;
        Figure::words("LEAD", format!("{lead:+}"), if lead < 0 { Ink::Rust } else { Ink::Leaf })
    }

    pub fn verdict(&self, score: u64) -> Text {
        let game = &self.offers.game;
        let rival = match game.name() {
            _ if game.is_autopilot() => "the autopilot",
            Some(name) if !self.offers.is_of(Owner::Player) => name.as_str(),
            _ => "the shadow",
        };
        match score as i64 - game.result().score as i64 {
            0 => Tone::Info.of(format!("A draw with {rival}")),
            lead @ 1.. => Tone::Good.of(format!("You beat {rival} by {lead}")),
            lead => Tone::Warning.of(format!("You lost to {rival} by {}", -lead)),
        }
    }
}

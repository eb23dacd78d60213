//! Another game of the same config and seed, which runs beside the player's, step for step.

use arcade_art::Ink;
use arcade_art::scene::pacman::Scene;
use arcade_replay::{Playback, PlayedBy};
use pacman_core::{Phase, State};

use crate::screens::offers::Offers;
use crate::view::{Figure, Text, Tone};

#[derive(Clone)]
pub struct Shadow {
    /// At the player's step, or at its end.
    pub playback: Playback<State>,
    pub offers: Offers,
}

impl Shadow {
    /// It shows while it is alive on the player's level.
    pub fn appear_in(&self, scene: &mut Scene) {
        let (state, length) = (self.playback.state(), self.playback.recording().result().steps);
        let is_here = state.level() == scene.state.level() && state.phase() == Phase::Playing;
        scene.shadow = (is_here && self.playback.position() < length).then(|| Scene::of(state).pip);
    }

    pub fn lead(&self, score: u64) -> Figure {
        let lead = score as i64 - self.playback.state().score() as i64;
        Figure::words("LEAD", format!("{lead:+}"), if lead < 0 { Ink::Rose } else { Ink::Mint })
    }

    pub fn verdict(&self, score: u64) -> Text {
        let game = &self.offers.game;
        let rival = match game.name() {
            _ if game.played_by() != PlayedBy::Player => "the autopilot",
            Some(name) if !self.offers.is_own() => name.as_str(),
            _ => "the shadow",
        };
        match score as i64 - game.result().score as i64 {
            0 => Tone::Info.of(format!("A draw with {rival}")),
            lead @ 1.. => Tone::Good.of(format!("You beat {rival} by {lead}")),
            lead => Tone::Warning.of(format!("You lost to {rival} by {}", -lead)),
        }
    }
}

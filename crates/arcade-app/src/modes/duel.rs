use arcade_text::words::{CHASER, HERO};
use pacman_core::{Config, DuelConfig};

use super::{About, Door, classic};
use crate::games::AnyConfig;
use crate::settings::Knob;

pub const ABOUT: About = About {
    id: "duel",
    table: "duel",
    name: "Duel",
    title: || "Garden Duel".into(),
    note: || format!("One is {HERO} and one steers a {CHASER}. Then you swap."),
    label: "Duel",
    asks: Some((Knob::Opponent, "Who plays?")),
    ranks: false,
    can_be_raced: false,
    can_be_practised: false,
    door: Door::Straight(|settings, brought| {
        let game = classic::as_wished(Config::garden(), settings, brought);
        let config = DuelConfig::new(game).map_err(|error| error.to_string())?;
        let seats = settings.computer_seat().into_iter();
        Ok(AnyConfig::Duel(seats.fold(config, |it, seat| it.with_computer(seat, true))))
    }),
    has: |config, _| matches!(config, AnyConfig::Duel(_)),
    ..classic::ABOUT
};

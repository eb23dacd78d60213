use arcade_text::words::{CHASER, GARDEN};
use pacman_core::{Config, DuelConfig};

use super::{About, Door, classic};
use crate::games::AnyConfig;
use crate::settings::Knob;

pub const ABOUT: About = About {
    id: "duel",
    table: "duel",
    name: "Duel",
    title: || format!("{GARDEN} Duel"),
    note: || format!("One eats and one steers a {CHASER}. Then you swap."),
    option: Some(Knob::Opponent),
    ranks: false,
    can_be_raced: false,
    door: Door::Straight(|settings, brought| {
        let game = classic::as_wished(Config::default(), settings, brought);
        let config = DuelConfig::new(game).map_err(|error| error.to_string())?;
        let seats = settings.computer_seat().into_iter();
        Ok(AnyConfig::Duel(seats.fold(config, |it, seat| it.with_computer(seat, true))))
    }),
    has: |config, _| matches!(config, AnyConfig::Duel(_)),
    ..classic::ABOUT
};

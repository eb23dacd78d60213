use arcade_text::words::DERBY;

use super::{About, Door, Game};

pub const ABOUT: About = About {
    id: "race",
    table: "kart",
    name: "race",
    title: || DERBY.into(),
    note: || "Pick two wind-up toys and roll the dice.".into(),
    game: Game::Derby,
    label: "Race",
    asks: None,
    seek_steps: 1,
    ranks: false,
    can_be_raced: false,
    can_be_practised: false,
    door: Door::Picker,
    has: |_, _| false,
};

use arcade_text::words::DERBY;

use super::{About, Door, Pace};

pub const ABOUT: About = About {
    id: "race",
    table: "kart",
    name: "race",
    title: || DERBY.into(),
    note: || "Pick two racers and roll the dice.".into(),
    option: None,
    pace: Pace { glides: true, seek_steps: 1 },
    ranks: false,
    can_be_raced: false,
    door: Door::Picker,
    has: |_, _| false,
};

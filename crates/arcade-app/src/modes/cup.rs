use arcade_text::words::DERBY;

use super::{About, Door, race};

pub const ABOUT: About = About {
    id: "cup",
    name: "cup",
    label: "Cup",
    title: || format!("{DERBY} Cup"),
    note: || "Take one toy through a cup, against all the others.".into(),
    door: Door::Cup,
    ..race::ABOUT
};

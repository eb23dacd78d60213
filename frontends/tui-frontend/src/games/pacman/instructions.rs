use pacman_core::{Config, State, TICKS_PER_SECOND};

use super::cell_view::draw_key;
use crate::cabinet::Page;
use crate::ui::{Action, Keymap};

pub fn pages(keymap: &Keymap) -> Vec<Page> {
    let game = State::new(&Config::default(), 0);
    let (lives, rules) = (game.lives(), game.level_rules());
    let seconds = rules.power_ticks / TICKS_PER_SECOND;
    let story = format!(
        "Eat every pellet of each level to win. A red ghost costs one of your {lives} lives. A \
         super pellet turns the ghosts blue for {seconds} seconds, and then you can eat them. A \
         gate leads to the other gate."
    );
    let points = format!(
        "Pellet {}, super pellet {}, blue ghost {}.",
        rules.pellet_points, rules.super_pellet_points, rules.ghost_points[0]
    );
    let keys = format!(
        "{} steer. Press early: a turn waits for its opening. {} pauses.",
        keymap.steering(),
        keymap.word(Action::Pause)
    );
    let paragraphs = vec![("Rules", story), ("Points", points), ("Keys", keys)];
    vec![Page { name: "Pac-Man", paragraphs, picture: Some(("Ghosts", draw_key)) }]
}

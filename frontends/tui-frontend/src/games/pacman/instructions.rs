use pacman_core::{Config, State, TICKS_PER_SECOND};

use super::cell_figures::draw_key;
use crate::cabinet::Page;
use crate::ui::{Action, Keymap};

pub fn pages(keymap: &Keymap) -> Vec<Page> {
    vec![classic(keymap), endless()]
}

fn classic(keymap: &Keymap) -> Page {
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
    Page { name: "Pac-Man", paragraphs, picture: Some(("Ghosts", draw_key)) }
}

fn endless() -> Page {
    let config = Config::endless();
    let game = State::new(&config, 0);
    let (first, last) = (game.level_rules(), config.level_rules(config.last_level()));
    let story = format!(
        "Pac-Man on {} mazes, round and round, until your last life. Everyone gets faster, and \
         blue time shrinks. Ghosts are slow near a gate. Eat no pellet for {} seconds, and they \
         hunt you down.",
        config.levels().len(),
        first.pursuit.map_or(0, |pursuit| pursuit.hunt_after_ticks / TICKS_PER_SECOND)
    );
    let points = format!(
        "Ghosts on one super pellet: {}. Twice a level a fruit appears at the start, worth {} to \
         {}. An extra life at {}.",
        first.ghost_points.map(|points| points.to_string()).join(", "),
        first.fruit_points,
        last.map_or(0, |rules| rules.fruit_points),
        first.extra_life_score.unwrap_or_default()
    );
    let daily =
        "Endless on new mazes each day, the same for everyone. The day turns at midnight UTC.";
    let paragraphs = vec![("Rules", story), ("Points", points), ("Daily", daily.into())];
    Page { name: "Endless", paragraphs, picture: None }
}

//! What tables and saved games call a game of Pac-Man.

use pacman_core::Config;

use super::daily::is_daily;
use super::own_maps::name_of;
use crate::screen::World;

pub fn title(config: &Config, seed: u64, world: &World) -> String {
    if is_daily(config, seed) {
        return "Daily Pac-Man".into();
    }
    let (game, usual) = match config.is_endless() {
        true => ("Endless Pac-Man", Config::endless()),
        false => ("Pac-Man", Config::default()),
    };
    let difficulty = config.difficulty().map_or("own speeds".into(), |it| it.to_string());
    if config.levels() == usual.levels() {
        format!("{game} ({difficulty})")
    } else {
        format!("{game} ({difficulty}, {})", maps(config, world))
    }
}

fn maps(config: &Config, world: &World) -> String {
    let names: Option<Vec<String>> =
        config.levels().iter().map(|maze| name_of(maze, world)).collect();
    // A friend's maps have no names here. The start of the table's name tells similar ones apart.
    let id = config.fingerprint() >> 32;
    match (names, config.levels()) {
        (Some(names), _) => names.join(" + "),
        (None, [only]) => format!("unnamed {}x{} map {id:04x}", only.width(), only.height()),
        (None, levels) => format!("{} unnamed maps {id:04x}", levels.len()),
    }
}

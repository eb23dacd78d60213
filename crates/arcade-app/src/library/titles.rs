//! What tables and saved games call a game. No two tables have the same title.

use arcade_replay::AnyRecording;
use pacman_core::{Config, Periods};

use super::daily::is_daily;
use super::maps;
use crate::host::Host;
use crate::settings::Settings;

/// Snake without `wrap`, and with it.
pub const EDGE_NAMES: [&str; 2] = ["walls", "wrap"];

/// A recording's game and options, in words.
pub fn title(recording: &AnyRecording, host: &Host, settings: &Settings) -> String {
    match recording {
        AnyRecording::Pacman(it) if is_daily(it.config(), it.seed()) => "Daily Pac-Man".into(),
        AnyRecording::Pacman(it) => pacman(it.config(), host, settings),
        AnyRecording::Snake(it) => {
            let game = if it.config().stages() { "Snake in Stages" } else { "Reversed Snake" };
            format!("{game} ({})", EDGE_NAMES[usize::from(it.config().wrap())])
        }
        other => other.game().to_string(),
    }
}

fn pacman(config: &Config, host: &Host, settings: &Settings) -> String {
    let (game, usual) = match config.is_endless() {
        true => ("Endless Pac-Man", Config::endless()),
        false => ("Pac-Man", Config::default()),
    };
    let (lives, start) = (config.lives(), config.start_level());
    let mut options = vec![speeds(config)];
    if lives != usual.lives() {
        options.push(if lives == 1 { "1 life".into() } else { format!("{lives} lives") });
    }
    options.extend((start != usual.start_level()).then(|| format!("from level {start}")));
    options.extend((config.levels() != usual.levels()).then(|| own_maps(config, host, settings)));
    format!("{game} ({})", options.join(", "))
}

/// A difficulty says only how fast the red ghosts are.
fn speeds(config: &Config) -> String {
    let Periods { pacman, red_first_level, red_later_levels, blue, eaten, .. } = config.periods();
    let usual = Periods::default();
    match config.difficulty() {
        Some(it) if (pacman, blue, eaten) == (usual.pacman, usual.blue, usual.eaten) => {
            it.to_string()
        }
        _ => format!("own speeds {pacman}/{red_first_level}/{red_later_levels}/{blue}/{eaten}"),
    }
}

fn own_maps(config: &Config, host: &Host, settings: &Settings) -> String {
    // A friend's maps have no names here. The start of the table's name tells similar ones apart.
    let id = config.fingerprint() >> 32;
    match (maps::names(config.levels(), host, settings), config.levels()) {
        (Some(names), _) => names.join(" + "),
        (None, [only]) => format!("unnamed {}x{} map {id:04x}", only.width(), only.height()),
        (None, levels) => format!("{} unnamed maps {id:04x}", levels.len()),
    }
}

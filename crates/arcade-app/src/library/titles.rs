//! What tables and saved games call a game. No two tables have the same title.

use arcade_replay::AnyRecording;
use pacman_core::Config;

use super::daily::Day;
use super::facts::{changed_rules, computer_seats, difficulty, has_own_maps};
use super::maps;
use crate::host::Host;
use crate::settings::Settings;

/// Snake without `wrap`, and with it.
pub const EDGE_NAMES: [&str; 2] = ["walls", "wrap"];

/// A recording's game and options, in words.
pub fn title(recording: &AnyRecording, host: &Host, settings: &Settings) -> String {
    let pacman = |game: &str, config: &Config, seats: Option<&str>| {
        let mut options = Vec::from_iter(difficulty(config).map(|it| it.to_string()));
        options.extend(changed_rules(config));
        options.extend(has_own_maps(config).then(|| own_maps(config, host, settings)));
        options.extend(seats.map(Into::into));
        let mode = if config.is_endless() { "Endless " } else { "" };
        format!("{mode}{game} ({})", options.join(", "))
    };
    match recording {
        AnyRecording::Pacman(it) => match Day::of_game(it.config(), it.seed()) {
            Some(_) => "Daily Pac-Man".into(),
            None => pacman("Pac-Man", it.config(), None),
        },
        AnyRecording::Duel(it) => {
            pacman("Pac-Man Duel", it.config().game(), computer_seats(it.config()))
        }
        AnyRecording::Snake(it) => {
            let game = if it.config().stages() { "Snake in Stages" } else { "Reversed Snake" };
            format!("{game} ({})", EDGE_NAMES[usize::from(it.config().wrap())])
        }
        other => other.game().to_string(),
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

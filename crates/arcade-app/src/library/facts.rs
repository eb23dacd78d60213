//! What was played, and by whom.

use std::fmt;

use arcade_replay::{AnyRecording, PlayedBy, PlayerName};
use arcade_text::counted;
use pacman_core::{Config, Difficulty, DuelConfig, GhostId, Maze, Periods, Seat};

use super::daily::Day;

pub struct Facts {
    /// `classic`, `Endless`, `Daily` or `stages`.
    pub mode: &'static str,
    pub day: Option<Day>,
    /// `None` for Snake, and for speeds that are none of the three.
    pub difficulty: Option<Difficulty>,
    /// How else it differs from its mode as we ship it.
    pub changes: Vec<String>,
    pub name: Option<PlayerName>,
    pub is_autopilot: bool,
}

impl Facts {
    pub fn of(recording: &AnyRecording) -> Self {
        let mut facts = Self {
            mode: "classic",
            day: None,
            difficulty: None,
            changes: Vec::new(),
            name: recording.name().cloned(),
            is_autopilot: recording.played_by() != PlayedBy::Player,
        };
        match recording {
            AnyRecording::Pacman(it) => {
                facts.add_pacman(it.config(), Day::of_game(it.config(), it.seed()))
            }
            AnyRecording::Duel(it) => {
                facts.add_pacman(it.config().game(), None);
                facts.changes.extend(computer_seats(it.config()).map(Into::into));
            }
            AnyRecording::Snake(it) => {
                facts.mode = if it.config().stages() { "stages" } else { "classic" };
                facts.changes.extend(it.config().wrap().then(|| "wrap".into()));
            }
            _ => {}
        }
        facts
    }

    fn add_pacman(&mut self, config: &Config, day: Option<Day>) {
        (self.day, self.difficulty, self.changes) =
            (day, difficulty(config), changed_rules(config));
        if config.is_endless() {
            self.mode = if day.is_some() { "Daily" } else { "Endless" };
        }
        if day.is_none() && has_own_maps(config) {
            self.changes.push(counted(config.levels().len(), "own map"));
            let ghosts =
                |maze: &Maze| GhostId::ALL.into_iter().filter_map(|id| maze.home(id)).count();
            let fewest =
                config.levels().iter().map(ghosts).min().filter(|&it| it < GhostId::ALL.len());
            self.changes.extend(fewest.map(|count| counted(count, "ghost")));
        }
    }

    /// Such as "Daily 2027-01-31, normal".
    pub fn rules(&self) -> String {
        let mode = self.day.map_or(self.mode.into(), |day| format!("{} {day}", self.mode));
        let difficulty = self.difficulty.map(|it| it.to_string());
        [mode]
            .into_iter()
            .chain(difficulty)
            .chain(self.changes.clone())
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// A name is quoted, so that it cannot pass for our words.
    pub fn player(&self) -> String {
        match (&self.name, self.is_autopilot) {
            (None, false) => "a person".into(),
            (None, true) => "the autopilot".into(),
            (Some(name), false) => format!("\"{name}\""),
            (Some(name), true) => format!("the autopilot, as \"{name}\""),
        }
    }
}

impl fmt::Display for Facts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, played by {}", self.rules(), self.player())
    }
}

/// The level or stage that a good recording got to. It plays the game again.
pub fn level_reached(recording: &AnyRecording) -> Option<u8> {
    match recording {
        AnyRecording::Pacman(it) => Some(it.verify().ok()?.level()),
        AnyRecording::Snake(it) => Some(it.verify().ok()?.stage()?.number),
        _ => None,
    }
}

fn usual(config: &Config) -> Config {
    if config.is_endless() { Config::endless() } else { Config::default() }
}

pub(super) fn has_own_maps(config: &Config) -> bool {
    config.levels() != usual(config).levels()
}

/// The engine's says only how fast the red ghosts are.
pub(super) fn difficulty(config: &Config) -> Option<Difficulty> {
    let others = |it: Periods| (it.pacman, it.blue, it.eaten);
    config.difficulty().filter(|_| others(config.periods()) == others(Periods::default()))
}

/// All but the mode, the difficulty and the maps.
pub(super) fn changed_rules(config: &Config) -> Vec<String> {
    let Periods { pacman, red_first_level, red_later_levels, blue, eaten, .. } = config.periods();
    let (lives, start, usual) = (config.lives(), config.start_level(), usual(config));
    let speeds = format!("own speeds {pacman}/{red_first_level}/{red_later_levels}/{blue}/{eaten}");
    let changes = [
        (difficulty(config).is_none(), speeds),
        (
            lives != usual.lives(),
            if lives == 1 { "1 life".into() } else { format!("{lives} lives") },
        ),
        (start != usual.start_level(), format!("from level {start}")),
    ];
    changes.into_iter().filter_map(|(is_changed, words)| is_changed.then_some(words)).collect()
}

pub(super) fn computer_seats(config: &DuelConfig) -> Option<&'static str> {
    match Seat::ALL.map(|seat| config.is_computer(seat)) {
        [false, false] => None,
        [true, false] => Some("computer first"),
        [false, true] => Some("computer second"),
        [true, true] => Some("two computers"),
    }
}

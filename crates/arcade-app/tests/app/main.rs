//! The whole app with no frontend: keys, taps and ticks in, views out.

mod any_keys;
mod arcade;
mod arrivals;
mod broadcasts;
mod daily;
mod derby;
mod duel;
mod editor;
mod films;
mod friends;
mod modes;
mod owners;
mod playing;
mod practice;
mod puzzles;
mod saving;
mod settings;
mod shelf;
mod transfers;
mod waiting;

use std::path::Path;

use arcade_app::view::Layout;
use arcade_app::{
    Action, AnyConfig, Key, Label, Message, Mode, Owner, Picks, Played, Start, Storage, read_game,
};
use arcade_core::Direction;
use arcade_replay::{AnyRecording, PlayedBy, PlayerName, Recorder, Status};
use pacman_core::{Config, DuelConfig, Seat};

use self::arcade::{Arcade, NOW};
use self::shelf::Shelf;

fn config_on(maps: &[&str]) -> Config {
    let levels = maps.iter().map(|map| pacman_core::Maze::parse(map).unwrap()).collect();
    Config::default().with_levels(levels).unwrap()
}

fn game_with(config: AnyConfig, played_by: PlayedBy) -> Start {
    Start::Game { config, map_names: Vec::new(), seed: None, played_by }
}

fn autopilot(config: Config) -> Start {
    game_with(AnyConfig::Pacman(config), PlayedBy::Autopilot)
}

fn pacman_on(maps: &[&str]) -> Start {
    game_with(AnyConfig::Pacman(config_on(maps)), PlayedBy::Player)
}

fn pacman() -> Start {
    game_with(AnyConfig::Pacman(Config::default()), PlayedBy::Player)
}

fn duel_with(computers: &[Seat]) -> Start {
    let config = DuelConfig::new(Config::default()).unwrap();
    let config = computers.iter().fold(config, |it, &seat| it.with_computer(seat, true));
    game_with(AnyConfig::Duel(config), PlayedBy::Player)
}

fn snake() -> Start {
    game_with(AnyConfig::Snake(Default::default()), PlayedBy::Player)
}

fn kart_with(picks: Picks) -> Start {
    Start::Kart { roster: Default::default(), picks }
}

fn golden_text(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/golden");
    std::fs::read_to_string(folder.join(name)).unwrap()
}

fn read(text: &str) -> Played {
    read_game("test", Ok(text.as_bytes())).unwrap()
}

fn golden(name: &str) -> AnyRecording {
    read(&golden_text(name)).recording
}

fn verified(game: &AnyRecording) -> Played {
    read(&game.to_ron().unwrap())
}

fn message(game: &AnyRecording) -> String {
    Message::of(&verified(game)).unwrap().text()
}

/// A whole game in which one key is held.
fn game_of(config: &Config, seed: u64, key: Option<Direction>) -> AnyRecording {
    let mut game = Recorder::<pacman_core::State>::new(config, seed, PlayedBy::Player);
    while !game.state().is_over() {
        game.step(key);
    }
    game.recording(NOW.get()).into()
}

/// Left gives 20 points and right 40, and either way a chaser ends it.
fn fork(key: Direction) -> AnyRecording {
    game_of(&config_on(&["#A   ccPcccc     B#"]).with_lives(1).unwrap(), 7, Some(key))
}

fn named(name: &str, game: AnyRecording) -> AnyRecording {
    game.with_name(Some(PlayerName::new(name).unwrap()))
}

fn key_for(direction: Direction) -> &'static str {
    ["w", "a", "s", "d"][direction as usize]
}

//! A level with its title and its maker, between its file and its code.

use arcade_replay::{AnyRecording, LevelCodeError, SharedLevel};
use arcade_text::words::{ARCADE, GARDEN, PUZZLE};
use arcade_text::{FileError, Level, TextFile, read_map};

use super::maps::stem;
use super::message::Message;

/// With the title and the maker in its file's `text`.
pub fn credited(level: Level, text: &str) -> SharedLevel {
    let (title, maker) = SharedLevel::credits_in(text);
    let shared = match level {
        Level::Garden(maze) => SharedLevel::from(maze),
        Level::Puzzle(puzzle) => puzzle.into(),
    };
    shared.with_title(&title.unwrap_or_default()).with_maker(maker)
}

/// `None` if it is of a game that this release lacks.
pub fn level_of(shared: &SharedLevel) -> Option<Level> {
    shared.maze().cloned().map(Level::Garden).or(shared.puzzle().cloned().map(Level::Puzzle))
}

/// What a level is called: its title, or else its file's name.
pub fn name_of(file: &str, text: &str) -> String {
    SharedLevel::credits_in(text).0.unwrap_or_else(|| stem(file))
}

/// The level's file that a message with a level code stands for. `None` if it has no such code.
pub fn decode_level(name: &str, message: &str) -> Result<Option<TextFile>, FileError> {
    match SharedLevel::from_code(message) {
        Ok(level) => read_map(name, Ok(level.to_string().as_bytes())).map(Some),
        Err(LevelCodeError::NotFound) if AnyRecording::from_code(message).is_ok() => {
            Err(FileError::new(name, "this is the code of a game, not of a level")
                .with_help("`arcade replay` opens it, and offers its level"))
        }
        Err(LevelCodeError::NotFound) => Ok(None),
        Err(error) => Err(FileError::new(name, error)),
    }
}

/// Such as `"Home" by Ana`. The title is quoted, so that it cannot pass for our words.
pub fn byline(level: &SharedLevel) -> String {
    let kind = if level.puzzle().is_some() { "A puzzle" } else { "A garden" };
    let title = level.title().map_or(kind.into(), |title| format!("\"{title}\""));
    title + &level.maker().map(|maker| format!(" by {maker}")).unwrap_or_default()
}

impl Message {
    pub fn of_level(level: &SharedLevel) -> Self {
        let game = if level.puzzle().is_some() { PUZZLE } else { GARDEN };
        let words = [format!("{ARCADE}: a level for {game}"), byline(level)];
        Self { words, squares: String::new(), code: level.to_code() }
    }
}

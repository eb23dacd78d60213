//! A file or a text that is dropped, picked or pasted, and does not say what it is.

use arcade_replay::{CodeError, LevelCodeError, MAX_BYTES, SharedLevel};
use arcade_text::{FileError, Level, TextFile, read_map, read_roster};
use kart_core::Roster;

use super::export::Export;
use super::found::Found;

pub enum Arrival {
    /// At least one.
    Games(Vec<Found>),
    Map {
        file: String,
        text: String,
        level: Level,
    },
    /// From a level code.
    Level(Box<SharedLevel>),
    Roster(Roster),
    Export(Box<Export>),
}

/// Also one that is damaged.
fn is_like_a_roster(name: &str, text: &str) -> bool {
    let [name, text] = [name, text].map(str::to_ascii_lowercase);
    [".csv", ".tsv", ".json"].iter().any(|ending| name.ends_with(ending))
        || ["speed", "handling", "power"].iter().all(|stat| text.contains(stat))
}

impl Arrival {
    /// Tries to parse it as each kind. A pasted text has no name.
    pub fn read(name: Option<&str>, text: &str) -> Result<Self, FileError> {
        let shown = name.unwrap_or("pasted");
        let file = TextFile::read(shown, Ok(text.as_bytes()), "file", MAX_BYTES)?;
        if let Some(export) = Export::parse(&file)? {
            return Ok(Self::Export(Box::new(export)));
        }
        let map = read_map(shown, Ok(text.as_bytes())).and_then(|map| Level::parse(&map));
        let level = SharedLevel::from_code(text);
        match (map, Found::all_in(&file, shown)) {
            (Ok(level), _) => Ok(Self::Map { file: shown.into(), text: file.text().into(), level }),
            (_, Ok(Some(games))) if level.is_err() || games[0].recording().is_ok() => {
                Ok(Self::Games(games))
            }
            _ if level != Err(LevelCodeError::NotFound) && !Level::is_puzzle(text) => {
                level.map(|it| Self::Level(it.into())).map_err(|it| file.error(None, it))
            }
            _ if is_like_a_roster(shown, text) => {
                read_roster(shown.as_ref(), Ok(text.as_bytes())).map(Self::Roster)
            }
            (_, Err(error)) => Err(error),
            _ if text.contains('\0') => Err(file.error(None, "this is not a text file")),
            // It is nothing that we know, so the error is for what it is most like.
            (Err(error), _)
                if Level::is_puzzle(text)
                    || text.lines().any(|line| line.trim_start().starts_with(['#', '%'])) =>
            {
                Err(error)
            }
            _ if name.is_some() => {
                Err(file.error(None, "this has no game code, and is no map or roster"))
            }
            _ => Err(file.error(None, CodeError::NotFound)),
        }
    }
}

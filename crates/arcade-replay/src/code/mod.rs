//! A recording as a game code, and a level as a level code: one word that survives chat and mail.
//!
//! It is a stored format. Postcard writes a field by its place and a variant by its index, so the
//! types in these files are only ever added to at their ends.

mod base62;
mod frame;
mod level;
mod maze;
mod message;
mod puzzle;
mod setup;
#[cfg(test)]
mod tests;
mod words;

use serde::{Deserialize, Serialize};

pub use self::level::{LevelCodeError, SharedLevel};
pub use self::message::FoundCode;
use self::puzzle::PackedPuzzle;
use self::setup::Setup;
use self::words::Words;
use crate::{
    AnyRecording, CodeError, MAX_STEPS, PlayedBy, PlayerName, Recordable, Recording, Summary,
};

#[derive(Serialize, Deserialize)]
struct Contents {
    setup: Setup,
    seed: u64,
    played_at: u64,
    played_by: PlayedBy,
    /// Its code points, which take at most three bytes each where UTF-8 takes four.
    name: Vec<u32>,
    result: Summary,
    /// The seal XOR the true one. That is 0, so one byte, and yet a code mends no edited recording.
    seal_damage: u64,
    words: Words,
}

impl AnyRecording {
    /// The whole game as one word of ASCII letters and digits, unless it is past a limit.
    ///
    /// Five minutes of Daily with 600 turns take under 1,000 characters. Own maps travel inside.
    ///
    /// ```
    /// use arcade_replay::{AnyRecording, PlayedBy, Recorder};
    /// use pacman_core::{Config, Direction, State};
    ///
    /// let mut recorder = Recorder::<State>::new(&Config::default(), 42, PlayedBy::Player);
    /// recorder.advance(Some(Direction::Left));
    /// let game = AnyRecording::from(recorder.recording(1_800_000_000));
    ///
    /// let message = format!("Beat this! https://example.org/#{} Good luck.", game.to_code()?);
    /// assert_eq!(AnyRecording::from_code(&message)?, game);
    /// # Ok::<(), arcade_replay::CodeError>(())
    /// ```
    pub fn to_code(&self) -> Result<String, CodeError> {
        if self.result().steps > MAX_STEPS {
            return Err(CodeError::TooLong);
        }
        frame::wrap(frame::GAME, &pack(self))
    }

    /// Reads the game code in a message or a link. The text around the code makes no difference,
    /// and nor do line breaks, spaces and quoting within it. Of several it is the first that is not
    /// quoted, whole or not; [`FoundCode`] gives them all.
    ///
    /// As with [`parse`](Self::parse), what it claims is unchecked until [`verify`](Self::verify).
    pub fn from_code(message: &str) -> Result<Self, CodeError> {
        FoundCode::all_in(message)?[0].recording()
    }
}

fn pack(recording: &AnyRecording) -> Vec<u8> {
    let contents = match recording {
        AnyRecording::Pacman(it) => Contents::of(it, Setup::pacman(&it.config, it.seed)),
        AnyRecording::Snake(it) => Contents::of(it, Setup::Snake(it.config)),
        AnyRecording::Duel(it) => Contents::of(it, Setup::duel(&it.config, it.seed)),
        AnyRecording::Puzzle(it) => Contents::of(
            it,
            Setup::Puzzle { puzzle: PackedPuzzle::of(&it.config), hints: it.hints },
        ),
    };
    postcard::to_allocvec(&contents).expect("plain data always fits postcard")
}

fn unpack(bytes: &[u8]) -> Result<AnyRecording, CodeError> {
    let Ok((contents, [])) = postcard::take_from_bytes::<Contents>(bytes) else {
        return Err(CodeError::Invalid);
    };
    if contents.result.steps > MAX_STEPS {
        return Err(CodeError::TooLong);
    }
    // Checked before the maps are built, so that a huge name and huge maps are never held at once.
    contents.name()?;
    match &contents.setup {
        Setup::Pacman(it) => {
            contents.recording(it.config(contents.seed)?).map(AnyRecording::Pacman)
        }
        Setup::Snake(config) => contents.recording(*config).map(AnyRecording::Snake),
        Setup::Duel(it) => contents.recording(it.config(contents.seed)?).map(AnyRecording::Duel),
        Setup::Puzzle { puzzle, .. } => {
            contents.recording(puzzle.unpack().ok_or(CodeError::Invalid)?).map(AnyRecording::Puzzle)
        }
    }
}

impl Contents {
    fn of<G: Recordable>(recording: &Recording<G>, setup: Setup) -> Self {
        let Recording { seed, played_at, played_by, result, seal, .. } = *recording;
        let name = recording.name().map_or("", PlayerName::as_str).chars().map(u32::from).collect();
        let words = Words::of(&recording.inputs);
        let seal_damage = seal ^ recording.true_seal();
        Self { setup, seed, played_at, played_by, name, result, seal_damage, words }
    }

    fn recording<G: Recordable>(&self, config: G::Config) -> Result<Recording<G>, CodeError> {
        let Self { seed, played_at, played_by, result, .. } = *self;
        let (name, inputs) = (self.name()?, self.words.inputs::<G>()?);
        let hints = if let Setup::Puzzle { hints, .. } = self.setup { hints } else { 0 };
        let mut recording =
            Recording { config, seed, played_at, played_by, name, hints, inputs, result, seal: 0 };
        recording.seal = recording.true_seal() ^ self.seal_damage;
        Ok(recording)
    }

    fn name(&self) -> Result<Option<PlayerName>, CodeError> {
        if self.name.is_empty() {
            return Ok(None);
        }
        let text: Option<String> = self.name.iter().map(|&point| char::from_u32(point)).collect();
        text.and_then(|text| PlayerName::new(&text).ok()).map(Some).ok_or(CodeError::Invalid)
    }
}

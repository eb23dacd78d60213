//! Names that nobody could see. kart-core allows them, so that saved games with one still open.

use crate::{FileError, TextFile};
use kart_core::Racer;
use unicode_width::UnicodeWidthChar;

pub const NAME_HELP: &str = "give the racer a short name of visible characters";
/// They have a width and are no white space, but show nothing: Hangul's filler and Braille's blank.
const BLANKS: [char; 2] = ['\u{115f}', '\u{2800}'];

/// `locate` finds the name in the file's text.
pub fn check_visible(
    file: &TextFile,
    racer: &Racer,
    locate: impl FnOnce() -> Option<usize>,
) -> Result<(), FileError> {
    let is_visible = |character: char| {
        character.width() > Some(0) && !character.is_whitespace() && !BLANKS.contains(&character)
    };
    if racer.name().chars().any(is_visible) {
        return Ok(());
    }
    let message =
        format!("the name \"{}\" has no visible character", racer.name().escape_unicode());
    let error = match locate() {
        Some(offset) => file.error_at(offset, message),
        None => file.error(None, message),
    };
    Err(error.with_help(NAME_HELP))
}

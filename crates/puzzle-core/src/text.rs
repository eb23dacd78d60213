//! A puzzle as text.

use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use crate::{Location, Piece, Puzzle, PuzzleError, PuzzleErrorKind};

/// It tells a puzzle from a garden's map, whose legends have some of the same letters.
const HEADER: &str = "puzzle";

/// The lines that are neither blank nor comments, trimmed, each with the place of its first character.
fn lines(text: &str) -> impl Iterator<Item = (Location, &str)> {
    let lines = text.strip_prefix('\u{feff}').unwrap_or(text).lines().flat_map(|it| it.split('\r'));
    let located = (1..).zip(lines).map(|(line, text)| {
        let column = 1 + text.chars().take_while(|it| it.is_whitespace()).count();
        (Location { line, column }, text.trim())
    });
    located.filter(|(_, text)| !text.is_empty() && !text.starts_with(';'))
}

impl Puzzle {
    /// Reads the line `puzzle`, and then a row a line, with a [`Piece::letter`] a tile.
    ///
    /// Line endings, a byte order mark, blank lines, white space around a row and lines that start
    /// with `;` make no difference.
    pub fn parse(text: &str) -> Result<Self, PuzzleError> {
        use PuzzleErrorKind::*;
        let (mut lines, error) = (lines(text), |kind, location| PuzzleError { kind, location });
        match lines.next() {
            Some((_, first)) if first.eq_ignore_ascii_case(HEADER) => {}
            first => return Err(error(NoHeader, first.map(|it| it.0))),
        }
        let (mut pieces, mut places, mut width) = (Vec::new(), Vec::new(), None);
        for (y, (start, row)) in lines.enumerate() {
            let place = |x: usize| Location { column: start.column + x, ..start };
            for (x, letter) in row.chars().enumerate() {
                let piece = Piece::from_letter(letter);
                pieces.push(piece.ok_or(error(UnknownCharacter(letter), Some(place(x))))?);
                places.push(place(x));
                if x.max(y) >= Self::MAX_SIDE {
                    return Err(error(TooLarge, Some(place(x))));
                }
            }
            let first = *width.get_or_insert(row.len());
            if row.len() != first {
                return Err(error(UnevenRow, Some(place(first.min(row.len())))));
            }
        }
        Self::from_pieces(width.unwrap_or(0), &pieces)
            .map_err(|(kind, index)| error(kind, index.map(|index| places[index])))
    }
}

impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        Self::parse(text)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(HEADER)?;
        for (position, piece) in self.pieces() {
            f.write_str(if position.x == 0 { "\n" } else { "" })?;
            f.write_char(piece.letter())?;
        }
        f.write_char('\n')
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Puzzle({self})")
    }
}

#[cfg(feature = "serde")]
mod stored {
    use alloc::string::{String, ToString};
    use alloc::vec::Vec;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{HEADER, Puzzle};

    const RULES: u32 = 1;

    #[derive(Serialize, Deserialize)]
    #[serde(rename = "Puzzle", deny_unknown_fields)]
    struct Stored {
        rules: u32,
        rows: Vec<String>,
    }

    impl Serialize for Puzzle {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let rows = self.to_string().lines().skip(1).map(Into::into).collect();
            Stored { rules: RULES, rows }.serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Puzzle {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let Stored { rules, rows } = Stored::deserialize(deserializer)?;
            if rules != RULES {
                return Err(Error::custom(format_args!(
                    "rules version {rules} is unknown to this release; a newer release may have it"
                )));
            }
            let text = rows.iter().fold(String::from(HEADER), |text, row| text + "\n" + row);
            Self::parse(&text).map_err(|error| Error::custom(error.kind()))
        }
    }
}

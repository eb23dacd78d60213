//! Finding the codes in a message, and which of them its writer meant.

use std::collections::BTreeSet;

use super::frame::{self, MARKER_LENGTH};
use crate::{AnyRecording, CodeError, MAX_BYTES};

/// Each may claim the whole message, so trying all would take quadratic time.
const MOST_DAMAGED: usize = 64;

/// A game code in a message, whole or not.
///
/// ```
/// use arcade_replay::{AnyRecording, CodeError, FoundCode, PlayedBy, Recorder};
///
/// let game = Recorder::<snake_core::State>::new(&Default::default(), 1, PlayedBy::Player);
/// let code = AnyRecording::from(game.recording(0)).to_code()?;
///
/// let found = FoundCode::all_in(&format!("> {code}\n\nMine: {}", &code[..20]))?;
/// assert_eq!(found[0].recording(), Err(CodeError::CutShort));
/// assert!(found[1].is_quoted() && found[1].recording().is_ok());
/// # Ok::<(), CodeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct FoundCode {
    pub(super) contents: Result<Vec<u8>, CodeError>,
    is_quoted: bool,
}

impl FoundCode {
    /// At least one: the writer's own in their order, and then those that are quoted with `>`.
    ///
    /// A code counts once, also where a piece of it stands beside it, as in a link's text. The search
    /// ends at the 64th damaged one.
    pub fn all_in(message: &str) -> Result<Vec<Self>, CodeError> {
        Self::all_with(frame::GAME, message)
    }

    pub(super) fn all_with(marker: &'static str, message: &str) -> Result<Vec<Self>, CodeError> {
        if message.len() > MAX_BYTES {
            return Err(CodeError::TooManyBytes);
        }
        let letters = Letters::of(marker, message);
        let mut codes = letters.codes();
        codes.sort_by_key(|code| code.depth);
        let is_a_piece = |piece: &Code| {
            let holds_it = |it: &Code| it.depth <= piece.depth && it.text.starts_with(piece.text);
            piece.contents.is_err() && codes.iter().any(|it| it.contents.is_ok() && holds_it(it))
        };
        let mut seen = BTreeSet::new();
        let codes = codes.iter().filter(|code| !is_a_piece(code) && seen.insert(code.text));
        let mut least = None;
        let found = codes.map(|Code { contents, depth, .. }| Self {
            contents: contents.clone(),
            is_quoted: depth > least.get_or_insert(*depth),
        });
        Some(found.collect::<Vec<_>>()).filter(|it| !it.is_empty()).ok_or(CodeError::NotFound)
    }

    /// Its game. What that claims is unchecked until [`verify`](AnyRecording::verify).
    pub fn recording(&self) -> Result<AnyRecording, CodeError> {
        super::unpack(self.contents.as_ref().map_err(|&error| error)?)
    }

    /// Whether it is quoted more deeply than the message's first.
    pub fn is_quoted(&self) -> bool {
        self.is_quoted
    }
}

struct Code<'a> {
    /// All of a whole one, and the first unbroken word of any other.
    text: &'a str,
    contents: Result<Vec<u8>, CodeError>,
    depth: usize,
}

/// A message's ASCII letters and digits. Whatever mail or chat puts into a long word is neither.
#[derive(Default)]
struct Letters {
    marker: &'static str,
    text: String,
    /// Where each paragraph begins in the text, and the `>` before its lines.
    paragraphs: Vec<(usize, usize)>,
    /// Where each marker begins that stood unbroken, and where its word ends.
    words: Vec<(usize, usize)>,
}

impl Letters {
    fn of(marker: &'static str, message: &str) -> Self {
        let (mut letters, mut last_depth) = (Self { marker, ..Self::default() }, None);
        for line in message.lines().flat_map(|line| line.split('\r')) {
            let words = line.trim_start_matches(|it: char| it == '>' || it.is_whitespace());
            let depth = line[..line.len() - words.len()].matches('>').count();
            let depth = Some(depth).filter(|_| !words.is_empty());
            if std::mem::replace(&mut last_depth, depth) != depth {
                letters.paragraphs.extend(depth.map(|depth| (letters.text.len(), depth)));
            }
            for word in words.split(|it: char| !it.is_ascii_alphanumeric()) {
                let start = letters.text.len();
                let markers = word.match_indices(marker).map(|(place, _)| start + place);
                letters.words.extend(markers.map(|marker| (marker, start + word.len())));
                letters.text += word;
            }
        }
        letters
    }

    fn codes(&self) -> Vec<Code<'_>> {
        let (mut codes, mut damaged, mut taken_up_to) = (Vec::new(), 0, 0);
        let markers = || self.text.match_indices(self.marker).map(|(start, _)| start);
        for start in markers() {
            if start < taken_up_to || damaged == MOST_DAMAGED {
                continue;
            }
            // Prose can spell the marker, but not with a sound head, and not in one longer word.
            if frame::read_head(&self.text[start..]).is_ok()
                || self.word(start).len() > MARKER_LENGTH
            {
                let code = self.code(start);
                match code.contents {
                    Ok(_) => taken_up_to = start + code.text.len(),
                    Err(_) => damaged += 1,
                }
                codes.push(code);
            }
        }
        if codes.is_empty() { markers().take(1).map(|it| self.code(it)).collect() } else { codes }
    }

    fn word(&self, start: usize) -> &str {
        let found = self.words.binary_search_by_key(&start, |word| word.0).ok();
        let Some(index) = found else { return &self.text[start..][..MARKER_LENGTH] };
        let next = self.words.get(index + 1).map_or(usize::MAX, |word| word.0);
        &self.text[start..self.words[index].1.min(next)]
    }

    fn code(&self, start: usize) -> Code<'_> {
        let next = self.paragraphs.partition_point(|paragraph| paragraph.0 <= start);
        let end = self.paragraphs.get(next).map_or(self.text.len(), |paragraph| paragraph.0);
        let (rest, depth) = (&self.text[start..], self.paragraphs[next - 1].1);
        match frame::unwrap(rest) {
            Ok((contents, length)) => Code { text: &rest[..length], contents: Ok(contents), depth },
            Err(error) => {
                // The paragraphs after a cut one can fill its length.
                let error = frame::unwrap(&self.text[start..end])
                    .err()
                    .filter(|_| error == CodeError::Altered)
                    .unwrap_or(error);
                Code { text: self.word(start), contents: Err(error), depth }
            }
        }
    }
}

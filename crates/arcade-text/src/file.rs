use std::fmt::{self, Display};
use std::io::{self, Read};

use arcade_core::Location;
use unicode_width::UnicodeWidthStr;

use crate::printable;

/// How many characters of a long line are shown on each side of the spot.
const CONTEXT_CHARS: usize = 40;
const MAX_MESSAGE_CHARS: usize = 300;

/// A user's text file, kept so that errors can quote it.
#[derive(Debug)]
pub struct TextFile {
    name: String,
    text: String,
    is_malformed: bool,
}

/// The text, and whether any of it had to be replaced.
#[cfg(not(target_family = "wasm"))]
fn decode(bytes: &[u8]) -> (String, bool) {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    (text.into_owned(), is_malformed)
}

/// A page hands over what the browser has decoded.
#[cfg(target_family = "wasm")]
fn decode(bytes: &[u8]) -> (String, bool) {
    (String::from_utf8_lossy(bytes).into_owned(), false)
}

impl TextFile {
    /// Reads what the caller has `opened`: at most `limit` bytes, in UTF-8 or in UTF-16 with a byte
    /// order mark. `noun` says what it should be, such as "map".
    pub fn read(
        name: impl Display,
        opened: io::Result<impl Read>,
        noun: &str,
        limit: usize,
    ) -> Result<Self, FileError> {
        let file = Self::read_loosely(name, opened, noun, limit)?;
        file.check_encoding(noun).map(|()| file)
    }

    /// Like [`read`](Self::read), with U+FFFD for whatever is in another encoding.
    pub fn read_loosely(
        name: impl Display,
        opened: io::Result<impl Read>,
        noun: &str,
        limit: usize,
    ) -> Result<Self, FileError> {
        let mut bytes = Vec::new();
        if let Err(error) = opened.and_then(|it| it.take(limit as u64 + 1).read_to_end(&mut bytes))
        {
            let (message, help) = match error.kind() {
                io::ErrorKind::NotFound => {
                    ("there is no such file".into(), "check the name and the folder")
                }
                io::ErrorKind::IsADirectory => {
                    (format!("this is a folder, not a {noun}"), "name a file in it")
                }
                _ => (format!("cannot read the {noun}: {error}"), "check the file's permissions"),
            };
            return Err(FileError::new(name, message).with_help(help));
        }
        if bytes.len() > limit {
            let message = format!("the {noun} is larger than the limit of {} MiB", limit >> 20);
            return Err(
                FileError::new(name, message).with_help("check that this is the right file")
            );
        }
        let (text, is_malformed) = decode(&bytes);
        Ok(Self { name: name.to_string(), text, is_malformed })
    }

    /// What [`read`](Self::read) checks besides.
    pub fn check_encoding(&self, noun: &str) -> Result<(), FileError> {
        // UTF-32's byte order mark reads as UTF-16's and a NUL.
        if !self.is_malformed && !self.text.starts_with('\0') {
            return Ok(());
        }
        let spot = self.text.find(['\0', char::REPLACEMENT_CHARACTER]).unwrap_or(0);
        let error = self.error_at(spot, format_args!("the {noun} is not UTF-8 text"));
        Err(error.with_help("save it again with the encoding UTF-8"))
    }

    /// Its contents, without a byte order mark.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// An error in this file, which quotes the line at `location`.
    pub fn error(&self, location: Option<Location>, message: impl Display) -> FileError {
        let quote = |location: Location| {
            let line = self.text.lines().nth(location.line - 1).unwrap_or_default();
            Box::new(Quote::new(line, location))
        };
        FileError { quote: location.map(quote), ..FileError::new(&self.name, message) }
    }

    /// An error at a byte of the text. A CR alone ends a line too, as in Excel's CSV for the Mac.
    pub fn error_at(&self, offset: usize, message: impl Display) -> FileError {
        const BREAKS: [char; 2] = ['\r', '\n'];
        let before = &self.text[..self.text.floor_char_boundary(offset)];
        let start = before.rfind(BREAKS).map_or(0, |end| end + 1);
        let location = Location {
            line: before.matches(BREAKS).count() - before.matches("\r\n").count() + 1,
            column: before[start..].chars().count() + 1,
        };
        let line = self.text[start..].split(BREAKS).next().unwrap_or_default();
        let quote = Some(Box::new(Quote::new(line, location)));
        FileError { quote, ..FileError::new(&self.name, message) }
    }
}

/// What is wrong with a file, where, and what to do about it. It is safe to print.
#[derive(Debug)]
pub struct FileError {
    name: String,
    message: String,
    quote: Option<Box<Quote>>,
    help: Vec<String>,
}

impl FileError {
    /// An error of the whole file.
    pub fn new(name: impl Display, message: impl Display) -> Self {
        let message = printable(format_args!("{:.MAX_MESSAGE_CHARS$}", message.to_string()));
        Self { name: printable(name), message, quote: None, help: Vec::new() }
    }

    /// Adds a line on what to do about it.
    #[must_use]
    pub fn with_help(mut self, help: impl Display) -> Self {
        self.help.push(printable(help));
        self
    }

    /// For a screen that breaks lines where it likes: the spot is marked in its line, not under it.
    pub fn marked_inline(&self) -> String {
        let Self { name, message, quote, help } = self;
        let place =
            quote.as_deref().map_or(String::new(), |it| format!(", line {}", it.location.line));
        let quote = quote.as_deref().map(|Quote { before, rest, .. }| {
            let (spot, after) = rest.split_at(rest.ceil_char_boundary(1));
            format!("{before}»{spot}«{after}")
        });
        let lines =
            [format!("{name}{place}: {message}")].into_iter().chain(quote).chain(help.clone());
        lines.collect::<Vec<_>>().join("\n")
    }

    /// The file and the cause, without the quote and the help.
    pub fn brief(&self) -> [&str; 2] {
        [&self.name, &self.message]
    }
}

impl Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        if let Some(Quote { location: Location { line, column }, before, rest }) =
            self.quote.as_deref()
        {
            let (margin, indent) = (" ".repeat(line.to_string().len()), " ".repeat(before.width()));
            let text = format!("{before}{rest}");
            let text = text.trim_end();
            write!(
                f,
                ":{line}:{column}: {}\n {line} | {text}\n {margin} | {indent}^",
                self.message
            )?;
        } else {
            write!(f, ": {}", self.message)?;
        }
        self.help.iter().try_for_each(|help| write!(f, "\nhelp: {help}"))
    }
}

impl std::error::Error for FileError {}

#[derive(Debug)]
struct Quote {
    location: Location,
    before: String,
    /// From the spot on.
    rest: String,
}

impl Quote {
    fn new(line: &str, location: Location) -> Self {
        let spot = location.column - 1;
        let first = if spot > 2 * CONTEXT_CHARS { spot - CONTEXT_CHARS } else { 0 };
        // A spot may lie past the line's end, where a map has floor.
        let part = |from: usize, count: usize| {
            printable(
                line.chars()
                    .chain(std::iter::repeat(' '))
                    .skip(from)
                    .take(count)
                    .collect::<String>(),
            )
        };
        let before = if first > 0 { "..." } else { "" }.to_owned() + &part(first, spot - first);
        let more = if line.chars().nth(spot + CONTEXT_CHARS).is_some() { "..." } else { "" };
        let rest = format!("{}{more}", part(spot, CONTEXT_CHARS)).trim_end().into();
        Self { location, before, rest }
    }
}

use std::fmt::Display;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// `text` with control characters spelled out, so that a file cannot steer the terminal.
pub fn printable(text: impl Display) -> String {
    let is_control = |character: char| {
        // The others turn the direction of writing round.
        character.is_control()
            || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let mut shown = String::new();
    for character in text.to_string().chars() {
        if is_control(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// The columns that a text takes, where a wide character has two.
pub fn width_of(text: &str) -> i32 {
    text.width() as i32
}

/// `text`, cut to `width` columns with an ellipsis if it is wider.
pub fn fit(text: &str, width: i32) -> String {
    if width_of(text) <= width {
        return text.into();
    }
    let mut used = 0;
    // By graphemes, so that a letter keeps its accent and an emoji stays whole.
    let fits = |grapheme: &&str| {
        used += width_of(grapheme);
        used < width
    };
    text.graphemes(true).take_while(fits).chain(["…"]).collect()
}

/// Such as "1 point" or "2 points".
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

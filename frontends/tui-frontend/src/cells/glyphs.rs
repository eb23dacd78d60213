//! Which characters the terminal can show, and what stands in for the others.

use std::process::Command;

use arcade_app::Look;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyphs {
    Unicode,
    /// The Linux console's usual fonts have lines and whole blocks, but no half blocks or triangles.
    Console,
    Ascii,
}

fn is_utf8(locale: &str) -> bool {
    let says_so = |name: &str| name.to_lowercase().replace('-', "").contains("utf8");
    if says_so(locale) || locale.contains('.') || ["C", "POSIX"].contains(&locale) {
        return says_so(locale);
    }
    // Only the system knows that en_IN is UTF-8, and en_US Latin-1. If it lacks the locale, that came
    // from the user's own machine, which is most likely UTF-8.
    let answer = Command::new("locale").arg("charmap").output().ok();
    let answer = answer.filter(|answer| answer.stderr.is_empty());
    let charmap = answer.and_then(|answer| String::from_utf8(answer.stdout).ok());
    charmap.is_none_or(|charmap| charmap.trim().is_empty() || says_so(&charmap))
}

impl Glyphs {
    /// `variable` gives those of the environment that are not empty.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let term = variable("TERM").unwrap_or_default();
        let is_utf8 = match ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(&variable) {
            Some(locale) => is_utf8(&locale),
            // Docker and Windows often set no locale, and show UTF-8. tmux and screen then do not.
            None => {
                let is_multiplexer = term.starts_with("tmux") || term.starts_with("screen");
                !is_multiplexer && variable("TMUX").or(variable("STY")).is_none()
            }
        };
        match is_utf8 {
            true if term.starts_with("linux") => Self::Console,
            true => Self::Unicode,
            false => Self::Ascii,
        }
    }

    pub fn unless(self, look: Look) -> Self {
        match look {
            Look::Auto => self,
            Look::Unicode => Self::Unicode,
            Look::Ascii => Self::Ascii,
        }
    }

    /// What is shown for a symbol that we draw with. Letters, as in a racer's name, stay.
    pub fn show(self, symbol: char) -> char {
        match (self, symbol) {
            (Self::Unicode, _) => symbol,
            (Self::Console, '╭') => '┌',
            (Self::Console, '╮') => '┐',
            (Self::Console, '╰') => '└',
            (Self::Console, '╯') => '┘',
            (Self::Console, '─' | '│' | '═'..='╬' | '█' | '░' | '▒' | '■' | '·' | '←'..='↓') => {
                symbol
            }
            (_, '─' | '═') => '-',
            (_, '│' | '║') => '|',
            (_, '╱') => '/',
            (_, '╲') => '\\',
            (_, '─'..='╿') => '+',
            (_, '█' | '■') => '#',
            (_, '▒') => '#',
            (_, '▀') => '"',
            (_, '▄') => ',',
            (_, '░' | '·' | '•') => '.',
            (_, '●') => 'O',
            (_, '♣') => '&',
            (_, '←' | '◄') => '<',
            (_, '→' | '►') => '>',
            (_, '↑' | '▲') => '^',
            (_, '↓' | '▼') => 'v',
            (_, '…') => '~',
            _ => symbol,
        }
    }
}

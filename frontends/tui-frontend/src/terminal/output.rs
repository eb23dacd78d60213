//! Sends what changed since the last frame.
//!
//! ratatui's `Terminal` is not used. It writes on every frame, changed or not, sends the 16 basic
//! colours in the 256-colour syntax, and can abort when it is dropped after the terminal has closed.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Effects, Reset, Style};
use ratatui::buffer::{Buffer, Cell};
use ratatui::crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use ratatui::crossterm::{cursor, queue};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

#[derive(Default)]
pub struct Output {
    shown: Buffer,
}

impl Output {
    pub fn show(&mut self, frame: Buffer) -> io::Result<()> {
        if self.shown.area != frame.area {
            // Painting over every cell does not flicker, as clearing would.
            self.shown = Buffer::filled(frame.area, Cell::new("\u{fffd}"));
        }
        let changes = self.shown.diff(&frame);
        if !changes.is_empty() {
            send(&encode(&changes)?)?;
        }
        self.shown = frame;
        Ok(())
    }

    pub fn ring_bell(&self) -> io::Result<()> {
        send(b"\x07")
    }
}

fn send(bytes: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(bytes)?;
    out.flush()
}

fn encode(changes: &[(u16, u16, &Cell)]) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    queue!(bytes, BeginSynchronizedUpdate)?;
    let (mut cursor_at, mut pen) = (None, Style::new());
    for &(x, y, cell) in changes {
        if cursor_at != Some((x, y)) {
            queue!(bytes, cursor::MoveTo(x, y))?;
        }
        let style = style_of(cell);
        if style.get_effects() != pen.get_effects() {
            write!(bytes, "{Reset}{style}")?;
        } else {
            let foreground =
                style.get_fg_color().filter(|&colour| Some(colour) != pen.get_fg_color());
            let background =
                style.get_bg_color().filter(|&colour| Some(colour) != pen.get_bg_color());
            write!(bytes, "{}", Style::new().fg_color(foreground).bg_color(background))?;
        }
        pen = style;
        bytes.extend(cell.symbol().as_bytes());
        // Terminals disagree about wide characters, so the cursor is placed anew after one.
        cursor_at = (cell.symbol().width() == 1).then_some((x + 1, y));
    }
    write!(bytes, "{Reset}")?;
    queue!(bytes, EndSynchronizedUpdate)?;
    Ok(bytes)
}

/// A theme gives either every cell both colours, or no cell any.
fn style_of(cell: &Cell) -> Style {
    let colour = |colour| match colour {
        Color::Indexed(index) => {
            Some(Ansi256Color(index).into_ansi().map_or(Ansi256Color(index).into(), Into::into))
        }
        _ => None,
    };
    let effects = Effects::new()
        .set(Effects::BOLD, cell.modifier.contains(Modifier::BOLD))
        .set(Effects::INVERT, cell.modifier.contains(Modifier::REVERSED));
    Style::new().fg_color(colour(cell.fg)).bg_color(colour(cell.bg)).effects(effects)
}

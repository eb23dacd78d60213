//! The bytes that turn the last frame into the next.
//!
//! ratatui's `Terminal` is not used. It writes on every frame, changed or not, sends the 16 basic
//! colours in the 256-colour syntax, and waits for the terminal.

use std::fmt::{self, Write};

use anstyle::{Ansi256Color, Effects, Reset, Style};
use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use super::pictures::Pictures;
use crate::cells::{Frame, PICTURE_MARK, Region, Viewport};

/// Terminals that know these show what lies between them all at once.
const BEGIN: &str = "\x1b[?2026h";
const END: &str = "\x1b[?2026l";
/// Presses and drags, in decimal.
const MOUSE_ON: &str = "\x1b[?1002h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1002l\x1b[?1006l";
/// Equal to no cell that is drawn.
const UNKNOWN: Cell = Cell::new("\0");

#[derive(Default)]
pub struct Frames {
    shown: Buffer,
    viewport: Option<Viewport>,
    pictures: Pictures,
    /// Whether the terminal is known to report the mouse, or not to.
    has_mouse: Option<bool>,
    /// With the next frame.
    pub rings_bell: bool,
    /// To the clipboard, with the next frame.
    pub to_copy: Option<String>,
}

impl Frames {
    /// The terminal may show anything now, so the next frame is sent whole.
    pub fn forget(&mut self) {
        self.shown = Buffer::default();
        self.pictures.forget();
        self.has_mouse = self.has_mouse.filter(|has_it| !has_it);
    }

    /// Empty if nothing has changed.
    pub fn encode(&mut self, Frame { touch_area, cells, viewport, inlay }: Frame) -> Vec<u8> {
        let mut text = String::new();
        if self.shown.area != cells.area {
            // Painting over every cell does not flicker, as clearing would.
            self.shown = Buffer::filled(cells.area, UNKNOWN);
        } else if let (Some(old), Some(new)) = (self.viewport, viewport)
            && old.region == new.region
        {
            let _ = self.scroll(&mut text, new.region, (new.x - old.x, new.y - old.y));
        }
        let _ = paint(&mut text, &self.shown, &cells);
        let _ = self.pictures.encode(&mut text, inlay, &cells);
        (self.shown, self.viewport) = (cells, viewport);
        // Only while there are tiles to touch, since the mouse cannot select text meanwhile.
        let wants_mouse = touch_area.is_some() && cfg!(unix);
        if self.has_mouse.replace(wants_mouse) != Some(wants_mouse) {
            text.push_str(if wants_mouse { MOUSE_ON } else { MOUSE_OFF });
        }
        if std::mem::take(&mut self.rings_bell) {
            text.push('\x07');
        }
        if let Some(message) = self.to_copy.take() {
            let _ = write!(text, "\x1b]52;c;{}\x1b\\", BASE64_STANDARD.encode(message));
        }
        if text.is_empty() { Vec::new() } else { format!("{BEGIN}{text}{END}").into_bytes() }
    }

    /// Has the terminal move what it shows of a maze, which takes a sixth of the bytes of painting it.
    fn scroll(&mut self, text: &mut String, region: Region, (dx, dy): (i32, i32)) -> fmt::Result {
        if dx.abs() >= region.width / 2 || dy.abs() >= region.height / 2 {
            return Ok(());
        }
        let width = usize::from(self.shown.area.width);
        let rows =
            &mut self.shown.content[region.y as usize * width..region.bottom() as usize * width];
        if dy != 0 {
            // Only whole rows can move, so the panel beside the maze is painted again.
            let (top, command) = (region.y + 1, if dy > 0 { 'M' } else { 'L' });
            write!(
                text,
                "\x1b[{top};{}r\x1b[{top}H\x1b[{}{command}\x1b[r",
                region.bottom(),
                dy.abs()
            )?;
            shift(rows, dy as isize * width as isize);
        }
        if dx != 0 {
            let (count, left, right) = (dx.abs(), region.x + 1, region.right() - dx.abs() + 1);
            let (deletes_at, inserts_at) = if dx > 0 { (left, right) } else { (right, left) };
            for (y, row) in (region.y + 1..).zip(rows.chunks_mut(width)) {
                write!(text, "\x1b[{y};{deletes_at}H\x1b[{count}P\x1b[{inserts_at}G\x1b[{count}@")?;
                shift(&mut row[region.x as usize..region.right() as usize], dx as isize);
            }
        }
        Ok(())
    }
}

/// Moves cells toward the start, or toward the end if `by` is negative.
fn shift(cells: &mut [Cell], by: isize) {
    let (count, length) = (by.unsigned_abs(), cells.len());
    if by > 0 {
        cells[..count].fill(UNKNOWN);
        cells.rotate_left(count);
    } else {
        cells[length - count..].fill(UNKNOWN);
        cells.rotate_right(count);
    }
}

fn paint(text: &mut String, shown: &Buffer, frame: &Buffer) -> fmt::Result {
    let (width, mut pen) = (usize::from(frame.area.width).max(1), Style::new());
    for (y, (old, new)) in (1..).zip(shown.content.chunks(width).zip(frame.content.chunks(width))) {
        let (mut x, mut cursor, mut spoilt_until) = (0, None, 0);
        while let Some(cell) = new.get(x) {
            let columns = if cell.symbol().len() == 1 { 1 } else { cell.symbol().width().max(1) };
            // In some fonts a half block juts into the cells beside it, and would leave a trail.
            let has_lost_a_block = |x: usize| {
                old.get(x).is_some_and(|old| matches!(old.symbol(), "▀" | "▄") && *old != new[x])
            };
            let has_trail = || [x.wrapping_sub(1), x + 1].into_iter().any(has_lost_a_block);
            if x < spoilt_until || *cell != old[x] || (cell.symbol() == " " && has_trail()) {
                match cursor {
                    Some(column) if column == x => {}
                    Some(column) => write!(text, "\x1b[{}C", x - column)?,
                    None => write!(text, "\x1b[{y};{}H", x + 1)?,
                }
                change_pen(text, &mut pen, cell)?;
                // Terminals disagree about wide characters. So what one may not cover is blanked
                // first, and the cursor is placed anew after it.
                if columns > 1 {
                    write!(text, "{:columns$}\x1b[{y};{}H", "", x + 1)?;
                }
                text.push_str(if cell.symbol() == PICTURE_MARK { " " } else { cell.symbol() });
                cursor = (columns == 1).then_some(x + 1);
                // Writing over half of a wide character erases the other half.
                let ends = (x..x + columns).zip(&old[x..]).map(|(x, old)| x + old.symbol().width());
                spoilt_until = ends.fold(spoilt_until, usize::max);
            }
            x += columns;
        }
    }
    write!(text, "{pen:#}")
}

fn change_pen(text: &mut String, pen: &mut Style, cell: &Cell) -> fmt::Result {
    let style = style_of(cell);
    let is_plain = |style: Style| !style.get_effects().contains(Effects::INVERT);
    let is_blank = cell.symbol() == " " && is_plain(style) && is_plain(*pen);
    if is_blank && style.get_bg_color() == pen.get_bg_color() {
        return Ok(());
    }
    // On the Linux console a bright colour turns bold on, and only a reset turns it off.
    let is_bright = |style: Style| matches!(style.get_fg_color(), Some(anstyle::Color::Ansi(colour)) if colour.is_bright());
    if style.get_effects() != pen.get_effects() || (is_bright(*pen) && !is_bright(style)) {
        write!(text, "{Reset}{style}")?;
    } else {
        let foreground = style.get_fg_color().filter(|&colour| Some(colour) != pen.get_fg_color());
        let background = style.get_bg_color().filter(|&colour| Some(colour) != pen.get_bg_color());
        write!(text, "{}", Style::new().fg_color(foreground).bg_color(background))?;
    }
    *pen = style;
    Ok(())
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

//! Sixel: bands of six rows of pixels, each painted once for each of its colours.

use std::cmp::Reverse;
use std::fmt::{self, Write};

use arcade_art::{Ink, Picture};

use crate::cells::{Inlay, Region};

/// What xterm has as a VT340.
const REGISTERS: usize = 16;
const BAND: i32 = 6;

pub fn draw(text: &mut String, inlay: &Inlay, patch: Region) -> fmt::Result {
    let part = inlay.part(patch);
    let inks = inks_of(&part);
    if inks.len() > REGISTERS
        && let Some(halves) = patch.halves()
    {
        return halves.into_iter().try_for_each(|half| draw(text, inlay, half));
    }
    write!(text, "\x1b[{};{}H", patch.y + 1, patch.x + 1)?;
    // Square pixels, and no background: the last band may reach past the patch.
    write!(text, "\x1bP0;1q\"1;1;{};{}", part.width, part.height)?;
    // All before they are used: in xterm, defining a colour does not select it.
    let mut registers = [0; 256];
    for (register, ink) in inks.iter().enumerate() {
        let [red, green, blue] = ink.rgb().map(|part| (u32::from(part) * 100 + 127) / 255);
        write!(text, "#{register};2;{red};{green};{blue}")?;
        registers[*ink as usize] = register;
    }
    let width = part.width as usize;
    for top in (0..part.height).step_by(BAND as usize) {
        // For each register, its pixels in each column.
        let mut layers = vec![0u8; inks.len() * width];
        for (bit, y) in (top..part.height.min(top + BAND)).enumerate() {
            for (x, ink) in part.row(y).iter().enumerate() {
                layers[registers[*ink as usize] * width + x] |= 1 << bit;
            }
        }
        text.push_str(if top > 0 { "-" } else { "" });
        band(text, &layers, width)?;
    }
    text.write_str("\x1b\\")
}

/// The most common first.
fn inks_of(picture: &Picture) -> Vec<Ink> {
    let mut counts = [(Ink::Paper, 0); 256];
    for &ink in (0..picture.height).flat_map(|y| picture.row(y)) {
        let entry = &mut counts[ink as usize];
        *entry = (ink, entry.1 + 1);
    }
    let mut used: Vec<_> = counts.into_iter().filter(|&(_, count)| count > 0).collect();
    used.sort_by_key(|&(_, count)| Reverse(count));
    used.into_iter().map(|(ink, _)| ink).collect()
}

/// A colour may also paint the pixels of those after it, which makes its runs far longer.
fn band(text: &mut String, layers: &[u8], width: usize) -> fmt::Result {
    let (mut done, mut separator) = (vec![0u8; width], "");
    let rows = layers.iter().fold(0, |rows, column| rows | column);
    for (register, layer) in layers.chunks(width).enumerate() {
        let Some(last) = layer.iter().rposition(|&column| column != 0) else { continue };
        write!(text, "{}#{register}", std::mem::replace(&mut separator, "$"))?;
        let mut x = 0;
        while x <= last {
            let (start, mut needed, mut free) = (x, 0, rows);
            while x <= last && (needed | layer[x]) & !(free & !done[x]) == 0 {
                (needed, free, x) = (needed | layer[x], free & !done[x], x + 1);
            }
            let symbol = char::from(b'?' + needed);
            match x - start {
                count @ ..=3 => text.extend(std::iter::repeat_n(symbol, count)),
                count => write!(text, "!{count}{symbol}")?,
            }
        }
        done.iter_mut().zip(layer).for_each(|(done, column)| *done |= column);
    }
    Ok(())
}

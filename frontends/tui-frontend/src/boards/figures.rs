//! Pip and the cogs in characters: three cells of one row, so that they keep to their corridor.
//!
//! Their bodies are the cells' backgrounds. In some fonts a block character does not fit its
//! cell.

use arcade_art::scene::pacman::{GhostLook, Pip};
use arcade_art::{Ink, Scene};
use pacman_core::GhostId;

use crate::cells::{Canvas, Paint, Painted, Region};

/// A to D.
const COGS: [&str; 4] = ["{o}", "[o]", "*o*", "<o>"];
/// Up, left, down and right.
const PIP: [&str; 4] = ["}▲{", "◄≡≡", "}▼{", "≡≡►"];
/// For each cog in the key.
const KEY_WIDTH: i32 = 13;

fn draw(canvas: &mut Canvas, (x, y): (i32, i32), symbols: &str, paint: Paint) {
    for (x, symbol) in (x - 1..).zip(symbols.chars()) {
        canvas.put(x, y, symbol, paint.bold());
    }
}

pub fn cog(canvas: &mut Canvas, at: (i32, i32), look: GhostLook) {
    let (symbols, ink) = match look {
        GhostLook::Eyes => return canvas.put(at.0, at.1, 'o', Ink::White.bold()),
        GhostLook::Red(id, Ink::Amber | Ink::Lilac) => (COGS[id as usize], Ink::Black),
        GhostLook::Red(id, _) => (COGS[id as usize], Ink::White),
        GhostLook::Blue => ("zzz", Ink::White),
        GhostLook::Flashing => ("z!z", Ink::Red),
    };
    // Without colour only what is dangerous is solid.
    let is_solid = canvas.theme.has_colour() || matches!(look, GhostLook::Red(..));
    draw(canvas, at, symbols, if is_solid { ink.on(look.ink()) } else { ink.into() });
}

pub fn pip(canvas: &mut Canvas, at: (i32, i32), pip: &Pip) {
    match pip.fading {
        1.0.. => {}
        Pip::PUFF.. => draw(canvas, at, "-*-", Ink::Mint.into()),
        _ => draw(canvas, at, PIP[pip.heading as usize], Ink::Black.on(Ink::Mint)),
    }
}

pub fn shadow(canvas: &mut Canvas, at: (i32, i32), pip: &Pip) {
    draw(canvas, at, PIP[pip.heading as usize], Ink::Grey.into());
}

/// Says which ghost is which, in this row. Real pixels also take those beside it.
pub fn ghost_key(canvas: &mut Canvas, (x, y): (i32, i32), ways: [&'static str; 4]) {
    let has_pixels = canvas.picture(Region::new(x, y - 1, 4 * KEY_WIDTH, 3), &Scene::Ghosts(ways));
    for (id, what) in GhostId::ALL.into_iter().zip(ways) {
        let x = x + id as i32 * KEY_WIDTH;
        if !has_pixels {
            cog(canvas, (x + 1, y), GhostLook::classic(id));
        }
        canvas.text(x + 4, y, what, Ink::White);
    }
}

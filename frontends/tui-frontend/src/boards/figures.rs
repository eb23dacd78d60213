//! Pac-Man and the ghosts in characters, three cells wide.
//!
//! With colour and block characters they also take the near half of the rows above and below, which
//! makes them round. In one tone that would melt into the walls, so there they are letters.

use arcade_art::Ink;
use arcade_art::scene::pacman::{GhostLook, PacmanFigure};
use pacman_core::{Direction, GhostId};

use crate::cells::{Canvas, Paint, Painted};

/// Three rows. A space is see-through, and `█` is solid.
type Art = [&'static str; 3];

/// The top rows of A to D.
const CROWNS: [&str; 4] = ["▗▄▖", "▖▄▗", " ▄ ", "▄ ▄"];

/// What is not a block is a `feature`, such as an eye, on the body's colour.
fn draw_art(canvas: &mut Canvas, (x, y): (i32, i32), art: Art, body: Ink, feature: Ink) {
    for (y, row) in (y - 1..).zip(art) {
        for (x, symbol) in (x - 1..).zip(row.chars()) {
            match symbol {
                ' ' => {}
                '█' => canvas.put(x, y, ' ', body.on(body)),
                '▀'..='▟' => canvas.overlay(x, y, symbol, body),
                _ => canvas.put(x, y, symbol, Paint { bold: true, ..feature.on(body) }),
            }
        }
    }
}

fn draw_letters(canvas: &mut Canvas, (x, y): (i32, i32), letters: &str, ink: Ink) {
    for (x, letter) in (x - 1..).zip(letters.chars()).filter(|&(_, letter)| letter != ' ') {
        let paint = if letter.is_ascii_uppercase() && letters.starts_with('/') {
            Ink::Black.on(ink)
        } else {
            ink.bold()
        };
        canvas.put(x, y, letter, paint);
    }
}

pub fn ghost(canvas: &mut Canvas, at: (i32, i32), look: GhostLook, beat: bool) {
    let (ink, feet) = (look.ink(), if beat { "▘▀▝" } else { "▀ ▀" });
    match (look, canvas.theme.has_coloured_blocks()) {
        (GhostLook::Eyes, _) => draw_letters(canvas, at, "o o", ink),
        (GhostLook::Red(id), false) => draw_letters(canvas, at, &format!("/{id}\\"), ink),
        (GhostLook::Blue, false) => draw_letters(canvas, at, "{~}", ink),
        (GhostLook::Flashing, false) => draw_letters(canvas, at, "{!}", ink),
        (GhostLook::Red(id), true) => {
            draw_art(canvas, at, [CROWNS[id as usize], "•█•", feet], ink, Ink::White);
        }
        (GhostLook::Blue, true) => draw_art(canvas, at, [CROWNS[0], "°~°", feet], ink, Ink::White),
        (GhostLook::Flashing, true) => {
            draw_art(canvas, at, [CROWNS[0], "°~°", feet], ink, Ink::Red)
        }
    }
}

pub fn pacman(
    canvas: &mut Canvas,
    at: (i32, i32),
    &PacmanFigure { heading, mouth, .. }: &PacmanFigure,
) {
    let (art, letters) = match (mouth, heading) {
        (1.0.., _) => return,
        (0.85.., _) => return draw_letters(canvas, at, "-*-", Ink::Yellow),
        (0.65.., _) => (["", " ▄ ", " ▀ "], " . "),
        (0.45.., _) => (["", "▄▄▄", "▝▀▘"], "\\_/"),
        // Straight up or down, so few cells would make horns or a ghost's feet.
        (0.04.., Direction::Up) => (["▗▖ ", "█▙▄", "▝▀▘"], "\\V/"),
        (0.04.., Direction::Left) => (["▗▄▖", " ►█", "▝▀▘"], ">O)"),
        (0.04.., Direction::Down) => (["▗▄▖", "█▛▀", "▝▘ "], "/^\\"),
        (0.04.., Direction::Right) => (["▗▄▖", "█◄ ", "▝▀▘"], "(O<"),
        (_, Direction::Left) => (["▗▄▖", "─██", "▝▀▘"], "-O)"),
        (_, Direction::Right) => (["▗▄▖", "██─", "▝▀▘"], "(O-"),
        _ => (["▗▄▖", "███", "▝▀▘"], "(|)"),
    };
    if canvas.theme.has_coloured_blocks() {
        draw_art(canvas, at, art, Ink::Yellow, Ink::Black);
    } else {
        draw_letters(canvas, at, letters, Ink::Yellow);
    }
}

/// Says which ghost is which, in this row and half of those beside it.
pub fn ghost_key(canvas: &mut Canvas, (x, y): (i32, i32), ways: [&str; 4]) {
    let mut x = x + 1;
    for (id, what) in GhostId::ALL.into_iter().zip(ways) {
        ghost(canvas, (x, y), GhostLook::Red(id), true);
        x = canvas.text(x + 3, y, what, Ink::White) + 3;
    }
}

//! The maze in characters: a tile is two columns by one row, so it looks square.
//!
//! Walls are lines through the middle of their tiles, which leaves a corridor three columns wide
//! for the figures.

use pacman_core::{Direction, GhostId, Maze, Position, Tile};

use super::scene::{PacmanFigure, Scene};
use super::sprites::GhostLook;
use crate::ui::{Canvas, Ink, Paint, Region, Theme};

/// Indexed by the sides that join: up 1, left 2, down 4, right 8.
const JOINTS: [char; 16] =
    ['■', '║', '═', '╝', '║', '║', '╗', '╣', '═', '╚', '═', '╩', '╔', '╠', '╦', '╬'];

/// Columns and rows.
pub fn size(maze: &Maze) -> (i32, i32) {
    (2 * maze.width() as i32 - 1, maze.height() as i32)
}

pub fn cell_of(at: Position) -> (i32, i32) {
    (2 * at.x, at.y)
}

/// Fills the canvas's region, scrolled to keep Pac-Man in the middle. Returns where tile (0,0) is.
pub fn draw(canvas: &mut Canvas, scene: &Scene) -> (i32, i32) {
    let (view, (width, height)) = (canvas.region(), size(scene.state.maze()));
    let (x, y) = (scene.pacman.at.0.round() as i32, scene.pacman.at.1.round() as i32);
    let scroll_x = (2 * (x - view.width / 4)).clamp(0, (width - view.width).max(0));
    let scroll_y = (y - view.height / 2).clamp(0, (height - view.height).max(0));
    canvas.scrolled_to(scroll_x, scroll_y);
    let origin = (view.x - scroll_x, view.y - scroll_y);

    for y in scroll_y..scroll_y + view.height {
        for x in scroll_x / 2..=(scroll_x + view.width) / 2 {
            draw_tile(canvas, scene, Position::new(x, y), (origin.0 + 2 * x, origin.1 + y));
        }
    }
    let theme = canvas.theme;
    let ghosts = scene.ghosts.iter().map(|ghost| (ghost.at, ghost_cells(ghost.look, theme)));
    let mut figures: Vec<_> =
        ghosts.chain([(scene.pacman.at, pacman_cells(&scene.pacman, theme))]).collect();
    if scene.is_caught {
        // The ghost goes on top, so that the player sees what hit him.
        figures.rotate_right(1);
    }
    for ((x, y), cells) in figures {
        put_figure(
            canvas,
            (origin.0 + (2.0 * x).round() as i32, origin.1 + y.round() as i32),
            cells,
        );
    }
    origin
}

fn put_figure(canvas: &mut Canvas, (x, y): (i32, i32), cells: [(char, Paint); 3]) {
    for (x, (symbol, paint)) in (x - 1..).zip(cells).filter(|(_, (symbol, _))| *symbol != '\0') {
        canvas.put(x, y, symbol, paint);
    }
}

/// Two rows that say which ghost is which.
pub fn draw_key(canvas: &mut Canvas, x: i32, y: i32) {
    let reds = GhostId::ALL
        .map(GhostLook::Red)
        .into_iter()
        .zip(["chases", "ambushes", "flanks", "is shy"]);
    for (index, (look, what)) in (0..).zip(reds.chain([(GhostLook::Blue, "can be eaten")])) {
        let (x, y) = (x + 14 * (index % 4), y + index / 4);
        put_figure(canvas, (x + 1, y), ghost_cells(look, canvas.theme));
        canvas.text(x + 4, y, what, Ink::White);
    }
}

fn draw_tile(canvas: &mut Canvas, scene: &Scene, at: Position, (x, y): (i32, i32)) {
    let wall = match (scene.walls_flash, canvas.theme.has_shades()) {
        (true, _) => Ink::White.bold(),
        // Thin lines in dark blue are too faint to steer by.
        (false, true) => Ink::WallLine.on(Ink::WallFill),
        (false, false) => Ink::Wall.into(),
    };
    let (symbol, paint) = match scene.tile(at) {
        Tile::Wall if !scene.is_wall(at.x, at.y) => return,
        Tile::Wall => {
            let sides = Direction::ALL.into_iter().filter(|&side| joins(scene, at, side));
            let joint = sides.fold(0, |joint, side| joint | 1 << side as usize);
            if scene.is_wall(at.x + 1, at.y) {
                canvas.put(
                    x + 1,
                    y,
                    if joins(scene, at, Direction::Right) { '═' } else { ' ' },
                    wall,
                );
            }
            let is_buried = joint == 0 && scene.is_wall(at.x + 1, at.y);
            // Without colour, a flash is a change of shape.
            let lit = scene.walls_flash && !canvas.theme.has_colour();
            (
                if is_buried {
                    ' '
                } else if lit {
                    '█'
                } else {
                    JOINTS[joint]
                },
                wall,
            )
        }
        Tile::Door if scene.is_upright(at.x, at.y) => (':', Ink::Door.into()),
        Tile::Door => return canvas.fill(Region::new(x - 1, y, 3, 1), '-', Ink::Door),
        Tile::Pellet => ('·', Ink::Yellow.bold()),
        Tile::SuperPellet => (if scene.beat { '●' } else { '○' }, Ink::DarkYellow.bold()),
        Tile::Gate => ('▒', Ink::Cyan.into()),
        _ => return,
    };
    canvas.put(x, y, symbol, paint);
}

/// Whether a line runs to the wall on that side. Inside a thick wall none does, which leaves its outline.
fn joins(scene: &Scene, at: Position, side: Direction) -> bool {
    let ((dx, dy), next) = (side.delta(), at.toward(side));
    let is_filled = |turn: i32| {
        [at, next].iter().all(|tile| scene.is_wall(tile.x + turn * dy, tile.y + turn * dx))
    };
    scene.is_wall(next.x, next.y) && !(is_filled(1) && is_filled(-1))
}

/// A figure's three cells. A NUL leaves a cell as it is.
fn cells(symbols: &str, sides: impl Into<Paint>, middle: impl Into<Paint>) -> [(char, Paint); 3] {
    let (mut symbols, sides) = (symbols.chars(), sides.into());
    [sides, middle.into(), sides].map(|paint| (symbols.next().unwrap_or('\0'), paint))
}

fn ghost_cells(look: GhostLook, theme: Theme) -> [(char, Paint); 3] {
    let ink = look.ink();
    match look {
        GhostLook::Eyes => cells("o\0o", Ink::White.bold(), Ink::White),
        GhostLook::Red(id) if !theme.has_pixels() => {
            cells(&format!("/{id}\\"), ink.bold(), Ink::Black.on(ink))
        }
        GhostLook::Red(id) if !theme.has_shades() => {
            cells(&format!("▟{id}▙"), ink, Ink::White.on(ink))
        }
        GhostLook::Red(_) => cells("▟\"▙", ink, Paint { bold: true, ..Ink::White.on(ink) }),
        GhostLook::Blue if !theme.has_pixels() || !theme.has_colour() => {
            cells("{~}", ink.bold(), ink.bold())
        }
        GhostLook::Flashing if !theme.has_pixels() || !theme.has_colour() => {
            cells("{!}", ink.bold(), ink.bold())
        }
        GhostLook::Blue => cells("▟~▙", ink, Ink::White.on(ink)),
        GhostLook::Flashing => cells("▟~▙", ink, Ink::Red.on(ink)),
    }
}

fn pacman_cells(
    &PacmanFigure { heading, mouth, .. }: &PacmanFigure,
    theme: Theme,
) -> [(char, Paint); 3] {
    let (solid, cut) = (Ink::Yellow.bold(), Paint { bold: true, ..Ink::Black.on(Ink::Yellow) });
    let is_open = mouth > 0.12;
    match mouth {
        1.0.. => cells("", solid, solid),
        0.85.. => cells("-*-", solid, solid),
        0.65.. => cells("\0.\0", solid, solid),
        0.45.. if !theme.has_pixels() => cells("\\_/", solid, solid),
        0.45.. => cells("▗▄▖", solid, solid),
        _ if !theme.has_pixels() => {
            let [open, shut] = [["\\V/", "(|)"], [">O)", "-O)"], ["/^\\", "(|)"], ["(O<", "(O-"]]
                [heading as usize];
            cells(if is_open { open } else { shut }, solid, solid)
        }
        // The mouth is in the leading cell, where it reaches his outline.
        _ => match (heading, is_open) {
            (Direction::Left, _) => {
                [(if is_open { '►' } else { '─' }, cut), ('°', cut), ('\0', solid)]
            }
            (Direction::Right, _) => {
                [('\0', solid), ('°', cut), (if is_open { '◄' } else { '─' }, cut)]
            }
            (Direction::Up, true) => cells("▐▄▌", solid, solid),
            (Direction::Down, true) => cells("▐▀▌", solid, solid),
            (_, false) => cells("▐│▌", solid, cut),
        },
    }
}

//! The maze in characters: a tile is two columns by one row, so it looks square.
//!
//! Walls are lines through the middle of their tiles, which leaves a corridor three columns wide
//! for the figures.

use arcade_art::Ink;
use arcade_art::scene::fruit::Fruit;
use arcade_art::scene::pacman::{Scene, Spot};
use pacman_core::{Direction, Maze, Position, Tile};

use super::figures;
use crate::cells::{Canvas, Paint, Painted, Region};

/// Indexed by the sides that join: up 1, left 2, down 4, right 8.
const JOINTS: [char; 16] =
    ['■', '║', '═', '╝', '║', '║', '╗', '╣', '═', '╚', '═', '╩', '╔', '╠', '╦', '╬'];

/// Columns and rows.
pub fn size(maze: &Maze) -> (i32, i32) {
    (2 * maze.width() as i32 - 1, maze.height() as i32)
}

/// Fills the canvas's region, scrolled to keep Pac-Man in the middle. Returns where tile (0,0) is.
pub fn draw(canvas: &mut Canvas, scene: &Scene) -> (i32, i32) {
    let (view, (width, height)) = (canvas.region(), size(scene.state.maze()));
    let (x, y) = (scene.pip.at.0.round() as i32, scene.pip.at.1.round() as i32);
    let scroll_x = (2 * (x - view.width / 4)).clamp(0, (width - view.width).max(0));
    let scroll_y = (y - view.height / 2).clamp(0, (height - view.height).max(0));
    canvas.scrolled_to(scroll_x, scroll_y);
    let origin = (view.x - scroll_x, view.y - scroll_y);

    for y in scroll_y..scroll_y + view.height {
        for x in scroll_x / 2..=(scroll_x + view.width) / 2 {
            draw_tile(canvas, scene, Position::new(x, y), (origin.0 + 2 * x, origin.1 + y));
        }
    }
    let cell = |(x, y): Spot| (origin.0 + (2.0 * x).round() as i32, origin.1 + y.round() as i32);
    scene.shadow.inspect(|shadow| figures::shadow(canvas, cell(shadow.at), shadow));
    // After a catch the ghost goes on top, so that the player sees what hit him.
    if scene.is_caught {
        figures::pip(canvas, cell(scene.pip.at), &scene.pip);
    }
    for ghost in &scene.ghosts {
        figures::cog(canvas, cell(ghost.at), ghost.look);
    }
    if !scene.is_caught {
        figures::pip(canvas, cell(scene.pip.at), &scene.pip);
    }
    origin
}

fn draw_tile(canvas: &mut Canvas, scene: &Scene, at: Position, (x, y): (i32, i32)) {
    let own_line = scene.own_walls().filter(|_| canvas.theme.has_shades()).map(|(line, _)| line);
    let wall: Paint = if scene.walls_flash {
        Ink::White.bold()
    } else {
        own_line.unwrap_or(Ink::WallLine).into()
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
        Tile::SuperPellet => ('●', if scene.beat { Ink::Gold } else { Ink::White }.bold()),
        Tile::Fruit => ('♣', Fruit::worth(scene.state.level_rules().fruit_points).ink().bold()),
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

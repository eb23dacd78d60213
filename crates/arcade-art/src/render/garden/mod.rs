//! Pip's Garden, seen from above.

pub mod beetle;
mod ground;
pub mod machines;
pub mod things;

use pacman_core::{Direction, Position, Tile};

pub use self::ground::{ground, part_of_ground};
use super::brush::{Brush, Point, spoke};
use super::font;
use super::sheet::Sheet;
use crate::scene::grounds::{Ground, Grounds, Livery, whim};
use crate::scene::pacman::{Scene, Spot};
use crate::{Ink, Picture, Rect};

/// In tiles. The hedges keep back from the paths, so that a figure can be larger than its tile.
const FIGURE_RADIUS: f32 = 0.72;
/// It covers its tile, and leaves a neighbour's dewdrop alone.
const LAWN_RADIUS: f32 = 0.74;
const BUTTERFLIES: u32 = 14;

/// What lies on a tile, as a sheet remembers it.
const BARE: u8 = 0;
const DEWDROP: u8 = 1;
const FLOWER: u8 = 2;
const GROWN: u8 = 3;

fn middle((x, y): Spot, tile: i32) -> Point {
    ((x + 0.5) * tile as f32, (y + 0.5) * tile as f32)
}

fn spot(at: Position) -> Spot {
    (at.x as f32, at.y as f32)
}

pub fn draw(sheet: &mut Sheet, scene: &Scene, grounds: &Grounds, tile: i32) {
    settle_tiles(sheet, scene, grounds, tile);
    let figure = |sheet: &mut Sheet, at: Spot, draw: &dyn Fn(&mut Brush)| {
        let radius = FIGURE_RADIUS * tile as f32;
        sheet.figure(&|picture| draw(&mut Brush::new(picture, middle(at, tile), radius)));
    };
    let sign = |sheet: &mut Sheet, at: Spot, zoom: i32, words: &str| {
        let (x, y) = middle(at, tile);
        // A frontend with so few pixels writes them in letters.
        if tile >= *super::TILES.start() {
            sheet.figure(&|picture| font::sign(picture, (x as i32, y as i32), zoom.max(1), words));
        }
    };
    super::trails::draw(sheet, &scene.arrows, scene.state.pacman().position, tile);
    // First, so that it hides nothing.
    scene.shadow.inspect(|it| figure(sheet, it.at, &|brush| beetle::shadow(brush, it)));
    if let Some((at, prize)) = scene.prize() {
        figure(sheet, spot(at), &|brush| things::prize(brush, prize));
    }
    scene.tag.inspect(|&(at, words)| sign(sheet, at, tile / 11, words));
    for (at, words) in &scene.labels {
        sign(sheet, spot(*at), tile / 11, words);
    }
    if scene.banner.is_some() {
        figure(sheet, scene.pip.at, &|brush| {
            brush.outlined(0.05, &|it| it.ring((0.0, 0.0), 1.5, 0.1, Ink::White))
        });
    }
    let pip = |sheet: &mut Sheet| figure(sheet, scene.pip.at, &|it| beetle::pip(it, &scene.pip));
    // After a catch the machine goes on top, so that the player sees what hit him.
    if scene.is_caught {
        pip(sheet);
    }
    for machine in &scene.machines {
        figure(sheet, machine.at, &|brush| machines::draw(brush, machine, scene.beat));
    }
    if !scene.is_caught {
        pip(sheet);
    }
    for butterfly in (0..BUTTERFLIES).filter(|_| scene.flight > 0.0) {
        let (home, flown) = (Position::new(butterfly as i32, 0), scene.flight);
        let reach = flown * (4.0 + (whim(home, 0) % 8) as f32);
        let (dx, dy) = spoke(butterfly as f32 / BUTTERFLIES as f32 + 0.15 * flown, reach);
        let (ink, is_open) = (
            [Ink::White, Ink::Sun][butterfly as usize % 2],
            ((reach * 2.5) as u32).is_multiple_of(2),
        );
        figure(sheet, (scene.pip.at.0 + dx, scene.pip.at.1 + dy), &|it| {
            things::butterfly(it, ink, is_open)
        });
    }
    if let Some(words) = scene.banner {
        sign(
            sheet,
            ((grounds.size.0 - 1) as f32 / 2.0, scene.banner_row() as f32),
            tile / 8,
            words,
        );
    }
}

/// Things only grow, in any order. Where the game has gone back, it starts again from the bare ground.
fn settle_tiles(sheet: &mut Sheet, scene: &Scene, grounds: &Grounds, tile: i32) {
    let (maze, livery) = (scene.state.maze(), scene.season().livery());
    let code = |(at, planted): (Position, Tile)| match planted.is_pellet().then(|| scene.tile(at)) {
        Some(Tile::Pellet) => DEWDROP,
        Some(Tile::SuperPellet) => FLOWER,
        Some(_) => GROWN,
        None if at == maze.start() => GROWN,
        None => BARE,
    };
    let codes: Vec<u8> = maze.tiles().map(code).collect();
    if codes == sheet.tiles {
        return;
    }
    let mut shown = std::mem::replace(&mut sheet.tiles, codes.clone());
    if shown.is_empty() || shown.iter().zip(&codes).any(|(&old, &new)| old == GROWN && new != GROWN)
    {
        sheet.settle(&|still, ground| still.place((0, 0), ground));
        for gate in maze.gates().into_iter().flatten() {
            sheet.settle(&|still, _| things::burrow(&mut brush_on(still, gate, tile)));
        }
        shown = vec![BARE; codes.len()];
    }
    for (((at, _), old), new) in maze.tiles().zip(shown).zip(codes) {
        match new {
            _ if new == old => {}
            // It keeps to its tile, or its outline would stay behind on the next.
            DEWDROP | FLOWER => sheet.settle(&|still, _| {
                let corner = (at.x * tile, at.y * tile);
                let mut own = still.part(corner, (tile, tile));
                let draw = if new == FLOWER { things::flower } else { things::dewdrop };
                draw(&mut brush_on(&mut own, Position::default(), tile));
                still.place(corner, &own);
            }),
            _ => sheet.settle(&|still, ground| {
                still.restore(
                    Rect { corner: (at.x * tile, at.y * tile), size: (tile, tile) },
                    ground,
                );
                grow(still, at, tile, livery, grounds);
            }),
        }
    }
}

/// Its unit is half a tile.
fn brush_on(picture: &mut Picture, at: Position, tile: i32) -> Brush<'_> {
    Brush::new(picture, middle(spot(at), tile), tile as f32 / 2.0)
}

/// Where Pip has been, the earth turns to lawn, and the hedges beside it blossom.
fn grow(picture: &mut Picture, at: Position, tile: i32, livery: Livery, grounds: &Grounds) {
    let ((x, y), reach) = (middle(spot(at), tile), LAWN_RADIUS * tile as f32);
    let margin = tile / 4 + 1;
    let corner = (at.x * tile - margin, at.y * tile - margin);
    picture.change(
        Rect { corner, size: (tile + 2 * margin, tile + 2 * margin) },
        &mut |(left, top), row| {
            for (column, ink) in (left..).zip(row) {
                let (dx, dy) = (column as f32 + 0.5 - x, top as f32 + 0.5 - y);
                if let Some(shade) = livery.earth.iter().position(|earth| earth == ink)
                    && dx.powi(4) + dy.powi(4) <= reach.powi(4)
                {
                    *ink = livery.lawn[shade];
                }
            }
        },
    );
    let offset = |at: Position, nth: u32| (whim(at, nth) % 9) as f32 / 4.0 - 1.0;
    let mut brush = brush_on(picture, at, tile);
    if brush.shows(0.1) && whim(at, 1).is_multiple_of(2) {
        let mut tuft = brush.at((0.4 * offset(at, 2), 0.4 * offset(at, 3)), 1.0);
        tuft.line(
            &[(-0.22, -0.15), (-0.05, 0.15), (0.0, -0.25), (0.05, 0.15), (0.22, -0.15)],
            0.04,
            livery.lawn[1],
        );
    }
    for hedge in Direction::ALL.map(|side| at.toward(side)) {
        let is_on_the_map =
            (0..grounds.size.0).contains(&hedge.x) && (0..grounds.size.1).contains(&hedge.y);
        if is_on_the_map && matches!(grounds.at(hedge), Ground::Hedge | Ground::Tree | Ground::Bed)
        {
            let (mut brush, ink) =
                (brush_on(picture, hedge, tile), livery.blossoms[whim(hedge, 4) as usize % 2]);
            things::blossom(
                &mut brush.at((0.2 * offset(hedge, 5), 0.2 * offset(hedge, 6)), 0.42),
                ink,
            );
        }
    }
}

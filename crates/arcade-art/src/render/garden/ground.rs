//! What never changes in a level.

use pacman_core::Position;

use crate::render::brush::{Brush, Point, spoke};
use crate::scene::grounds::{Ground, Grounds, Livery, Season, whim};
use crate::{Ink, Picture, Rect};

/// How far all that stands keeps back from a path, in tiles.
const INSET: f32 = 0.17;
/// The sun is low, at the top left.
const SHADOW: Point = (0.11, 0.13);

struct Plan<'a> {
    picture: Picture,
    grounds: &'a Grounds,
    tile: i32,
    /// The tiles that the picture shows.
    window: Rect,
}

pub fn ground(grounds: &Grounds, tile: i32, season: Season) -> Picture {
    part_of_ground(grounds, tile, season, Rect { corner: (0, 0), size: grounds.size })
}

/// `window` is in tiles.
pub fn part_of_ground(grounds: &Grounds, tile: i32, season: Season, window: Rect) -> Picture {
    use Ground::*;
    let Livery { earth, hedge, .. } = season.livery();
    let size = (window.size.0 * tile, window.size.1 * tile);
    let mut plan = Plan { picture: Picture::new(size), grounds, tile, window };
    plan.picture.fill((0, 0), size, earth[0]);
    // With few pixels to a tile, a shadow would only narrow the paths.
    if tile >= *crate::render::TILES.start() {
        plan.mass(&[Hedge, Timber, Boards, Door, Bed], INSET, SHADOW, earth[1]);
    }
    plan.mass(&[Hedge, Timber], INSET, (0.0, 0.0), hedge[0]);
    plan.mass(&[Pond], INSET - 0.04, (0.0, 0.0), Ink::Stone);
    plan.mass(
        &[Pond],
        0.36,
        (0.0, 0.0),
        if season == Season::Winter { Ink::Sky } else { Ink::Water },
    );
    plan.mass(&[Bed], INSET, (0.0, 0.0), Ink::Wood);
    plan.mass(&[Bed], 0.3, (0.0, 0.0), Ink::Soil);
    plan.mass(&[Timber, Boards, Door], INSET, (0.0, 0.0), Ink::Wood);
    plan.each(&[Timber], &|brush, _| {
        for y in [-0.25, 0.25].into_iter().filter(|_| tile >= 8) {
            brush.line(&[(-0.28, y), (0.28, y)], 0.02, Ink::Soil);
        }
    });
    plan.mass(&[Boards], -0.2, (0.0, 0.0), Ink::Soil);
    plan.mass(&[Boards], -0.13, (0.0, 0.0), Ink::Plank);
    plan.each(&[Door], &|brush, at| {
        let is_shut_in = |y| matches!(grounds.at(Position::new(at.x, y)), Timber | Hedge | Door);
        let mut brush =
            brush.turned(if is_shut_in(at.y - 1) && is_shut_in(at.y + 1) { 0.25 } else { 0.0 });
        brush.slab((-0.5, -0.5), (0.5, 0.5), 0.0, Ink::Plank);
        for x in [-0.36, -0.12, 0.12, 0.36] {
            brush.slab((x - 0.09, -0.17), (x + 0.09, 0.17), 0.04, Ink::White);
        }
        brush.line(&[(-0.5, 0.0), (0.5, 0.0)], 0.035, Ink::Soil);
    });
    plan.each(&[Tree], &|brush, _| {
        for (offset, ink) in [(SHADOW, earth[1]), ((0.0, 0.0), hedge[0])] {
            (0..7).for_each(|leaf| {
                brush.at(offset, 1.0).disc(spoke(leaf as f32 / 7.0, 0.22), 0.17, ink)
            });
        }
        brush.disc((-0.05, -0.06), 0.21, hedge[1]);
    });
    plan.each(&[Hedge], &|brush, at| {
        for nth in (0..2).filter(|_| tile >= 8) {
            let (x, y) = spoke(nth as f32 / 2.0 + (whim(at, 0) % 16) as f32 / 16.0, 0.17);
            brush.disc((x - 0.03, y - 0.04), 0.1 + (whim(at, nth) % 3) as f32 * 0.025, hedge[1]);
        }
    });
    plan.each(&[Bed], &|brush, at| {
        // Clear of the bed's edge.
        let inward =
            |dx, dy| f32::from(grounds.at(Position::new(at.x + dx, at.y + dy)) == Bed) * 0.16;
        let mut brush = brush.at((inward(1, 0) - inward(-1, 0), inward(0, 1) - inward(0, -1)), 1.0);
        (0..5).for_each(|leaf| brush.disc(spoke(leaf as f32 / 5.0, 0.15), 0.14, Ink::YoungBox));
        brush.disc((0.0, 0.0), 0.12, Ink::Lawn);
    });
    plan.each(&[Pond], &|brush, at| {
        let is_water = |dx, dy| grounds.at(Position::new(at.x + dx, at.y + dy)) == Pond;
        match whim(at, 0) % 3 {
            _ if !(is_water(1, 1) && is_water(1, 0) && is_water(0, 1)) => {}
            0 if season != Season::Winter => lily(&mut brush.at((0.5, 0.5), 0.36), at),
            1 => {
                brush.line(&[(0.2, 0.55), (0.4, 0.45), (0.6, 0.55), (0.8, 0.45)], 0.025, Ink::White)
            }
            _ => {}
        }
    });
    plan.picture
}

fn lily(brush: &mut Brush, at: Position) {
    brush.disc((0.0, 0.0), 1.0, Ink::YoungBox);
    let mut brush = brush.turned((whim(at, 1) % 8) as f32 / 8.0);
    brush.polygon(&[(0.0, 0.0), (1.05, -0.3), (1.05, 0.3)], 0.0, Ink::Water);
    brush.disc((-0.4, 0.0), 0.3, Ink::Pink);
}

impl Plan<'_> {
    /// Those that may reach into the window, each with its column and row there.
    fn tiles(&self) -> impl Iterator<Item = (Position, (i32, i32))> + use<> {
        let Rect { corner: (left, top), size: (across, down) } = self.window;
        (-1..=down).flat_map(move |y| {
            (-1..=across).map(move |x| (Position::new(left + x, top + y), (x, y)))
        })
    }

    /// Draws on each tile of these kinds, around its middle. The unit is a tile.
    fn each(&mut self, kinds: &[Ground], draw: &dyn Fn(&mut Brush, Position)) {
        let tile = self.tile as f32;
        for (at, (x, y)) in self.tiles() {
            if self.grounds.contains(at) && kinds.contains(&self.grounds.at(at)) {
                let middle = ((x as f32 + 0.5) * tile, (y as f32 + 0.5) * tile);
                draw(&mut Brush::new(&mut self.picture, middle, tile), at);
            }
        }
    }

    /// The tiles of these kinds as one body with round corners.
    fn mass(&mut self, kinds: &[Ground], inset: f32, offset: Point, ink: Ink) {
        let (grounds, tile) = (self.grounds, self.tile);
        let has = |x, y| kinds.contains(&grounds.at(Position::new(x, y)));
        let [inset, dx, dy] =
            [inset, offset.0, offset.1].map(|it| (it * tile as f32 - 0.2).round() as i32);
        let side = tile - 2 * inset;
        for (Position { x, y }, (column, row)) in self.tiles() {
            if !has(x, y) {
                continue;
            }
            let (left, top) = (column * tile + inset + dx, row * tile + inset + dy);
            let (is_in_a_row, is_in_a_column) =
                (has(x - 1, y) && has(x + 1, y), has(x, y - 1) && has(x, y + 1));
            if !is_in_a_row && !is_in_a_column {
                let mut brush =
                    Brush::new(&mut self.picture, (left as f32, top as f32), side as f32);
                brush.slab((0.0, 0.0), (1.0, 1.0), (0.3 * tile as f32 / side as f32).min(0.5), ink);
            }
            if has(x + 1, y) {
                self.picture.fill((left + side / 2, top), (tile, side), ink);
            }
            if has(x, y + 1) {
                self.picture.fill((left, top + side / 2), (side, tile), ink);
            }
            if has(x + 1, y) && has(x, y + 1) && has(x + 1, y + 1) {
                self.picture.fill((left + side / 2, top + side / 2), (tile, tile), ink);
            }
        }
    }
}

//! A garden whose tiles can be counted. Nothing on a tile reaches into the next.

use pacman_core::Position;

use super::brush::Brush;
use super::garden::{beetle, machines, part_of_ground, things};
use super::matrix::brush_on;
use super::sheet::Sheet;
use crate::scene::grounds::{Ground, Grounds, Season, whim};
use crate::scene::pacman::Spot;
use crate::scene::puzzle::{Marker, Patch, Scene, Thing, spot};
use crate::{Ink, Picture, Rect};

/// In tiles.
const FIGURE_RADIUS: f32 = 0.47;
const MOST_MENDED: usize = 40;
/// No patch has this code.
const STALE: u8 = u8::MAX;

/// A `window` of its tiles. Every other one is paler, and at night glow-worms sit in the hedges.
pub fn board(grounds: &Grounds, tile: i32, season: Season, window: Rect) -> Picture {
    let mut picture = part_of_ground(grounds, tile, season, window);
    let (earth, pale) = (
        season.livery().earth[0],
        if season == Season::Night { Ink::PaleDusk } else { Ink::Plank },
    );
    for (x, y) in (0..window.size.1).flat_map(|y| (0..window.size.0).map(move |x| (x, y))) {
        let at = Position::new(window.corner.0 + x, window.corner.1 + y);
        if (at.x + at.y) % 2 == 1 {
            picture.change(rect_of(Position::new(x, y), tile), &mut |_, row| {
                row.iter_mut().filter(|ink| **ink == earth).for_each(|ink| *ink = pale);
            });
        }
        if season == Season::Night
            && grounds.at(at) == Ground::Hedge
            && whim(at, 7).is_multiple_of(3)
        {
            let offset = |nth| (whim(at, nth) % 9) as f32 / 22.0 - 0.18;
            let mut brush = brush_on(&mut picture, (x, y), tile);
            brush.disc((offset(8), offset(9)), 0.06, Ink::Yew);
            brush.disc((offset(8), offset(9)), 0.028, Ink::Lime);
        }
    }
    picture
}

/// A stroke of an editor's brush must not cost a large map all its ground. Returns whether it was worth it.
pub fn mend(sheet: &mut Sheet, [old, new]: [&Grounds; 2], tile: i32, season: Season) -> bool {
    let changed: Vec<Position> = new.positions().filter(|&at| old.at(at) != new.at(at)).collect();
    if changed.len() > MOST_MENDED {
        return false;
    }
    for at in changed {
        let window = Rect { corner: (at.x - 1, at.y - 1), size: (3, 3) };
        sheet
            .ground
            .place(((at.x - 1) * tile, (at.y - 1) * tile), &board(new, tile, season, window));
        let block = (0..9).map(|index| Position::new(at.x - 1 + index % 3, at.y - 1 + index / 3));
        for Position { x, y } in block.filter(|&it| new.contains(it)) {
            sheet.tiles[(y * new.size.0 + x) as usize] = STALE;
        }
    }
    true
}

fn rect_of(at: Position, tile: i32) -> Rect {
    Rect { corner: (at.x * tile, at.y * tile), size: (tile, tile) }
}

pub fn draw(sheet: &mut Sheet, scene: &Scene, tile: i32) {
    sheet.tiles.resize(scene.patches.len(), 0);
    for (index, (at, &patch)) in scene.grounds.positions().zip(&scene.patches).enumerate() {
        let code = patch.thing.map_or(0, |it| it as u8 + 1)
            | patch.threat.map_or(0, |it| it as u8 + 1) << 2;
        if std::mem::replace(&mut sheet.tiles[index], code) != code {
            let own = rect_of(at, tile);
            sheet.settle(&|still, ground| {
                let mut part = ground.part(own.corner, own.size);
                draw_patch(&mut brush_on(&mut part, (0, 0), tile), patch);
                still.place(own.corner, &part);
            });
        }
    }
    let mut figure = |(x, y): Spot, radius: f32, draw: &dyn Fn(&mut Brush)| {
        let middle = ((x + 0.5) * tile as f32, (y + 0.5) * tile as f32);
        sheet.figure(&|picture| draw(&mut Brush::new(picture, middle, radius * tile as f32)));
    };
    for machine in &scene.machines {
        figure(machine.at, FIGURE_RADIUS, &|brush| machines::draw(brush, machine, 2));
    }
    for pip in &scene.pips {
        // Once he is caught he is smaller, so that the machine under him shows.
        let radius = FIGURE_RADIUS * if pip.upset.is_some() { 0.62 } else { 0.9 };
        figure(pip.at, radius, &|brush| beetle::pip(brush, pip));
    }
    for &(at, marker) in &scene.markers {
        figure(spot(at), 1.0, &|brush| draw_marker(brush, marker));
    }
}

/// Its unit is a tile.
fn draw_patch(brush: &mut Brush, Patch { thing, threat }: Patch) {
    if let Some(heading) = threat {
        brush.slab((-0.45, -0.45), (0.45, 0.45), 0.14, Ink::Ember);
        // It keeps clear of what lies in the middle.
        let (x, reach) = if thing.is_some() { (-0.3, 0.09) } else { (0.08, 0.17) };
        let arrow = [(x - reach, -1.2 * reach), (x, 0.0), (x - reach, 1.2 * reach)];
        brush.facing(machines::way(heading)).line(&arrow, 0.045, Ink::DarkRed);
    }
    match thing {
        Some(Thing::Dewdrop) => things::dewdrop(&mut brush.at((0.0, 0.0), 0.62)),
        Some(Thing::Flower) => things::flower(&mut brush.at((0.0, 0.0), 0.36)),
        Some(Thing::Burrow) => things::burrow(&mut brush.at((0.0, 0.0), 0.47)),
        None => {}
    }
}

fn draw_marker(brush: &mut Brush, marker: Marker) {
    let frame = [(-0.44, -0.44), (0.44, -0.44), (0.44, 0.44), (-0.44, 0.44), (-0.44, -0.44)];
    brush.outlined(0.025, &|brush| match marker {
        Marker::Hint => brush.ring((0.0, 0.0), 0.42, 0.045, Ink::Sun),
        Marker::Cursor => brush.line(&frame, 0.035, Ink::White),
        Marker::Fault => {
            brush.ring((0.0, 0.0), 0.42, 0.05, Ink::Red);
            brush.line(&[(-0.29, 0.29), (0.29, -0.29)], 0.05, Ink::Red);
        }
    });
}

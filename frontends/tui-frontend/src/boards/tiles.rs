//! A garden whose tiles can be counted, in characters. A tile is one to three rows, and twice as many columns.

use arcade_art::Ink;
use arcade_art::scene::grounds::{Ground, Season, whim};
use arcade_art::scene::pacman::Spot;
use arcade_art::scene::puzzle::{Marker, Patch, Scene, Thing, spot};
use pacman_core::Position;

use super::board::Board;
use super::figures::{self, BURROW, FLOWER};
use crate::cells::{Canvas, Painted, Region, Theme};

/// Up, left, down and right.
const ARROWS: [char; 4] = ['↑', '←', '↓', '→'];

pub struct Tiles<'a>(pub &'a Scene);

impl Tiles<'_> {
    /// The rows of a tile.
    fn zoom(&self, (columns, rows): (i32, i32)) -> i32 {
        let (across, down) = self.0.grounds.size;
        (columns / (2 * across)).min(rows / down).clamp(1, 3)
    }

    fn draw_tile(&self, canvas: &mut Canvas, at: Position, patch: Patch, cells: Region) {
        let (livery, theme, is_night) =
            (self.0.season.livery(), canvas.theme, self.0.season == Season::Night);
        let (texture, ink, ground) = match self.0.grounds.at(at) {
            Ground::Path if patch.threat.is_some() => (' ', Ink::DarkRed, Ink::Ember),
            Ground::Path if is_night && (at.x + at.y) % 2 == 1 => (' ', Ink::Dew, livery.earth[1]),
            Ground::Path => (' ', if is_night { Ink::Dew } else { Ink::DarkBlue }, livery.earth[0]),
            Ground::Door => ('+', Ink::Soil, Ink::Plank),
            Ground::Boards => (' ', Ink::Soil, Ink::Plank),
            Ground::Timber => ('▒', Ink::Soil, Ink::Wood),
            Ground::Pond => ('▒', Ink::White, Ink::Water),
            _ => ('▒', livery.hedge[1], livery.hedge[0]),
        };
        // Without colour, only a texture tells what stands in the way.
        let paint = if theme.has_colour() { ink.on(ground) } else { ink.into() };
        let is_plain = theme.has_colour() && texture == '▒';
        canvas.fill(cells, if is_plain { ' ' } else { texture }, paint);
        let (x, y) = (cells.x + cells.height - 1, cells.y + cells.height / 2);
        match (patch.thing, texture) {
            (Some(Thing::Flower), _) => FLOWER.draw_in(canvas, cells),
            (Some(Thing::Burrow), _) => BURROW.draw_in(canvas, cells),
            (Some(Thing::Dewdrop), _) if cells.height > 1 => {
                canvas.symbols(x, y, "••", Ink::DarkBlue.on(Ink::Dew).bold())
            }
            (Some(Thing::Dewdrop), _) => {
                canvas.put(x, y, if is_night { '●' } else { '•' }, paint.bold())
            }
            (None, '▒') if is_plain => canvas.put(x + (whim(at, 0) % 2) as i32, y, '"', paint),
            (None, ' ') if !theme.has_shades() => canvas.put(x, y, '·', paint),
            _ => {}
        }
        if let Some(heading) = patch.threat {
            let row = if cells.height > 1 && patch.thing.is_some() { cells.y } else { y };
            let first = if cells.height == 1 && patch.thing.is_some() { x + 1 } else { x };
            let arrow = if theme.has_shades() { Ink::DarkRed } else { Ink::White };
            let paint = if theme.has_colour() { arrow.on(Ink::Ember) } else { ink.into() };
            (first..x + 2).for_each(|x| canvas.put(x, row, ARROWS[heading as usize], paint.bold()));
        }
    }
}

impl Board for Tiles<'_> {
    fn size(&self, room: (i32, i32), _: Theme) -> (i32, i32) {
        let ((across, down), zoom) = (self.0.grounds.size, self.zoom(room));
        (2 * zoom * across, zoom * down)
    }

    fn draw(&self, canvas: &mut Canvas, place: Region, _: Option<&str>) {
        let (scene, zoom) = (self.0, self.zoom((place.width, place.height)));
        let ((across, down), focus) = (scene.grounds.size, scene.focus());
        // It stays put while the focus is in sight, or a tile would move from under the mouse.
        let follow = |first: i32, shown: i32, all: i32, focus: f32| {
            first
                .clamp(focus as i32 + 1 - shown.max(1), focus as i32)
                .clamp(0, (all - shown).max(0))
        };
        let (columns, rows) = (place.width / (2 * zoom), place.height / zoom);
        let (left, top) = (
            follow(canvas.first_tile.0, columns, across, focus.0),
            follow(canvas.first_tile.1, rows, down, focus.1),
        );
        canvas.first_tile = (left, top);
        let whole = Region::new(
            place.x - 2 * zoom * left,
            place.y - zoom * top,
            2 * zoom * across,
            zoom * down,
        );
        let shown = Region { width: 2 * zoom * columns, ..place };
        canvas.clipped(shown, |canvas| {
            self.draw_all(canvas, whole, zoom);
            canvas.touchable(whole, (0.0, 0.0));
        });
    }
}

impl Tiles<'_> {
    fn draw_all(&self, canvas: &mut Canvas, whole: Region, zoom: i32) {
        let (scene, shown) = (self.0, canvas.region());
        let cells = |(x, y): Spot| {
            let [x, y] = [2.0 * x, y].map(|it| (it * zoom as f32).round() as i32);
            Region::new(whole.x + x, whole.y + y, 2 * zoom, zoom)
        };
        for (at, &patch) in scene.grounds.positions().zip(&scene.patches) {
            let own = cells(spot(at));
            if shown.contains((own.x, own.y)) {
                self.draw_tile(canvas, at, patch, own);
            }
        }
        for machine in &scene.machines {
            figures::machine(machine.id, machine.mood, 0).draw_in(canvas, cells(machine.at));
        }
        for pip in &scene.pips {
            // Once he is caught, the machine over him shows round him.
            let own = cells(pip.at);
            let own = if pip.upset.is_some() {
                Region { y: own.bottom() - 1, ..own.centre(2, 1) }
            } else {
                own
            };
            let tile = pip.at.1.round() as i32 * scene.grounds.size.0 + pip.at.0.round() as i32;
            let is_in_danger =
                scene.patches.get(tile as usize).is_some_and(|it| it.threat.is_some());
            let figure = figures::pip(pip);
            if is_in_danger { figure.on_a_red_tile() } else { figure }.draw_in(canvas, own);
        }
        for &(at, marker) in &scene.markers {
            let (signs, paint) = match marker {
                Marker::Hint => (['>', '<'], Ink::Soot.on(Ink::Sun)),
                Marker::Fault => (['!', '!'], Ink::White.on(Ink::Red)),
                Marker::Cursor => (['[', ']'], Ink::Soot.on(Ink::White)),
            };
            let own = cells(spot(at));
            // A tile of two cells keeps one for what is on it.
            for (x, sign) in
                [own.x, own.right() - 1].into_iter().zip(signs).skip((zoom == 1).into())
            {
                canvas.fill(Region { x, width: 1, ..own }, sign, paint.bold());
            }
        }
    }
}

//! The garden in characters: a tile is two columns by one row, so it looks square, or twice that.

use arcade_art::Ink;
use arcade_art::scene::grounds::{Ground, Grounds, whim};
use arcade_art::scene::pacman::{Scene, Spot};
use arcade_art::scene::puzzle::spot;
use pacman_core::{Direction, Position, Tile};

use super::board::Board;
use super::figures::{self, BURROW, FLOWER, PRIZE};
use crate::cells::{Canvas, Painted, Region, Theme};

pub struct Garden<'a>(pub &'a Scene<'a>);

impl Garden<'_> {
    fn tiles(&self) -> (i32, i32) {
        (self.0.state.maze().width() as i32, self.0.state.maze().height() as i32)
    }

    /// The rows of a tile.
    fn zoom(&self, (columns, rows): (i32, i32)) -> i32 {
        1 + i32::from(4 * self.tiles().0 <= columns && 2 * self.tiles().1 <= rows)
    }

    fn has_grown(&self, at: Position) -> bool {
        let maze = self.0.state.maze();
        at == maze.start() || maze.tile(at).is_pellet() && !self.0.tile(at).is_pellet()
    }

    fn draw_tile(&self, canvas: &mut Canvas, grounds: &Grounds, at: Position, cells: Region) {
        let (livery, luck, theme) = (self.0.season().livery(), whim(at, 0) as usize, canvas.theme);
        let is_in_bloom = || Direction::ALL.iter().any(|&side| self.has_grown(at.toward(side)));
        // Sixteen colours have only one green for a background.
        let lawn = if theme.has_shades() { livery.lawn[0] } else { livery.earth[0] };
        let (texture, symbols, ink, ground) = match (self.0.tile(at), grounds.at(at)) {
            (Tile::SuperPellet, _) => return FLOWER.draw(canvas, (cells.x, cells.y), cells.height),
            (Tile::Gate, _) => return BURROW.draw(canvas, (cells.x, cells.y), cells.height),
            (Tile::Fruit, _) => return PRIZE.draw(canvas, (cells.x, cells.y), cells.height),
            (Tile::Pellet, _) => (' ', "•", Ink::DarkBlue, livery.earth[0]),
            (_, Ground::Path) if self.has_grown(at) => {
                (' ', ["", "", " ,"][luck % 3], Ink::Box, lawn)
            }
            (_, Ground::Path) => (' ', "", Ink::Soot, livery.earth[0]),
            (_, Ground::Hedge | Ground::Tree) if is_in_bloom() => {
                ('▒', ["*", " *"][luck % 2], livery.blossoms[luck / 2 % 2], livery.hedge[0])
            }
            (_, Ground::Hedge | Ground::Tree) => {
                ('▒', ["\"", " \"", ""][luck % 3], livery.hedge[1], livery.hedge[0])
            }
            (_, Ground::Pond) => ('~', ["~", " ~", ""][luck % 3], Ink::White, Ink::Water),
            (_, Ground::Bed) => ('▒', "♣", Ink::YoungBox, Ink::Soil),
            (_, Ground::Timber) => ('═', "══", Ink::Soil, Ink::Wood),
            (_, Ground::Boards) => (' ', "", Ink::Soot, Ink::Plank),
            (_, Ground::Door) => ('+', "++", Ink::Soil, Ink::Plank),
        };
        // Without colour, only a texture tells what stands in the way.
        let paint = if theme.has_colour() { ink.on(ground) } else { ink.into() };
        canvas.fill(cells, if theme.has_colour() { ' ' } else { texture }, paint);
        if theme.has_colour() || texture == ' ' && self.0.tile(at) == Tile::Pellet {
            canvas.symbols(cells.x + cells.height - 1, cells.bottom() - 1, symbols, paint.bold());
        }
    }

    /// Fills the canvas's region, scrolled to keep Pip in the middle.
    fn draw_scrolled(&self, canvas: &mut Canvas, zoom: i32) {
        let (scene, view, (across, down)) = (self.0, canvas.region(), self.tiles());
        let (x, y) = (scene.pip.at.0.round() as i32, scene.pip.at.1.round() as i32);
        let scroll_x = (2 * (x - view.width / 4)).clamp(0, (2 * zoom * across - view.width).max(0));
        let scroll_y = (y - view.height / 2).clamp(0, (zoom * down - view.height).max(0));
        canvas.scrolled_to(scroll_x, scroll_y);
        let cells = |(x, y): Spot| {
            let [x, y] = [2.0 * x, y].map(|it| (it * zoom as f32).round() as i32);
            Region::new(view.x - scroll_x + x, view.y - scroll_y + y, 2 * zoom, zoom)
        };
        let grounds = canvas.grounds(scene.state.maze());
        for y in scroll_y..down.min(scroll_y + view.height) {
            for x in scroll_x / 2..across.min((scroll_x + view.width) / 2 + 1) {
                self.draw_tile(canvas, &grounds, Position::new(x, y), cells((x as f32, y as f32)));
            }
        }
        let pip = (scene.pip.at, figures::pip(&scene.pip));
        let mut all =
            Vec::from_iter(scene.arrows.iter().map(|&it| (spot(it.at), figures::arrow(it))));
        all.extend(scene.shadow.map(|it| (it.at, figures::shadow(&it))));
        // After a catch the machine goes on top, so that the player sees what hit him.
        all.extend(scene.is_caught.then_some(pip));
        all.extend(
            scene.machines.iter().map(|it| (it.at, figures::machine(it.id, it.mood, scene.beat))),
        );
        all.extend((!scene.is_caught).then_some(pip));
        for (at, figure) in all {
            figure.draw(canvas, (cells(at).x, cells(at).y), zoom);
        }
        // Points stand above him while he is in their row.
        let raised = |at: &Position| (at.x as f32, (at.y - i32::from(at.y == y)) as f32);
        let labels = scene.labels.iter().map(|(at, words)| (cells(raised(at)), &words[..]));
        let banner_row = cells((0.0, scene.banner_row() as f32)).y.clamp(view.y, view.bottom() - 1);
        let banner = scene.banner.map(|words| (Region { y: banner_row, ..view }, words));
        for (place, words) in
            labels.chain(scene.tag.map(|(at, words)| (cells(at), words))).chain(banner)
        {
            canvas.centred(place, place.y, &format!(" {words} "), Ink::Soot.on(Ink::White).bold());
        }
    }
}

impl Board for Garden<'_> {
    fn size(&self, room: (i32, i32), _: Theme) -> (i32, i32) {
        (2 * self.zoom(room) * self.tiles().0, self.zoom(room) * self.tiles().1)
    }

    fn draw(&self, canvas: &mut Canvas, place: Region, _: Option<&str>) {
        let zoom = self.zoom((place.width, place.height));
        canvas.clipped(place, |canvas| self.draw_scrolled(canvas, zoom));
    }
}

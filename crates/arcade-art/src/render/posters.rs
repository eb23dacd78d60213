//! Pictures that need no game: the title, the menu's cards, portraits, and the figures in the instructions.

use pacman_core::{Config, Direction, GhostId, Maze, State, step};

use super::brush::Brush;
use super::derby::{kitchen, toys};
use super::garden::{beetle, machines, things};
use super::{Renderer, font, matrix};
use crate::scene::grounds::{Ground, Grounds, Season, whim};
use crate::scene::kart::Driver;
use crate::scene::pacman::{self, Machine, Mood, Pip};
use crate::scene::prize::Prize;
use crate::scene::snake::Led;
use crate::{Ink, Picture, Scene};

/// A card that is narrower than this, in pixels, has room for one figure only.
const TINY: i32 = 64;
const CARD_GARDEN: &str = "\
###########
ccccccc#ccc
c###c#ccAcc
c###cPc#c#c
c###c#scccc
ccccc#c###c
###########";

const CARD_PUZZLE: &str = "puzzle
#..##.#..#
.#o.##..#.
o#.oP.o.C#
.#.##.#*..
#...#...##";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Poster {
    Title,
    GardenCard,
    DerbyCard,
    SnakeCard,
    PuzzleCard,
    Pip,
    Dewdrop,
    Flower,
    Burrow,
    Hedge,
    Path,
    Door,
    Prize,
    Machine(GhostId, Mood),
    Toy(Driver),
    Food,
    SnakeHead,
    Die,
    Pea,
}

impl Poster {
    /// So that a page can ask for one by its place here.
    pub fn all() -> impl Iterator<Item = Self> {
        use Poster::*;
        let moods = [Mood::Awake, Mood::Dozing, Mood::Stirring, Mood::RunDown, Mood::Winding];
        let machines = GhostId::ALL.into_iter().flat_map(move |id| moods.map(|it| Machine(id, it)));
        let plain =
            [Title, GardenCard, DerbyCard, SnakeCard, PuzzleCard, Pip, Dewdrop, Flower, Burrow];
        let plain = plain.into_iter().chain([Hedge, Path, Door, Prize, Food, SnakeHead, Die, Pea]);
        plain.chain(machines).chain(Driver::all().map(Toy))
    }

    /// A card fills the picture, and any other stands in its middle.
    pub fn draw(self, size: (i32, i32)) -> Picture {
        let mut picture = Picture::new(size);
        let (wide, high) = (size.0 as f32, size.1 as f32);
        let mut brush = Brush::new(&mut picture, (wide / 2.0, high / 2.0), wide.min(high) / 2.4);
        match self {
            Self::Title => title(&mut picture),
            Self::GardenCard if size.0 < TINY => {
                brush.disc((0.0, 0.0), 99.0, Ink::Lawn);
                things::flower(&mut brush.at((1.3, 0.0), 0.65));
                beetle::pip(&mut brush.at((-0.65, 0.0), 1.15), &Pip::STILL);
            }
            Self::GardenCard => return garden_card(size),
            Self::DerbyCard => return derby_card(size),
            Self::SnakeCard => return snake_card(size),
            Self::PuzzleCard => return puzzle_card(size),
            Self::Pip => beetle::pip(&mut brush, &Pip::STILL),
            Self::Dewdrop => things::dewdrop(&mut brush.at((0.0, 0.0), 1.5)),
            Self::Flower => things::flower(&mut brush),
            Self::Burrow => things::burrow(&mut brush),
            Self::Hedge | Self::Path | Self::Door => {
                let ground = match self {
                    Self::Hedge => Ground::Hedge,
                    Self::Door => Ground::Door,
                    _ => Ground::Path,
                };
                let tile = super::garden::ground(
                    &Grounds::plain((1, 1), vec![ground]),
                    size.0.min(size.1) * 5 / 6,
                    Season::Spring,
                );
                return tile.centred_in(size);
            }
            Self::Prize => things::prize(&mut brush.at((0.0, 0.0), 1.2), Prize::Marble),
            Self::Machine(id, mood) => {
                machines::draw(
                    &mut brush,
                    &Machine { id, at: (0.0, 0.0), heading: Direction::Right, mood },
                    2,
                );
            }
            Self::Toy(driver) => {
                let unit = (wide / 4.4).min(high / 3.3);
                toys::toy(
                    &mut Brush::new(&mut picture, (wide / 2.0, high / 2.0 + 1.55 * unit), unit),
                    driver,
                    0.0,
                );
            }
            Self::Food | Self::SnakeHead => {
                brush.slab((-1.1, -1.1), (1.1, 1.1), 0.3, Ink::Night);
                let led = if self == Self::Food { Led::Food } else { Led::Head(Direction::Right) };
                matrix::light(&mut brush.at((0.0, 0.0), 2.0), led, Default::default());
            }
            Self::Die => kitchen::die(&mut brush, Some(5), Ink::Sun),
            Self::Pea => kitchen::missile(&mut brush, Some(kart_core::Item::Shell), true),
        }
        picture
    }
}

/// The name, between Pip and a flower if there is room for them.
fn title(picture: &mut Picture) {
    let (name, (width, height)) = ("STEP ARCADE", picture.size());
    let dot = (width / (font::width(name) + 2)).min(height / 8).max(1);
    let dot = if dot > 1 { dot.min(width / (font::width(name) + 24)).max(1) } else { dot };
    let middle = (width / 2, height / 2);
    if dot > 1 {
        font::write(picture, (middle.0 + dot / 2, middle.1 + dot / 2), dot, name, Ink::Lawn);
    }
    font::write(picture, middle, dot, name, Ink::Leaf);
    let reach = font::width(name) as f32 / 2.0 + 7.0;
    if width as f32 >= (2.0 * reach + 9.0) * dot as f32 {
        let mut brush = Brush::new(picture, (middle.0 as f32, middle.1 as f32), dot as f32);
        beetle::pip(&mut brush.at((-reach, 0.0), 4.0), &Pip::STILL);
        things::flower(&mut brush.at((reach, 0.0), 4.0));
    }
}

/// A moment of a real game.
fn garden_card(size: (i32, i32)) -> Picture {
    let maze = Maze::parse(CARD_GARDEN).expect("it is tested");
    let tiles = (maze.width() as i32, maze.height() as i32);
    let mut state =
        State::new(&Config::default().with_levels(vec![maze]).expect("one is enough"), 1);
    for tick in 0..14 {
        step(&mut state, Some(Direction::Right).filter(|_| tick > 6));
    }
    let tile = (size.0 / 8).max(size.1 / 5) + 1;
    let scene = Scene::Pacman(pacman::Scene::of(&state));
    Renderer::default().draw(&scene, (tiles.0 * tile, tiles.1 * tile)).centred_in(size)
}

fn puzzle_card(size: (i32, i32)) -> Picture {
    let puzzle: puzzle_core::Puzzle = CARD_PUZZLE.parse().expect("it is tested");
    let tile = match size.0 {
        ..TINY => size.1.max(size.0 / 2),
        _ => (size.0 / 8).max(size.1 / 4).max(size.0.min(2 * size.1) / 6),
    } + 1;
    let scene =
        Scene::Puzzle(crate::scene::puzzle::Scene::of(&puzzle_core::State::new(&puzzle, 0)));
    let room = (puzzle.width() as i32 * tile, puzzle.height() as i32 * tile);
    Renderer::default().draw(&scene, room).centred_in(size)
}

fn derby_card(size: (i32, i32)) -> Picture {
    let unit =
        (size.0 as f32 / if size.0 < TINY { 4.4 } else { 8.4 }).min(size.1 as f32 / 3.5).max(0.1);
    let (width, height) = (size.0 as f32 / unit, size.1 as f32 / unit);
    let floor = height - 0.2 - 0.25 * (height - 3.5);
    let mut picture = kitchen::room(size, unit, floor - 0.9);
    let (mut brush, count) = (Brush::new(&mut picture, (0.0, 0.0), unit), (width / 4.15) as usize);
    for (place, driver) in Driver::all().take(count).enumerate() {
        toys::toy(
            &mut brush.at((width * (place as f32 + 0.5) / count as f32, floor), 0.95),
            driver,
            0.0,
        );
    }
    picture
}

fn snake_card(size: (i32, i32)) -> Picture {
    use Direction::*;
    let tile = (size.0 / 7).min(size.1 / 3).max(4);
    let tiles = (size.0 / tile / 2 * 2 + 3, size.1 / tile / 2 * 2 + 3);
    let mut picture = matrix::plate(tiles, tile);
    let lights: [((i32, i32), Led, &[Direction]); 7] = [
        ((-3, -1), Led::Tail, &[Right]),
        ((-2, -1), Led::Body, &[Left, Down]),
        ((-2, 0), Led::Body, &[Up, Down]),
        ((-2, 1), Led::Body, &[Up, Right]),
        ((-1, 1), Led::Body, &[Left, Right]),
        ((0, 1), Led::Head(Right), &[Left]),
        ((2, 0), Led::Food, &[]),
    ];
    for ((x, y), led, joints) in lights {
        let mut brush = matrix::brush_on(&mut picture, (x + tiles.0 / 2, y + tiles.1 / 2), tile);
        matrix::light(&mut brush, led, joints.iter().copied().collect());
    }
    picture.centred_in(size)
}

/// A meadow in bloom. The middle of its lower two thirds is left for the result.
pub fn win(size: (i32, i32)) -> Picture {
    let (mut picture, wide, high) = (Picture::new(size), size.0 as f32, size.1 as f32);
    let unit = (wide / 14.0).min(high / 8.0).max(1.0);
    picture.fill((0, 0), size, Ink::Sky);
    let mut brush = Brush::new(&mut picture, (0.0, 0.0), unit);
    let (wide, high) = (wide / unit, high / unit);
    brush.disc((0.3, 0.3), 1.6, Ink::Sun);
    brush.oval((0.8 * wide, high), (0.7 * wide, 0.62 * high), Ink::DampLawn);
    brush.oval((0.2 * wide, high), (0.9 * wide, 0.55 * high), Ink::Lawn);
    for (x, y) in
        (0..wide as i32 + 1).flat_map(|x| (0..(0.42 * high) as i32 + 1).map(move |y| (x, y)))
    {
        let luck = whim(pacman_core::Position::new(x, y), 0);
        let at = (x as f32 + (luck % 5) as f32 / 8.0, high - y as f32 - (luck % 7) as f32 / 14.0);
        things::blossom(
            &mut brush.at(at, 0.26),
            [Ink::Pink, Ink::White, Ink::Sun, Ink::Lilac][luck as usize / 64 % 4],
        );
    }
    for (across, down, ink) in
        [(0.1, 0.38, Ink::White), (0.9, 0.3, Ink::Sun), (0.8, 0.08, Ink::Pink)]
    {
        things::butterfly(&mut brush.at((across * wide, down * high), 0.9), ink, true);
    }
    beetle::pip(&mut brush.at((1.3, high - 1.3), 1.0), &Pip::STILL);
    let words = "WELL DONE!";
    let zoom = (size.0 * 3 / 4 / font::width(words)).min(size.1 / 5 / font::HEIGHT).max(1);
    font::write(&mut picture, (size.0 / 2, size.1 / 5), zoom, words, Ink::Leaf);
    picture
}

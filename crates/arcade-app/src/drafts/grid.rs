use arcade_art::Poster;
use arcade_art::scene::grounds::{Ground, Grounds, Season};
use arcade_art::scene::pacman::{Machine, Pip};
use arcade_art::scene::puzzle::{Patch, Scene, Thing, spot};
use arcade_core::Position;
use pacman_core::Maze;
use puzzle_core::Puzzle;

use super::palette::{Brush, palette};
use crate::modes::Game;

pub const HEDGE: u8 = b'#';
/// It stands for a character that no brush has.
pub const UNKNOWN: u8 = b'?';

/// Rows of letters, of the same length.
#[derive(Clone, PartialEq)]
pub struct Grid {
    pub game: Game,
    width: usize,
    tiles: Vec<u8>,
}

impl Grid {
    /// Short rows are filled with path.
    pub fn of_rows(game: Game, rows: &[Vec<u8>]) -> Self {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0).max(1);
        let mut grid = Self { game, width, tiles: Vec::new() };
        for (count, row) in (1..).zip(rows) {
            grid.tiles.extend(row);
            grid.tiles.resize(count * width, grid.path());
        }
        grid.tiles.resize(grid.tiles.len().max(width), grid.path());
        grid
    }

    /// A garden has a hedge round it. A puzzle's edge needs none.
    pub fn empty(game: Game) -> Self {
        if game == Game::Puzzle {
            return Self::of_rows(game, &vec![b"......".to_vec(); 6]);
        }
        let row = |y| if y % 10 == 0 { b"###########" } else { b"#         #" }.to_vec();
        Self::of_rows(game, &Vec::from_iter((0..=10).map(row)))
    }

    pub fn path(&self) -> u8 {
        if self.game == Game::Puzzle { b'.' } else { b' ' }
    }

    pub fn size(&self) -> (i32, i32) {
        (self.width as i32, (self.tiles.len() / self.width) as i32)
    }

    pub fn longest_side(game: Game) -> i32 {
        (if game == Game::Puzzle { Puzzle::MAX_SIDE } else { Maze::MAX_SIDE }) as i32
    }

    fn index(&self, Position { x, y }: Position) -> Option<usize> {
        let (across, down) = self.size();
        ((0..across).contains(&x) && (0..down).contains(&y)).then(|| (y * across + x) as usize)
    }

    pub fn get(&self, at: Position) -> Option<u8> {
        self.index(at).map(|index| self.tiles[index])
    }

    pub fn set(&mut self, at: Position, letter: u8) {
        self.index(at).inspect(|&index| self.tiles[index] = letter);
    }

    /// In reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Position, u8)> {
        let width = self.width as i32;
        (0..)
            .zip(&self.tiles)
            .map(move |(index, &it)| (Position::new(index % width, index / width), it))
    }

    pub fn rows(&self) -> impl Iterator<Item = String> {
        self.tiles.chunks(self.width).map(|row| row.iter().copied().map(char::from).collect())
    }

    /// With nothing but what the engine needs, so that a line is a row.
    pub fn text(&self) -> String {
        let header = (self.game == Game::Puzzle).then(|| "puzzle".into());
        header.into_iter().chain(self.rows()).map(|line: String| line + "\n").collect()
    }

    pub fn paint(&mut self, at: Position, brush: Brush) {
        let (letters, path) = (brush.letters.as_bytes(), self.path());
        if brush.is_single {
            self.tiles.iter_mut().filter(|it| **it == letters[0]).for_each(|it| *it = path);
        }
        let next = letters.iter().position(|&it| Some(it) == self.get(at)).map_or(0, |it| it + 1);
        self.set(at, letters[next % letters.len()]);
    }

    /// It changes at its right and its foot. A garden keeps its last column and row, which are often its
    /// outer hedge.
    pub fn resized(&self, size: (i32, i32)) -> Self {
        let ((across, down), most) = (self.size(), Self::longest_side(self.game));
        let size = (size.0.clamp(1, most), size.1.clamp(1, most));
        let kept = i32::from(self.game != Game::Puzzle);
        // `None` is a new one.
        let source = |at: i32, new: i32, old: i32| match at {
            _ if at >= new - kept => Some(at + old - new),
            _ => Some(at).filter(|&it| it < old - kept),
        };
        let tile = |x, y| match (source(x, size.0, across), source(y, size.1, down)) {
            (Some(x), Some(y)) => self.get(Position::new(x, y)),
            (None, Some(y)) if kept == 1 && (y == 0 || y == down - 1) => {
                self.get(Position::new(across - 1, y)).filter(|&it| it == HEDGE)
            }
            (Some(x), None) if kept == 1 && (x == 0 || x == across - 1) => {
                self.get(Position::new(x, down - 1)).filter(|&it| it == HEDGE)
            }
            _ => None,
        };
        let row = |y| (0..size.0).map(|x| tile(x, y).unwrap_or(self.path())).collect();
        Self::of_rows(self.game, &Vec::from_iter((0..size.1).map(row)))
    }

    /// As it is, level or not. A puzzle that is one shows its machines' first moves.
    pub fn scene(&self) -> Scene {
        if let Some(Ok(puzzle)) = (self.game == Game::Puzzle).then(|| self.text().parse::<Puzzle>())
        {
            return Scene::of(&puzzle_core::State::new(&puzzle, 0));
        }
        let mut posters = [Poster::Path; 128];
        for brush in palette(self.game) {
            brush.letters.bytes().for_each(|letter| posters[usize::from(letter)] = brush.poster);
        }
        let (mut grounds, mut patches, mut pips, mut machines) = (vec![], vec![], vec![], vec![]);
        for (at, letter) in self.tiles() {
            let (mut ground, mut thing) = (Ground::Path, None);
            match posters[usize::from(letter)] {
                Poster::Hedge => ground = Ground::Hedge,
                Poster::Door => ground = Ground::Door,
                Poster::Dewdrop => thing = Some(Thing::Dewdrop),
                Poster::Flower => thing = Some(Thing::Flower),
                Poster::Burrow => thing = Some(Thing::Burrow),
                Poster::Pip => pips.push(Pip { at: spot(at), ..Pip::STILL }),
                Poster::Machine(id, mood) => {
                    machines.push(Machine {
                        id,
                        mood,
                        at: spot(at),
                        heading: Brush::heading(letter.into()),
                    });
                }
                _ => {}
            }
            grounds.push(ground);
            patches.push(Patch { thing, threat: None });
        }
        let season = if self.game == Game::Puzzle { Season::Night } else { Season::Spring };
        let grounds = Grounds::plain(self.size(), grounds);
        Scene { grounds, season, patches, pips, machines, markers: Vec::new() }
    }
}

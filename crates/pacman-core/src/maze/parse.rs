//! From a map file's text to a checked maze.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;

use super::diagnosis;
use super::graph::{Goal, Graph, TileId};
use super::legend::Symbol;
use super::{Layout, Legend, Maze, MazeError, MazeErrorKind as Kind, MazeWarning, Tile};
use crate::{GhostId, Location, Position};

type Fault = (Kind, Option<Location>);

pub(super) fn parse(text: &str) -> Result<Maze, MazeError> {
    let error = |legend, (kind, location): Fault| MazeError { kind, location, legend };
    if text.len() > Maze::MAX_BYTES {
        return Err(error(Legend::Arcade, (Kind::TooManyBytes, None)));
    }
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    // Checked first, or the whole file could pass for one comment.
    for (line, content) in (1..).zip(text.lines()) {
        if let Some((before, _)) = content.trim_end().split_once('\r') {
            let location = Location { line, column: before.chars().count() + 1 };
            return Err(error(Legend::Arcade, (Kind::LineEnding, Some(location))));
        }
    }
    let legend = best_legend(text);
    read(text, legend).map_err(|fault| {
        diagnosis::deeper_cause(rows(text).collect()).unwrap_or_else(|| error(legend, fault))
    })
}

/// A character other than floor.
#[derive(Clone, Copy)]
struct Mark {
    character: char,
    location: Location,
    /// Its line, not counting comments.
    row: usize,
}

/// The lines that are not comments, with their numbers.
fn rows(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim_start().starts_with(';'))
        .map(|(number, line)| (number, line.trim_end_matches([' ', '\r'])))
}

fn marks(text: &str) -> impl Iterator<Item = Mark> {
    rows(text).enumerate().flat_map(|(row, (line, text))| {
        (1..).zip(text.chars()).filter(|&(_, character)| character != ' ').map(
            move |(column, character)| Mark { character, location: Location { line, column }, row },
        )
    })
}

/// The first legend with the fewest unknown tiles, so the first that has all characters if any has.
pub(super) fn best_legend(text: &str) -> Legend {
    let unknown = |legend: &Legend| {
        marks(text).filter(|mark| legend.symbol(mark.character).is_none()).count()
    };
    Legend::ALL.into_iter().min_by_key(unknown).unwrap_or(Legend::Arcade)
}

/// The marks of a map, sorted by what they stand for.
#[derive(Default)]
struct Sketch {
    tiles: Vec<(Mark, Tile)>,
    start: Option<Mark>,
    ghosts: [Option<Mark>; 4],
    warnings: Vec<MazeWarning>,
}

impl Sketch {
    fn read(text: &str, legend: Legend) -> Result<Self, Fault> {
        let mut sketch = Self::default();
        let mut unlettered = Vec::new();
        for (count, mark) in marks(text).enumerate() {
            let fault = |kind| Err((kind, Some(mark.location)));
            match legend.symbol(mark.character) {
                None if mark.character == '\t' => return fault(Kind::Tab),
                None => return fault(Kind::UnknownCharacter(mark.character)),
                Some(_) if count >= Maze::MAX_SIDE * Maze::MAX_SIDE => {
                    return Err((Kind::TooManyTiles, None));
                }
                Some(Symbol::Tile(tile)) => sketch.tiles.push((mark, tile)),
                Some(Symbol::UnletteredGhost) => unlettered.push(mark),
                Some(Symbol::Start) => {
                    if let Some(first) = sketch.start.replace(mark) {
                        return fault(Kind::SecondStart { first: first.location });
                    }
                }
                Some(Symbol::Ghost(id)) => {
                    if sketch.ghosts[id as usize].replace(mark).is_some() {
                        return fault(Kind::RepeatedGhost(id));
                    }
                }
            }
        }
        let mut unlettered = unlettered.into_iter();
        for ghost in sketch.ghosts.iter_mut().filter(|ghost| ghost.is_none()) {
            *ghost = unlettered.next();
        }
        if let Some(first) = unlettered.next() {
            let count = 1 + unlettered.len();
            sketch.warnings.push(MazeWarning::ExtraGhosts { count, first: first.location });
        }
        Ok(sketch)
    }

    fn marks(&self) -> impl Iterator<Item = Mark> {
        let actors = self.start.into_iter().chain(self.ghosts.into_iter().flatten());
        self.tiles.iter().map(|&(mark, _)| mark).chain(actors)
    }

    fn marks_of(&self, wanted: impl Fn(Tile) -> bool) -> impl Iterator<Item = Mark> {
        self.tiles.iter().filter(move |&&(_, tile)| wanted(tile)).map(|&(mark, _)| mark)
    }
}

/// The smallest rectangle around the marks: blank rows and columns around it are not the map's.
struct Frame {
    top: usize,
    left: usize,
    width: usize,
    height: usize,
}

impl Frame {
    fn around(sketch: &Sketch) -> Result<Self, Fault> {
        let top = sketch.marks().map(|mark| mark.row).min().ok_or((Kind::Empty, None))?;
        let left = sketch.marks().map(|mark| mark.location.column).min().unwrap_or(1);
        let (mut width, mut height) = (0, 0);
        for mark in sketch.marks() {
            width = width.max(mark.location.column - left + 1);
            height = height.max(mark.row - top + 1);
            if width.max(height) > Maze::MAX_SIDE {
                return Err((Kind::TooManyTiles, Some(mark.location)));
            }
        }
        Ok(Self { top, left, width, height })
    }

    fn tile(&self, mark: Mark) -> TileId {
        TileId::new((mark.row - self.top) * self.width + mark.location.column - self.left)
    }

    fn location(&self, text: &str, position: Position) -> Option<Location> {
        let (line, _) = rows(text).nth(self.top + position.y as usize)?;
        Some(Location { line, column: self.left + position.x as usize })
    }
}

fn read(text: &str, legend: Legend) -> Result<Maze, Fault> {
    let sketch = Sketch::read(text, legend)?;
    let frame = Frame::around(&sketch)?;
    let mut tiles = vec![Tile::Floor; frame.width * frame.height];
    for &(mark, tile) in &sketch.tiles {
        tiles[frame.tile(mark).index()] = tile;
    }
    let gates = match sketch.marks_of(|tile| tile == Tile::Gate).take(3).collect::<Vec<_>>()[..] {
        [] => None,
        [only] => return Err((Kind::LoneGate, Some(only.location))),
        [first, second] => Some([frame.tile(first), frame.tile(second)]),
        [.., third] => return Err((Kind::ThirdGate, Some(third.location))),
    };
    let first_pellet = sketch.marks_of(Tile::is_pellet).next().ok_or((Kind::NoPellet, None))?;
    let homes = sketch.ghosts.map(|ghost| ghost.map(|mark| frame.tile(mark)));

    let mut graph = Graph::new(&tiles, frame.width, gates);
    let Some(start) = sketch.start.map(|mark| frame.tile(mark)) else {
        let free = suggest_start(&graph, &tiles, &frame, homes, frame.tile(first_pellet));
        return Err((Kind::NoStart, frame.location(text, graph.node(free).position())));
    };
    let reachable = graph.reachable_from(start);
    let is_cut_off = |&mark: &Mark| !reachable[frame.tile(mark).index()];
    if let Some(mark) = sketch.marks_of(Tile::is_pellet).find(is_cut_off) {
        return Err((Kind::UnreachablePellet, Some(mark.location)));
    }
    graph.add_routes(&tiles, start, homes);
    let warnings = (sketch.warnings.iter().copied())
        .chain(gate_warnings(&sketch, &frame, &graph, start))
        .chain(ghost_warnings(&sketch, &frame, &graph))
        .collect();

    Ok(Maze(Arc::new(Layout {
        width: frame.width,
        height: frame.height,
        pellet_count: tiles.iter().filter(|tile| tile.is_pellet()).count() as u32,
        tiles,
        graph,
        start,
        homes,
        legend,
        warnings,
    })))
}

/// Every other move can be walked back, so Pip can only ever be trapped on a gate.
fn gate_warnings(
    sketch: &Sketch,
    frame: &Frame,
    graph: &Graph,
    start: TileId,
) -> impl Iterator<Item = MazeWarning> {
    let leads = |from: TileId, to: TileId| graph.reachable_from(from)[to.index()];
    sketch.marks_of(|tile| tile == Tile::Gate).filter_map(move |mark| {
        let (gate, at) = (frame.tile(mark), mark.location);
        if graph.node(gate).exits.is_empty() {
            Some(MazeWarning::WalledInGate { at })
        } else {
            (leads(start, gate) && !leads(gate, start)).then_some(MazeWarning::TrappingGate { at })
        }
    })
}

fn ghost_warnings(
    sketch: &Sketch,
    frame: &Frame,
    graph: &Graph,
) -> impl Iterator<Item = MazeWarning> {
    GhostId::ALL.into_iter().zip(sketch.ghosts).filter_map(|(ghost, mark)| {
        let home = mark?;
        let way_out = graph.node(frame.tile(home)).route(Goal::Start);
        way_out.is_none().then_some(MazeWarning::WalledInGhost { ghost, at: home.location })
    })
}

/// A tile among the pellets, floor if there is any, near where Pip usually starts.
fn suggest_start(
    graph: &Graph,
    tiles: &[Tile],
    frame: &Frame,
    homes: [Option<TileId>; 4],
    pellet: TileId,
) -> TileId {
    let reachable = graph.reachable_from(pellet);
    let usual = Position::new(frame.width as i32 / 2, frame.height as i32 * 3 / 4);
    (0..tiles.len())
        .filter(|&index| reachable[index] && tiles[index] != Tile::Gate)
        .map(TileId::new)
        .filter(|&tile| !homes.contains(&Some(tile)))
        .min_by_key(|&tile| {
            let Position { x, y } = graph.node(tile).position();
            (tiles[tile.index()] != Tile::Floor, x.abs_diff(usual.x) + y.abs_diff(usual.y))
        })
        .unwrap_or(pellet)
}

//! What is wrong with a draft, and how it plays. The engines judge; this finds the tiles and the words.

use arcade_bots::PacmanPilot;
use arcade_core::{Direction, Location, Position};
use arcade_text::Level;
use arcade_text::words::{CHASER, GATE, HERO, PELLET};
use pacman_core::{Config, Difficulty, Maze, MazeErrorKind, MazeWarning, Phase, State, advance};
use puzzle_core::{Input, Puzzle, PuzzleErrorKind, Verdict};

use super::grid::{Grid, HEDGE, UNKNOWN};
use crate::games::puzzle::prove;
use crate::job::{Job, Progress};
use crate::modes::Game;
use crate::view::{Text, Tone};

/// Each costs a reading of the whole level.
const MOST_ROUNDS: usize = 60;
/// The autopilot clears a garden of ours in some 400.
const MOST_MOVES: u32 = 5000;

#[derive(Clone)]
pub struct Fault {
    /// None for what is missing.
    pub tiles: Vec<Position>,
    pub words: String,
}

#[derive(Clone, Default)]
pub struct Findings {
    /// If it can be played. Its faults are then only warnings.
    pub level: Option<Level>,
    pub faults: Vec<Fault>,
}

/// What an engine has against a grid.
enum Objection {
    At(Position, String),
    Unreachable(Position),
    /// With the letter that is missing.
    Lacks(u8, String),
}

/// An engine names one fault. So each is mended in a copy, to hear of the next.
pub fn examine(mut grid: Grid) -> Job<Findings> {
    Job::new(async move |progress| {
        let (original, mut faults) = (grid.clone(), Vec::new());
        let unknown: Vec<_> = grid.tiles().filter(|it| it.1 == UNKNOWN).map(|it| it.0).collect();
        unknown.iter().for_each(|&at| grid.set(at, HEDGE));
        if !unknown.is_empty() {
            faults.push(Fault {
                tiles: unknown,
                words: "This is nothing that the game has. Paint over it.".into(),
            });
        }
        for _ in 0..MOST_ROUNDS {
            let (tiles, words) = match read(&grid) {
                Ok(level) if faults.is_empty() => {
                    return Findings { faults: warnings(&level), level: Some(level) };
                }
                Ok(_) => break,
                Err(Objection::At(at, words)) => {
                    grid.set(at, grid.path());
                    (vec![at], words)
                }
                // The stand-in for a missing start or dewdrop may be anywhere.
                Err(Objection::Unreachable(_)) if faults.iter().any(|it| it.tiles.is_empty()) => {
                    break;
                }
                Err(Objection::Unreachable(at)) => {
                    (wall_up(&mut grid, at), format!("{HERO} cannot get here."))
                }
                Err(Objection::Lacks(letter, _)) if original.tiles().any(|it| it.1 == letter) => {
                    break;
                }
                Err(Objection::Lacks(letter, words)) => {
                    faults.push(Fault { tiles: Vec::new(), words });
                    let Some((free, _)) = grid.tiles().find(|it| it.1 == grid.path()) else {
                        break;
                    };
                    grid.set(free, letter);
                    continue;
                }
            };
            faults.push(Fault { tiles, words });
            progress.pause().await;
        }
        Findings { level: None, faults }
    })
}

fn tile_at(location: Location, first_line: usize) -> Position {
    Position::new(location.column as i32 - 1, (location.line - first_line) as i32)
}

fn read(grid: &Grid) -> Result<Level, Objection> {
    let no_start = || Objection::Lacks(b'P', format!("Put {HERO} somewhere."));
    let no_dewdrop = |letter| Objection::Lacks(letter, format!("Add a {PELLET}."));
    let lone_burrow = format!("This {GATE} needs a second one.");
    let at = |location: Option<Location>, first_line| {
        location.map(|it| tile_at(it, first_line)).unwrap_or_default()
    };
    let sentence = |words: String| words[..1].to_uppercase() + &words[1..] + ".";
    if grid.game == Game::Puzzle {
        return Puzzle::parse(&grid.text()).map(Level::Puzzle).map_err(|error| {
            match error.kind() {
                PuzzleErrorKind::NoStart => no_start(),
                PuzzleErrorKind::NoDewdrop => no_dewdrop(b'o'),
                PuzzleErrorKind::LoneBurrow => Objection::At(at(error.location(), 2), lone_burrow),
                kind => Objection::At(at(error.location(), 2), sentence(kind.to_string())),
            }
        });
    }
    Maze::parse(&grid.text()).map(Level::Garden).map_err(|error| match error.kind() {
        MazeErrorKind::NoStart => no_start(),
        MazeErrorKind::NoPellet | MazeErrorKind::Empty => no_dewdrop(b'c'),
        MazeErrorKind::UnreachablePellet => Objection::Unreachable(at(error.location(), 1)),
        MazeErrorKind::LoneGate => Objection::At(at(error.location(), 1), lone_burrow),
        MazeErrorKind::SecondStart { .. } => {
            Objection::At(at(error.location(), 1), format!("{HERO} is here twice."))
        }
        kind => Objection::At(at(error.location(), 1), sentence(kind.to_string())),
    })
}

/// Fills a garden's pocket with hedge, and returns the dewdrops and flowers that it had.
fn wall_up(grid: &mut Grid, first: Position) -> Vec<Position> {
    let (mut found, mut waiting) = (Vec::new(), vec![first]);
    while let Some(at) = waiting.pop() {
        if let Some(letter) = grid.get(at).filter(|letter| !b"#-G".contains(letter)) {
            found.extend(b"cs".contains(&letter).then_some(at));
            grid.set(at, HEDGE);
            waiting.extend(Direction::ALL.map(|side| at.toward(side)));
        }
    }
    found
}

fn warnings(level: &Level) -> Vec<Fault> {
    let Level::Garden(maze) = level else { return Vec::new() };
    let fault = |warning: &MazeWarning| {
        let (at, words) = match *warning {
            MazeWarning::WalledInGhost { at, .. } => (at, format!("This {CHASER} is shut in.")),
            MazeWarning::WalledInGate { at, .. } | MazeWarning::TrappingGate { at, .. } => {
                (at, format!("There is no way out of this {GATE}."))
            }
            _ => return None,
        };
        Some(Fault { tiles: vec![tile_at(at, 1)], words })
    };
    maze.warnings().iter().filter_map(fault).collect()
}

/// What can be said of how it plays, and a puzzle's solution.
pub fn try_out(level: Level, difficulty: Difficulty) -> Job<(Text, Option<Vec<Input>>)> {
    Job::new(async move |progress| match level {
        Level::Garden(maze) => (fly(maze, difficulty, &progress).await, None),
        Level::Puzzle(puzzle) => match prove(&puzzle_core::State::new(&puzzle, 0), &progress).await
        {
            Verdict::Solvable(moves) => {
                (Tone::Good.of(format!("Solvable in {}.", moves.len())), Some(moves))
            }
            Verdict::Impossible => (Tone::Bad.of("Impossible."), None),
            Verdict::Unknown => {
                (Tone::Warning.of("Unknown: it has too many positions to search."), None)
            }
        },
    })
}

/// One game proves nothing about the next, or about a person's.
async fn fly(maze: Maze, difficulty: Difficulty, progress: &Progress) -> Text {
    let config = Config::garden().with_levels(vec![maze]).expect("one is enough");
    let (mut state, mut pilot) =
        (State::new(&config.with_difficulty(difficulty), 0), PacmanPilot::new());
    for _ in 0..MOST_MOVES {
        let direction = pilot.choose(&state);
        advance(&mut state, direction);
        match state.phase() {
            Phase::Won => return Tone::Good.of("The autopilot cleared it."),
            Phase::Lost => return Tone::Warning.of("The autopilot tried it once, and lost."),
            _ => progress.pause().await,
        }
    }
    Tone::Warning.of(format!("The autopilot had not cleared it after {MOST_MOVES} moves."))
}

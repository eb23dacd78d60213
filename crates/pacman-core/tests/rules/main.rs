//! Pip's rules, each on a small board.

mod duel;
mod endless;
mod gardens;
mod gates;
mod generated;
mod generators;
mod ghosts;
mod levels;
mod maps;
mod moving;
mod power;
mod properties;
mod search;
mod steering;

use pacman_core::{
    Config, Direction, Event, Ghost, GhostId, GhostMode, GhostSnapshot, Maze, Position, Snapshot,
    State, Tile, step,
};

fn config(levels: &[&str]) -> Config {
    Config::default()
        .with_levels(levels.iter().map(|text| Maze::parse(text).unwrap()).collect())
        .unwrap()
}

fn game(map: &str) -> State {
    State::new(&config(&[map]), 1)
}

fn edited(state: &State, edit: impl FnOnce(&mut Snapshot)) -> State {
    let mut snapshot = state.snapshot();
    edit(&mut snapshot);
    State::restore(state.config(), &snapshot).unwrap()
}

/// Puts a ghost on a tile, roaming and due on the next tick.
fn roam(ghost: &mut GhostSnapshot, (x, y): (i32, i32), heading: Direction) {
    (ghost.position, ghost.heading) = (Position::new(x, y), heading);
    (ghost.mode, ghost.acts_in) = (GhostMode::Roaming, 1);
}

/// Keeps every ghost where it is for the next six seconds.
fn hold_ghosts(state: &State) -> State {
    edited(state, |snapshot| snapshot.ghosts.iter_mut().for_each(|ghost| ghost.acts_in = 390))
}

fn chase(snapshot: &mut Snapshot) {
    (snapshot.wave, snapshot.wave_left) = (7, None);
}

fn run(state: &mut State, input: Option<Direction>, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| step(state, input)).collect()
}

/// How many steps it takes until `done`.
fn ticks_until(state: &mut State, input: Option<Direction>, done: impl Fn(&State) -> bool) -> u32 {
    (1..10_000).find(|_| (step(state, input), done(state)).1).expect("it should happen")
}

fn ghost(state: &State, id: GhostId) -> Ghost {
    state.ghost(id).unwrap()
}

fn xy(Position { x, y }: Position) -> (i32, i32) {
    (x, y)
}

/// One row as map text. A blue ghost is in lower case, and an eaten one is `"`.
fn row(state: &State, y: i32) -> String {
    let character = |at: Position| match state.ghosts().find(|ghost| ghost.position == at) {
        _ if state.pacman().position == at => 'P',
        Some(ghost) if ghost.is_eaten() => '"',
        Some(ghost) if ghost.blue => ghost.id.letter().to_ascii_lowercase(),
        Some(ghost) => ghost.id.letter(),
        None => match state.tile(at) {
            Tile::Wall => '#',
            Tile::Pellet => 'c',
            Tile::SuperPellet => 's',
            Tile::Gate => 'G',
            Tile::Door => '-',
            _ => ' ',
        },
    };
    (0..state.maze().width() as i32).map(|x| character(Position::new(x, y))).collect()
}

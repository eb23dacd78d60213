use alloc::collections::VecDeque;
use alloc::vec::Vec;

use pacman_core::{Direction, Maze, Phase, Position, State, advance};

/// Pac-Man moves to look ahead: about three seconds.
const DEPTH: usize = 20;
/// Lines of play kept at each depth.
const WIDTH: usize = 16;
/// Points count less for each move that they lie ahead, or he would put off eating for ever.
const DISCOUNT: f32 = 0.92;
/// What each move costs for every tile between him and the nearest pellet. It draws him to pellets
/// that lie beyond the search.
const DISTANCE_COST: f32 = 0.5;
/// Lines that clear the level must outrank all others, or the beam could drop them.
const CLEARED_BONUS: f32 = 1e6;

/// Plays Pac-Man by beam search on copies of the state. The copies are reseeded, so it knows the
/// rules but not the game's future luck.
///
/// It never walks into a ghost by choice. On a map where ghosts guard the last pellet for good, the
/// game does not end, so give a loop over unknown maps a limit.
#[derive(Clone, Debug, Default)]
pub struct PacmanPilot {
    pellet_distances: Vec<u32>,
    /// Retired states, kept to be copied into without allocating.
    spare: Vec<State>,
}

/// One line of play: its first move, where it has led, and what that is worth.
struct Line {
    first: Option<Direction>,
    state: State,
    value: f32,
}

impl PacmanPilot {
    /// A pilot for any config.
    pub fn new() -> Self {
        Self::default()
    }

    /// The direction for Pac-Man's next move. Ask before each [`advance`] or, with `step`, whenever
    /// his [`moves_in`](pacman_core::Pacman::moves_in) is 1 or none.
    pub fn choose(&mut self, state: &State) -> Option<Direction> {
        if state.phase() != Phase::Playing {
            return None;
        }
        self.measure_pellet_distances(state);
        let mut start = self.copy(state);
        start.reseed(state.steps());
        let mut beam = Vec::from([Line { first: None, state: start, value: 0.0 }]);
        let mut weight = 1.0;
        for _ in 0..DEPTH {
            let next = self.extend(&beam, weight);
            // If every line dies, the ones that lived longest still beat giving up.
            if next.is_empty() {
                break;
            }
            self.retire(core::mem::replace(&mut beam, next));
            // A cleared level is the goal, and what lies beyond it is another maze.
            if let Some(cleared) = beam.iter().position(|line| line.state.pellets_left() == 0) {
                beam.swap(0, cleared);
                break;
            }
            weight *= DISCOUNT;
        }
        let first = beam[0].first;
        self.retire(beam);
        first
    }

    /// The best lines that live one move longer, best first.
    fn extend(&mut self, beam: &[Line], weight: f32) -> Vec<Line> {
        let mut lines: Vec<Line> = Vec::with_capacity(4 * WIDTH);
        for line in beam {
            for direction in line.state.legal_moves().iter() {
                let mut state = self.copy(&line.state);
                advance(&mut state, Some(direction));
                if state.lives() < line.state.lives() {
                    self.spare.push(state);
                    continue;
                }
                let value = line.value + weight * self.reward(&line.state, &state);
                lines.push(Line { first: line.first.or(Some(direction)), state, value });
            }
        }
        lines.sort_by(|a, b| b.value.total_cmp(&a.value));

        // One line for each tile keeps the beam spread out, and so keeps the ways of escape in it.
        let mut tiles = Vec::with_capacity(WIDTH);
        let dropped = lines.extract_if(.., |line| {
            let tile = line.state.pacman().position;
            let keep = tiles.len() < WIDTH && !tiles.contains(&tile);
            tiles.extend(keep.then_some(tile));
            !keep
        });
        self.retire(dropped);
        lines
    }

    fn reward(&self, before: &State, after: &State) -> f32 {
        let distance = self.pellet_distances[index(after.maze(), after.pacman().position)];
        let bonus = if after.pellets_left() == 0 { CLEARED_BONUS } else { 0.0 };
        (after.score() - before.score()) as f32 + bonus - DISTANCE_COST * distance as f32
    }

    fn measure_pellet_distances(&mut self, state: &State) {
        let (maze, distances) = (state.maze(), &mut self.pellet_distances);
        let unknown = (maze.width() * maze.height()) as u32;
        distances.clear();
        distances.resize(unknown as usize, unknown);
        let mut queue: VecDeque<Position> = state.pellets().collect();
        for &pellet in &queue {
            distances[index(maze, pellet)] = 0;
        }
        while let Some(tile) = queue.pop_front() {
            let distance = distances[index(maze, tile)] + 1;
            for next in Direction::ALL.into_iter().filter_map(|side| maze.neighbour(tile, side)) {
                if distances[index(maze, next)] == unknown {
                    distances[index(maze, next)] = distance;
                    queue.push_back(next);
                }
            }
        }
        // The search runs away from the pellets, so it has reached each gate by way of the other.
        if let Some([first, second]) = maze.gates() {
            distances.swap(index(maze, first), index(maze, second));
        }
    }

    fn copy(&mut self, state: &State) -> State {
        let Some(mut copy) = self.spare.pop() else { return state.clone() };
        copy.clone_from(state);
        copy
    }

    fn retire(&mut self, lines: impl IntoIterator<Item = Line>) {
        self.spare.extend(lines.into_iter().map(|line| line.state));
    }
}

fn index(maze: &Maze, tile: Position) -> usize {
    tile.y as usize * maze.width() + tile.x as usize
}

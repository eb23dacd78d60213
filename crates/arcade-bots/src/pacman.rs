use alloc::vec::Vec;

use pacman_core::{Direction, DistanceMap, Distances, Maze, Phase, Position, State, advance};

/// Pip moves to look ahead: about three seconds.
const DEPTH: usize = 20;
/// With even three, a person would win only one duel in eight.
const CASUAL_DEPTH: usize = 1;
/// Lines of play kept at each depth.
const WIDTH: usize = 16;
/// Points count less for each move that they lie ahead, or he would put off eating for ever.
const DISCOUNT: f32 = 0.92;
/// What each move costs for every tile between him and the nearest pellet. It draws him to pellets
/// that lie beyond the search.
const DISTANCE_COST: f32 = 0.5;
/// The same for a fruit or a blue ghost, which are worth passing pellets by.
const PRIZE_COST: f32 = 2.5;
/// Lines that clear the level must outrank all others, or the beam could drop them.
const CLEARED_BONUS: f32 = 1e6;

/// Plays Pip's Garden by beam search on copies of the state. The copies are reseeded, so it knows the
/// rules but not the game's future luck.
///
/// It never walks into a ghost by choice. On a map where ghosts guard the last pellet for good, the
/// game does not end, so give a loop over unknown maps a limit.
#[derive(Clone, Debug, Default)]
pub struct PacmanPilot {
    is_casual: bool,
    /// For the maze of the latest level of Endless.
    distances: Option<(Maze, Distances)>,
    /// Retired states, kept to be copied into without allocating.
    spare: Vec<State>,
}

/// What draws him on beyond the search, and what each tile from it costs.
struct Lure {
    map: DistanceMap,
    cost: f32,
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

    /// A pilot that looks only one move ahead, so that a person can win a
    /// [`Duel`](pacman_core::Duel) against it.
    pub fn casual() -> Self {
        Self { is_casual: true, ..Self::default() }
    }

    /// The direction for Pip's next move. Ask before each [`advance`] or, with `step`, whenever
    /// his [`moves_in`](pacman_core::Pacman::moves_in) is 1 or none.
    pub fn choose(&mut self, state: &State) -> Option<Direction> {
        if state.phase() != Phase::Playing {
            return None;
        }
        let lure = self.lure(state);
        let mut start = self.copy(state);
        start.reseed(state.steps());
        let mut beam = Vec::from([Line { first: None, state: start, value: 0.0 }]);
        let mut weight = 1.0;
        for _ in 0..if self.is_casual { CASUAL_DEPTH } else { DEPTH } {
            let next = self.extend(&beam, &lure, weight);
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
    fn extend(&mut self, beam: &[Line], lure: &Lure, weight: f32) -> Vec<Line> {
        let mut lines: Vec<Line> = Vec::with_capacity(4 * WIDTH);
        for line in beam {
            for direction in line.state.legal_moves().iter() {
                let mut state = self.copy(&line.state);
                advance(&mut state, Some(direction));
                if matches!(state.phase(), Phase::LifeLost | Phase::Lost) {
                    self.spare.push(state);
                    continue;
                }
                let value = line.value + weight * reward(lure, &line.state, &state);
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

    /// In Endless, the fruit and the blue ghosts that he can reach in time. Else the pellets.
    fn lure(&mut self, state: &State) -> Lure {
        let (maze, mut prizes) = (state.maze(), Vec::<Position>::new());
        if state.config().is_endless() {
            self.distances.take_if(|(known, _)| known != maze);
            let (_, distances) =
                self.distances.get_or_insert_with(|| (maze.clone(), Distances::new(maze)));
            let blue =
                state.ghosts().filter(|it| it.blue).map(|it| (it.position, state.power_left()));
            let fruit = state.fruit().map(|fruit| (fruit.position, fruit.ticks_left));
            let is_in_reach = |&(at, ticks): &(Position, u32)| {
                let moves = distances.between(state.pacman().position, at);
                moves.is_some_and(|moves| {
                    moves * u32::from(state.level_rules().pacman_period) < ticks
                })
            };
            prizes.extend(blue.chain(fruit).filter(is_in_reach).map(|(at, _)| at));
        }
        match prizes.is_empty() {
            true => Lure { map: maze.distances_to(state.pellets()), cost: DISTANCE_COST },
            false => Lure { map: maze.distances_to(prizes), cost: PRIZE_COST },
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

fn reward(lure: &Lure, before: &State, after: &State) -> f32 {
    let beyond_reach = (after.maze().width() * after.maze().height()) as u32;
    let distance = lure.map.get(after.pacman().position).unwrap_or(beyond_reach);
    let bonus = if after.pellets_left() == 0 { CLEARED_BONUS } else { 0.0 };
    (after.score() - before.score()) as f32 + bonus - lure.cost * distance as f32
}

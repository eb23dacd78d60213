//! Expectimax against ghosts that turn at random, as in Berkeley's course:
//! `cargo run --release -p pacman-core --example expectimax -- smallClassic.lay`.
//! With no file it plays the first bundled level.

use std::collections::HashMap;
use std::error::Error;

use pacman_core::{
    Config, Direction, DistanceMap, Distances, Maze, Phase, State, advance_with, settle,
};

const DEPTH: u32 = 6;
const GAMES: u64 = 5;
const MOST_MOVES: usize = 3_000;

struct Search<'a> {
    distances: &'a Distances,
    to_pellets: DistanceMap,
    /// What is still to be gained from a position with so many moves to go.
    known: HashMap<(u64, u32), f64>,
}

impl Search<'_> {
    fn value(&mut self, state: &State, depth: u32) -> f64 {
        match state.phase() {
            Phase::Playing if depth == 0 => return self.guess(state),
            Phase::Playing => {}
            Phase::LevelCleared | Phase::Won => return 1_000.0,
            _ => return -1_000.0,
        }
        let key = (state.position_key(), depth);
        if let Some(&value) = self.known.get(&key) {
            return value;
        }
        let values = state.legal_moves().iter().map(|side| self.expected(state, side, &[], depth));
        let best = values.fold(-1_000.0, f64::max);
        self.known.insert(key, best);
        best
    }

    /// The mean over all that the ghosts can do in this move, after the `choices` that are fixed.
    fn expected(
        &mut self,
        state: &State,
        side: Direction,
        choices: &[Direction],
        depth: u32,
    ) -> f64 {
        let (mut next, mut fixed, mut open) = (state.clone(), choices.iter().copied(), None);
        let events = advance_with(&mut next, Some(side), |ghost, sides| {
            // Far ghosts cannot matter within the search, so one of their ways will do.
            let moves = self.distances.between(ghost.position, state.pacman().position);
            let is_near = moves.is_some_and(|moves| moves < 2 * depth);
            let chosen = is_near.then(|| fixed.next()).flatten();
            if is_near && chosen.is_none() {
                open.get_or_insert(sides);
            }
            chosen.or(sides.iter().next()).unwrap_or(side)
        });
        let Some(sides) = open else {
            return events.points() as f64 + 0.95 * self.value(&next, depth - 1);
        };
        let branch = |turn| self.expected(state, side, &[choices, &[turn]].concat(), depth);
        sides.iter().map(branch).sum::<f64>() / sides.len() as f64
    }

    fn guess(&self, state: &State) -> f64 {
        self.to_pellets.get(state.pacman().position).map_or(-1_000.0, |moves| -f64::from(moves))
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let maze: Maze = match std::env::args_os().nth(1) {
        Some(path) => std::fs::read_to_string(path)?.parse().map_err(|error| format!("{error}"))?,
        None => Config::default().levels()[0].clone(),
    };
    let distances = Distances::new(&maze);
    let config = Config::default().with_levels(vec![maze])?;
    for seed in 0..GAMES {
        let (mut state, mut luck) = (State::new(&config, seed), arcade_core::Rng::new(seed));
        for _ in 0..MOST_MOVES {
            settle(&mut state);
            let to_pellets = state.maze().distances_to(state.pellets());
            let mut search = Search { distances: &distances, to_pellets, known: HashMap::new() };
            let moves = state
                .legal_moves()
                .iter()
                .map(|side| (search.expected(&state, side, &[], DEPTH), side));
            let Some((_, best)) = moves.max_by(|a, b| a.0.total_cmp(&b.0)) else { break };
            advance_with(&mut state, Some(best), |ghost, sides| {
                sides.iter().nth(luck.below(sides.len() as u32) as usize).unwrap_or(ghost.heading)
            });
        }
        println!("{state}{:?}: {} points, {} lives\n", state.phase(), state.score(), state.lives());
    }
    Ok(())
}

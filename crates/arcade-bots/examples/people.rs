//! How long models of people last, which is what the modes are tuned by:
//! `cargo run --release -p arcade-bots --example people`.

use std::cmp::Reverse;
use std::collections::VecDeque;

use arcade_bots::SnakePilot;
use pacman_core::{Config, Difficulty, Direction, Ghost, Maze, Phase, Position, State, Tile, step};

const GAMES: u64 = 200;
/// 200 ms.
const LAG_TICKS: usize = 12;
/// In moves.
const ROOM_TO_RUN: u32 = 8;

/// Whether a key is missed, one time in `one_in`.
fn misses(luck: &mut u64, one_in: u64) -> bool {
    *luck = luck.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
    (*luck >> 33).is_multiple_of(one_in)
}

/// The tiles that lie ahead of someone who does not turn back at once, each with its moves, through
/// tiles that `may_enter` allows.
fn spread(
    maze: &Maze,
    (start, heading): (Position, Direction),
    may_enter: impl Fn(Position, u32) -> bool,
) -> Vec<(Position, u32)> {
    let mut found = Vec::from_iter(may_enter(start, 0).then_some((start, 0)));
    let mut is_seen = vec![false; maze.width() * maze.height()];
    is_seen[index(maze, start)] = true;
    for taken in 0.. {
        let Some(&(at, moves)) = found.get(taken) else { break };
        let sides =
            Direction::ALL.into_iter().filter(|&side| moves > 0 || side != heading.opposite());
        for next in sides.filter_map(|side| maze.neighbour(at, side)) {
            if may_enter(next, moves + 1)
                && !std::mem::replace(&mut is_seen[index(maze, next)], true)
            {
                found.push((next, moves + 1));
            }
        }
    }
    found
}

fn index(maze: &Maze, at: Position) -> usize {
    at.y as usize * maze.width() + at.x as usize
}

/// A person knows where they have steered to, but has the ghosts from an older picture, and cannot
/// foresee their turns. They go for the nearest food that no red ghost can reach first, as long as
/// that leaves room to run.
fn choose(now: &State, seen: &State) -> Option<Direction> {
    let (maze, rules) = (now.maze(), seen.level_rules());
    let is_prey = |ghost: &Ghost| ghost.blue && seen.power_left() > 45;
    // For each tile, the ticks until a ghost can be there.
    let mut danger = vec![i32::MAX; maze.width() * maze.height()];
    for ghost in seen.ghosts().filter(|ghost| !ghost.is_eaten() && !is_prey(ghost)) {
        for (at, moves) in spread(maze, (ghost.position, ghost.heading), |_, _| true) {
            let ticks = (moves as i32 - 1) * i32::from(rules.red_period) - LAG_TICKS as i32;
            danger[index(maze, at)] = danger[index(maze, at)].min(ticks);
        }
    }
    let is_food = |at: Position| {
        matches!(now.tile(at), Tile::Pellet | Tile::SuperPellet | Tile::Fruit)
            || seen.ghosts().any(|ghost| is_prey(&ghost) && ghost.position == at)
    };
    let merit = |&side: &Direction| {
        let next = maze.neighbour(now.pacman().position, side)?;
        let is_safe =
            |at, moves| danger[index(maze, at)] > moves as i32 * i32::from(rules.pacman_period);
        let room = spread(maze, (next, side), is_safe);
        let to_food = room.iter().find(|it| is_food(it.0)).map(|it| Reverse(it.1));
        let run = room.last().map(|it| it.1.min(ROOM_TO_RUN));
        Some((run, to_food, danger[index(maze, next)], side == now.pacman().heading))
    };
    now.legal_moves().iter().max_by_key(merit)
}

/// A missed key is noticed, and pressed again, once the picture shows it.
fn pacman_game(config: &Config, seed: u64) -> State {
    let (mut state, mut luck) = (State::new(config, seed), seed);
    let (mut pictures, mut blind_until) = (VecDeque::from([state.clone()]), 0);
    while !state.is_over() {
        let is_due = state.pacman().moves_in.is_none_or(|ticks| ticks == 1);
        let mut key = None;
        if state.phase() == Phase::Playing && is_due && state.steps() >= blind_until {
            key = choose(&state, &pictures[0]).filter(|&side| Some(side) != state.pacman().wish);
            if key.is_some() && misses(&mut luck, 20) {
                (key, blind_until) = (None, state.steps() + LAG_TICKS as u64);
            }
        }
        let is_set_up = state.phase() != Phase::Playing;
        step(&mut state, key);
        pictures.push_back(state.clone());
        pictures.drain(..pictures.len().saturating_sub(if is_set_up { 1 } else { LAG_TICKS + 1 }));
    }
    state
}

/// The autopilot's moves, of which one turn in `one_in` is missed.
fn snake_game(config: &snake_core::Config, seed: u64, one_in: u64) -> snake_core::State {
    let (mut state, mut pilot, mut luck) =
        (snake_core::State::new(config, seed), SnakePilot::new(), seed);
    while !state.is_over() {
        let input = pilot.choose(&state);
        let is_missed = misses(&mut luck, one_in);
        snake_core::step(&mut state, if is_missed { Default::default() } else { input });
    }
    state
}

/// The lower quartile, the median and the upper quartile.
fn quartiles(values: impl Iterator<Item = u64>) -> [u64; 3] {
    let mut values: Vec<u64> = values.collect();
    values.sort_unstable();
    [1, 2, 3].map(|quarter| values[values.len() * quarter / 4])
}

fn main() {
    let endless = Difficulty::ALL
        .iter()
        .map(|&it| (format!("Endless, {it}"), Config::endless().with_difficulty(it)));
    for (name, config) in [("Classic".into(), Config::default())].into_iter().chain(endless) {
        let games: Vec<State> = (0..GAMES).map(|seed| pacman_game(&config, seed)).collect();
        let seconds = quartiles(games.iter().map(|game| game.steps() / 60));
        let levels = quartiles(games.iter().map(|game| game.level().into()));
        let points = quartiles(games.iter().map(State::score));
        let wins = games.iter().filter(|game| game.phase() == Phase::Won).count();
        println!(
            "{name}: {seconds:?} s, level {levels:?}, {points:?} points, {wins} of {GAMES} won"
        );
    }
    for (stages, one_in) in [(false, 4), (true, 4), (false, 10), (true, 10)] {
        let config = snake_core::Config::default().with_stages(stages);
        let games: Vec<_> = (0..GAMES).map(|seed| snake_game(&config, seed, one_in)).collect();
        let steps = quartiles(games.iter().map(snake_core::State::steps));
        let wins = games.iter().filter(|game| game.is_won()).count();
        let name = if stages { "Snake in stages" } else { "Snake" };
        println!("{name}, missing one key in {one_in}: {steps:?} steps, {wins} of {GAMES} won");
    }
}

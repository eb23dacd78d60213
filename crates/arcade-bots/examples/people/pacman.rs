//! A person as Pip.

use std::cmp::Reverse;

use pacman_core::{Direction, Ghost, GhostId, Maze, Phase, Position, State, Tile};

use crate::person::{LAG_TICKS, Person};

/// In moves.
const ROOM_TO_RUN: u32 = 8;

/// `steered` is the ghost that a duel's other player has.
pub fn key(person: &mut Person, now: &State, steered: Option<GhostId>) -> Option<Direction> {
    let is_due = now.pacman().moves_in.is_none_or(|ticks| ticks == 1);
    if now.phase() != Phase::Playing || !is_due {
        return None;
    }
    person.press(now.pacman().wish, |seen| choose(now, seen, steered))
}

/// A person knows where they have steered to, but has the ghosts from an older picture, and cannot
/// foresee their turns. They go for the nearest food that no red ghost can reach first, as long as
/// that leaves room to run.
fn choose(now: &State, seen: &State, steered: Option<GhostId>) -> Option<Direction> {
    let (maze, rules) = (now.maze(), seen.level_rules());
    let is_prey = |ghost: &Ghost| ghost.blue && seen.power_left() > 45;
    // For each tile, the ticks until a ghost can be there.
    let mut danger = vec![i32::MAX; maze.width() * maze.height()];
    for ghost in seen.ghosts().filter(|ghost| !ghost.is_eaten() && !is_prey(ghost)) {
        let own_pace = ghost.motion.filter(|_| steered == Some(ghost.id)).map(|it| it.period);
        let period = own_pace.map_or(rules.red_period, |it| it.min(rules.red_period));
        for (at, moves) in spread(maze, (ghost.position, ghost.heading), |_, _| true) {
            let ticks = (moves as i32 - 1) * i32::from(period) - LAG_TICKS as i32;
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

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use pacman_core::{Direction, Duel, Ghost, GhostMode, Maze, Phase, Position};

/// Steers a [`Duel`]'s ghost: to Pip by the shortest way that needs no turning back, and away
/// from him while blue.
///
/// ```
/// use arcade_bots::GhostPilot;
/// use pacman_core::{Duel, DuelConfig};
///
/// let (mut duel, mut pilot) = (Duel::new(&DuelConfig::default(), 42), GhostPilot::new());
/// while !duel.is_round_over() {
///     let mut input = [None; 2];
///     input[duel.ghost_seat() as usize] = pilot.choose(&duel);
///     duel.step(input);
/// }
/// assert_eq!(duel.state().lives(), 0);
/// ```
#[derive(Clone, Debug, Default)]
pub struct GhostPilot {
    /// For each tile, the sides that the search has entered it by.
    entered: Vec<[bool; 4]>,
    /// A tile, the heading there, and the first step toward it.
    queue: VecDeque<(Position, Direction, Direction)>,
}

impl GhostPilot {
    /// A pilot for any config.
    pub fn new() -> Self {
        Self::default()
    }

    /// The input of the [ghost's seat](Duel::ghost_seat). Ask before each step: it thinks only when
    /// the ghost is about to choose a side.
    pub fn choose(&mut self, duel: &Duel) -> Option<Direction> {
        let state = duel.state();
        let ghost = state.ghost(duel.ghost())?;
        if state.phase() != Phase::Playing || ghost.mode != GhostMode::Roaming || ghost.acts_in > 1
        {
            return None;
        }
        let (maze, pacman) = (state.maze(), state.pacman().position);
        if ghost.blue { flee(maze, &ghost, pacman) } else { self.chase(maze, &ghost, pacman) }
    }

    /// A breadth-first search in which a heading is part of the place, since it closes the way back.
    fn chase(&mut self, maze: &Maze, ghost: &Ghost, prey: Position) -> Option<Direction> {
        self.entered.clear();
        self.entered.resize(maze.width() * maze.height(), [false; 4]);
        self.queue.clear();
        let (mut at, mut heading, mut first) = (ghost.position, ghost.heading, None);
        loop {
            let onward = maze.exits(at).without(heading.opposite());
            for side in if onward.is_empty() { maze.exits(at) } else { onward } {
                let (next, first) = (maze.neighbour(at, side)?, first.unwrap_or(side));
                if next == prey {
                    return Some(first);
                }
                let entered = &mut self.entered[next.y as usize * maze.width() + next.x as usize];
                if !core::mem::replace(&mut entered[side as usize], true) {
                    self.queue.push_back((next, side, first));
                }
            }
            (at, heading, first) = self.queue.pop_front().map(|it| (it.0, it.1, Some(it.2)))?;
        }
    }
}

fn flee(maze: &Maze, ghost: &Ghost, hunter: Position) -> Option<Direction> {
    let moves = maze.distances_to([hunter]);
    let sides = maze.exits(ghost.position).iter();
    sides.max_by_key(|&side| moves.get(maze.neighbour(ghost.position, side)?))
}

//! The shortest path to Pip that needs no door.

use alloc::vec;
use alloc::vec::Vec;

use crate::Direction;
use crate::maze::{Layout, Tile, TileId};

/// One search outward from him, which all ghosts share. It goes only as far as the furthest of them,
/// and holds until he moves. On 256 x 256 tiles that makes a hunt several thousand times as fast as a
/// search for each move. No game depends on what it holds, and `step` need not allocate for it.
#[derive(Clone)]
pub(crate) struct Hunt {
    /// The level and the tile that the search began from.
    prey: Option<(u8, TileId)>,
    /// For each tile, the moves that it takes to catch him; 0 until the tile is found.
    moves: Vec<u16>,
    /// The first `found` are the tiles found so far, of which `searched` have been searched from.
    queue: Vec<TileId>,
    found: usize,
    searched: usize,
}

impl Hunt {
    pub fn with_room_for(tiles: usize) -> Self {
        let (moves, queue) = (vec![0; tiles], vec![TileId::default(); tiles]);
        Self { prey: None, moves, queue, found: 0, searched: 0 }
    }

    /// `None` if there is no path. Of equal ones, the usual order of directions decides.
    pub fn first_step(
        &mut self,
        (level, maze): (u8, &Layout),
        from: TileId,
        prey: TileId,
    ) -> Option<Direction> {
        // Else each of his moves would cost a search of all that he can reach.
        if maze.node(prey).is_joined_to_start && !maze.node(from).is_joined_to_start {
            return None;
        }
        if self.prey.replace((level, prey)) != Some((level, prey)) {
            self.queue[..self.found].iter().for_each(|tile| self.moves[tile.index()] = 0);
            (self.found, self.searched) = (0, 0);
            // On a gate he is caught by entering either one.
            self.find_ways_into(maze, prey, 1);
            self.find_ways_into(maze, maze.graph.landing(prey), 1);
        }
        while self.moves[from.index()] == 0 {
            let &tile = self.queue[..self.found].get(self.searched)?;
            self.searched += 1;
            self.find_ways_into(maze, maze.graph.landing(tile), self.moves[tile.index()] + 1);
        }
        let (here, moves) = (maze.node(from), self.moves[from.index()]);
        here.exits.iter().find(|&side| {
            let (entered, landing) = (here.next(side), maze.graph.landing(here.next(side)));
            if moves == 1 {
                entered == prey || landing == prey
            } else {
                self.moves[landing.index()] == moves - 1
            }
        })
    }

    fn find_ways_into(&mut self, maze: &Layout, entered: TileId, moves: u16) {
        if maze.tiles[entered.index()] == Tile::Door {
            return;
        }
        for before in Direction::ALL.map(|side| maze.node(entered).next(side)) {
            if before != entered && self.moves[before.index()] == 0 {
                self.moves[before.index()] = moves;
                self.queue[self.found] = before;
                self.found += 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::String;

    use arcade_core::Rng;

    use super::*;
    use crate::Maze;

    /// The rule as it is written: a search from the ghost.
    fn plainly(maze: &Layout, from: TileId, prey: TileId) -> Option<Direction> {
        let mut queue = vec![(from, None)];
        for taken in 0.. {
            let &(tile, first) = queue.get(taken)?;
            for side in maze.node(tile).exits.iter() {
                let (entered, first) = (maze.node(tile).next(side), first.or(Some(side)));
                let landing = maze.graph.landing(entered);
                if entered == prey || landing == prey {
                    return first;
                } else if queue.iter().all(|found| found.0 != landing) {
                    queue.push((landing, first));
                }
            }
        }
        None
    }

    /// With doors, open edges, gates and parts that are cut off.
    fn random_maze(rng: &mut Rng) -> Option<Maze> {
        let mut tiles: Vec<u8> = (0..30).map(|_| b"###-     "[rng.below(9) as usize]).collect();
        b"PcGG".iter().for_each(|&tile| tiles[rng.below(30) as usize] = tile);
        let rows = tiles.chunks(6).flat_map(|row| row.iter().chain(b"\n"));
        Maze::parse(&rows.map(|&tile| char::from(tile)).collect::<String>()).ok()
    }

    #[test]
    fn it_takes_the_step_that_a_search_from_each_ghost_would() {
        let (mut rng, mut hunt, mut answers) = (Rng::new(1), Hunt::with_room_for(30), [0; 2]);
        let mazes = core::iter::repeat_with(|| random_maze(&mut rng)).flatten();
        for (level, Maze(maze)) in (0..=u8::MAX).zip(mazes) {
            let tiles = (0..maze.tiles.len()).filter(|&index| maze.tiles[index] != Tile::Wall);
            let open: Vec<TileId> = tiles.map(TileId::new).collect();
            for (&prey, &from) in open.iter().flat_map(|it| open.iter().map(move |to| (it, to))) {
                let step = hunt.first_step((level, &maze), from, prey);
                assert_eq!(step, plainly(&maze, from, prey), "{from:?} to {prey:?} in {level}");
                answers[usize::from(step.is_some())] += 1;
            }
        }
        assert!(answers.iter().all(|&count| count > 10_000), "{answers:?}");
    }
}

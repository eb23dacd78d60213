//! The tables per tile that play reads instead of searching: neighbours and shortest paths.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use super::Tile;
use crate::{Direction, Directions, GhostId, Position};

/// How many moves from a gate count as near it.
const NEAR_GATE_TILES: u8 = 3;

/// A tile's index in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TileId(u16);

impl TileId {
    pub fn new(index: usize) -> Self {
        Self(index as u16)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// Where a ghost that follows a shortest path is going.
#[derive(Clone, Copy)]
pub(crate) enum Goal {
    Home(GhostId),
    Start,
}

impl Goal {
    fn index(self) -> usize {
        match self {
            Self::Home(ghost) => ghost as usize,
            Self::Start => GhostId::ALL.len(),
        }
    }
}

/// All that a move needs to know about one tile. At 32 bytes it is found with a shift.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(crate) struct Node {
    /// The tile on each side, through doors too; this tile itself where a wall is.
    next: [TileId; 4],
    /// The first step toward each goal.
    routes: [Option<Direction>; 5],
    x: u8,
    y: u8,
    /// The sides that are open without a door.
    pub exits: Directions,
    pub is_gate: bool,
    pub is_near_gate: bool,
    /// One of its sides leads across the map's edge.
    pub wraps: bool,
    /// A leaving ghost that stands here has left.
    pub is_outside: bool,
    /// A roaming ghost that steps here is leaving again.
    pub is_doorless_house: bool,
    /// If not, no path without a door leads from here to a tile that is.
    pub is_joined_to_start: bool,
}

impl Node {
    pub fn position(&self) -> Position {
        Position::new(self.x.into(), self.y.into())
    }

    pub fn next(&self, side: Direction) -> TileId {
        self.next[side as usize]
    }

    /// The first step of a shortest path; none at the goal, or where no path leads there.
    pub fn route(&self, goal: Goal) -> Option<Direction> {
        self.routes[goal.index()]
    }
}

pub(crate) struct Graph {
    nodes: Vec<Node>,
    pub gates: Option<[TileId; 2]>,
}

impl Graph {
    pub(super) fn new(tiles: &[Tile], width: usize, gates: Option<[TileId; 2]>) -> Self {
        let nodes = (0..tiles.len()).map(|index| link(tiles, width, index)).collect();
        let mut graph = Self { nodes, gates };
        gates.into_iter().flatten().for_each(|gate| graph.mark_near_gate(gate, NEAR_GATE_TILES));
        graph
    }

    fn mark_near_gate(&mut self, tile: TileId, further: u8) {
        self.nodes[tile.index()].is_near_gate = true;
        let node = *self.node(tile);
        for side in node.exits.iter().filter(|_| further > 0) {
            self.mark_near_gate(node.next(side), further - 1);
        }
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn node(&self, tile: TileId) -> &Node {
        &self.nodes[tile.index()]
    }

    /// Where an actor that steps on `tile` ends up.
    pub fn landing(&self, tile: TileId) -> TileId {
        match self.gates {
            Some([first, second]) if tile == first => second,
            Some([first, second]) if tile == second => first,
            _ => tile,
        }
    }

    /// For each tile, whether Pip can come to stand on it.
    pub(super) fn reachable_from(&self, start: TileId) -> Vec<bool> {
        let mut reached = vec![false; self.nodes.len()];
        reached[start.index()] = true;
        let mut pending = vec![start];
        while let Some(tile) = pending.pop() {
            let node = self.node(tile);
            for next in node.exits.iter().map(|side| self.landing(node.next(side))) {
                if !core::mem::replace(&mut reached[next.index()], true) {
                    pending.push(next);
                }
            }
        }
        reached
    }

    pub(super) fn add_routes(&mut self, tiles: &[Tile], start: TileId, homes: [Option<TileId>; 4]) {
        self.add_route(Goal::Start, start);
        self.nodes[start.index()].is_outside = true;
        self.mark_joined(tiles, start);
        let has_doors = tiles.contains(&Tile::Door);
        for (ghost, home) in GhostId::ALL.into_iter().zip(homes) {
            let Some(home) = home else { continue };
            self.add_route(Goal::Home(ghost), home);
            if !has_doors && self.node(home).route(Goal::Start).is_some() {
                self.nodes[home.index()].is_doorless_house = true;
            }
        }
    }

    fn mark_joined(&mut self, tiles: &[Tile], start: TileId) {
        let mut pending = vec![start];
        while let Some(tile) = pending.pop() {
            let is_known =
                core::mem::replace(&mut self.nodes[tile.index()].is_joined_to_start, true);
            if !is_known && tiles[tile.index()] != Tile::Door {
                pending.extend(self.node(tile).next);
                pending.push(self.landing(tile));
            }
        }
    }

    /// Searches backwards from the goal, through doors and gates.
    fn add_route(&mut self, goal: Goal, end: TileId) {
        let mut distance = vec![u32::MAX; self.nodes.len()];
        distance[end.index()] = 0;
        let mut queue = VecDeque::from([end]);
        while let Some(tile) = queue.pop_front() {
            let here = distance[tile.index()];
            let node = *self.node(tile);
            let is_closer =
                |next: TileId| next != tile && distance[self.landing(next).index()] < here;
            let side = Direction::ALL.into_iter().find(|&side| is_closer(node.next(side)));
            self.nodes[tile.index()].routes[goal.index()] = side;
            // To stand on a gate, one steps on the other.
            let entered = self.landing(tile);
            for before in self.node(entered).next {
                if before != entered && distance[before.index()] == u32::MAX {
                    distance[before.index()] = here + 1;
                    queue.push_back(before);
                }
            }
        }
    }
}

fn link(tiles: &[Tile], width: usize, index: usize) -> Node {
    let (x, y) = ((index % width) as u8, (index / width) as u8);
    let mut node = Node { next: [TileId::new(index); 4], x, y, ..Node::default() };
    match tiles[index] {
        Tile::Wall => return node,
        Tile::Gate => node.is_gate = true,
        Tile::Pellet | Tile::SuperPellet => node.is_outside = true,
        Tile::Floor | Tile::Door | Tile::Fruit => {}
    }
    let (width, height) = (width as i32, (tiles.len() / width) as i32);
    for side in Direction::ALL {
        let beside = node.position().toward(side);
        let joined = Position::new(beside.x.rem_euclid(width), beside.y.rem_euclid(height));
        let next = (joined.y * width + joined.x) as usize;
        let wraps = joined != beside;
        let has_gate = tiles[index] == Tile::Gate || tiles[next] == Tile::Gate;
        if next == index || tiles[next] == Tile::Wall || (wraps && has_gate) {
            continue;
        }
        node.next[side as usize] = TileId::new(next);
        if tiles[next] != Tile::Door {
            node.exits = node.exits.with(side);
        }
        node.wraps |= wraps;
    }
    node
}

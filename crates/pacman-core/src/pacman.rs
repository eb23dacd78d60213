use core::hint::select_unpredictable;

use crate::actor::Body;
use crate::maze::{Node, TileId};
use crate::step::Turn;
use crate::timers::{NEVER, Tick};
use crate::{Direction, Event, Motion, Phase, Position, State, Tile};

/// Pac-Man, as [`State::pacman`] shows him.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pacman {
    /// His tile.
    pub position: Position,
    /// The way he faces.
    pub heading: Direction,
    /// The remembered direction, which he takes as soon as it is open.
    pub wish: Option<Direction>,
    /// In how many steps his next move is due; `None` while he stands and waits for an open direction.
    pub moves_in: Option<u32>,
    /// His latest move; `None` while he stands.
    pub motion: Option<Motion>,
}

#[derive(Clone, Copy)]
pub(crate) struct PacmanState {
    pub body: Body,
    pub wish: Option<Direction>,
    pub due: Tick,
}

impl PacmanState {
    pub fn standing(tile: TileId) -> Self {
        Self { body: Body::standing(tile, Direction::Left), wish: None, due: NEVER }
    }
}

impl State {
    /// Where Pac-Man is, and what he is doing.
    #[inline]
    pub fn pacman(&self) -> Pacman {
        let PacmanState { body, wish, due } = self.game.pacman;
        let (maze, moves_in) = (&self.maze().0, self.game.until(due));
        Pacman {
            position: maze.position(body.tile),
            heading: body.heading,
            wish,
            moves_in,
            motion: moves_in.and_then(|ticks| body.motion(maze, ticks.into())),
        }
    }
}

// A bot's input defeats the branch predictor, so the choices that depend on it are selects.
impl Turn<'_> {
    /// Remembers the direction, and returns the one that he will try first. If he stands and it is
    /// open, he goes on the coming tick.
    #[inline(always)]
    pub fn ask(&mut self, input: Option<Direction>) -> Direction {
        let (node, pacman) = (self.node(self.game.pacman.body.tile), &mut self.game.pacman);
        let Some(wish) = input.or(pacman.wish) else { return pacman.body.heading };
        pacman.wish = Some(wish);
        let sets_off = (pacman.due == NEVER) & node.exits.contains(wish);
        pacman.due = select_unpredictable(sets_off, self.game.now + 1, pacman.due);
        wish
    }

    #[inline(always)]
    pub fn move_pacman(&mut self, wish: Direction) {
        let (node, pacman) = (self.node(self.game.pacman.body.tile), &mut self.game.pacman);
        let heading = pacman.body.heading;

        let side = select_unpredictable(node.exits.contains(wish), wish, heading);
        if !node.exits.contains(side) {
            pacman.due = NEVER;
            return;
        }
        let tile = node.next(side);
        pacman.body.cross(tile, side, self.periods.pacman);
        pacman.due = self.game.now + Tick::from(self.periods.pacman);

        if self.pellets.contains(tile) {
            self.eat(tile);
        }
        self.meet_ghosts();
        if self.node(tile).is(Node::GATE) && self.is_playing() {
            self.rarely().take_gate();
        }
    }

    #[cold]
    fn take_gate(&mut self) {
        if self.game.pacman.body.pass_gate(self.maze) {
            // Else the direction that led in would lead straight back.
            self.game.pacman.wish = None;
        }
        self.meet_ghosts();
    }

    #[inline(always)]
    fn eat(&mut self, tile: TileId) {
        self.pellets.remove(tile);
        self.game.pellets_left -= 1;
        let at = self.maze.position(tile);
        if self.maze.tiles[tile.index()] == Tile::SuperPellet {
            self.report(Event::SuperPelletEaten { at });
            self.rarely().start_power();
        } else {
            self.report(Event::PelletEaten { at });
        }
        if self.game.pellets_left == 0 {
            self.rarely().clear_level();
        }
    }

    #[cold]
    fn clear_level(&mut self) {
        self.game.phase = Phase::LevelCleared;
        self.game.drop_power();
        self.report(Event::LevelCleared);
        if self.is_last_level {
            self.game.phase = Phase::Won;
            self.report(Event::Won);
        }
    }
}

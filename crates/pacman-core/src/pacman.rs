use crate::actor::Body;
use crate::maze::TileId;
use crate::position_key::pellet_key;
use crate::referee::Referee;
use crate::timers::{NEVER, Tick};
use crate::{Direction, Event, Motion, Phase, Position, State, Tile};

/// Pip, as [`State::pacman`] shows him.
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
    /// Where Pip is, and what he is doing.
    // Inlined, as a ghost's view is, so that a caller does not pay for a motion that it never reads.
    #[inline(always)]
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

impl Referee<'_> {
    /// Remembers the direction. If he stands and it is open, he goes on the coming tick.
    #[inline]
    pub fn remember(&mut self, input: Option<Direction>) {
        let (node, pacman) = (self.node(self.game.pacman.body.tile), &mut self.game.pacman);
        pacman.wish = input.or(pacman.wish);
        if pacman.due == NEVER && pacman.wish.is_some_and(|wish| node.exits.contains(wish)) {
            pacman.due = self.game.now + 1;
        }
    }

    /// He tries the remembered direction, then his heading, and otherwise stands.
    #[inline(always)]
    pub fn move_pacman(&mut self) {
        self.move_pacman_with(self.game.pacman.wish);
    }

    /// `wish` is the remembered direction.
    #[inline(always)]
    pub fn move_pacman_with(&mut self, wish: Option<Direction>) {
        let (node, pacman) = (self.node(self.game.pacman.body.tile), &mut self.game.pacman);
        let wish = wish.unwrap_or(pacman.body.heading);
        let side = if node.exits.contains(wish) { wish } else { pacman.body.heading };
        if !node.exits.contains(side) {
            pacman.due = NEVER;
            return;
        }
        let tile = node.next(side);
        pacman.body.cross(tile, side, self.rules.pacman_period);
        pacman.due = self.game.now + Tick::from(self.rules.pacman_period);

        self.eat(tile);
        self.meet_ghosts();
        if self.board[tile.index()] == Tile::Gate && self.is_playing() {
            self.take_gate();
        }
    }

    fn take_gate(&mut self) {
        let had_to_turn = self.game.pacman.body.pass_gate(self.maze);
        if had_to_turn {
            // Else the direction that led in would lead straight back.
            self.game.pacman.wish = None;
        }
        self.meet_ghosts();
    }

    #[inline(always)]
    fn eat(&mut self, tile: TileId) {
        let at = self.maze.position(tile);
        match self.board[tile.index()] {
            Tile::Pellet => {
                self.report(Event::PelletEaten { at, points: self.rules.pellet_points });
            }
            Tile::SuperPellet => {
                self.report(Event::SuperPelletEaten { at, points: self.rules.super_pellet_points });
                self.start_power();
            }
            Tile::Fruit => return self.eat_fruit(),
            _ => return,
        }
        self.board[tile.index()] = Tile::Floor;
        self.game.pellets_left -= 1;
        self.game.eaten_key ^= pellet_key(tile);
        self.game.hunt_begins = self.game.after(self.rules.hunt_after_ticks());
        if self.game.pellets_left == 0 {
            self.clear_level();
        } else if self.rules.fruit_at_pellets_left.contains(&self.game.pellets_left) {
            self.show_fruit();
        }
    }

    fn clear_level(&mut self) {
        self.game.phase = Phase::LevelCleared;
        self.game.drop_power();
        self.remove_fruit();
        self.report(Event::LevelCleared);
        if self.is_last_level {
            self.game.phase = Phase::Won;
            self.report(Event::Won);
        }
    }
}

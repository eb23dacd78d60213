//! A ghost's life: waiting, leaving, roaming, going home and resting.

use core::fmt;

use crate::actor::Body;
use crate::maze::{Goal, Node, TileId};
use crate::step::Turn;
use crate::timers::{NEVER, REST_TICKS, TICKS_PER_SECOND, Tick};
use crate::{Direction, Event, Motion, Position, State, steering};

/// Each ghost waits this much longer than the one before.
pub(crate) const WAIT_STEP_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// The most seeded ticks added to a wait, so that games open differently.
pub(crate) const WAIT_JITTER_TICKS: u32 = 30;

/// One of the four ghosts. `id as usize` is its index in [`GhostId::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum GhostId {
    /// The chaser, which aims at Pac-Man's tile.
    A,
    /// The ambusher, which aims four tiles ahead of him.
    B,
    /// The flanker, which closes in from the side opposite A.
    C,
    /// The shy one, which chases only from afar.
    D,
}

impl GhostId {
    /// All four, in the order in which they move.
    pub const ALL: [Self; 4] = [Self::A, Self::B, Self::C, Self::D];

    /// [`ALL`](Self::ALL)`[index % 4]` without a look-up.
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        match index % 4 {
            0 => Self::A,
            1 => Self::B,
            2 => Self::C,
            _ => Self::D,
        }
    }

    /// Its letter in a map.
    pub const fn letter(self) -> char {
        (b'A' + self as u8) as char
    }
}

impl fmt::Display for GhostId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// What a ghost is doing. A waiting, leaving or roaming ghost may also be blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum GhostMode {
    /// At home, before its first move.
    Waiting,
    /// On the shortest path out of the house.
    Leaving,
    /// Scattering or chasing, as [`State::is_scattering`] says.
    Roaming,
    /// Harmless eyes on the shortest path home.
    GoingHome,
    /// Harmless eyes at home, about to come back to life.
    Resting,
}

/// A ghost, as [`State::ghosts`] shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ghost {
    /// Which one it is.
    pub id: GhostId,
    /// Its tile.
    pub position: Position,
    /// The way it faces.
    pub heading: Direction,
    /// What it is doing.
    pub mode: GhostMode,
    /// Whether Pac-Man can eat it.
    pub blue: bool,
    /// The tile that it steers toward, which may be a wall or off the map. `None` while it waits,
    /// rests, or roams at random because it is blue.
    pub target: Option<Position>,
    /// In how many steps it moves or, if resting, comes back to life.
    pub acts_in: u32,
    /// Its latest move; `None` while it stands.
    pub motion: Option<Motion>,
}

impl Ghost {
    /// Whether it is only eyes, which neither catch nor can be eaten.
    pub fn is_eaten(&self) -> bool {
        matches!(self.mode, GhostMode::GoingHome | GhostMode::Resting)
    }

    /// Whether touching it costs a life.
    pub fn is_red(&self) -> bool {
        !self.blue && !self.is_eaten()
    }
}

/// [`GhostMode`], and a place for the ghosts that a map lacks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    Waiting,
    Leaving,
    Roaming,
    GoingHome,
    Resting,
    Absent,
}

#[derive(Clone, Copy)]
pub(crate) struct GhostState {
    pub body: Body,
    pub stage: Stage,
    pub blue: bool,
    pub turns_back: bool,
    /// Its next move. Never while it rests.
    pub due: Tick,
    /// The end of its rest. Never unless it rests.
    pub revives: Tick,
}

impl GhostState {
    pub fn new(tile: TileId, stage: Stage, due: Tick) -> Self {
        let body = Body::standing(tile, Direction::Up);
        Self { body, stage, blue: false, turns_back: false, due, revives: NEVER }
    }

    pub fn absent() -> Self {
        Self::new(TileId::default(), Stage::Absent, NEVER)
    }

    pub fn is_alive(&self) -> bool {
        matches!(self.stage, Stage::Waiting | Stage::Leaving | Stage::Roaming)
    }

    pub fn mode(&self) -> Option<GhostMode> {
        Some(match self.stage {
            Stage::Waiting => GhostMode::Waiting,
            Stage::Leaving => GhostMode::Leaving,
            Stage::Roaming => GhostMode::Roaming,
            Stage::GoingHome => GhostMode::GoingHome,
            Stage::Resting => GhostMode::Resting,
            Stage::Absent => return None,
        })
    }
}

impl State {
    /// One ghost, if this level has it.
    pub fn ghost(&self, id: GhostId) -> Option<Ghost> {
        let (ghost, maze) = (&self.game.ghosts[id as usize], self.maze());
        let mode = ghost.mode()?;
        let target = match mode {
            GhostMode::Leaving => Some(maze.start()),
            GhostMode::Roaming if !ghost.blue => Some(steering::target(&self.game, &maze.0, id)),
            GhostMode::GoingHome => maze.home(id),
            _ => None,
        };
        let move_ends = match mode {
            // The rest began with its last move.
            GhostMode::Resting => {
                (ghost.revives + Tick::from(ghost.body.period)).saturating_sub(REST_TICKS.into())
            }
            _ => ghost.due,
        };
        Some(Ghost {
            id,
            position: maze.0.position(ghost.body.tile),
            heading: ghost.body.heading,
            mode,
            blue: ghost.blue,
            target,
            acts_in: self.game.until(ghost.due.min(ghost.revives)).unwrap_or(0),
            motion: ghost.body.motion(&maze.0, move_ends.saturating_sub(self.game.now)),
        })
    }

    /// This level's ghosts, from A to D.
    pub fn ghosts(&self) -> impl Iterator<Item = Ghost> {
        GhostId::ALL.into_iter().filter_map(|id| self.ghost(id))
    }
}

impl Turn<'_> {
    #[inline(always)]
    pub fn move_ghost(&mut self, id: GhostId) {
        let ghost = &self.game.ghosts[id as usize];
        let node = self.node(ghost.body.tile);
        let period = if ghost.blue { self.periods.blue } else { self.red_period };
        if ghost.stage == Stage::Roaming {
            self.roam(id, node, period);
        } else if ghost.stage == Stage::GoingHome {
            self.rarely().go_home(id, node);
        } else {
            self.leave(id, node, period);
        }
    }

    #[inline(always)]
    fn roam(&mut self, id: GhostId, node: &Node, period: u8) {
        if node.exits.is_empty() {
            return self.rarely().stand(id, period);
        }
        let side = steering::choose_side(self.game, self.maze, id, node);
        let entered = self.walk(id, node, side, period);
        if entered.is(Node::DOORLESS_HOUSE) {
            // Without a door to keep them out, ghosts would circle inside the house.
            self.game.ghosts[id as usize].stage = Stage::Leaving;
        }
        self.arrive(id, entered);
    }

    #[inline(always)]
    fn leave(&mut self, id: GhostId, node: &Node, period: u8) {
        let Some(side) = node.route(Goal::Start) else {
            return self.rarely().roam_walled_in(id, node, period);
        };
        let entered = self.walk(id, node, side, period);
        let has_left = entered.is(Node::OUTSIDE);
        self.game.ghosts[id as usize].stage =
            if has_left { Stage::Roaming } else { Stage::Leaving };
        self.arrive(id, entered);
    }

    #[cold]
    fn roam_walled_in(&mut self, id: GhostId, node: &Node, period: u8) {
        self.game.ghosts[id as usize].stage = Stage::Roaming;
        self.roam(id, node, period);
    }

    #[cold]
    fn go_home(&mut self, id: GhostId, node: &Node) {
        if let Some(side) = node.route(Goal::Home(id)) {
            let entered = self.walk(id, node, side, self.periods.eaten);
            self.arrive(id, entered);
        }
        if self.is_home(id) {
            self.rest(id);
        }
    }

    #[cold]
    fn stand(&mut self, id: GhostId, period: u8) {
        let ghost = &mut self.game.ghosts[id as usize];
        (ghost.due, ghost.turns_back) = (self.game.now + Tick::from(period), false);
        ghost.body.period = 0;
    }

    /// Crosses to the next tile, and returns that.
    #[inline(always)]
    fn walk(&mut self, id: GhostId, node: &Node, side: Direction, period: u8) -> Node {
        let ghost = &mut self.game.ghosts[id as usize];
        ghost.body.cross(node.next(side), side, period);
        (ghost.due, ghost.turns_back) = (self.game.now + Tick::from(period), false);
        *self.node(node.next(side))
    }

    #[inline(always)]
    fn arrive(&mut self, id: GhostId, entered: Node) {
        if self.game.ghosts[id as usize].body.tile == self.game.pacman.body.tile {
            self.rarely().collide();
        }
        if entered.is(Node::GATE) {
            self.rarely().send_through_gate(id);
        }
    }

    #[cold]
    fn send_through_gate(&mut self, id: GhostId) {
        if self.is_playing() {
            self.game.ghosts[id as usize].body.pass_gate(self.maze);
            self.collide();
        }
    }

    /// Eyes with no way home count as home, so that no ghost stays dead for good.
    fn is_home(&self, id: GhostId) -> bool {
        self.maze.node(self.game.ghosts[id as usize].body.tile).route(Goal::Home(id)).is_none()
    }

    /// A ghost that is eaten on its own home tile has no way to go.
    pub fn rest_if_home(&mut self, id: GhostId) {
        let ghost = &mut self.game.ghosts[id as usize];
        if self.maze.homes[id as usize] == Some(ghost.body.tile) {
            ghost.body.period = 0;
            self.rest(id);
        }
    }

    fn rest(&mut self, id: GhostId) {
        let revives = self.game.after(Some(REST_TICKS));
        let ghost = &mut self.game.ghosts[id as usize];
        (ghost.stage, ghost.due, ghost.revives) = (Stage::Resting, NEVER, revives);
        self.game.find_next_timer();
    }

    /// It is red even while power lasts, and makes its first move one period later.
    pub fn revive(&mut self, id: GhostId) {
        let ghost = &mut self.game.ghosts[id as usize];
        (ghost.stage, ghost.revives) = (Stage::Leaving, NEVER);
        self.stand(id, self.red_period);
        self.report(Event::GhostRevived { ghost: id });
        self.collide();
    }
}

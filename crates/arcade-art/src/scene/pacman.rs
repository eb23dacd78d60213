use pacman_core::{
    Crossing, Direction, Ghost, GhostId, GhostMode, Motion, Phase, Position, State, Tile,
};

use crate::Ink;

/// Blue ghosts flash for the last 1.5 seconds.
const WARNING_TICKS: u32 = 90;
pub(crate) const BLINK_TICKS: u32 = 12;
/// How much of his circle the mouth takes when it is wide open.
const WIDE_MOUTH: f32 = 0.23;

/// A place in tiles, which may lie between them.
pub type Spot = (f32, f32);

pub struct PacmanFigure {
    pub at: Spot,
    pub heading: Direction,
    /// The part of his circle that is missing: 0 to 1.
    pub mouth: f32,
}

pub struct GhostFigure {
    pub at: Spot,
    pub heading: Direction,
    pub look: GhostLook,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GhostLook {
    Red(GhostId),
    Blue,
    /// Blue, about to turn red.
    Flashing,
    Eyes,
}

impl GhostLook {
    pub fn ink(self) -> Ink {
        match self {
            Self::Red(id) => [Ink::Red, Ink::Coral, Ink::Brick, Ink::Crimson][id as usize],
            Self::Blue => Ink::Blue,
            Self::Flashing | Self::Eyes => Ink::White,
        }
    }
}

pub struct Scene<'a> {
    pub state: &'a State,
    pub pacman: PacmanFigure,
    pub ghosts: Vec<GhostFigure>,
    /// Words on the board, and where.
    pub labels: Vec<(Position, String)>,
    pub is_ready: bool,
    pub is_caught: bool,
    pub walls_flash: bool,
    /// Flips a few times a second, for feet and for super pellets.
    pub beat: bool,
    /// A pellet that the rules have eaten, and that he has yet to reach.
    pub(crate) bite: Option<(Position, Tile)>,
}

impl<'a> Scene<'a> {
    /// A still, with no animation under way.
    pub fn of(state: &'a State) -> Self {
        Self::later(state, if state.phase() == Phase::Playing { 0 } else { u8::MAX.into() })
    }

    /// The game stands still after a catch or the last pellet, but the slides go on for `ticks`.
    pub(crate) fn later(state: &'a State, ticks: u32) -> Self {
        let pacman = state.pacman();
        let (at, heading) = slide(pacman.position, pacman.heading, pacman.motion, ticks);
        let mouth = WIDE_MOUTH * (2.0 * progress(pacman.motion, ticks) - 1.0).abs();
        let mut ghosts: Vec<Ghost> = state.ghosts().collect();
        // The dangerous ones are drawn last, so that nothing harmless hides them.
        ghosts.sort_by_key(|ghost| (ghost.is_red(), ghost.blue));
        let figure = |ghost: Ghost| {
            let (at, heading) = slide(ghost.position, ghost.heading, ghost.motion, ticks);
            let heading = if ghost.mode == GhostMode::Waiting { Direction::Down } else { heading };
            GhostFigure { at, heading, look: look(&ghost, state.power_left()) }
        };
        Self {
            state,
            pacman: PacmanFigure { at, heading, mouth },
            ghosts: ghosts.into_iter().map(figure).collect(),
            labels: Vec::new(),
            is_ready: false,
            is_caught: matches!(state.phase(), Phase::LifeLost | Phase::Lost),
            walls_flash: false,
            beat: (state.steps() / u64::from(BLINK_TICKS)).is_multiple_of(2),
            bite: None,
        }
    }

    pub fn tile(&self, position: Position) -> Tile {
        self.bite
            .filter(|&(at, _)| at == position)
            .map_or_else(|| self.state.tile(position), |(_, tile)| tile)
    }

    /// Where READY stands. Two tiles from him it is noticed, and hides neither him nor his first turn.
    pub fn ready_tile(&self) -> Position {
        let Position { x, y } = self.state.pacman().position;
        Position::new(x, if y >= 2 { y - 2 } else { y + 2 })
    }

    /// Whether there is a wall here to draw. Off the map there is none.
    pub fn is_wall(&self, x: i32, y: i32) -> bool {
        let maze = self.state.maze();
        (0..maze.width() as i32).contains(&x)
            && (0..maze.height() as i32).contains(&y)
            && maze.tile(Position::new(x, y)) == Tile::Wall
    }

    /// Whether a door here lies between walls above and below, and not left and right.
    pub fn is_upright(&self, x: i32, y: i32) -> bool {
        let is_solid =
            |x, y| matches!(self.state.maze().tile(Position::new(x, y)), Tile::Wall | Tile::Door);
        is_solid(x, y - 1) && is_solid(x, y + 1)
    }
}

fn look(ghost: &Ghost, power_left: u32) -> GhostLook {
    if ghost.is_eaten() {
        GhostLook::Eyes
    } else if !ghost.blue {
        GhostLook::Red(ghost.id)
    } else if power_left <= WARNING_TICKS && (power_left / 10).is_multiple_of(2) {
        GhostLook::Flashing
    } else {
        GhostLook::Blue
    }
}

/// How much of a move is done: 0 to 1.
pub(crate) fn progress(motion: Option<Motion>, extra_ticks: u32) -> f32 {
    // The tick of the move counts, or each sprite would stand still for one frame on every tile.
    let done = |motion: Motion| {
        (u32::from(motion.elapsed) + 1 + extra_ticks) as f32 / f32::from(motion.period)
    };
    motion.map_or(1.0, done).min(1.0)
}

/// Where a sprite is on its way to `to`, and which way it faces.
fn slide(
    to: Position,
    heading: Direction,
    motion: Option<Motion>,
    extra_ticks: u32,
) -> (Spot, Direction) {
    let done = progress(motion, extra_ticks);
    let Some(motion) = motion.filter(|_| done < 1.0) else {
        return ((to.x as f32, to.y as f32), heading);
    };
    let (anchor, along) = match motion.crossing {
        Some(Crossing::Edge) if done >= 0.5 => (to, done - 1.0),
        _ => (motion.from, done),
    };
    let (dx, dy) = motion.direction.delta();
    ((anchor.x as f32 + dx as f32 * along, anchor.y as f32 + dy as f32 * along), motion.direction)
}

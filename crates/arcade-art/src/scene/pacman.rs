use pacman_core::{
    Crossing, Direction, Ghost, GhostId, GhostMode, Motion, Phase, Position, State, Tile,
};

use super::fruit::Fruit;
use crate::Ink;

/// Blue ghosts flash for the last 1.5 seconds.
const WARNING_TICKS: u32 = 90;
pub(crate) const BLINK_TICKS: u32 = 12;
const CLASSIC_GHOSTS: [Ink; 4] = [Ink::Red, Ink::Coral, Ink::Brick, Ink::Crimson];
/// They differ from each other, from Pip and from a blue ghost with any kind of colour blindness.
const ENDLESS_GHOSTS: [Ink; 4] = [Ink::Red, Ink::Amber, Ink::Magenta, Ink::Lilac];
/// The line and the filling of Endless's walls from level 2 on. Then it is earth again.
const ENDLESS_WALLS: [(Ink, Ink); 7] = [
    (Ink::Cyan, Ink::Teal),
    (Ink::Purple, Ink::Plum),
    (Ink::Green, Ink::Grass),
    (Ink::Ember, Ink::DarkRed),
    (Ink::Grey, Ink::Road),
    (Ink::Crimson, Ink::Wine),
    (Ink::Lime, Ink::Olive),
];

/// A place in tiles, which may lie between them.
pub type Spot = (f32, f32);

/// The beetle that the player steers.
#[derive(Clone, Copy)]
pub struct Pip {
    pub at: Spot,
    pub heading: Direction,
    /// Which legs are in front.
    pub stride: bool,
    /// Once caught, how far it has vanished: 0 to 1.
    pub fading: f32,
}

impl Pip {
    /// From this much fading on, only a puff is left.
    pub const PUFF: f32 = 0.8;

    /// The shell, the head and the legs.
    pub(crate) const INKS: [Ink; 3] = [Ink::Mint, Ink::White, Ink::Jade];
    pub(crate) const SHADOW_INKS: [Ink; 3] = [Ink::Faint, Ink::Grey, Ink::Faint];

    /// For a poster.
    pub(crate) const STILL: Self =
        Self { at: (0.0, 0.0), heading: Direction::Right, stride: true, fading: 0.0 };
}

pub struct GhostFigure {
    pub id: GhostId,
    pub at: Spot,
    pub heading: Direction,
    pub look: GhostLook,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GhostLook {
    /// Dangerous, which the rules call red in any colour.
    Red(GhostId, Ink),
    Blue,
    /// Blue, about to turn red.
    Flashing,
    Eyes,
}

impl GhostLook {
    pub fn classic(id: GhostId) -> Self {
        Self::Red(id, CLASSIC_GHOSTS[id as usize])
    }

    pub fn ink(self) -> Ink {
        match self {
            Self::Red(_, ink) => ink,
            Self::Blue => Ink::Blue,
            Self::Flashing | Self::Eyes => Ink::White,
        }
    }
}

pub struct Scene<'a> {
    pub state: &'a State,
    pub pip: Pip,
    pub ghosts: Vec<GhostFigure>,
    /// Words on the board, and where.
    pub labels: Vec<(Position, String)>,
    /// Across the board, such as READY.
    pub banner: Option<&'static str>,
    /// The Pip of a game that is being raced.
    pub shadow: Option<Pip>,
    /// Who steers a ghost, and where to say so.
    pub tag: Option<(Spot, &'static str)>,
    pub is_caught: bool,
    pub walls_flash: bool,
    /// Flips a few times a second, for teeth and for super pellets.
    pub beat: bool,
    /// A pellet that the rules have eaten, and that he has yet to reach.
    pub(crate) bite: Option<(Position, Tile)>,
}

impl<'a> Scene<'a> {
    /// A still, with no animation under way.
    pub fn of(state: &'a State) -> Self {
        if state.phase() == Phase::Playing { Self::later(state, 0) } else { Self::on_tiles(state) }
    }

    /// Everyone is on the tile that the rules have them on.
    pub fn on_tiles(state: &'a State) -> Self {
        Self::later(state, u8::MAX.into())
    }

    /// The game stands still after a catch or the last pellet, but the slides go on for `ticks`.
    pub(crate) fn later(state: &'a State, ticks: u32) -> Self {
        let pacman = state.pacman();
        let (at, heading) = slide(pacman.position, pacman.heading, pacman.motion, ticks);
        let stride = progress(pacman.motion, ticks) < 0.5;
        let mut ghosts: Vec<Ghost> = state.ghosts().collect();
        // The dangerous ones are drawn last, so that nothing harmless hides them.
        ghosts.sort_by_key(|ghost| (ghost.is_red(), ghost.blue));
        let figure = |ghost: Ghost| {
            let (at, heading) = slide(ghost.position, ghost.heading, ghost.motion, ticks);
            let heading = if ghost.mode == GhostMode::Waiting { Direction::Down } else { heading };
            GhostFigure { id: ghost.id, at, heading, look: look(&ghost, state) }
        };
        Self {
            state,
            pip: Pip { at, heading, stride, fading: 0.0 },
            ghosts: ghosts.into_iter().map(figure).collect(),
            labels: Vec::new(),
            banner: None,
            shadow: None,
            tag: None,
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

    pub fn fruit(&self) -> Option<(Position, Fruit)> {
        self.state.fruit().map(|fruit| (fruit.position, Fruit::worth(fruit.points)))
    }

    /// The walls' line and filling, if they are not earth.
    pub fn own_walls(&self) -> Option<(Ink, Ink)> {
        let turn = usize::from(self.state.level() - 1) % (ENDLESS_WALLS.len() + 1);
        Some(ENDLESS_WALLS[turn.checked_sub(1)?]).filter(|_| self.state.config().is_endless())
    }

    /// Where the banner stands. Two tiles from him it is noticed, and hides neither him nor his first turn.
    pub fn banner_tile(&self) -> Position {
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

fn look(ghost: &Ghost, state: &State) -> GhostLook {
    let power_left = state.power_left();
    if ghost.is_eaten() {
        GhostLook::Eyes
    } else if !ghost.blue {
        let inks = if state.config().is_endless() { ENDLESS_GHOSTS } else { CLASSIC_GHOSTS };
        GhostLook::Red(ghost.id, inks[ghost.id as usize])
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

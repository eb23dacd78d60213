use pacman_core::{
    Crossing, Direction, Ghost, GhostId, GhostMode, Motion, Phase, Position, State, Tile,
};

use super::grounds::Season;
use super::prize::Prize;

/// Dozing machines stir for the last 1.5 seconds.
const STIRRING_TICKS: u32 = 90;
const BEAT_TICKS: u64 = 6;

/// A place in tiles, which may lie between them.
pub type Spot = (f32, f32);

/// The beetle that the player steers.
#[derive(Clone, Copy)]
pub struct Pip {
    pub at: Spot,
    pub heading: Direction,
    /// Which legs are in front.
    pub stride: bool,
    /// Once caught, for how many ticks he has lain on his back.
    pub upset: Option<u32>,
}

impl Pip {
    /// For a poster.
    pub const STILL: Self =
        Self { at: (0.0, 0.0), heading: Direction::Right, stride: true, upset: None };
}

/// What the rules call a ghost.
pub struct Machine {
    pub id: GhostId,
    pub at: Spot,
    pub heading: Direction,
    pub mood: Mood,
}

/// From the harmless to the dangerous.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mood {
    /// Bumped, and on its way to its shed.
    RunDown,
    Winding,
    Dozing,
    /// Still dozing, but about to wake.
    Stirring,
    Awake,
}

pub struct Scene<'a> {
    pub state: &'a State,
    pub pip: Pip,
    pub machines: Vec<Machine>,
    /// Words on the board, and where.
    pub labels: Vec<(Position, String)>,
    /// Across the board, while the game waits.
    pub banner: Option<&'static str>,
    /// The Pip of a game that is being raced.
    pub shadow: Option<Pip>,
    /// Who steers a machine, and where to say so.
    pub tag: Option<(Spot, &'static str)>,
    pub arrows: Vec<super::Arrow>,
    pub is_caught: bool,
    /// How far the butterflies of a cleared level have flown: 0 to 1.
    pub flight: f32,
    /// It counts round from 0 to 3, for the machines' works.
    pub beat: u8,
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
        let machine = |ghost: Ghost| {
            let (at, heading) = slide(ghost.position, ghost.heading, ghost.motion, ticks);
            Machine { id: ghost.id, at, heading, mood: mood(&ghost, state) }
        };
        // The dangerous ones are drawn last, so that nothing harmless hides them.
        let mut machines: Vec<Machine> = Vec::new();
        for machine in state.ghosts().map(machine) {
            machines.insert(machines.partition_point(|it| it.mood <= machine.mood), machine);
        }
        Self {
            state,
            pip: Pip { at, heading, stride, upset: None },
            machines,
            labels: Vec::new(),
            banner: None,
            shadow: None,
            tag: None,
            arrows: Vec::new(),
            is_caught: matches!(state.phase(), Phase::LifeLost | Phase::Lost),
            flight: 0.0,
            beat: (state.steps() / BEAT_TICKS % 4) as u8,
            bite: None,
        }
    }

    pub fn tile(&self, position: Position) -> Tile {
        self.bite
            .filter(|&(at, _)| at == position)
            .map_or_else(|| self.state.tile(position), |(_, tile)| tile)
    }

    pub fn prize(&self) -> Option<(Position, Prize)> {
        self.state.fruit().map(|fruit| (fruit.position, Prize::worth(fruit.points)))
    }

    pub fn season(&self) -> Season {
        Season::of_level(self.state.level())
    }

    /// Three tiles from him the banner is noticed, and hides neither him nor his first turn.
    pub fn banner_row(&self) -> i32 {
        let y = self.state.pacman().position.y;
        if 2 * y >= self.state.maze().height() as i32 { y - 3 } else { y + 3 }
    }
}

fn mood(ghost: &Ghost, state: &State) -> Mood {
    match ghost.mode {
        GhostMode::Resting => Mood::Winding,
        _ if ghost.is_eaten() => Mood::RunDown,
        _ if !ghost.blue => Mood::Awake,
        _ if state.power_left() <= STIRRING_TICKS => Mood::Stirring,
        _ => Mood::Dozing,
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

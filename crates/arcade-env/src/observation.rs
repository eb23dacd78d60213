use arcade_core::Position;

use crate::Environment;
use crate::canvas::Canvas;

/// How a board is shown, as bytes. The shape stays the same for all games of an environment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Observation {
    /// A byte a tile, row by row, as in [`pacman_core::observation`] and [`snake_core::observation`].
    /// It is the fastest, and shows no heading and no timer.
    Tiles,
    /// One board after another, each for one kind of thing: 0 where it is not, and up to 255 where
    /// it is. [`PacmanEnv`](crate::PacmanEnv#planes) and [`SnakeEnv`](crate::SnakeEnv#planes) list them.
    #[default]
    Planes,
    /// Planes of the tiles within the [radius](Framing::with_radius) of the player, who is in the
    /// middle. It has the same shape on any maze.
    Window,
    /// The planes, and [more](crate::PacmanEnv#full) with all else that decides the future: an
    /// equal observation, action and luck give an equal reward and next observation. It does not
    /// show the step limit, nor the config, so those of [`one_of`](crate::PacmanEnv::one_of) should
    /// differ only in their one maze.
    Full,
}

/// How planes are cut and ordered. The default is a radius of 4, and one plane after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Framing {
    radius: u8,
    channels_last: bool,
}

impl Default for Framing {
    fn default() -> Self {
        Self { radius: 4, channels_last: false }
    }
}

impl Framing {
    /// How many tiles [`Observation::Window`] reaches to each side.
    #[must_use]
    pub fn with_radius(self, radius: u8) -> Self {
        Self { radius, ..self }
    }

    /// Whether the bytes go tile by tile, with all of a tile's planes together.
    #[must_use]
    pub fn with_channels_last(self, channels_last: bool) -> Self {
        Self { channels_last, ..self }
    }
}

/// The names of an observation's planes, in parts that observations share.
pub(crate) type PlaneGroups<'a> = &'a [&'static [&'static str]];

/// All that decides where an observation's bytes lie.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lens {
    pub observation: Observation,
    pub framing: Framing,
    /// The width and height of the largest board.
    pub board: (usize, usize),
}

impl Lens {
    #[inline]
    pub fn of(env: &impl Environment, observation: Observation) -> Self {
        Self { observation, framing: env.episode().framing, board: env.size() }
    }

    pub fn shape(self, groups: PlaneGroups) -> Vec<usize> {
        let (width, height) = self.size();
        match plane_count(groups) {
            0 => vec![height, width],
            planes if self.framing.channels_last => vec![height, width, planes],
            planes => vec![planes, height, width],
        }
    }

    pub fn len(self, groups: PlaneGroups) -> usize {
        let (width, height) = self.size();
        plane_count(groups).max(1) * width * height
    }

    #[inline]
    pub fn canvas(self, buffer: &mut [u8], player: Position) -> Canvas<'_> {
        let radius = i32::from(self.framing.radius);
        let corner = match self.observation {
            Observation::Window => Position::new(player.x - radius, player.y - radius),
            _ => Position::default(),
        };
        Canvas::new(buffer, corner, self.size(), self.framing.channels_last)
    }

    #[inline]
    fn size(self) -> (usize, usize) {
        let side = 2 * usize::from(self.framing.radius) + 1;
        if self.observation == Observation::Window { (side, side) } else { self.board }
    }
}

pub(crate) fn plane_count(groups: PlaneGroups) -> usize {
    groups.iter().map(|names| names.len()).sum()
}

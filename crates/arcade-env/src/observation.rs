use arcade_core::Position;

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
}

pub(crate) const ON: u8 = u8::MAX;

/// `part` of `whole` on the scale of a plane. Only nothing gives 0.
pub(crate) fn share(part: u32, whole: u32) -> u8 {
    (part.min(whole) * u32::from(ON)).div_ceil(whole) as u8
}

/// A buffer to draw planes in.
pub(crate) struct Planes<'a> {
    bytes: &'a mut [u8],
    width: usize,
    area: usize,
}

impl<'a> Planes<'a> {
    pub fn cleared(bytes: &'a mut [u8], (width, height): (usize, usize)) -> Self {
        bytes.fill(0);
        Self { bytes, width, area: width * height }
    }

    pub fn plane(&mut self, plane: usize) -> &mut [u8] {
        &mut self.bytes[plane * self.area..][..self.area]
    }

    /// A plane, and all those before it.
    pub fn plane_and_earlier(
        &mut self,
        plane: usize,
    ) -> (&mut [u8], impl Iterator<Item = &mut [u8]>) {
        let (earlier, rest) = self.bytes.split_at_mut(plane * self.area);
        (&mut rest[..self.area], earlier.chunks_exact_mut(self.area))
    }

    /// Where two things share a tile, the greater value shows.
    pub fn put(&mut self, plane: usize, at: Position, value: u8) {
        let tile = at.y as usize * self.width + at.x as usize;
        let byte = &mut self.plane(plane)[tile];
        *byte = value.max(*byte);
    }
}

//! Drawing planes into a buffer, in either order of its bytes.

use arcade_core::{Direction, Position};

pub(crate) const ON: u8 = u8::MAX;

/// `part` of `whole` on the scale of a plane. Only nothing gives 0.
pub(crate) fn share(part: u32, whole: u32) -> u8 {
    (part.min(whole) * u32::from(ON)).div_ceil(whole) as u8
}

/// The value of the plane `last_action`.
pub(crate) fn action_value(action: Option<Direction>) -> u8 {
    action.map_or(0, |action| 51 * (1 + action as u8))
}

/// The planes of a rectangle of the board. What is drawn outside it is lost.
pub(crate) struct Canvas<'a> {
    bytes: &'a mut [u8],
    corner: Position,
    size: (usize, usize),
    /// From a byte to that of the next plane, and to that of the next tile.
    plane_stride: usize,
    tile_stride: usize,
}

impl<'a> Canvas<'a> {
    /// It has as many planes as fit, and `corner` is its top left tile.
    #[inline]
    pub fn new(
        bytes: &'a mut [u8],
        corner: Position,
        size: (usize, usize),
        channels_last: bool,
    ) -> Self {
        let area = size.0 * size.1;
        let (plane_stride, tile_stride) =
            if channels_last { (1, bytes.len() / area) } else { (area, 1) };
        Self { bytes, corner, size, plane_stride, tile_stride }
    }

    pub fn corner(&self) -> Position {
        self.corner
    }

    pub fn size(&self) -> (usize, usize) {
        self.size
    }

    /// Its tiles, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let (Position { x: left, y: top }, (width, height)) = (self.corner, self.size);
        let row = move |y| (left..left + width as i32).map(move |x| Position::new(x, y));
        (top..top + height as i32).flat_map(row)
    }

    pub fn clear(&mut self) {
        self.bytes.fill(0);
    }

    /// Where two things share a tile, the greater value shows.
    #[inline]
    pub fn put(&mut self, plane: usize, at: Position, value: u8) {
        if let Some(byte) = self.byte(plane, at) {
            *byte = value.max(*byte);
        }
    }

    #[inline]
    pub fn erase(&mut self, plane: usize, at: Position) {
        if let Some(byte) = self.byte(plane, at) {
            *byte = 0;
        }
    }

    /// Gives a value to a plane that has one value all over.
    #[inline]
    pub fn fill(&mut self, plane: usize, value: u8) {
        let (area, bytes) = (self.area(), &mut self.bytes[plane * self.plane_stride..]);
        match self.tile_stride {
            _ if bytes[0] == value => {}
            1 => bytes[..area].fill(value),
            stride => bytes.iter_mut().step_by(stride).for_each(|byte| *byte = value),
        }
    }

    /// Clears all planes, and gives each of `kinds` one of the first. `write_tiles` tells each
    /// tile's kind, in reading order.
    #[inline]
    pub fn sort_into_planes<const N: usize>(
        &mut self,
        kinds: [u8; N],
        write_tiles: impl FnOnce(&mut [u8]),
    ) {
        // The buffer's end holds the tiles until they are sorted.
        let (area, spare) = (self.area(), self.bytes.len() - self.area());
        let (planes, tiles) = self.bytes.split_at_mut(spare);
        write_tiles(tiles);
        if self.tile_stride == 1 {
            for (plane, kind) in planes.chunks_exact_mut(area).zip(kinds) {
                plane
                    .iter_mut()
                    .zip(&*tiles)
                    .for_each(|(on, &tile)| *on = ON * u8::from(tile == kind));
            }
            self.bytes[N * area..].fill(0);
        } else {
            planes.fill(0);
            // A tile's planes never reach the kinds that are still to be read.
            for index in 0..area {
                let tile = std::mem::take(&mut self.bytes[spare + index]);
                let ons = kinds.map(|kind| ON * u8::from(tile == kind));
                self.bytes[index * self.tile_stride..][..N].copy_from_slice(&ons);
            }
        }
    }

    fn area(&self) -> usize {
        self.size.0 * self.size.1
    }

    #[inline]
    fn byte(&mut self, plane: usize, at: Position) -> Option<&mut u8> {
        // Above or left of the corner, these go round to very large numbers.
        let (x, y) = ((at.x - self.corner.x) as usize, (at.y - self.corner.y) as usize);
        let (width, height) = self.size;
        (x < width && y < height).then(|| {
            &mut self.bytes[plane * self.plane_stride + (y * width + x) * self.tile_stride]
        })
    }
}

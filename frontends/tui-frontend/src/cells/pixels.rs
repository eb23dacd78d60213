//! Real pixels among the cells. A picture shows in the cells that bear its mark, so whatever is
//! written there later stands in front of it.

use arcade_art::Picture;

use super::region::Region;

/// No text has it.
pub const PICTURE_MARK: &str = "\x01";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel,
}

/// How a terminal shows pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pixels {
    pub protocol: Protocol,
    /// A cell's width and height.
    pub cell: (i32, i32),
}

/// A picture that is exactly as large as its region.
pub struct Inlay {
    pub region: Region,
    pub picture: Picture,
    pub pixels: Pixels,
}

impl Inlay {
    /// A frame has one inlay, which holds all its pictures.
    pub fn joined(self, earlier: Option<Self>) -> Self {
        let Some(earlier) = earlier else { return self };
        let (region, (wide, high)) = (self.region.around(earlier.region), self.pixels.cell);
        let mut picture = earlier.part(region);
        picture.place(
            ((self.region.x - region.x) * wide, (self.region.y - region.y) * high),
            &self.picture,
        );
        Self { region, picture, ..self }
    }

    /// What lies in some of its cells.
    pub fn part(&self, cells: Region) -> Picture {
        let (wide, high) = self.pixels.cell;
        let corner = ((cells.x - self.region.x) * wide, (cells.y - self.region.y) * high);
        self.picture.part(corner, (cells.width * wide, cells.height * high))
    }
}

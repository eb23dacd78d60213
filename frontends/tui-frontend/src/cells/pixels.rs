//! Real pixels among the cells. A picture shows in the cells that bear its mark, so whatever is
//! written there later stands in front of it.

use arcade_art::{Picture, Renderer, Scene};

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
    /// With the scene in its middle.
    pub fn new(region: Region, pixels: Pixels, scene: &Scene, renderer: &mut Renderer) -> Self {
        let size = (region.width * pixels.cell.0, region.height * pixels.cell.1);
        Self { region, picture: renderer.draw(scene, size).centred_in(size), pixels }
    }

    /// What lies in some of its cells.
    pub fn part(&self, cells: Region) -> Picture {
        let (wide, high) = self.pixels.cell;
        let corner = ((cells.x - self.region.x) * wide, (cells.y - self.region.y) * high);
        self.picture.part(corner, (cells.width * wide, cells.height * high))
    }
}

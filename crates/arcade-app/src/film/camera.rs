//! What a film shows of a board.

use arcade_art::render::{TILES, fitting_tile, tiles};
use arcade_art::{Picture, Renderer, Scene};

/// For the board. One too large for it still gets the smallest tiles.
const ROOM: (i32, i32) = (384, 320);
/// Of a larger board it shows the part that the player is in, so that a frame's cost has a bound.
const LARGEST: (i32, i32) = (512, 384);
/// It cuts to another part when he comes this near the edge. Panning would change every pixel.
const MARGIN: i32 = 48;

#[derive(Default)]
pub struct Camera {
    pub size: (i32, i32),
    renderer: Renderer,
    corner: (i32, i32),
}

fn tile(scene: &Scene) -> i32 {
    fitting_tile(scene, ROOM).unwrap_or(0).clamp(*TILES.start(), *TILES.end())
}

fn board_size(scene: &Scene) -> (i32, i32) {
    tiles(scene).map_or(ROOM, |(across, down)| (across * tile(scene), down * tile(scene)))
}

impl Camera {
    pub fn make_room_for(&mut self, scene: &Scene) {
        let (width, height) = board_size(scene);
        self.size.0 = self.size.0.max(width.clamp(ROOM.0, LARGEST.0));
        self.size.1 = self.size.1.max(height.min(LARGEST.1));
    }

    pub fn shoot(&mut self, scene: &Scene) -> Picture {
        let (board, (x, y)) = (board_size(scene), scene.focus());
        let follow = |corner: i32, shown: i32, whole: i32, focus: f32| {
            let focus = (focus * tile(scene) as f32) as i32;
            let is_inside = (corner + MARGIN..corner + shown - MARGIN).contains(&focus);
            match whole - shown {
                hidden @ ..=0 => hidden / 2,
                hidden => if is_inside { corner } else { focus - shown / 2 }.clamp(0, hidden),
            }
        };
        self.corner.0 = follow(self.corner.0, self.size.0, board.0, x);
        self.corner.1 = follow(self.corner.1, self.size.1, board.1, y);
        self.renderer.draw(scene, board).part(self.corner, self.size)
    }
}

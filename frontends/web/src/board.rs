//! A scene on the page's canvas.

use arcade_art::{Picture, Renderer, Scene};
use wasm_bindgen::prelude::*;

/// The side of the squares that are compared and painted, in pixels.
const SQUARE: i32 = 64;

#[wasm_bindgen(typescript_custom_section)]
const CANVAS: &str = "export interface Canvas {
  resize(width: number, height: number): void;
  paint(rgba: Uint8Array, left: number, top: number, width: number): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Canvas")]
    pub type Canvas;
    #[wasm_bindgen(method)]
    fn resize(this: &Canvas, width: i32, height: i32);
    #[wasm_bindgen(method)]
    fn paint(this: &Canvas, rgba: &[u8], left: i32, top: i32, width: i32);
}

#[derive(Default)]
pub struct Board {
    renderer: Renderer,
    shown: Option<Picture>,
}

impl Board {
    /// A phone's board has a million pixels, of which a frame changes a few thousand.
    pub fn draw(&mut self, canvas: &Canvas, scene: &Scene, room: (i32, i32)) {
        let picture = self.renderer.fill(scene, room);
        let (width, height) = (picture.width, picture.height);
        let corners = match self.shown.take().filter(|it| (it.width, it.height) == (width, height))
        {
            Some(shown) => picture.changed_squares(&shown, SQUARE as usize),
            None => {
                // That makes it black.
                canvas.resize(width, height);
                picture.changed_squares(&Picture::new(width, height), SQUARE as usize)
            }
        };
        for (left, top) in corners {
            let size = (SQUARE.min(width - left), SQUARE.min(height - top));
            canvas.paint(&picture.part((left, top), size).rgba(), left, top, size.0);
        }
        self.shown = Some(picture);
    }
}

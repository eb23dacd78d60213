//! A scene on the page's canvas.

use arcade_art::{Picture, Renderer, Scene, Shade};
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
        let shown = self.shown.take().filter(|it| (it.width, it.height) == (width, height));
        if shown.is_none() {
            canvas.resize(width, height);
        }
        let palette: Vec<[u8; 4]> = Shade::palette().map(|[r, g, b]| [r, g, b, u8::MAX]).collect();
        for top in (0..height).step_by(SQUARE as usize) {
            let rows = top..(top + SQUARE).min(height);
            for left in (0..width).step_by(SQUARE as usize) {
                let columns = left as usize..(left + SQUARE).min(width) as usize;
                let is_same = |old: &Picture| {
                    rows.clone()
                        .all(|y| old.row(y)[columns.clone()] == picture.row(y)[columns.clone()])
                };
                if !shown.as_ref().is_some_and(is_same) {
                    let mut rgba = Vec::with_capacity(rows.len() * columns.len());
                    for y in rows.clone() {
                        let shades = picture.row(y)[columns.clone()].iter();
                        rgba.extend(shades.map(|shade| palette[usize::from(shade.index())]));
                    }
                    canvas.paint(rgba.as_flattened(), left, top, columns.len() as i32);
                }
            }
        }
        self.shown = Some(picture);
    }
}

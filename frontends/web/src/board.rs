//! Pictures on the page's canvases.

use arcade_art::{Picture, Poster, Rect, Renderer, Scene};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const CANVAS: &str = "export interface Canvas {
  /** Returns whether it is blank now. */
  fit(width: number, height: number): boolean;
  paint(rgba: Uint8Array, left: number, top: number, width: number): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Canvas")]
    pub type Canvas;
    #[wasm_bindgen(method)]
    fn fit(this: &Canvas, width: i32, height: i32) -> bool;
    #[wasm_bindgen(method)]
    fn paint(this: &Canvas, rgba: &[u8], left: i32, top: i32, width: i32);
}

/// A phone's board has a million pixels, of which a frame changes a few thousand.
fn show(canvas: &Canvas, picture: &Picture, changes: &[Rect]) {
    let whole = [Rect { corner: (0, 0), size: picture.size() }];
    for &Rect { corner, size } in
        if canvas.fit(picture.width, picture.height) { &whole } else { changes }
    {
        canvas.paint(&picture.part(corner, size).rgba(), corner.0, corner.1, size.0);
    }
}

pub fn draw_scene(canvas: &Canvas, renderer: &mut Renderer, scene: &Scene, room: (i32, i32)) {
    renderer.draw(scene, room);
    renderer.latest().inspect(|(picture, changes)| show(canvas, picture, changes));
}

pub fn draw_poster(canvas: &Canvas, number: usize, size: (i32, i32)) {
    Poster::all().nth(number).inspect(|poster| show(canvas, &poster.draw(size), &[]));
}

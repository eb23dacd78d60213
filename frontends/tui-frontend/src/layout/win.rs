//! A result in a meadow.

use arcade_app::View;
use arcade_art::{Ink, Scene};

use super::list;
use crate::cells::{Canvas, Painted, Region};

pub fn draw(canvas: &mut Canvas, view: &View) {
    let region = canvas.region().without_last_rows(1);
    if !canvas.scene(region, &Scene::Win) {
        for y in (0..region.height).step_by(2) {
            (y * 2 % 8..region.width)
                .step_by(8)
                .for_each(|x| canvas.put(x, y, '*', Ink::Leaf.bold()));
        }
    }
    if let Some(dialog) = &view.dialog {
        let rows = (region.height * 2 / 3).max(list::dialog_rows(dialog));
        list::dialog(canvas, Region { y: region.bottom() - rows, height: rows, ..region }, dialog);
    }
    list::footnote(canvas, canvas.region(), view.text.first());
}

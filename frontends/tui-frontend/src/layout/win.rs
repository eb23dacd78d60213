//! A result under fireworks.

use arcade_app::View;
use arcade_art::{Ink, Renderer, Scene};

use super::list;
use crate::cells::{Canvas, Painted, Region};

pub fn draw(canvas: &mut Canvas, view: &View) {
    let region = canvas.region().without_last_rows(1);
    if canvas.picture(region, &Scene::Win) {
    } else if canvas.theme.has_coloured_blocks() {
        canvas.mosaic(
            0,
            0,
            &Renderer::default().draw(&Scene::Win, (region.width, 2 * region.height)),
        );
    } else {
        for y in (0..region.height).step_by(2) {
            (y * 2 % 8..region.width)
                .step_by(8)
                .for_each(|x| canvas.put(x, y, '*', Ink::Yellow.bold()));
        }
    }
    if let Some(dialog) = &view.dialog {
        let rows = (region.height * 2 / 3).max(list::dialog_rows(dialog));
        list::dialog(canvas, Region { y: region.bottom() - rows, height: rows, ..region }, dialog);
    }
    list::footnote(canvas, canvas.region(), view.text.first());
}

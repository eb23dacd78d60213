//! Lays a view out in cells. What is in the view decides the layout, and not which screen it is.

pub mod chrome;
mod game;
mod home;
mod kart;
mod list;
mod page;
mod panel;
mod win;

use arcade_app::View;
use arcade_art::Scene;

use crate::boards;
use crate::cells::Canvas;

/// The smallest window that every screen fits: columns and rows.
pub const MIN_SIZE: (u16, u16) = (64, 20);

pub fn draw(canvas: &mut Canvas, view: &View, has_sound: bool) {
    canvas.clipped(canvas.region().without_last_rows(1), |canvas| match &view.scene {
        Some(Scene::Title) => home::draw(canvas, view),
        Some(Scene::Pacman(scene)) => game::draw(canvas, view, &boards::Pacman(scene)),
        Some(Scene::Snake(scene)) => game::draw(canvas, view, &boards::Snake(scene)),
        Some(Scene::Lineup(lineup)) => kart::picker::draw(canvas, view, lineup),
        Some(Scene::Race(race)) => kart::race::draw(canvas, view, race),
        Some(Scene::Win) => win::draw(canvas, view),
        Some(Scene::Ghosts(_)) | None => page::draw(canvas, view),
    });
    chrome::footer(canvas, &view.hints, has_sound);
    view.notice.inspect(|notice| chrome::notice(canvas, notice));
}

//! Lays a view out in cells.

pub mod chrome;
mod game;
mod home;
mod kart;
mod list;
mod page;
mod panel;
mod puzzle;
mod win;

use arcade_app::view::{Layout, View};
use arcade_art::Scene;

use crate::cells::Canvas;

/// The smallest window that every screen fits: columns and rows.
pub const MIN_SIZE: (u16, u16) = (64, 20);

pub fn draw(canvas: &mut Canvas, view: &View, has_sound: bool) {
    let footer_rows = chrome::footer(canvas, &view.hints, has_sound);
    canvas.clipped(canvas.region().without_last_rows(footer_rows), |canvas| {
        match (view.layout, &view.scene, &view.racers) {
            // These find a place for the dialog.
            (Layout::Board, Some(scene), _) => return game::draw(canvas, view, scene),
            (Layout::Race, Some(Scene::Race(race)), Some(racers)) => {
                return kart::race::draw(canvas, view, race, racers);
            }
            (Layout::Puzzle | Layout::Editor, Some(scene), _) => {
                return puzzle::draw(canvas, view, scene);
            }
            (Layout::Win, ..) => return win::draw(canvas, view),
            (Layout::Lineup, _, Some(racers)) => kart::picker::draw(canvas, view, racers),
            (Layout::Home, ..) => home::draw(canvas, view),
            (Layout::Prose, ..) => page::prose(canvas, view),
            (Layout::Code, ..) => page::code(canvas, view),
            (Layout::Table, ..) => page::table(canvas, view, &view.lists[0]),
            (Layout::Grid, ..) => page::grid(canvas, view, &view.lists[0]),
            (Layout::Form, ..) => page::form(canvas, view, &view.lists[0]),
            (Layout::List, ..) => page::plain_list(canvas, view, &view.lists[0]),
            (Layout::Shelf, ..) => page::shelf(canvas, view, &view.lists[0]),
            (
                Layout::Dialog
                | Layout::Board
                | Layout::Puzzle
                | Layout::Editor
                | Layout::Race
                | Layout::Lineup,
                ..,
            ) => {}
        }
        view.dialog.as_ref().inspect(|dialog| list::dialog(canvas, canvas.region(), dialog));
    });
    view.notice.inspect(|notice| chrome::notice(canvas, notice));
}

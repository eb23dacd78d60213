//! Chooses the scale, and lays out the maze and the panel.

use pacman_core::{Position, Tile};

use super::controls::PacmanControls;
use super::scene::Scene;
use super::{cell_view, fruit, pixel_view};
use crate::cabinet::{Hud, Layout, Panel, panel};
use crate::ui::{Canvas, Ink, Region};

pub fn draw(canvas: &mut Canvas, scene: &Scene, hud: &Hud<PacmanControls>) -> Layout {
    let (region, maze) = (canvas.region(), scene.state.maze());
    let room = (region.width - panel::ROOM, region.height);
    let scale = pixel_view::Scale::largest(maze, room).filter(|_| canvas.theme.has_pixels());
    let (width, height) = scale.map_or_else(|| cell_view::size(maze), |scale| scale.cells(maze));
    let layout @ Layout { board, panel: side } =
        Layout::of(region, width.min(room.0), height.min(room.1));
    let origin = canvas.clipped(board, |canvas| match scale {
        Some(scale) => pixel_view::draw(canvas, scene, scale),
        None => cell_view::draw(canvas, scene),
    });
    let cell_of = |at: Position| {
        let (x, y) = scale.map_or_else(|| cell_view::cell_of(at), |scale| scale.cell_of(at));
        Region::new(origin.0 + x, origin.1 + y, 1, 1)
    };
    for (at, text) in &scene.labels {
        // In cells it would hide Pac-Man, so it stands above while he is in its row.
        let is_raised = scale.is_none() && scene.pacman.at.1.round() as i32 == at.y;
        let cell = cell_of(*at);
        canvas.clipped(board, |canvas| {
            canvas.centred(cell, cell.y - i32::from(is_raised), text, Ink::Cyan.bold())
        });
    }
    if scene.is_ready {
        // Two tiles from him it is noticed, and hides neither him nor his first turn.
        let at = scene.state.pacman().position;
        let row = cell_of(Position::new(at.x, if at.y >= 2 { at.y - 2 } else { at.y + 2 })).y;
        canvas.centred(board, row.min(region.bottom() - 1), " READY! ", Ink::Yellow.bold());
    }
    draw_panel(Panel::new(canvas, side, scene.state.score(), hud), scene);
    layout
}

fn draw_panel(mut panel: Panel, scene: &Scene) {
    let (state, maze) = (scene.state, scene.state.maze());
    let pellets = (maze.count(Tile::Pellet) + maze.count(Tile::SuperPellet)) as u32;
    panel.skip(1);
    let (level, config) = (state.level(), state.config());
    let last =
        if config.is_endless() { String::new() } else { format!(" of {}", config.last_level()) };
    panel.value("LEVEL", format!("{level}{last}"), Ink::White);
    let life = if state.lives() <= 5 { "● " } else { "●" };
    panel.value("LIVES", life.repeat(state.lives().into()).trim_end(), Ink::Yellow);
    panel.skip(1);
    panel.gauge("EATEN", pellets - state.pellets_left(), pellets, Ink::Yellow);
    panel.gauge("POWER", state.power_left(), state.level_rules().power_ticks, Ink::Blue);
    if config.is_endless() {
        let (rules, left) =
            (state.level_rules(), state.fruit().map_or(0, |fruit| fruit.ticks_left));
        panel.gauge("FRUIT", left, rules.fruit_ticks, fruit::ink(rules.fruit_points));
        panel.line(if state.is_hunting() { "HUNTED: EAT!" } else { "" }, Ink::Red.bold());
    }
}

//! What a terminal with real pixels shows, against what the renderer draws.

use arcade_app::Look;
use arcade_art::Renderer;

use super::screen_of_pixels::Screen;
use super::*;
use crate::cells::{PICTURE_MARK, Pixels, Protocol};
use crate::terminal::Frames;

const PROTOCOLS: [Protocol; 2] = [Protocol::Kitty, Protocol::Sixel];

struct Terminal {
    screen: Screen,
    frames: Frames,
    theme: Theme,
}

impl Terminal {
    fn new(protocol: Protocol, size: (usize, usize), cell: (i32, i32)) -> Self {
        let screen = Screen::new(size, (cell.0 as usize, cell.1 as usize));
        let theme = RICH.with_pixels(Some(Pixels { protocol, cell }));
        Self { screen, frames: Frames::default(), theme }
    }

    /// Returns its bytes.
    fn send(&mut self, arcade: &Arcade) -> usize {
        let bytes = self.frames.encode(arcade.window.draw(self.theme));
        self.screen.process(&bytes);
        bytes.len()
    }

    /// The scene must show wherever no text stands, and nowhere else. Returns whether there is one.
    fn check(&self, arcade: &Arcade) -> bool {
        let (frame, (wide, high)) =
            (arcade.window.draw(self.theme), self.theme.pixels.unwrap().cell);
        let scene = frame.inlay.map(|inlay| {
            let size = (inlay.picture.width, inlay.picture.height);
            // A screen with no game has posters, and one with tiles to touch has both.
            let scene = arcade.window.app.view().scene.filter(|_| frame.touch_area.is_none());
            let drawn = scene.map(|scene| Renderer::default().draw(&scene, size).centred_in(size));
            (inlay.region, drawn.unwrap_or(inlay.picture))
        });
        for (y, row) in (0..).zip(self.screen.pixels()) {
            for (x, shown) in (0..).zip(row) {
                let is_picture =
                    frame.cells[((x / wide) as u16, (y / high) as u16)].symbol() == PICTURE_MARK;
                assert_eq!(shown.is_some(), is_picture, "at {x},{y}");
                if let Some((shown, (at, picture))) = shown.zip(scene.as_ref()) {
                    let drawn = picture.get(x - at.x * wide, y - at.y * high).rgb();
                    // Sixel's colours are in hundredths.
                    assert!((0..3).all(|it| shown[it].abs_diff(drawn[it]) <= 2), "at {x},{y}");
                }
            }
        }
        scene.is_some()
    }
}

#[test]
fn each_screen_shows_its_scene_under_its_text_and_nothing_of_the_last() {
    let mut terminals = PROTOCOLS.map(|protocol| Terminal::new(protocol, (80, 24), (9, 19)));
    let mut pictures = 0;
    snapshots::every_screen(|_, arcade| {
        for terminal in &mut terminals {
            terminal.send(arcade);
            pictures += u32::from(terminal.check(arcade));
        }
    });
    assert_eq!(pictures, 2 * 36);
}

#[test]
fn a_game_is_shown_right_by_its_changes_and_costs_nothing_while_paused() {
    for protocol in PROTOCOLS {
        let mut arcade = Arcade::new(pacman_with(pacman_core::Config::endless(), true));
        let mut terminal = Terminal::new(protocol, (80, 24), (10, 20));
        let whole = terminal.send(arcade.wait(400));
        for _ in 0..10 {
            let bytes: usize = (0..60).map(|_| terminal.send(arcade.wait(1))).sum();
            assert!(terminal.check(&arcade) && bytes / 60 < whole / 3, "{bytes} and {whole}");
        }
        assert!(terminal.screen.images() < 600);
        terminal.send(arcade.press("p"));
        assert_eq!(terminal.send(arcade.wait(60)), 0);
        for keys in ["s\n", "\n"] {
            terminal.send(arcade.press(keys));
            terminal.check(&arcade);
        }
    }
}

#[test]
fn a_large_window_gets_a_large_picture_and_a_chosen_look_takes_it_away() {
    for protocol in PROTOCOLS {
        let (mut arcade, mut terminal) =
            (Arcade::new(pacman()), Terminal::new(protocol, (200, 55), (10, 20)));
        arcade.window.resize((200, 55));
        terminal.send(&arcade);
        assert!(terminal.check(&arcade));
        assert!(arcade.window.draw(terminal.theme).inlay.unwrap().picture.width > 1000);
        arcade.window.app.assume_look(Look::Unicode);
        terminal.send(&arcade);
        assert!(!terminal.check(&arcade) && terminal.screen.text.screen().contents().contains('•'));
    }
}

#[test]
fn the_garden_at_80x24_takes_under_100_kb_a_second() {
    for protocol in PROTOCOLS {
        let (config, played_by) =
            (AnyConfig::Pacman(pacman_core::Config::garden()), PlayedBy::Autopilot);
        let mut arcade =
            Arcade::new(Start::Game { config, map_names: vec![], seed: Some(3), played_by });
        let (mut frames, theme) =
            (Frames::default(), RICH.with_pixels(Some(Pixels { protocol, cell: (10, 20) })));
        let mut send = |arcade: &Arcade| frames.encode(arcade.window.draw(theme)).len();
        send(arcade.wait(120));
        let bytes: usize = (0..300).map(|_| send(arcade.wait(2))).sum();
        assert!(bytes < 1_000_000, "{bytes} bytes in ten seconds");
    }
}

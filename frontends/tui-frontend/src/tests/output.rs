//! What a terminal shows after the bytes that are sent to it.

use super::*;
use crate::terminal::Frames;

/// Sends a frame, checks that the terminal then shows exactly that, and returns its bytes.
fn show(arcade: &Arcade, frames: &mut Frames, terminal: &mut vt100::Parser) -> usize {
    let bytes = frames.encode(arcade.window.draw(RICH));
    terminal.process(&bytes);
    let cells = arcade.window.draw(RICH).cells;
    let colour = |colour| match colour {
        ratatui::style::Color::Indexed(index) => vt100::Color::Idx(index),
        _ => vt100::Color::Default,
    };
    for at in cells.area.positions() {
        let (drawn, shown) = (&cells[at], terminal.screen().cell(at.y, at.x).unwrap());
        assert_eq!(shown.contents().trim(), drawn.symbol().trim(), "at {at}");
        assert!(shown.is_wide_continuation() || shown.bgcolor() == colour(drawn.bg), "at {at}");
        assert!(drawn.symbol() == " " || shown.fgcolor() == colour(drawn.fg), "at {at}");
    }
    bytes.len()
}

#[test]
fn a_maze_that_scrolls_every_way_is_shown_right_within_20_kb_a_second() {
    let tile = |x: usize, y: usize| match (x, y) {
        (61, 61) => 'P',
        (0 | 122, _) | (_, 0 | 122) => '#',
        _ if x % 3 == 1 || y % 3 == 1 => 'c',
        _ => '#',
    };
    let map: String =
        (0..123).flat_map(|y| (0..123).map(move |x| tile(x, y)).chain(['\n'])).collect();
    let mut arcade = Arcade::new(pacman_on(&[&map]));
    let (mut frames, mut terminal) = (Frames::default(), vt100::Parser::default());
    show(arcade.wait(100), &mut frames, &mut terminal);
    for key in ["d", "s", "a", "w"] {
        arcade.press(key);
        let bytes: usize = (0..90).map(|_| show(arcade.wait(2), &mut frames, &mut terminal)).sum();
        assert!((3_000..3 * 20_000).contains(&bytes), "{bytes} bytes in 3 seconds of {key}");
    }
}

#[test]
fn wide_names_are_shown_right_as_they_come_and_go() {
    let racer = |name: &str| kart_core::Racer::new(name, 1, 2, 3).unwrap();
    let names = ["馬里奧", "a馬b里", "🐢 Koopa", "x🐢🐢"];
    let roster = kart_core::Roster::new(names.map(racer).into()).unwrap();
    let mut arcade = Arcade::new(picker(roster));
    let (mut frames, mut terminal) = (Frames::default(), vt100::Parser::default());
    for key in "sssss\nssw\n\n\n^".chars() {
        show(arcade.press(&key.to_string()), &mut frames, &mut terminal);
    }
}

#[test]
fn an_emoji_is_sent_whole_also_where_its_name_is_cut() {
    for emoji in ["🏎\u{fe0f}", "👩\u{200d}🚀", "🇧🇷", "👍🏽"] {
        let racer = |name: String| kart_core::Racer::new(&name, 1, 2, 3).unwrap();
        let racers =
            (10..24).map(|letters| racer(format!("{}{emoji}{emoji}!", "a".repeat(letters))));
        let roster = kart_core::Roster::new(racers.collect()).unwrap();
        let mut arcade = Arcade::new(picker(roster));
        arcade.window.resize((80, 40));
        let sent = String::from_utf8(Frames::default().encode(arcade.window.draw(RICH))).unwrap();
        let rest = sent.replace(emoji, "");
        assert!(
            rest.len() < sent.len() && !emoji.chars().any(|part| rest.contains(part)),
            "{emoji}"
        );
    }
}

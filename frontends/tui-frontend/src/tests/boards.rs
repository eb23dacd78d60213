//! The games in cells.

use ratatui::style::Color;

use super::*;

/// With the first step still to come.
fn ready(start: Start) -> Arcade {
    let mut arcade = Arcade::new(start);
    arcade.wait(99);
    arcade
}

#[test]
fn a_small_window_pauses_the_game_and_it_stays_paused() {
    let mut arcade = ready(pacman());
    arcade.press("a").wait(10).window.resize((63, 30));
    arcade.expect("64x20").press("p").wait(100).window.resize((64, 20));
    arcade.wait(100).expect("PAUSED").expect("SCORE 20");
}

#[test]
fn the_last_bite_is_drawn_before_the_next_level() {
    let mut arcade = ready(pacman_on(&["####\n#Pc#\n####", "#cPc#"]));
    let ascii = Theme { glyphs: Glyphs::Ascii, ..RICH };
    arcade.window.resize((64, 20));
    let has_dew = |arcade: &Arcade| {
        arcade.screen(ascii).lines().any(|row| row.contains("O>") && row.contains(". "))
    };
    assert!(has_dew(arcade.press("d").wait(1)), "the dewdrop stays until he reaches it");
    assert!(!has_dew(arcade.wait(19).expect("LEVEL 1").expect("●►")));
    arcade.wait_for("LEVEL 2").expect("SUMMER");
}

#[test]
fn dozing_machines_stir_only_in_their_last_second_and_a_half_and_have_their_own_shape() {
    let plain = Theme { colours: Colours::None, ..RICH };
    let mut arcade = ready(pacman_on(&["#cPs#A#"]));
    assert!(arcade.screen(Theme { glyphs: Glyphs::Ascii, ..plain }).contains("[E"));
    arcade.press("d").window.resize((64, 20));
    let looks: Vec<bool> = (0..300)
        .map(|_| arcade.wait(1).screen(Theme { glyphs: Glyphs::Ascii, ..plain }).contains("zZ"))
        .collect();
    assert!(looks[..210].iter().all(|&is_blue| is_blue));
    assert!(!looks[212..].contains(&true) && arcade.shows("!!"));
}

#[test]
fn awake_machines_are_red_at_every_depth() {
    let mut arcade = ready(pacman());
    arcade.wait(1);
    let ink = |colours, symbol: &str| {
        let buffer = arcade.window.draw(Theme { colours, ..RICH }).cells;
        let cell = buffer.content.iter().find(|cell| cell.symbol() == symbol).unwrap();
        (cell.fg, cell.bg)
    };
    let grounds = |colours| ["[", "8", "x"].map(|symbol| ink(colours, symbol).1);
    assert_eq!(grounds(Colours::Indexed), [Color::Indexed(196); 3]);
    assert_eq!(grounds(Colours::Basic), [Color::Indexed(9); 3]);
    assert_eq!(grounds(Colours::None), [Color::Reset; 3]);
}

#[test]
fn a_maze_larger_than_the_window_scrolls_with_him() {
    let map = format!("#{}s#\n", "c".repeat(60)).repeat(40) + &format!("#P{}#", " ".repeat(60));
    let mut arcade = ready(pacman_on(&[&map]));
    arcade.press("d");
    assert!(!arcade.wait(1).shows("• **"));
    for _ in 0..64 {
        assert!(arcade.wait(9).screen(Theme { glyphs: Glyphs::Ascii, ..RICH }).contains("O>"));
    }
    assert!(arcade.shows("• **"));
}

#[test]
fn the_bar_of_bloom_is_full_only_at_the_last() {
    let mut arcade = ready(pacman_on(&[&format!("#P{} c#", "c".repeat(20))]));
    arcade.press("d").wait_for("SCORE 200").expect("BLOOM ■■■■■■■■·");
    arcade.wait_for("SCORE 210").expect("BLOOM ■■■■■■■■■");
}

//! Every screen at two sizes. After a change to the look: `INSTA_UPDATE=always cargo test -p tui-frontend`.

use super::*;

fn autopilot() -> Arcade {
    let mut arcade = Arcade::new(pacman_with(pacman_core::Config::garden(), true));
    arcade.wait(620);
    arcade
}

fn kart() -> Start {
    let picks = Picks { racers: [Some(0), None], items: true, seed: Some(5) };
    Start::Kart { roster: kart_core::Roster::toys(), picks }
}

/// Calls `look` on each screen.
pub fn every_screen(mut look: impl FnMut(&str, &mut Arcade)) {
    look("main_menu", &mut Arcade::new(Start::Menu));
    let mut arcade = Arcade::new(Start::Menu);
    arcade.open("Help");
    for page in ["garden", "machines", "endless", "tiptoe", "derby", "snake", "friends", "arcade"] {
        look(&format!("instructions_{page}"), &mut arcade);
        arcade.press("d");
    }
    look("pacman_ready", &mut Arcade::new(pacman()));
    look("pacman_playing", &mut autopilot());
    look("pacman_paused", autopilot().press("p"));
    look("pacman_won", Arcade::new(pacman_on(&["####\n#Pc#\n####"])).press("d").skip_name());
    arcade.restart(pacman()).press("a").wait_for("What is your name?");
    look("name", arcade.press("Ana"));
    look("pacman_game_over", arcade.press("\n"));
    look("share", arcade.press("c"));
    look("scores", arcade.open("Scores"));
    look("snake_waiting", arcade.restart(snake()));
    look("snake_playing", arcade.press("w").wait(30));
    look("saved_games", arcade.open("Saved"));
    look("saved_games_delete", arcade.press("x"));
    look("snake_result", arcade.press("^\np").wait_for("CAUGHT"));
    look("kart_picker", arcade.restart(kart()).press("ss"));
    look("kart_grid", arcade.press("\n"));
    look("kart_round", arcade.press("\n\n\n\n\n").wait(50));
    look("kart_result", arcade.press("\n\n\n\n\n"));
    let friend =
        game_of(&pacman_core::Config::daily_garden(20270115), 20270115, Some(Direction::Right));
    let kept = arcade_app::Label { is_kept: true, ..arcade_app::Label::of(&friend).unwrap() };
    let file = arcade.folder.path().join("data").join(kept.file_name(0));
    std::fs::write(file, named("Bo", friend).to_ron().unwrap()).unwrap();
    look("daily", arcade.open("Daily"));
    look("pacman_endless", arcade.press("\na").wait(200));
    look("race", arcade.restart(Start::Race(golden("pacman-won.ron"))).press("d").wait(200));
    look("duel", arcade.restart(duel()).press("a").wait(200));
    look("snake_stages", arcade.open("Edges").open("Stages").press("w").wait(30));
    look("cup_entrance", arcade.open("Cup"));
    look("cup", arcade.press("\ns\n"));
    look(
        "invitation",
        arcade.restart(Start::Menu).paste(&golden("garden-daily.ron").to_code().unwrap()),
    );
    look("path", arcade.open("Path").press("\nddssd").wait(60).press("^"));
    look("puzzle", arcade.press("sssddd\nwt").wait(20));
    look("puzzle_caught", arcade.press("a").wait(60));
    look("puzzle_solved", arcade.open("Path").press("a\nddssd").wait(60));
    look("calendar", arcade.restart(Start::Menu).press("ds\ns\n"));
    let golden_level = arcade_replay::SharedLevel::from(puzzle_core::Puzzle::daily(20270104))
        .with_title("Monday")
        .to_code();
    look("editor_garden", arcade.open("Maps").press("s\n").press("..\nwi").wait(3));
    look("editor_menu", arcade.press("e"));
    let half_made = Start::Edit { file: None, text: "puzzle\nP.#o.\n.M..@\n..>..".into() };
    look("editor_puzzle", arcade.restart(half_made).wait(3));
    look("level", arcade.restart(Start::Menu).paste(&golden_level));
    look(
        "way_out",
        arcade
            .restart(Start::Replay(golden("pacman-lost.ron")))
            .press("ddddddddd")
            .wait(200)
            .press("sss\n"),
    );
    look(
        "snake_way_out",
        arcade
            .restart(Start::Replay(golden("snake-caught.ron")))
            .press(&"d".repeat(14))
            .press("ss\n"),
    );
    look("own_maps", arcade.open("Maps"));
    look("settings", arcade.open("Settings").press("ssss"));
    look("replay", arcade.restart(Start::Replay(golden("snake-caught.ron"))).press("ddddd."));
}

#[test]
fn each_screen_looks_as_it_did() {
    every_screen(|name, arcade| {
        for (width, height) in [(120, 40), (80, 24)] {
            arcade.window.resize((width, height));
            // Some screens name the data folder.
            let screen = arcade.picture();
            let lines = screen.lines().filter(|line| {
                !line.contains("Saved in ") && (name != "own_maps" || !line.contains('/'))
            });
            insta::assert_snapshot!(
                format!("{name}_{width}x{height}"),
                lines.collect::<Vec<_>>().join("\n")
            );
        }
    });
    for (width, height) in [(40, 10), (8, 3)] {
        let mut arcade = Arcade::new(Start::Menu);
        arcade.window.resize((width, height));
        insta::assert_snapshot!(format!("too_small_{width}x{height}"), arcade.screen(RICH));
    }
}

/// A screen that the tour leaves out would go unchecked.
#[test]
fn the_tour_has_the_layout_of_all_that_the_menu_leads_to() {
    let mut seen = Vec::new();
    every_screen(|_, arcade| seen.push(arcade.window.app.view().layout));
    let mut arcade = Arcade::new(Start::Menu);
    for entry in arcade.window.app.view().lists.into_iter().flat_map(|list| list.entries) {
        let view = arcade.open(&entry.label).window.app.view();
        let is_quit = view.title.is_empty();
        assert!(is_quit || seen.contains(&view.layout), "{} is not in the tour", view.title);
    }
}

#[test]
fn each_screen_shows_all_its_keys_in_the_smallest_window_and_q_quits() {
    every_screen(|name, arcade| {
        arcade.window.resize(crate::layout::MIN_SIZE);
        // There a q is a letter.
        assert_eq!(arcade.shows("q quit"), name != "name", "{}", arcade.screen(RICH));
    });
    for entry in ["Play", "Stages", "Race", "Help", "Scores"] {
        assert!(Arcade::new(Start::Menu).open(entry).press("q").window.app.has_quit());
    }
    assert!(Arcade::new(Start::Menu).press("q").window.app.has_quit());
}

#[test]
fn with_ascii_each_screen_is_ascii() {
    every_screen(|name, arcade| {
        for size in [(200, 55), (80, 24)] {
            arcade.window.resize(size);
            let screen = arcade.screen(Theme { glyphs: Glyphs::Ascii, ..RICH });
            assert!(screen.is_ascii(), "{name}:\n{screen}");
        }
    });
}

#[test]
fn on_the_linux_console_each_screen_has_only_what_its_fonts_have() {
    every_screen(|name, arcade| {
        arcade.window.resize((160, 50));
        let screen =
            arcade.screen(Theme { glyphs: Glyphs::Console, colours: Colours::Basic, ..RICH });
        let is_known =
            |glyph: char| glyph.is_ascii() || "─│┌┐└┘═║╔╗╚╝╠╣╦╩╬█░▒■·←↑→↓".contains(glyph);
        assert!(screen.chars().all(is_known), "{name}:\n{screen}");
    });
}

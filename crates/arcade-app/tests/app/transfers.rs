//! Exports and imports.

use arcade_app::{Errand, Export};
use arcade_text::TextFile;

use super::*;

fn export(arcade: &Arcade) -> String {
    String::from_utf8(arcade.reports().export().finish().unwrap().bytes).unwrap()
}

/// What it says of it.
fn import(arcade: &Arcade, text: &str) -> String {
    let file = TextFile::read("export", Ok(text.as_bytes()), "export", usize::MAX >> 1).unwrap();
    let imported =
        arcade.reports().import(Export::parse(&file).unwrap().unwrap(), |it| it.finish());
    let problems = imported.problems.iter().map(ToString::to_string);
    imported.sentences().into_iter().chain(problems).collect::<Vec<_>>().join("\n")
}

/// It has a map called `mine`, and a game that was won on it.
fn with_own_map(mut arcade: Arcade, map: &str) -> Arcade {
    arcade.drop_file("mine.txt", map).press("\nd").skip_name().restart(Start::Menu);
    arcade
}

fn titles(arcade: &Arcade) -> Vec<String> {
    let tables = arcade.high_scores().tables;
    let mut titles: Vec<_> = tables.iter().map(|it| arcade.reports().title(&it[0].game)).collect();
    titles.sort();
    titles
}

#[test]
fn importing_twice_or_back_and_forth_changes_nothing() {
    let home = with_own_map(Arcade::new(Start::Menu), "#Pc#");
    let phone = with_own_map(Arcade::in_a_browser(), "#Pcc#");
    assert_eq!(import(&home, &export(&phone)), "Added: 1 game, 1 map.");
    let again = "Added: 1 game, 1 map.\nHere already: 1 game, 1 map.";
    assert_eq!(import(&phone, &export(&home)), again);
    let before = [&home, &phone].map(|it| it.shelf.everything());
    for (to, from) in [(&home, &phone), (&phone, &home), (&home, &home), (&home, &phone)] {
        assert_eq!(import(to, &export(from)), "Added: nothing.\nHere already: 2 games, 2 maps.");
    }
    assert_eq!([&home, &phone].map(|it| it.shelf.everything()), before);
    for arcade in [home, phone] {
        let title = |map| format!("{} (normal, {map})", Mode::Classic.title());
        assert_eq!(titles(&arcade), [title("mine 2"), title("mine")]);
        assert_eq!(arcade.owners(), [Owner::Player; 2]);
    }
}

#[test]
fn a_game_that_was_finished_elsewhere_does_not_come_back_under_continue() {
    let (mut home, mut phone) = (Arcade::new(pacman()), Arcade::in_a_browser());
    let unfinished = export(home.press("a").wait(130).restart(Start::Menu));
    import(&phone, &unfinished);
    phone.open("Continue").press("p").wait(20_000).expect("your name");
    assert_eq!(import(&phone, &unfinished), "Added: nothing.\nHere already: 1 game.");
    import(&home, &export(&phone));
    for mut arcade in [home, phone] {
        assert!(!arcade.restart(Start::Menu).shows("Continue"));
        assert_eq!(arcade.stored().result().status, Status::Lost);
    }
}

#[test]
fn keys_that_do_not_clash_are_taken_and_the_others_are_named() {
    let (mut home, mut phone) = (Arcade::new(Start::Menu), Arcade::in_a_browser());
    home.open("Settings").tap("Key: left").press("y").tap("Key: pause").press("o");
    phone.open("Settings").tap("Key: left").press("u").tap("Key: mute").press("z");
    let said = "Added: the keys for `pause`.\n\
                Left out, since you have set them otherwise: the keys for `left`.";
    assert_eq!(import(&phone, &export(&home)), said);
    phone.open("Settings").expect("u ← a h 4").expect("o p").expect("z m");
}

#[test]
fn a_damaged_game_is_left_out_and_the_intact_export_mends_one_that_is_stored() {
    let home = with_own_map(Arcade::new(Start::Menu), "#Pc#");
    let (intact, code) = (export(&home), home.stored().to_code().unwrap());
    let phone = Arcade::in_a_browser();
    let said = import(&phone, &intact.replace(&code, &code[..code.len() - 5]));
    assert!(said.starts_with("Added: 1 map") && said.contains("cut short"), "{said}");
    assert!(phone.files().is_empty());

    import(&phone, &intact);
    phone.shelf.put(&phone.files()[0], &code[..code.len() - 5]);
    assert!(import(&phone, &intact).starts_with("Added: 1 game."));
    assert_eq!(phone.stored(), home.stored());
}

#[test]
fn the_first_releases_export_and_storage_open_whole_with_their_owners() {
    let imported = Arcade::new(Start::Menu);
    import(&imported, &golden_text("browser-1.export.json"));
    let stored = Arcade::in_a_browser();
    let entries: serde_json::Map<_, _> =
        serde_json::from_str(&golden_text("browser-1.storage.json")).unwrap();
    for (key, text) in entries {
        stored.shelf.put(key.trim_start_matches("step-arcade/"), text.as_str().unwrap());
    }
    for mut arcade in [imported, stored] {
        assert_eq!(arcade.owners(), [Owner::Player, Owner::Friend]);
        arcade.open("Scores").expect("(normal, Corridor)").expect("you (Inês 李)");
        arcade.open("Continue").expect("SCORE 100");
    }
}

#[test]
fn the_page_imports_a_dropped_export_and_exports_what_another_tab_has_set() {
    let mut phone = Arcade::in_a_browser();
    phone
        .other()
        .drop_file("a.json", &golden_text("browser-1.export.json"))
        .expect("3 games, 1 map");
    phone.app.act(Action::Export);
    let [Errand::Download { bytes, .. }] = &phone.app.take_errands()[..] else { panic!() };
    assert!(str::from_utf8(bytes).unwrap().contains("Inês 李"));
}

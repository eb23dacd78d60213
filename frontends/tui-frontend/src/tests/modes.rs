//! Endless, own maps, Snake in stages, and races in a row.

use std::fs;

use arcade_art::sound::pacman as sounds;
use arcade_replay::Status;
use pacman_core::{Config, Maze};

use super::*;

#[test]
fn each_mode_starts_from_the_menu_and_is_continued_under_its_name() {
    for (entry, heading, title) in [
        ("Endless Pac-Man", "ENDLESS PAC-MAN", "Endless Pac-Man (normal)"),
        ("Daily Pac-Man", "DAILY PAC-MAN", "Daily Pac-Man"),
        ("Snake in Stages", "SNAKE IN STAGES", "Snake in Stages (walls)"),
    ] {
        let mut arcade = Arcade::new(Start::Menu);
        let keys = if entry.contains("Daily") { "\n\na" } else { "\na" };
        arcade.go_to(entry).press(keys).expect(heading).wait(if entry.contains("Snake") {
            2
        } else {
            130
        });
        arcade.restart(Start::Menu).expect(title).press("\n").expect("PAUSED").expect(heading);
    }
}

#[test]
fn the_golden_games_of_the_modes_are_watched_with_their_sounds_and_verdicts() {
    let mut arcade = Arcade::new(Start::Replay(golden("pacman-endless.ron")));
    let heard = arcade.wait(20_000).press("$").expect("GAME OVER").window.app.take_sounds();
    assert!(
        [sounds::FRUIT_APPEARS, sounds::FRUIT_EATEN, sounds::EXTRA_LIFE]
            .iter()
            .all(|it| heard.contains(it))
    );
    arcade
        .restart(Start::Replay(golden("pacman-daily.ron")))
        .expect("DAILY PAC-MAN")
        .expect("seed 20261225");
    arcade
        .restart(Start::Replay(golden("snake-outlasted.ron")))
        .press("$")
        .expect("OUTLASTED! YOU WIN");
}

#[test]
fn own_maps_are_picked_from_the_menu_and_tables_call_them_by_name() {
    let mut arcade = Arcade::new(Start::Menu);
    let folder = arcade.folder.path().join("data/maps");
    arcade.go_to("Own Maps").press("\n").expect("No maps yet");
    fs::write(folder.join("Broken.txt"), "#Px#").unwrap();
    fs::write(folder.join("café.lay"), "%P.%").unwrap();
    arcade
        .press("^")
        .expect("► Own Maps")
        .press("\n\n")
        .expect("Broken.txt: unknown character 'x'");
    arcade.press("s\nd").wait_for("YOU WIN!");
    assert_eq!(arcade.stored().result().status, Status::Won);

    fs::write(folder.join("café.lay"), "%P..%").unwrap();
    arcade.restart(Start::Menu).go_to("Own Maps").press("\nsd\nd").expect("ENDLESS").wait(101);
    arcade.restart(Start::Menu).expect("Endless Pac-Man (normal, café 2)");
    arcade.open("High Scores").expect("Pac-Man (normal, café)");

    // A game from before it was put in the folder.
    let maze = Maze::generate(23, 19, 1).unwrap().to_string();
    fs::write(folder.join("old.txt"), &maze).unwrap();
    arcade
        .restart(pacman_on(&[&maze]))
        .press("a")
        .wait(130)
        .open("Saved Games")
        .expect("(normal, old)");
}

#[test]
fn with_both_racers_named_the_race_starts_and_races_in_a_row_keep_a_tally() {
    let mut arcade =
        Arcade::new(kart_with(Picks { racers: [Some(0), Some(3)], ..Picks::default() }));
    let race = "\n".repeat(10);
    arcade.expect("On the grid").press(&race);
    let winner = ["Mario wins", "Bowser wins", "A draw"].map(|words| u8::from(arcade.shows(words)));
    let tally = |races: u8| {
        let [first, second, draws] = winner.map(|wins| wins * races);
        format!("Wins: Mario {first}, Bowser {second}, drawn {draws}")
    };
    // Every race here has the same seed.
    arcade.press("n").expect(&tally(1)).press(&race).expect(&tally(2));
    arcade.press("r").wait(500).expect(&tally(2)).press("^").expect("Pick racer 2");
}

#[test]
fn tables_of_different_configs_have_different_titles() {
    let endless = Config::endless();
    let mut quick = endless.periods();
    quick.pacman = 5;
    let mut arcade = Arcade::new(Start::Menu);
    for config in [
        endless.clone().with_lives(9).unwrap(),
        endless.clone().with_start_level(3).unwrap(),
        endless.clone().with_periods(quick).unwrap(),
        endless,
    ] {
        arcade.store(&game_of(&config, 1, None));
    }
    let tables = arcade_app::high_scores(&host(arcade.folder.path())).tables;
    let titles: std::collections::BTreeSet<_> = tables.into_iter().map(|it| it.title).collect();
    assert!(
        titles.len() == 4 && titles.contains("Endless Pac-Man (normal, 9 lives)"),
        "{titles:?}"
    );
    arcade.open("High Scores").expect("of 4");
}

//! Endless, own maps, Snake in stages, and races in a row.

use std::collections::BTreeSet;

use arcade_app::Game;
use arcade_art::sound::pacman as sounds;
use pacman_core::Maze;

use arcade_app::Variant;

use super::*;

#[test]
fn each_mode_with_a_clock_starts_from_the_menu_and_is_continued_under_its_name() {
    for &mode in
        Mode::ALL.iter().filter(|it| [Game::Garden, Game::Snake].contains(&it.about().game))
    {
        let (mut arcade, heading) = (Arcade::new(Start::Menu), mode.title().to_uppercase());
        arcade.open_mode(mode).press(if mode == Mode::Daily { "\n" } else { "" }).expect(&heading);
        arcade
            .press("a")
            .wait(if mode.about().game == Game::Snake { 2 } else { 260 })
            .restart(Start::Menu);
        assert_eq!(verified(&arcade.stored()).variant.mode, mode);
        assert!(arcade.selected().note.contains(&mode.title()));
        arcade.tap("Continue").expect("PAUSED").expect(&heading);
    }
}

#[test]
fn the_golden_games_of_the_modes_are_watched_with_their_sounds_and_verdicts() {
    let mut arcade = Arcade::new(Start::Replay(golden("pacman-endless.ron")));
    let heard = arcade.wait(20_000).press("$").expect("GAME OVER").app.take_sounds();
    assert!([sounds::GLINT, sounds::FOUND, sounds::EXTRA_LIFE].iter().all(|it| heard.contains(it)));
    arcade
        .restart(Start::Replay(golden("pacman-daily.ron")))
        .expect(&Mode::Daily.title().to_uppercase())
        .expect("seed 20261225");
    arcade
        .restart(Start::Replay(golden("snake-outlasted.ron")))
        .press("$")
        .expect("OUTLASTED! YOU WIN");
}

#[test]
fn own_maps_are_picked_from_the_menu_and_tables_call_them_by_name() {
    let mut arcade = Arcade::new(Start::Menu);
    let shelf = arcade.shelf.clone();
    arcade.go_to("Maps").press("\n").expect("New, from an empty board");
    shelf.put("maps/Broken.txt", "#Px#");
    shelf.put("maps/café.lay", "%P.%");
    arcade.press("^").press("\n\n").expect("Broken.txt: unknown character 'x'");
    arcade.press("s\nd").wait_for("YOU WIN!");
    assert_eq!(arcade.stored().result().status, Status::Won);

    shelf.put("maps/café.lay", "%P..%");
    arcade.restart(Start::Menu).go_to("Maps").press("\nsd\nd").expect("ENDLESS").wait(101);
    arcade.restart(Start::Menu).expect("(normal, café 2)");
    arcade.open("Scores").expect("(normal, café)");

    // A game from before it was put in the folder.
    let maze = Maze::generate(23, 19, 1).unwrap().to_string();
    shelf.put("maps/old.txt", &maze);
    arcade.restart(pacman_on(&[&maze])).press("a").wait(130).open("Saved").expect("(normal, old)");
}

#[test]
fn with_both_racers_named_the_race_starts_and_races_in_a_row_keep_a_tally() {
    let mut arcade =
        Arcade::new(kart_with(Picks { racers: [Some(0), Some(3)], ..Picks::default() }));
    let race = "\n".repeat(10);
    arcade.expect("All wound up").press(&race);
    let winner = ["Mario wins", "Bowser wins", "A draw"].map(|words| u8::from(arcade.shows(words)));
    let tally = |races: u8| {
        let [first, second, draws] = winner.map(|wins| wins * races);
        format!("Wins: Mario {first}, Bowser {second}, drawn {draws}")
    };
    // Every race here has the same seed.
    arcade.press("n").expect(&tally(1)).press(&race).expect(&tally(2));
    arcade.press("r").wait(500).expect(&tally(2)).press("^").expect("Pick toy 2");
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
    let title = |rows: Vec<arcade_app::Row>| arcade.reports().title(&rows[0].game);
    let titles: BTreeSet<_> = arcade.high_scores().tables.into_iter().map(title).collect();
    assert!(titles.len() == 4 && titles.iter().any(|it| it.contains("9 lives")), "{titles:?}");
    arcade.open("Scores").expect("of 4");
}

#[test]
fn our_levels_with_fewer_chasers_are_still_ours_and_have_a_title_and_an_id_of_their_own() {
    let without = |config: Config, letters: &[char]| {
        let thinned = config.levels().iter().map(|it| it.to_string().replace(letters, " "));
        config.clone().with_levels(thinned.map(|it| it.parse().unwrap()).collect()).unwrap()
    };
    let variants = [
        (Config::default(), "classic, normal, earlier levels"),
        (
            without(Config::default(), &['B', 'C', 'D']),
            "classic, normal, 1 machine, earlier levels",
        ),
        (Config::garden(), "classic, normal"),
        (without(Config::garden(), &['A', 'B', 'C', 'D']), "classic, normal, 0 machines"),
        (without(Config::garden(), &['D']), "classic, normal, 3 machines"),
        (without(Config::endless_garden(), &['C', 'D']), "Endless, normal, 2 machines"),
        // No environment makes these.
        (without(Config::garden(), &['A']), "classic, normal, 2 own maps, 3 machines"),
        (without(Config::garden(), &['D', 's']), "classic, normal, 2 own maps, 3 machines"),
    ]
    .map(|(config, rules)| (Variant::of(AnyConfig::Pacman(config), 0), rules));
    variants.iter().for_each(|(variant, rules)| assert_eq!(variant.rules(), *rules));
    for name in [|it: &Variant| it.title(|_| None), |it: &Variant| it.board_id().unwrap()] {
        let names =
            std::collections::HashSet::<_>::from_iter(variants.iter().map(|it| name(&it.0)));
        assert_eq!(names.len(), variants.len());
    }
    let harder = Config::garden().with_difficulty(pacman_core::Difficulty::Hard);
    assert_eq!(Variant::of(AnyConfig::Pacman(harder), 9).board_id(), variants[2].0.board_id());
}

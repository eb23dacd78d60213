use std::fs;

use arcade_replay::Status;

use super::*;

/// Finishes a game on a map where he eats the pellets on one side, and is then caught three times.
fn finish(arcade: &mut Arcade, key: &str) {
    arcade.restart(pacman_on(&["#ccPc   c A#"])).press(key).wait_for("GAME OVER");
}

/// The same game with another date.
fn played_at(game: &AnyRecording, now: u64) -> AnyRecording {
    let AnyRecording::Pacman(recording) = game else { panic!("not Pac-Man") };
    arcade_replay::Recorder::resume(recording).unwrap().recording(now).into()
}

/// A game of 30 points, paused and saved.
fn paused() -> Arcade {
    let mut arcade = Arcade::new(pacman());
    arcade.press("a").wait_for("SCORE 30").press("p");
    arcade
}

#[test]
fn continue_resumes_paused_on_that_very_tick() {
    let mut unbroken = Arcade::new(pacman());
    unbroken.press("a").wait(99 + 200);

    let mut arcade = Arcade::new(pacman());
    arcade
        .press("a")
        .wait(99 + 123)
        .restart(Start::Menu)
        .expect("► Continue")
        .press("\n")
        .expect("PAUSED");
    assert_eq!(arcade.wait(50).pacman().steps(), 123);
    assert_eq!(arcade.press("p").wait(29 + 77).pacman(), unbroken.pacman());
}

#[test]
fn a_lost_life_and_a_cleared_level_are_saved_at_once() {
    let mut arcade = Arcade::new(pacman_on(&["#Pc#", "#cP A#"]));
    arcade.press("d").wait(101);
    assert_eq!(
        (arcade.stored().result().status, arcade.stored().result().steps),
        (Status::Unfinished, 1)
    );
    arcade.wait_for("LEVEL 2").wait(150);
    let AnyRecording::Pacman(recording) = arcade.stored() else { panic!("not Pac-Man") };
    assert_eq!(recording.verify().unwrap().lives(), 2);
}

#[test]
fn starting_another_game_keeps_the_saved_one() {
    let mut arcade = Arcade::new(pacman());
    arcade
        .press("a")
        .wait(120)
        .restart(snake())
        .press("w")
        .wait(1)
        .restart(pacman())
        .press("d")
        .wait(150)
        .restart(Start::Menu);
    assert_eq!(arcade.files().len(), 3);
    arcade
        .go_to("Saved Games")
        .press("\n")
        .expect("30 points: Pac-Man (normal)")
        .expect("4 points: Reversed Snake (walls)");
    assert_eq!(arcade.press("x").expect("for good?").press("xx\n").files().len(), 3);
    assert_eq!(arcade.press("xs\n").files().len(), 2);
}

#[test]
fn scores_are_ranked_and_the_end_screen_says_when_the_best_fell() {
    let mut arcade = Arcade::new(Start::Menu);
    finish(&mut arcade, "a");
    let first = arcade.expect("New high score!").stored().result().score;
    finish(&mut arcade, "w");
    assert!(!arcade.expect(&format!("BEST  {first}")).shows("New high score!"));
    arcade
        .open("High Scores")
        .expect("unnamed 12x1 map")
        .expect(&format!(" 1  you {first:>7}      1  lost    2027-01-15 08:00"));
    arcade
        .expect(" 2  you       0 ")
        .press("\n$")
        .expect("REPLAY")
        .expect(&format!("Score {first}"))
        .press("^")
        .expect("HIGH SCORES");
}

#[test]
fn other_options_have_their_own_table_and_the_autopilot_has_none() {
    let mut arcade = Arcade::new(Start::Menu);
    finish(&mut arcade, "a");
    arcade.restart(pacman_on(&["#Pc#"])).expect("BEST  -").press("d").wait_for("YOU WIN!");
    arcade.restart(pacman_with(config_on(&["#Pcc#"]), true)).wait_for("YOU WIN!");
    assert!(!arcade.shows("New high score!"));
    arcade.open("High Scores").expect("table 1 of 2").press("a").expect("table 2 of 2");
    assert_eq!(arcade.files().len(), 3);
}

#[test]
fn of_many_scores_only_the_best_ten_are_opened() {
    let mut arcade = Arcade::new(Start::Menu);
    finish(&mut arcade, "a");
    let (folder, good) = (arcade.folder.path().join("data"), arcade.stored());
    (1..10).for_each(|now| arcade.store(&played_at(&good, now)));
    let label = Label { score: 0, ..Label::of(&good).unwrap() };
    for unique in 0..5_000 {
        fs::write(folder.join(label.file_name(unique)), "never read").unwrap();
    }
    let scores = arcade_app::high_scores(&host(arcade.folder.path()));
    assert_eq!((scores.tables[0].rows.len(), scores.problems.len()), (10, 0));
}

#[test]
fn a_bad_file_is_reported_and_left_alone_and_the_other_scores_show() {
    type Damage = fn(String) -> String;
    let cases: [(Damage, &str); 4] = [
        (|text| text[..text.len() / 2].into(), "cut short"),
        (|text| text.replace("seed: 42", "seed: 43"), "claims"),
        (|text| text.replace("format: 1", "format: 2"), "format version 2"),
        (|text| text.replace("steps: ", "steps: 99999"), "24 hours"),
    ];
    for (damage, cause) in cases {
        let mut arcade = Arcade::new(Start::Menu);
        finish(&mut arcade, "a");
        let bad = arcade.files().remove(0);
        let damaged = damage(fs::read_to_string(&bad).unwrap());
        fs::write(&bad, &damaged).unwrap();
        finish(&mut arcade, "w");
        arcade.open("High Scores").window.resize((250, 24));
        arcade
            .expect(bad.file_name().unwrap().to_str().unwrap())
            .expect(cause)
            .expect(" 1  you       0 ");
        assert_eq!(fs::read_to_string(&bad).unwrap(), damaged);
    }
}

#[test]
fn a_renamed_file_gains_no_points() {
    let mut arcade = Arcade::new(Start::Menu);
    finish(&mut arcade, "w");
    let file = arcade.files().remove(0);
    fs::rename(&file, file.to_str().unwrap().replace("_lost_0_", "_lost_9000_")).unwrap();
    finish(&mut arcade, "a");
    assert!(!arcade.open("High Scores").expect(" 2  you       0 ").shows("9000"));
}

#[test]
fn when_it_cannot_save_the_game_goes_on_and_is_saved_once_it_can() {
    let mut arcade = Arcade::new(pacman());
    let obstacle = arcade.folder.path().join("data");
    fs::write(&obstacle, "a file where the folder should be").unwrap();
    arcade
        .press("a")
        .wait(110)
        .press("p")
        .expect("Could not save")
        .press("p")
        .wait_for("SCORE 50")
        .press("pss\n");
    arcade.go_to("Pac-Man").press("\nd").wait_for("SCORE 20").press("p").expect("Could not save");
    fs::remove_file(obstacle).unwrap();
    arcade.window.app.quit();
    assert_eq!(arcade.window.app.farewell().save_problem, None);
    arcade.open("Saved Games").expect("50 points").expect("20 points");
}

#[test]
fn two_copies_that_continue_the_same_game_lose_nothing() {
    let mut arcade = Arcade::new(pacman());
    arcade.press("a").wait(120).restart(Start::Menu).press("\n");
    let mut other = arcade.other();
    [Key::Enter, Key::Char('p')].into_iter().for_each(|key| _ = other.press(key));
    (0..100).for_each(|_| other.tick());
    arcade.press("pd").wait(100).window.app.quit();
    other.quit();
    let games: Vec<AnyRecording> =
        arcade.files().iter().map(|file| read_recording(file).unwrap()).collect();
    assert!(games.len() == 2 && games[0] != games[1]);
}

#[test]
fn continue_passes_over_a_damaged_save_which_is_not_counted_as_one_to_come() {
    let mut arcade = Arcade::new(pacman());
    arcade.press("a").wait(120).restart(snake());
    let (file, newer) = (arcade.files().remove(0), "_1900000000_");
    fs::write(&file, "(").unwrap();
    fs::rename(&file, file.to_str().unwrap().replace("_1800000000_", newer)).unwrap();
    arcade
        .press("w")
        .wait(1)
        .restart(Start::Menu)
        .expect("cut short")
        .expect("4 points: Reversed Snake");
    assert!(!arcade.open("Saved Games").shows("more will show"));
}

#[test]
fn a_save_that_has_vanished_is_written_again_on_the_way_out() {
    let mut arcade = paused();
    fs::remove_dir_all(arcade.folder.path().join("data")).unwrap();
    assert!(arcade.press("q").window.app.farewell().can_continue);
    assert_eq!(arcade.stored().result().score, 30);
}

#[test]
fn after_a_failed_save_continue_goes_on_from_the_newer_game() {
    let mut arcade = paused();
    let (data, aside) = (arcade.folder.path().join("data"), arcade.folder.path().join("aside"));
    fs::rename(&data, &aside).unwrap();
    fs::write(&data, "a file where the folder should be").unwrap();
    arcade.press("p").wait_for("SCORE 60").press("p").expect("Could not save");
    fs::remove_file(&data).unwrap();
    fs::rename(&aside, &data).unwrap();
    arcade.press("ss\n").expect("60 points").press("\n").expect("SCORE 60").press("q");
    assert_eq!(arcade.stored().result().score, 60);
}

/// Another copy continues the saved game for some ticks, and quits.
fn play_on_elsewhere(arcade: &Arcade, ticks: u32) {
    let mut other = arcade.other();
    [Key::Enter, Key::Char('p')].into_iter().for_each(|key| _ = other.press(key));
    (0..ticks).for_each(|_| other.tick());
    other.quit();
}

#[test]
fn continue_follows_a_game_that_another_copy_has_played_on() {
    let mut arcade = paused();
    play_on_elsewhere(arcade.press("ss\n").expect("30 points"), 200);
    arcade.press("\n").expect("SCORE 100");
    play_on_elsewhere(&arcade, 31);
    assert!(arcade.press("q").window.app.farewell().can_continue);
    assert_eq!(arcade.files().len(), 1);

    play_on_elsewhere(arcade.restart(Start::Menu), 100_000);
    assert!(!arcade.press("\n").expect("to its end in another window").shows("Continue"));
}

#[test]
fn a_single_saved_game_can_be_deleted_with_its_copies() {
    let mut arcade = paused();
    let file = arcade.files().remove(0);
    fs::copy(&file, file.with_file_name("backup.ron")).unwrap();
    arcade.press("ss\n").go_to("Saved Games").press("\nxs\n").expect("No saved games").press("q");
    assert!(arcade.files().is_empty() && !arcade.window.app.farewell().can_continue);
}

#[test]
fn a_copy_counts_once_and_a_file_of_any_name_counts() {
    let mut arcade = Arcade::new(Start::Menu);
    finish(&mut arcade, "a");
    let (file, game) = (arcade.files().remove(0), arcade.stored());
    fs::copy(&file, file.to_str().unwrap().replace(".ron", " (1).ron")).unwrap();
    fs::copy(&file, file.with_file_name("copy.ron")).unwrap();
    fs::write(file.with_file_name("Ana.RON"), played_at(&game, 86_400).to_ron().unwrap()).unwrap();
    fs::write(file.with_file_name("racers.ron"), kart_core::Roster::default().to_ron()).unwrap();
    let scores = arcade_app::high_scores(&host(arcade.folder.path()));
    let files: Vec<_> = scores.tables[0].rows.iter().flat_map(|row| row.file.as_deref()).collect();
    assert_eq!(files, ["Ana.RON", file.file_name().unwrap().to_str().unwrap()]);
    assert!(scores.problems.is_empty());
}

#[test]
fn good_scores_show_however_many_better_ones_are_damaged() {
    let mut arcade = Arcade::new(Start::Menu);
    finish(&mut arcade, "w");
    let label = Label::of(&arcade.stored()).unwrap();
    let (better, folder) = (Label { score: 999, ..label }, arcade.folder.path().join("data"));
    (0..200).for_each(|unique| fs::write(folder.join(better.file_name(unique)), "(").unwrap());
    arcade.open("High Scores").expect(" 1  you       0 ").expect("199 more");
}

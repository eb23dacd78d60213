use super::*;

/// Finishes a game on a map where he eats the pellets on one side, and is then caught three times.
fn finish(arcade: &mut Arcade, key: &str) {
    arcade.restart(pacman_on(&["#ccPc   c A#"])).press(key).wait_for("GAME OVER");
}

/// The same game with another date.
fn played_at(game: &AnyRecording, now: u64) -> AnyRecording {
    let AnyRecording::Pacman(recording) = game else { panic!("another game") };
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
    arcade.press("a").wait(99 + 123).restart(Start::Menu).press("\n").expect("PAUSED");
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
    let AnyRecording::Pacman(recording) = arcade.stored() else { panic!("another game") };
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
        .go_to("Saved")
        .press("\n")
        .expect("30 points")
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
    assert!(!arcade.expect(&format!("BEST {first}")).shows("New high score!"));
    let rows = arcade.open("Scores").expect("unnamed 12x1 map").rows();
    assert_eq!(rows[0], ["you", &first.to_string(), "1", "lost", "2027-01-15 08:00"]);
    assert_eq!(rows[1][1], "0");
    arcade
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
    arcade.restart(pacman_on(&["#Pc#"])).expect("BEST -").press("d").wait_for("YOU WIN!");
    arcade.restart(autopilot(config_on(&["#Pcc#"]))).wait_for("YOU WIN!");
    assert!(!arcade.shows("New high score!"));
    arcade.open("Scores").expect("table 1 of 2").press("a").expect("table 2 of 2");
    assert_eq!(arcade.files().len(), 3);
}

#[test]
fn of_many_scores_only_the_best_ten_are_opened() {
    let mut arcade = Arcade::new(Start::Menu);
    finish(&mut arcade, "a");
    let good = arcade.stored();
    (1..10).for_each(|now| arcade.store(&played_at(&good, now)));
    let label = Label { score: 0, ..Label::of(&good).unwrap() };
    for unique in 0..5_000 {
        arcade.shelf.put(&label.file_name(unique), "never read");
    }
    let scores = arcade.high_scores();
    assert_eq!((scores.tables[0].len(), scores.problems.len()), (10, 0));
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
        let damaged = damage(arcade.shelf.text(&bad));
        arcade.shelf.put(&bad, &damaged);
        finish(&mut arcade, "w");
        assert_eq!(arcade.open("Scores").expect(&bad).expect(cause).rows()[0][1], "0");
        assert_eq!(arcade.shelf.text(&bad), damaged);
    }
}

#[test]
fn a_renamed_file_gains_no_points() {
    let mut arcade = Arcade::new(Start::Menu);
    finish(&mut arcade, "w");
    let file = arcade.files().remove(0);
    arcade.shelf.rename(&file, &file.replace("_lost_0_", "_lost_9000_"));
    finish(&mut arcade, "a");
    assert_eq!(arcade.open("Scores").rows()[1][1], "0");
}

#[test]
fn when_it_cannot_save_the_game_goes_on_and_is_saved_once_it_can() {
    let mut arcade = Arcade::new(pacman());
    arcade.shelf.is_full.set(true);
    arcade
        .press("a")
        .wait(110)
        .press("p")
        .expect("Could not save")
        .press("p")
        .wait_for("SCORE 50")
        .press("pss\n");
    arcade.tap("Play").press("a").wait_for("SCORE 20").press("p").expect("Could not save");
    arcade.press("m").shelf.is_full.set(false);
    arcade.app.refresh();
    assert_eq!(arcade.app.farewell().save_problem, None);
    arcade.other().expect("unmute").tap("Saved").expect("50 points").expect("20 points");
}

#[test]
fn two_copies_that_continue_the_same_game_lose_nothing() {
    let mut arcade = Arcade::new(pacman());
    arcade.press("a").wait(120).restart(Start::Menu).press("\n");
    let mut other = arcade.other();
    other.press("\np").wait(100);
    arcade.press("pd").wait(100).app.quit();
    other.app.quit();
    let games: Vec<_> =
        arcade.files().iter().map(|it| read(&arcade.shelf.text(it)).recording).collect();
    assert!(games.len() == 2 && games[0] != games[1]);
}

#[test]
fn continue_passes_over_a_damaged_save_which_is_not_counted_as_one_to_come() {
    let mut arcade = Arcade::new(pacman());
    arcade.press("a").wait(120).restart(snake());
    let (file, newer) = (arcade.files().remove(0), "_1900000000_");
    arcade.shelf.put(&file, "(");
    arcade.shelf.rename(&file, &file.replace("_1800000000_", newer));
    arcade
        .press("w")
        .wait(1)
        .restart(Start::Menu)
        .expect("cut short")
        .expect("4 points: Reversed Snake");
    assert!(!arcade.open("Saved").shows("more will show"));
}

#[test]
fn a_save_that_has_vanished_is_written_again_on_the_way_out() {
    let mut arcade = paused();
    arcade.shelf.remove(&arcade.files()[0]).unwrap();
    assert!(arcade.press("q").app.farewell().can_continue);
    assert_eq!(arcade.stored().result().score, 30);
}

#[test]
fn after_a_failed_save_continue_goes_on_from_the_newer_game() {
    let mut arcade = paused();
    arcade.shelf.is_full.set(true);
    arcade.press("p").wait_for("SCORE 60").press("p").expect("Could not save");
    arcade
        .press("ss\n")
        .expect("60 points")
        .press("\n")
        .expect("SCORE 60")
        .shelf
        .is_full
        .set(false);
    arcade.press("q");
    assert_eq!(arcade.stored().result().score, 60);
}

/// Another copy continues the saved game for some ticks, and quits.
fn play_on_elsewhere(arcade: &Arcade, ticks: u32) {
    arcade.other().press("\np").wait(ticks).app.quit();
}

#[test]
fn continue_follows_a_game_that_another_copy_has_played_on() {
    let mut arcade = paused();
    play_on_elsewhere(arcade.press("ss\n").expect("30 points"), 200);
    arcade.press("\n").expect("SCORE 100");
    play_on_elsewhere(&arcade, 31);
    assert!(arcade.press("q").app.farewell().can_continue);
    assert_eq!(arcade.files().len(), 1);

    play_on_elsewhere(arcade.restart(Start::Menu), 100_000);
    assert!(!arcade.press("\n").expect("to its end in another window").shows("Continue"));
}

#[test]
fn a_single_saved_game_can_be_deleted_with_its_copies() {
    let mut arcade = paused();
    let file = arcade.files().remove(0);
    arcade.shelf.put("backup.ron", &arcade.shelf.text(&file));
    arcade.press("ss\n").go_to("Saved").press("\nxs\n").expect("No saved games").press("q");
    assert!(arcade.files().is_empty() && !arcade.app.farewell().can_continue);
}

#[test]
fn a_copy_counts_once_and_a_file_of_any_name_counts() {
    let mut arcade = Arcade::new(Start::Menu);
    finish(&mut arcade, "a");
    let (file, game) = (arcade.files().remove(0), arcade.stored());
    arcade.shelf.put(&file.replace(".ron", " (1).ron"), &arcade.shelf.text(&file));
    arcade.shelf.put("copy.ron", &arcade.shelf.text(&file));
    arcade.shelf.put("Ana.RON", &played_at(&game, 86_400).to_ron().unwrap());
    arcade.shelf.put("racers.ron", r#"[(name: "Rex", speed: 1, handling: 2, power: 3)]"#);
    let scores = arcade.high_scores();
    let files: Vec<_> = scores.tables[0].iter().flat_map(|row| row.file.as_deref()).collect();
    assert_eq!(files, ["Ana.RON", &file]);
    assert!(scores.problems.is_empty());
}

#[test]
fn good_scores_show_however_many_better_ones_are_damaged() {
    let mut arcade = Arcade::new(Start::Menu);
    finish(&mut arcade, "w");
    let label = Label::of(&arcade.stored()).unwrap();
    let better = Label { score: 999, ..label };
    (0..200).for_each(|unique| arcade.shelf.put(&better.file_name(unique), "("));
    assert_eq!(arcade.open("Scores").expect("199 more").rows()[0][1], "0");
}

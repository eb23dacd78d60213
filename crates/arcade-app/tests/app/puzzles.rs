//! Tiptoe's screens.

use arcade_app::Day;
use arcade_art::Poster;
use puzzle_core::{Puzzle, State, Verdict, solve};

use super::arcade::SLOWNESS;
use super::*;

/// Down, and round by the bottom row.
const LANE: &str = "puzzle\nP.#M\n.#o.\n....";
/// Two steps right solve it, and down leads into a corner that the clippers close.
const CORNER: &str = "puzzle\nC.P.o\n##.##\n##.##";

fn own(text: &str) -> Start {
    Start::Puzzle { puzzle: text.parse().unwrap(), name: "mine".into() }
}

fn today() -> Puzzle {
    Puzzle::daily(Day::at(NOW.get()).seed())
}

fn solution(puzzle: &Puzzle) -> Vec<Option<Direction>> {
    let Verdict::Solvable(moves) = solve(&State::new(puzzle, 0), 10_000) else { panic!() };
    moves
}

fn keys(puzzle: &Puzzle) -> String {
    solution(puzzle).into_iter().map(|input| input.map_or("\n", key_for)).collect()
}

fn friends_game(puzzle: &Puzzle, seed: u64) -> AnyRecording {
    let mut game = Recorder::<State>::new(puzzle, seed, PlayedBy::Player);
    solution(puzzle).into_iter().for_each(|input| _ = game.step(input));
    named("Ana", game.recording(NOW.get()).into())
}

fn marks(arcade: &Arcade) -> Vec<Option<Poster>> {
    arcade.app.view().lists[0].entries.iter().map(|entry| entry.picture).collect()
}

#[test]
fn nothing_moves_until_he_does_and_a_blocked_step_is_free() {
    let mut arcade = Arcade::new(own(LANE));
    assert!(!arcade.app.is_moving());
    arcade.expect("PAR 5").expect("Rumble charges").press("wa").expect("MOVES 0");
    arcade.press("s\n").expect("MOVES 2").wait(60);
    assert!(!arcade.app.is_moving());
}

#[test]
fn undo_redo_and_restart_are_free() {
    let mut arcade = Arcade::new(own(LANE));
    arcade.press("ssdzz").expect("MOVES 1").press("y").expect("MOVES 2");
    arcade.press("n").expect("MOVES 0").press("yyyy").expect("MOVES 3");
    arcade
        .press("zwy")
        .expect("MOVES 3")
        .press("ss")
        .press("nssddw")
        .wait_for("5 moves, par 5, no hints");
}

#[test]
fn a_tap_on_the_next_tile_is_a_step_and_on_pip_a_wait() {
    let mut arcade = Arcade::new(own(LANE));
    for (place, moves) in [((0.9, 0.9), 0), ((0.1, 0.5), 1), ((0.1, 0.5), 2), ((-0.1, 0.5), 2)] {
        arcade.app.touch(place, false);
        arcade.expect(&format!("MOVES {moves}"));
    }
}

#[test]
fn a_catch_says_why_and_is_left_as_it_was_a_move_before() {
    let mut arcade = Arcade::new(own(CORNER));
    arcade
        .press("\n\n")
        .expect("Snip stepped onto you. Press z to undo.")
        .press("d")
        .expect("MOVES 2");
    assert_eq!(arcade.press("^").stored().result().status, Status::Unfinished);
    arcade.tap("Continue").expect("MOVES 1").press("dd").wait_for("3 moves, par 2");
}

#[test]
fn a_hint_gives_the_next_move_or_how_far_back_it_was_lost() {
    let mut arcade = Arcade::new(own(CORNER));
    arcade.press("tt").expect("Step right. From here it takes 2 moves.").expect("HINTS 1");
    arcade.press("sst").expect("It is lost. Undo 2 moves.").press("z").expect("Undo 1 move.");
    arcade.press("zdd").wait_for("2 moves, par 2, 2 hints");
    // Starting again does not wash them out.
    arcade.restart(own(CORNER)).expect("HINTS 2").expect("BEST 2");
    arcade.restart(own("puzzle\nP.#o")).press("dt").expect("cannot be solved").expect("HINTS 0");
}

#[test]
fn a_long_search_runs_in_slices_and_a_move_ends_it() {
    let vast = "puzzle\nP...o..\n..C....\n.....S.\n.o...##\n.>...#o";
    let mut arcade = Arcade::new(own(vast));
    SLOWNESS.set(20.0);
    arcade.press("t").wait(1).expect("Thinking").press("d").expect("MOVES 1");
    assert!(!arcade.shows("Thinking"));
}

#[test]
fn a_puzzle_that_is_left_is_there_by_any_way_back() {
    let mut arcade = Arcade::new(Start::Path);
    arcade.press("\ndd^").expect("Puzzle 1: begun").press("\n").expect("MOVES 2");
    arcade
        .press("s")
        .restart(Start::Path)
        .press("\n")
        .expect("MOVES 3")
        .press("z")
        .expect("MOVES 2");
    assert_eq!(arcade.press("^").stored().result().steps, 2);
    assert_eq!(arcade.press("\nn^").files(), [""; 0]);
}

#[test]
fn the_path_shows_what_is_solved_and_what_at_par() {
    let mut arcade = Arcade::new(Start::Path);
    for puzzle in Puzzle::path().take(2) {
        arcade.press("\n").press(&keys(&puzzle)).wait_for("AT PAR");
    }
    arcade.press("\n\n\n\n\n\n\n").press(&keys(&Puzzle::path().nth(2).unwrap()));
    arcade.wait_for("14 moves, par 8").press("^").expect("3 of 30 solved, 2 at par");
    assert_eq!(
        marks(&arcade)[..4],
        [Some(Poster::Flower), Some(Poster::Flower), Some(Poster::Dewdrop), None]
    );
    assert_eq!(arcade.selected().label, "4");
    assert_eq!(
        arcade.open("Scores").expect("Tiptoe Path").rows()[0][1..],
        ["14", "0", "par 8", "3"]
    );
}

#[test]
fn the_daily_has_its_own_streak_and_a_calendar() {
    let mut arcade = Arcade::new(Start::Menu);
    for _ in 0..2 {
        NOW.set(NOW.get() + 24 * 60 * 60);
        arcade.restart(Start::DailyPuzzle).press(&keys(&today())).wait_for("AT PAR");
    }
    arcade.open_mode(Mode::Daily).expect("a streak of 0 days");
    arcade.open_mode(Mode::DailyPuzzle).expect("2027-01-17: solved, a streak of 2 days");
    arcade.tap("Calendar").expect("January 2027").press("d").expect("Sunday 2027-01-17: solved");
    assert_eq!(marks(&arcade).iter().flatten().count(), 2);
    // An earlier day can be solved, and mends no streak.
    arcade
        .press("aa\n")
        .tap("Play this day")
        .press(&keys(&Puzzle::daily(20270115)))
        .wait_for("AT PAR");
    arcade
        .open_mode(Mode::DailyPuzzle)
        .expect("a streak of 2 days")
        .tap("Calendar")
        .press(",")
        .expect("December 2026");
}

#[test]
fn the_message_spoils_nothing_and_proves_the_moves() {
    let mut arcade = Arcade::new(Start::DailyPuzzle);
    let par = solution(&today()).len();
    let text = arcade
        .press(&keys(&today()))
        .wait_for("AT PAR")
        .tap("Share")
        .press("Bo\n")
        .shared()
        .unwrap();
    let words = format!(
        "Step Arcade: Tiptoe, Daily 2027-01-15\nBo: {par} moves, par {par}, no hints\n⭐⭐⭐\nSAgc"
    );
    assert!(text.starts_with(&words), "{text}");
    assert_eq!(read(&text).result().steps, par as u64);
}

#[test]
fn a_friends_solution_is_shown_only_to_who_has_solved_it_or_given_up() {
    let friends = friends_game(&today(), 20270115);
    for gives_up in [false, true] {
        let mut arcade = Arcade::new(Start::Replay(friends.clone()));
        arcade.expect("MOVES 0").expect("Ana: ").restart(Start::Menu).paste(&message(&friends));
        assert_eq!(arcade.app.view().layout, Layout::Puzzle);
        if gives_up {
            arcade.press("x").tap("Give up").expect("REPLAY").press("^").expect("MOVES 0");
            assert_eq!(arcade.stored().hints() as usize, solution(&today()).len());
        } else {
            arcade
                .press(&keys(&today()))
                .wait_for("AT PAR")
                .tap("Keep theirs")
                .tap("Watch theirs")
                .expect("REPLAY");
            assert_eq!(arcade.open_mode(Mode::DailyPuzzle).names().len(), 2);
        }
        arcade.restart(Start::Menu).paste(&message(&friends)).tap("Watch").expect("REPLAY");
    }
}

#[test]
fn another_puzzle_cannot_pass_for_a_days() {
    let forged = verified(&friends_game(&LANE.parse().unwrap(), 20270115));
    assert_eq!((forged.variant.mode, forged.variant.day), (Mode::OwnPuzzle, None));
}

#[test]
fn puzzles_and_their_games_are_exported_and_filmed() {
    let mut page = Arcade::in_a_browser();
    page.drop_file("lane.txt", LANE).tap("lane").press("ssddw").wait_for("AT PAR");
    let export = page.reports().export().finish().unwrap().bytes;
    let mut other = Arcade::new(Start::Menu);
    other.drop_file("all.json", str::from_utf8(&export).unwrap()).expect("Added: 1 game, 1 map");
    other.open("Scores").expect("Tiptoe (lane)").open("Own").expect("lane");
    assert!(!other.open("Maps").shows("lane"));
    let gif = arcade_app::film(other.stored(), (0.0, None)).finish().unwrap();
    assert!(gif.starts_with(b"GIF89a"));
}

#[test]
fn a_puzzle_that_is_solved_above_its_own_screen_stays_solved() {
    let mut arcade = Arcade::new(Start::Path);
    let moves = keys(&Puzzle::path().next().unwrap());
    arcade.press("\nx").tap("Give up").expect("REPLAY").press("$").tap("Play it");
    arcade.press(&moves).wait_for("AT PAR").press("^^").expect("1 of 30 solved");
    assert_eq!(arcade.stored().result().status, Status::Won);
}

#[test]
fn giving_up_shows_a_solution_even_if_the_friend_has_none() {
    let mut game = Recorder::<State>::new(&LANE.parse().unwrap(), 0, PlayedBy::Player);
    game.step(None);
    let mut arcade = Arcade::new(Start::Replay(named("Ana", game.recording(NOW.get()).into())));
    arcade.press("x").tap("Give up").press("$").expect("5 moves");
}

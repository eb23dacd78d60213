//! The Daily: its day, its screen and its list of scores.

use super::*;

const DAY: u64 = 24 * 60 * 60;
const LEFT: Option<Direction> = Some(Direction::Left);

fn daily(day: u64, key: Option<Direction>) -> AnyRecording {
    game_of(&Config::daily_garden(day), day, key)
}

#[test]
fn it_is_the_utc_dates_game_also_after_a_restart_of_a_saved_one() {
    let mut arcade = Arcade::new(Start::Menu);
    arcade
        .open_mode(Mode::Daily)
        .press("\na")
        .expect("seed 20270115")
        .wait(130)
        .restart(Start::Menu);
    assert_eq!(
        arcade.press("\ns\ns\na").wait(130).pacman().config(),
        &Config::daily_garden(20270115)
    );
    arcade.expect("seed 20270115");
}

#[test]
fn its_scores_are_one_list_with_the_best_of_each_day() {
    let mut arcade = Arcade::new(Start::Menu);
    let [yesterday, today] = [20270114, 20270115].map(|day| {
        arcade.store(&daily(day, None));
        arcade.store(&daily(day, LEFT));
        daily(day, LEFT).result().score.to_string()
    });
    let rows = arcade.open("Scores").expect(&Mode::Daily.title()).rows();
    let mut rows: Vec<_> = rows.iter().map(|cells| [&cells[4], &cells[1]]).collect();
    rows.sort();
    assert_eq!(rows, [["2027-01-14", &yesterday], ["2027-01-15", &today]]);
    assert!(!arcade.shows("table 1 of"));
    arcade.open_mode(Mode::Daily).press("\n").expect(&format!("BEST {today}"));
}

#[test]
fn its_screen_counts_own_attempts_and_days_in_a_row_and_shows_each_friends_best() {
    let (mut arcade, today) = (Arcade::new(Start::Menu), NOW.get());
    for (ago, day) in [(4, 20270111), (2, 20270113), (1, 20270114)] {
        NOW.set(today - ago * DAY);
        arcade.store(&daily(day, LEFT));
    }
    NOW.set(today);
    // Played three days late, so it mends no streak.
    arcade.store(&daily(20270112, LEFT));
    arcade.keep(&named("Inês", daily(20270115, LEFT)));
    arcade.keep(&named("Inês", daily(20270115, None)));
    arcade.open_mode(Mode::Daily).expect("2027-01-15: 0 attempts today, a streak of 2 days");
    assert_eq!(arcade.expect("in 16 h 0 min").names(), ["Inês"]);

    arcade.store(&daily(20270115, None));
    arcade.open_mode(Mode::Daily).expect("1 attempt today, a streak of 3 days");
    NOW.set(today + 2 * DAY);
    arcade.wait(1).expect("2027-01-17: 0 attempts today, a streak of 0 days");
}

#[test]
fn after_midnight_retry_offers_the_new_one_and_the_old() {
    let today = NOW.get();
    for (keys, seed) in [("\n", "seed 20270116"), ("w\n", "seed 20270115")] {
        NOW.set(today);
        let mut arcade = Arcade::new(Start::Daily(PlayedBy::Player));
        arcade.wait(20_000).expect("GAME OVER");
        NOW.set(today + DAY);
        arcade
            .press("n")
            .expect("There is a new Daily")
            .press(keys)
            .expect(seed)
            .expect_a_new_game();
    }
}

#[test]
fn only_the_true_game_of_a_real_date_is_a_daily() {
    let nine_lives =
        game_of(&Config::daily_garden(20270115).with_lives(9).unwrap(), 20270115, None);
    for (game, rules) in [
        (daily(20280229, None), "Daily 2028-02-29, normal"),
        (daily(20270229, None), "Endless, normal, 16 own maps"),
        (daily(20261399, None), "Endless, normal, 16 own maps"),
        (nine_lives, "Endless, normal, 9 lives, 16 own maps"),
    ] {
        assert_eq!(verified(&game).variant.rules(), rules);
    }
}

#[test]
fn a_daily_on_the_earlier_levels_is_still_that_daily_and_its_streak_goes_on() {
    let (mut arcade, today) = (Arcade::new(Start::Menu), NOW.get());
    NOW.set(today - DAY);
    let earlier = game_of(&Config::daily(20270114), 20270114, LEFT);
    assert!(verified(&earlier).variant.rules().starts_with("Daily 2027-01-14"));
    arcade.store(&earlier);
    NOW.set(today);
    arcade.store(&daily(20270115, LEFT));
    arcade.open_mode(Mode::Daily).expect("a streak of 2 days").press("a");
    assert_eq!(arcade.expect("2027-01-14: Not today's").names(), ["you"]);
}

#[test]
fn its_screen_offers_an_unfinished_one_and_a_days_first_game_is_no_high_score() {
    let mut arcade = Arcade::new(Start::Menu);
    arcade.store(&golden("garden-daily.ron"));
    arcade.open_mode(Mode::Daily).press("\na").wait(200);
    arcade.open_mode(Mode::Daily).tap("Continue, with").expect("PAUSED").press("\n");
    assert!(!arcade.wait(20_000).skip_name().expect("GAME OVER").shows("New high score!"));
}

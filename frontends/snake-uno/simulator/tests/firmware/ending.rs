//! From the last step to the next game.

use snake_core::{Direction, Input, Phase, Speed};

use crate::bench::Bench;
use crate::image::{IN_STAGES, Image, SHIPPED, Settings};
use crate::player::{Game, Verified, play, skip_the_score};

const SCROLL_STARTS: f64 = 1000.0;
const COLUMN_MILLIS: f64 = 70.0;
const FANFARE: [f64; 6] = [784.0, 988.0, 1175.0, 988.0, 1175.0, 1568.0];
const DIGITS: [&str; 8] = [
    " .##. ..#. .##. ###. #..# #### .##. #### .##. .##.",
    " #..# .##. #..# ...# #..# #... #... ...# #..# #..#",
    " #..# ..#. ...# ...# #..# ###. #... ...# #..# #..#",
    " #..# ..#. ..#. .##. #### ...# ###. ..#. .##. .###",
    " #..# ..#. .#.. ...# ...# ...# #..# .#.. #..# ...#",
    " #..# ..#. #... ...# ...# #..# #..# .#.. #..# ...#",
    " .##. .### #### ###. ...# .##. .##. .#.. .##. .##.",
    " .... .... .... .... .... .... .... .... .... ....",
];

/// Waits for the score to scroll by from right to left, and checks each position of it.
fn watch_the_score(bench: &mut Bench, game: &Verified) {
    let digits: Vec<usize> =
        game.state.score().to_string().bytes().map(|digit| usize::from(digit - b'0')).collect();
    let banner = DIGITS.map(|row| {
        let number: String = digits.iter().map(|digit| &row[5 * digit..][..5]).collect();
        format!("       {number}          ")
    });
    let columns = banner[0].len() - 7;
    let start = game.ended_at() + SCROLL_STARTS;
    for column in 0..columns {
        bench.wait_until(start + (column as f64 + 0.5) * COLUMN_MILLIS);
        let window = |row: &String| {
            row.bytes().skip(column).take(8).fold(0, |bits, led| bits << 1 | u8::from(led == b'#'))
        };
        assert_eq!(bench.picture_at(bench.now()), banner.each_ref().map(window), "at {column}");
    }
    bench.wait_until(start + columns as f64 * COLUMN_MILLIS);
}

fn pitches_after(bench: &Bench, game: &Verified) -> Vec<f64> {
    let tones = bench.tones().into_iter().filter(|tone| tone.start > game.ended_at() - 5.0);
    tones.map(|tone| tone.hertz).collect()
}

fn assert_tune(pitches: &[f64], tune: &[f64]) {
    let in_tune = pitches.iter().zip(tune).all(|(heard, note)| (heard / note - 1.0).abs() < 0.005);
    assert!(in_tune && pitches.len() == tune.len(), "{pitches:?}");
}

#[test]
fn the_score_scrolls_by_and_a_new_board_follows() {
    let mut bench = Bench::new(&SHIPPED);
    let mut unseen: Vec<char> = ('0'..='9').collect();
    for steps in (1..).step_by(2).take(20) {
        let game = play(&mut bench, steps);
        watch_the_score(&mut bench, &game);
        unseen.retain(|&digit| !game.state.score().to_string().contains(digit));
        if unseen.is_empty() {
            return;
        }
    }
    panic!("no score had these digits: {unseen:?}");
}

#[test]
fn a_catch_plays_a_falling_tune_and_prints_at_9600_baud() {
    let mut bench = Bench::new(&SHIPPED);
    let game = play(&mut bench, 1);
    bench.wait(800.0);
    assert_tune(&pitches_after(&bench, &game), &[880.0, 740.0, 622.0, 440.0]);
    assert!(!bench.is_buzzer_high);

    let (first, last) = (bench.serial[0].0, bench.serial.last().unwrap().0);
    let millis_a_byte = (last - first) / (bench.serial.len() - 1) as f64;
    // simavr counts 11 bits a byte, and the firmware hands over the next at its next poll.
    let at_9600 = 11.0 / 9.6;
    assert!((at_9600..at_9600 + 0.15).contains(&millis_a_byte), "{millis_a_byte}");
}

#[test]
fn trapping_the_snake_plays_a_fanfare() {
    let image = Image::with("wrap", Settings { wrap: true, ..Settings::default() });
    let mut bench = Bench::with_eeprom(&image, 1);
    let game = play(&mut bench, 300);
    assert_eq!(game.state.phase(), Phase::Trapped);
    bench.wait(800.0);
    assert_tune(&pitches_after(&bench, &game), &FANFARE);
}

#[test]
fn in_stages_outlasting_the_snake_does_too() {
    let mut bench = Bench::new(&IN_STAGES);
    let game = play(&mut bench, 300);
    assert_eq!((game.state.phase(), game.state.steps()), (Phase::Outlasted, 180));
    bench.wait(800.0);
    // The last step also grows the snake, and that chirp is cut short.
    assert_tune(pitches_after(&bench, &game).last_chunk::<6>().unwrap(), &FANFARE);
}

#[test]
fn a_late_dodge_or_a_held_stick_does_not_skip_the_score() {
    let mut bench = Bench::new(&SHIPPED);
    let game = play(&mut bench, 1);
    bench.flick(Direction::Left, 50.0);
    bench.wait(50.0);
    bench.push(Some(Direction::Right));
    watch_the_score(&mut bench, &game);
}

#[test]
fn the_push_that_skips_the_score_does_not_start_the_next_game() {
    let mut bench = Bench::new(&SHIPPED);
    let first = play(&mut bench, 1);
    skip_the_score(&mut bench, &first);
    bench.push(Some(Direction::Up));
    let mut game = Game::look(&mut bench);
    bench.wait(500.0);
    bench.push(None);
    bench.wait(50.0);

    // The same direction again must count, though it is no turn.
    let pushed_at = bench.now();
    bench.flick(Direction::Up, 20.0);
    game.began(&bench, pushed_at, Input::new(Some(Direction::Up), Some(Speed::MAX)));
    assert_ne!(game.finish(&mut bench).seed, first.seed);
}

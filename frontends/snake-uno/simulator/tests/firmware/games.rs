//! Whole games against the host's engine. `Game::finish` compares their frames, times and lines.

use std::collections::BTreeSet;

use snake_core::{Direction, Phase};

use crate::bench::Bench;
use crate::image::{Image, Mounting, SHIPPED, Settings};
use crate::player::{Game, play, skip_the_score};

#[test]
fn thirty_games_in_a_row_each_have_a_new_seed() {
    let mut bench = Bench::new(&SHIPPED);
    let mut seeds = BTreeSet::new();
    for round in 0..30 {
        let game = play(&mut bench, 1 + round % 5 * 3);
        seeds.insert(game.seed);
        skip_the_score(&mut bench, &game);
    }
    assert_eq!(seeds.len(), 30);
    assert_eq!(bench.matrix.brightness(), SHIPPED.settings.brightness);
}

/// It also lasts longer than the firmware's clock takes to go round.
#[test]
fn a_game_that_fills_the_board_keeps_its_beat_and_sounds_each_growth() {
    let mut bench = Bench::new(&SHIPPED);
    let game = play(&mut bench, u64::MAX);
    assert_eq!((game.state.length(), game.state.phase()), (63, Phase::Caught));

    let tones = bench.tones();
    let in_play: Vec<_> = tones.iter().filter(|tone| tone.start < game.ended_at() - 5.0).collect();
    assert_eq!(in_play.len(), 2 * 60);
    for (notes, grew_at) in in_play.chunks(2).zip(game.step_times.iter().skip(11).step_by(12)) {
        assert!((notes[0].start - grew_at).abs() < 4.0 && notes[1].end < grew_at + 100.0);
        for (note, hertz) in notes.iter().zip([1319.0, 1760.0]) {
            assert!((note.hertz / hertz - 1.0).abs() < 0.005, "{note:?}");
        }
    }
}

#[test]
fn every_mounting_shows_and_steers_the_same_game() {
    for index in 0..8 {
        let settings = Settings {
            matrix: Mounting::nth(index),
            stick: Mounting::nth((index + 3) % 8),
            brightness: 2 * index + 1,
            wrap: index % 2 == 1,
            stages: false,
        };
        let mut bench = Bench::new(&Image::with(&format!("mounting-{index}"), settings));
        let mut game = Game::look(&mut bench);
        game.survive(&mut bench, 10);
        game.finish(&mut bench);
        assert_eq!(bench.matrix.brightness(), settings.brightness);
    }
}

#[test]
fn the_settings_for_wokwi_suit_a_stick_with_both_axes_reversed() {
    let stick = Mounting { swap_axes: false, reverse_x: true, reverse_y: true };
    let settings = Settings { stick, ..Settings::default() };
    let game = play(&mut Bench::new(&Image::of_file("wokwi", "wokwi/settings.rs", settings)), 10);
    assert!(game.state.steps() > 10);
}

#[test]
fn games_differ_between_power_ups_even_with_no_noise() {
    // The top byte is read back from the EEPROM after the count is stored.
    assert_eq!(play(&mut Bench::new(&SHIPPED), 1).seed, 0);
    for count in [0, 41] {
        let seed = play(&mut Bench::with_eeprom(&SHIPPED, count), 1).seed;
        assert_eq!(seed, u64::from(count + 1) << 24);
    }
}

#[test]
fn noise_on_the_free_pin_changes_the_first_game() {
    let seeds = [300, 301].map(|noise| {
        let mut bench = Bench::new(&SHIPPED);
        bench.set_analog(3, noise);
        let mut game = Game::look(&mut bench);
        game.steer(&mut bench, Direction::Up, snake_core::Speed::MAX);
        game.finish(&mut bench).seed
    });
    assert_ne!(seeds[0], seeds[1]);
}

use arcade_replay::{
    AnyRecording, FormatError, MAX_BYTES, MAX_STEPS, Mismatch, Playback, PlayedBy, Recordable,
    Recorder, Recording,
};
use pacman_core::Direction::{Left, Right};
use pacman_core::State;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::generators::*;

fn config(levels: &[&str]) -> pacman_core::Config {
    let levels = levels.iter().map(|text| pacman_core::Maze::parse(text).unwrap());
    pacman_core::Config::default().with_levels(levels.collect()).unwrap()
}

pub fn record<G: Recordable>(config: &G::Config, seed: u64, inputs: &[G::Input]) -> Recorder<G> {
    let mut recorder = Recorder::new(config, seed, PlayedBy::Player);
    inputs.iter().for_each(|&input| _ = recorder.step(input));
    recorder
}

pub fn sample() -> Recording<State> {
    let inputs = [[Some(Left); 12], [Some(Right); 12]].concat();
    record(&config(&["#cccPccc#A#"]), 7, &inputs).recording(1_800_000_000)
}

fn round_trips<G: Recordable>(config: &G::Config, seed: u64, inputs: &[G::Input], split: Index)
where
    AnyRecording: From<Recording<G>>,
{
    let (before, rest) = inputs.split_at(split.index(inputs.len() + 1));
    let (saved, whole) =
        (record::<G>(config, seed, before), record::<G>(config, seed, inputs).recording(5));
    let mut resumed = Recorder::resume(&saved.recording(1)).unwrap();
    rest.iter().for_each(|&input| _ = resumed.step(input));
    assert_eq!(resumed.recording(5), whole);
    assert_eq!(AnyRecording::parse(&whole.to_ron().unwrap()), Ok(whole.clone().into()));

    let mut playback = Playback::new(whole).unwrap();
    playback.seek(u64::MAX);
    assert_eq!(playback.state(), resumed.state());
    playback.seek(before.len() as u64);
    assert_eq!(playback.state(), saved.state());
    assert_eq!(Recorder::take_over(&playback).recording(1), saved.recording(1));
    while playback.step().is_some() {}
    assert_eq!(playback.state(), resumed.state());
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn pacman_saves_resumes_and_seeks(config in pacman::config(), seed: u64, inputs in pacman::inputs(), split: Index) {
        round_trips::<State>(&config, seed, &inputs, split);
    }

    #[test]
    fn a_duel_saves_resumes_and_seeks((config, seed, inputs) in pacman::duel(), split: Index) {
        round_trips::<pacman_core::Duel>(&config, seed, &inputs, split);
    }

    #[test]
    fn snake_saves_resumes_and_seeks((config, seed, inputs) in snake::game(), split: Index) {
        round_trips::<snake_core::State>(&config, seed, &inputs, split);
    }
}

#[test]
fn a_held_key_does_not_grow_it() {
    assert!(sample().to_ron().unwrap().contains("\"\n1L 12R\""));
}

#[test]
fn ten_minutes_with_a_turn_on_every_move_take_under_50_kb() {
    let map = config(&["#c P  #"]).levels()[0].clone();
    let levels = [&[map], pacman_core::Config::default().levels()].concat();
    let inputs: Vec<_> = (0..36_000).map(|tick| Some([Right, Left][tick / 9 % 2])).collect();
    let recording =
        record::<State>(&config(&["Pc"]).with_levels(levels).unwrap(), 1, &inputs).recording(0);
    assert_eq!(recording.result().steps, 36_000);
    assert!(recording.to_ron().unwrap().len() < 50_000);
}

#[test]
fn crlf_and_a_byte_order_mark_make_no_difference() {
    let text = format!("\u{feff}{}", sample().to_ron().unwrap().replace('\n', "\r\n"));
    assert_eq!(AnyRecording::parse(&text), Ok(sample().into()));
}

#[test]
fn every_cut_is_reported_as_one() {
    let text = sample().to_ron().unwrap();
    for length in 0..text.trim_end().len() {
        assert_eq!(AnyRecording::parse(&text[..length]), Err(FormatError::CutShort), "{length}");
    }
}

#[test]
fn an_edit_is_noticed() {
    let verify = |from, to| {
        AnyRecording::parse(&sample().to_ron().unwrap().replace(from, to)).unwrap().verify()
    };
    for (from, to) in [
        ("score: 20", "score: 900"),
        ("seed: 7", "seed: 8"),
        ("1L", "1R"),
        ("lives: 3", "lives: 9"),
        ("Unfinished", "Won"),
    ] {
        assert!(matches!(verify(from, to), Err(Mismatch::Result { .. })), "{to}");
    }
    for (from, to) in
        [("Player", "Autopilot"), ("1800000000", "1800000001"), ("12R", "13R"), ("12R", "12R 99U")]
    {
        assert_eq!(verify(from, to), Err(Mismatch::Seal), "{to}");
    }
}

#[test]
fn newer_versions_and_limits_are_named() {
    let parse = |from, to: &str| {
        AnyRecording::parse(&sample().to_ron().unwrap().replace(from, to)).unwrap_err()
    };
    assert_eq!(parse("format: 1,", "format: 4, all: (else: New),"), FormatError::NewerFormat(4));
    assert!(parse("rules: 1", "rules: 3").to_string().contains("rules version 3 is unknown"));
    assert!(parse("rules: 1", "rules: 2").to_string().contains("rules version 1, not 2"));
    assert_eq!(parse("steps: 24", &format!("steps: {}", MAX_STEPS + 1)), FormatError::TooLong);
    assert_eq!(parse("12R", &format!("{}R", u64::MAX)), FormatError::TooLong);
    assert!(matches!(parse("12R", "12R@3"), FormatError::BadInput { number: 2, .. }));
    assert_eq!(parse("seal", &format!("{}seal", " ".repeat(MAX_BYTES))), FormatError::TooManyBytes);
    assert!(
        parse("levels: [", &format!("levels: [{}", "[\"Pc\"],".repeat(64)))
            .to_string()
            .contains("64 levels")
    );
}

#[test]
fn a_game_that_a_bot_takes_over_is_sealed_as_the_autopilots() {
    let mut recorder = Recorder::resume(&sample()).unwrap();
    recorder.hand_to_autopilot();
    let recording = AnyRecording::parse(&recorder.recording(0).to_ron().unwrap()).unwrap();
    assert_eq!(
        (recording.played_by(), recording.verify()),
        (PlayedBy::Autopilot, Ok(sample().result()))
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_bots_turns_are_recorded_as_advance_plays_them(config in pacman::config(), seed: u64, inputs in pacman::inputs()) {
        let (mut state, mut recorder) = (State::new(&config, seed), Recorder::<State>::new(&config, seed, PlayedBy::Autopilot));
        let mut halfway = recorder.recording(0);
        for (turn, input) in inputs.into_iter().step_by(5).enumerate() {
            prop_assert_eq!(recorder.advance(input), pacman_core::advance(&mut state, input));
            if turn % 2 == 0 {
                prop_assert_eq!(recorder.settle(), pacman_core::settle(&mut state));
            }
            if turn == 20 {
                halfway = recorder.recording(0);
            }
        }
        prop_assert_eq!(recorder.recording(0).verify(), Ok(state));
        let [whole, halfway] = [recorder.recording(0), halfway].map(AnyRecording::from);
        prop_assert!(whole.continues(&halfway) && halfway.continues(&whole) == (halfway == whole));
    }
}

//! What a duel's recording has that others lack.

use arcade_replay::{AnyRecording, FormatError, GameKind, Mismatch, Recording, Status};
use pacman_core::Direction::{Left, Right};
use pacman_core::{Config, Direction, Duel, DuelConfig, Seat};

use crate::recordings::record;

/// Going left scores 20, and going right 10.
fn config() -> DuelConfig {
    let game = Config::default().with_levels(vec!["#ccPc  A#".parse().unwrap()]).unwrap();
    DuelConfig::new(game).unwrap()
}

fn played(config: &DuelConfig, held: [Direction; 2], steps: usize) -> Recording<Duel> {
    record(config, 1, &vec![held.map(Some); steps]).recording(1_800_000_000)
}

fn edited(from: &str, to: &str) -> Result<AnyRecording, FormatError> {
    let text = played(&config(), [Left, Right], 20).to_ron().unwrap();
    assert!(text.contains(from), "{text}");
    AnyRecording::parse(&text.replace(from, to))
}

#[test]
fn the_result_is_the_first_seats_unless_only_the_second_is_a_persons() {
    let result = |[first, second]: [bool; 2], held, steps| {
        let config = config().with_computer(Seat::First, first).with_computer(Seat::Second, second);
        let result = AnyRecording::from(played(&config, held, steps)).verify().unwrap();
        (result.status, result.score)
    };
    for seats in [[false, false], [false, true], [true, true]] {
        assert_eq!(result(seats, [Left, Right], 2_000), (Status::Won, 20));
    }
    assert_eq!(result([true, false], [Left, Right], 2_000), (Status::Lost, 10));
    assert_eq!(result([false; 2], [Left, Left], 2_000), (Status::Drawn, 20));
    assert_eq!(result([false; 2], [Left, Left], 5), (Status::Unfinished, 10));
}

#[test]
fn held_keys_are_one_word_in_format_2() {
    let recording = AnyRecording::from(played(&config(), [Left, Right], 20));
    let text = recording.to_ron().unwrap();
    assert!(text.contains("format: 2,") && text.contains("\"\n1L/R\""), "{text}");
    assert_eq!(recording.game(), GameKind::Duel);
}

#[test]
fn an_edit_of_a_seat_or_of_the_ghosts_keys_is_noticed() {
    let verify = |from, to| edited(from, to).unwrap().verify();
    assert!(matches!(verify("(false, false)", "(false, true)"), Err(Mismatch::Result { .. })));
    assert_eq!(verify("1L/R", "1L/U 1/R"), Err(Mismatch::Seal));
}

#[test]
fn words_and_configs_that_no_duel_has_are_refused() {
    for word in ["1L@3", "1L/", "1L/RR", "1L/é", "/R", "1L/R@3"] {
        assert!(matches!(edited("1L/R", word), Err(FormatError::BadInput { number: 1, .. })));
    }
    let error = edited("  A#", "   #").unwrap_err();
    assert!(error.to_string().contains("a duel needs a machine"), "{error}");
    let error = edited("(\n        rules: 1", "(rules: 3").unwrap_err();
    assert!(error.to_string().contains("rules version 3 is unknown"), "{error}");

    let pacman = crate::recordings::sample().to_ron().unwrap().replace("12R", "12R/U");
    assert!(matches!(AnyRecording::parse(&pacman), Err(FormatError::BadInput { number: 2, .. })));
}

#[test]
fn a_duel_continues_its_own_beginning_only() {
    let duel = |held, steps| AnyRecording::from(played(&config(), held, steps));
    assert!(duel([Left, Right], 2_000).continues(&duel([Left, Right], 20)));
    assert!(!duel([Left, Left], 2_000).continues(&duel([Left, Right], 20)));
}

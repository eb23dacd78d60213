//! Recordings of Tiptoe.

use arcade_replay::{AnyRecording, Mismatch, PlayedBy, Recorder};
use proptest::prelude::*;
use proptest::sample::Index;
use puzzle_core::State;

use crate::generators::{puzzle, seeded};

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_game_comes_back_from_its_file_and_its_code(puzzle in puzzle::puzzle(10), inputs in puzzle::inputs(), hints: u32) {
        let mut recorder = Recorder::<State>::new(&puzzle, 0, PlayedBy::Player);
        inputs.into_iter().for_each(|input| _ = recorder.step(input));
        recorder.add_hints(hints);
        let game = AnyRecording::from(recorder.recording(7));
        prop_assert_eq!((game.verify(), game.hints()), (Ok(game.result()), hints));
        prop_assert_eq!(&AnyRecording::parse(&game.to_ron()?)?, &game);
        prop_assert_eq!(&AnyRecording::from_code(&game.to_code()?)?, &game);
    }

    #[test]
    fn what_is_taken_back_and_played_again_is_the_same_game(puzzle in puzzle::puzzle(10), inputs in puzzle::inputs(), kept: Index) {
        let mut recorder = Recorder::<State>::new(&puzzle, 0, PlayedBy::Player);
        inputs.into_iter().for_each(|input| _ = recorder.step(input));
        let whole = recorder.recording(7);
        let kept = kept.index(whole.result().steps as usize + 1) as u64;
        let undone = recorder.rewind(kept);
        prop_assert_eq!(recorder.recording(7).verify()?.steps(), kept);
        undone.into_iter().for_each(|input| _ = recorder.step(input));
        prop_assert_eq!(recorder.recording(7), whole);
    }
}

#[test]
fn the_hints_are_sealed_and_only_a_puzzle_has_them() {
    let text = include_str!("../golden/puzzle-daily.ron");
    let edited = AnyRecording::parse(&text.replace("hints: Some(2)", "hints: Some(0)")).unwrap();
    assert_eq!(edited.verify(), Err(Mismatch::Seal));

    let snake =
        include_str!("../golden/snake-caught.ron").replace("inputs:", "hints: Some(1), inputs:");
    assert!(AnyRecording::parse(&snake).unwrap_err().to_string().contains("only a puzzle"));
}

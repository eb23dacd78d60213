use arcade_replay::{AnyRecording, FormatError, Mismatch, NameError, PlayerName, Recorder};
use proptest::prelude::*;

use crate::generators::seeded;
use crate::recordings::sample;

fn named(name: &str) -> AnyRecording {
    AnyRecording::from(sample()).with_name(PlayerName::new(name).unwrap())
}

fn edited(recording: &AnyRecording, from: &str, to: &str) -> Result<AnyRecording, FormatError> {
    AnyRecording::parse(&recording.to_ron().unwrap().replace(from, to))
}

#[test]
fn a_name_may_be_in_any_alphabet() {
    let longest = "𠮷".repeat(16);
    for text in
        ["A", "Inês", "Ολυμπία", "李小龙", "श्रीनिवास", "علی\u{200c}رضا", "👩\u{200d}🚀", &longest]
    {
        assert_eq!(PlayerName::new(&format!(" {text}\u{3000}\n")).unwrap().as_str(), text);
    }
}

#[test]
fn a_bad_name_is_refused_with_its_cause() {
    for (text, message) in [
        (" \t", "a name needs at least one character"),
        ("seventeen letters", "a name has at most 16 characters, not 17"),
        ("a\u{1b}[2J", "a name cannot hold the control character U+001B"),
        ("a\u{9b}2J", "a name cannot hold the control character U+009B"),
        ("a\nb", "a name cannot hold the control character U+000A"),
        ("a\u{2028}b", "a name cannot hold the control character U+2028"),
        ("\u{202e}anA", "a name cannot hold the control character U+202E"),
        ("a\u{2067}", "a name cannot hold the control character U+2067"),
    ] {
        assert_eq!(PlayerName::new(text).unwrap_err().to_string(), message);
    }
    for text in ["\u{200b}", "\u{3164}", "\u{2800} \u{feff}", "\u{301}", "\u{e0041}"] {
        assert_eq!(PlayerName::new(text), Err(NameError::Invisible), "{text:?}");
    }
}

#[test]
fn only_a_game_with_a_name_is_written_in_format_2() {
    assert!(named("Ana").to_ron().unwrap().contains("format: 2,"));
    assert!(sample().to_ron().unwrap().contains("format: 1,"));
    assert_eq!(named("Ana").with_name(None), sample().into());

    let error = edited(&named("Ana"), "format: 2", "format: 1").unwrap_err();
    assert!(matches!(error, FormatError::WrongFormat { stated: 1, needed: 2, .. }));
    let error = edited(&sample().into(), "format: 1", "format: 2").unwrap_err();
    assert!(matches!(error, FormatError::WrongFormat { stated: 2, needed: 1, .. }));
}

#[test]
fn the_seal_covers_the_name_and_naming_does_not_mend_it() {
    let stolen = edited(&named("Ana"), "Ana", "Bea").unwrap();
    assert_eq!(stolen.verify(), Err(Mismatch::Seal));
    for name in [None, PlayerName::new("Bea").ok(), PlayerName::new("Cid").ok()] {
        assert_eq!(stolen.clone().with_name(name).verify(), Err(Mismatch::Seal));
    }
}

#[test]
fn a_file_with_a_bad_name_is_refused() {
    let error = edited(&named("Ana"), "Ana", "A\\u{1b}").unwrap_err();
    assert!(error.to_string().contains("control character U+001B"), "{error}");
}

#[test]
fn a_game_goes_on_under_its_name_and_is_the_same_game_under_any() {
    let saved = sample().with_name(PlayerName::new("Ana").unwrap());
    let mut recorder = Recorder::resume(&saved).unwrap();
    recorder.step(None);
    let later = AnyRecording::from(recorder.recording(1));
    assert_eq!(later.name(), saved.name());
    assert!(later.verify().is_ok());
    assert!(later.continues(&named("Bea")) && later.continues(&sample().into()));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_name_is_read_back(text in prop_oneof!["\\PC{1,16}", r##"["#\\r'() a]{1,8}"##]) {
        prop_assume!(PlayerName::new(&text).is_ok());
        let read = AnyRecording::parse(&named(&text).to_ron().unwrap()).unwrap();
        prop_assert_eq!(read.name().unwrap().as_str(), text.trim());
        prop_assert_eq!(read.verify(), Ok(sample().result()));
    }
}

use kart_core::Roster;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::generators::*;

/// `text` with a few characters replaced.
fn damaged(text: String) -> impl Strategy<Value = String> {
    proptest::collection::vec((any::<Index>(), "[-\"(),:0-9@A-Za-z#/*é\\[\\]\n ]{0,2}"), 1..4)
        .prop_map(move |edits| {
            let mut pieces: Vec<String> = text.chars().map(String::from).collect();
            edits.into_iter().for_each(|(place, new)| *place.get_mut(&mut pieces) = new);
            pieces.concat()
        })
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn any_text_is_a_roster_or_an_error_on_one_of_its_lines(text in prop_oneof!["(?s).{0,40}", damaged(Roster::default().to_ron())]) {
        match Roster::parse(&text) {
            Ok(roster) => prop_assert_eq!(Roster::parse(&roster.to_ron()), Ok(roster)),
            Err(error) => prop_assert!(error.location().is_none_or(|spot| spot.line <= text.lines().count())),
        }
    }

    #[test]
    fn a_damaged_recording_is_refused_or_means_the_same(text in damaged(crate::recordings::sample().to_ron().unwrap())) {
        if let Some(recording) = arcade_replay::AnyRecording::parse(&text).ok().filter(|recording| recording.verify().is_ok()) {
            prop_assert_eq!(recording, crate::recordings::sample().into());
        }
    }
}

use arcade_bots::PacmanPilot;
use arcade_core::Rng;
use arcade_replay::{
    AnyRecording, CodeError, FoundCode, Mismatch, PlayedBy, PlayerName, Recordable, Recorder,
    Recording,
};
use pacman_core::{Config, Difficulty, State};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::generators::*;
use crate::recordings::{record, sample};

const DAY: u64 = 20270131;
const FIVE_MINUTES: u32 = 5 * 60 * 60;

fn sample_code() -> String {
    AnyRecording::from(sample()).to_code().unwrap()
}

fn assert_read_back<G: Recordable>(config: &G::Config, seed: u64, inputs: &[G::Input]) -> String
where
    AnyRecording: From<Recording<G>>,
{
    let game = AnyRecording::from(record::<G>(config, seed, inputs).recording(1_800_000_000));
    let code = game.to_code().unwrap();
    assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()), "{code}");
    assert_eq!(AnyRecording::from_code(&code), Ok(game));
    code
}

#[test]
fn five_minutes_of_the_autopilots_daily_take_at_most_1000_characters() {
    let mut recorder = Recorder::<State>::new(&Config::daily(DAY), DAY, PlayedBy::Autopilot);
    let mut pilot = PacmanPilot::new();
    while recorder.state().steps() < FIVE_MINUTES.into() {
        assert!(!recorder.state().is_over());
        let direction = pilot.choose(recorder.state());
        recorder.advance(direction);
    }
    let recording = recorder.recording(1_800_000_000);
    let turns = recording.inputs().flatten().count();
    let code = AnyRecording::from(recording).to_code().unwrap();
    println!("{turns} turns take {} characters", code.len());
    assert!(turns >= 550 && code.len() <= 1000);
    assert_eq!(AnyRecording::from_code(&code).unwrap().verify().unwrap().steps / 60, 300);
}

/// The length of the code of five minutes of Daily with turns on these steps. Nobody would live
/// through them, so they are written into a file, with a score to match.
fn length_with_turns(steps: &[u32], name: &str) -> usize {
    let text = record::<State>(&Config::daily(DAY), DAY, &[]).recording(1_800_000_000).to_ron();
    let (mut rng, mut last) = (Rng::new(1), 0);
    let words = steps.iter().map(|&step| {
        let letter = ['U', 'L', 'D', 'R'][rng.below(4) as usize];
        format!("{}{letter} ", step - std::mem::replace(&mut last, step))
    });
    let text = text
        .unwrap()
        .replace("inputs: \"", &format!("inputs: \"{}", words.collect::<String>()))
        .replace("steps: 0", &format!("steps: {FIVE_MINUTES}"))
        .replace("score: 0", "score: 99990");
    let AnyRecording::Pacman(edited) = AnyRecording::parse(&text).unwrap() else { panic!() };
    assert_eq!(edited.inputs().flatten().count(), 600);
    let code = AnyRecording::from(edited).with_name(PlayerName::new(name).ok()).to_code().unwrap();
    // The edits broke the seal, which takes at least 10 characters that a played game does not.
    code.len() - 10
}

#[test]
fn so_do_600_turns_at_random_times_with_the_longest_name() {
    let lengths = (0..20).map(|seed| {
        let (mut rng, mut steps) = (Rng::new(seed), std::collections::BTreeSet::new());
        while steps.len() < 600 {
            steps.insert(1 + rng.below(FIVE_MINUTES));
        }
        length_with_turns(&Vec::from_iter(steps), &"𠮷".repeat(16))
    });
    let longest = lengths.max().unwrap();
    println!("{longest} characters");
    assert!(longest <= 1000);
}

#[test]
fn so_do_600_turns_at_the_worst_times_with_16_cyrillic_letters() {
    // A gap costs a bit more for each 16 steps past its first, and these leave none unused.
    let steps = (1..=600).map(|turn| turn + (FIVE_MINUTES - 600) * turn / 600 / 32 * 32);
    let length = length_with_turns(&Vec::from_iter(steps), &"Ж".repeat(16));
    println!("{length} characters");
    assert!(length <= 1000);
}

#[test]
fn shipped_configs_are_named_and_not_spelled_out() {
    for config in [Config::default(), Config::endless(), Config::daily(DAY)] {
        for &difficulty in Difficulty::ALL {
            let config = config.clone().with_difficulty(difficulty);
            assert!(assert_read_back::<State>(&config, DAY, &[]).len() < 64);
        }
        assert!(assert_read_back::<State>(&config.with_lives(9).unwrap(), DAY, &[]).len() < 74);
    }
    // With another seed, nothing says which day's mazes they are.
    assert!(assert_read_back::<State>(&Config::daily(DAY), 1, &[]).len() > 500);
}

#[test]
fn a_code_is_found_in_a_message_however_that_is_wrapped_and_quoted() {
    let code = sample_code();
    let wrapped = |width: usize, line_break: &str| {
        let lines = code.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
        lines.collect::<Vec<_>>().join(line_break)
    };
    for message in [
        format!("Step Arcade, Daily 2027-01-31\nInês 9,290 🟩🟩🟥\n{code}\nSee you at 8"),
        format!("https://example.org/arcade/?from=chat#{code}"),
        format!("[my game](https://example.org/#{code}), and **`{code}`**."),
        format!("On Monday, Ana wrote:\r\n> > {}\r\n> > Ana\r\n", wrapped(20, "\r\n> > ")),
        format!("\u{feff}{}thanks", wrapped(1, "\n")),
        wrapped(7, "\u{ad}\u{200b} =\n"),
        format!("{} Sorry, again: {code}", &code[..30]),
        format!("My VISA gc: {code}"),
    ] {
        assert_eq!(AnyRecording::from_code(&message), Ok(sample().into()), "{message}");
    }
}

#[test]
fn pages_of_prose_hide_neither_a_code_nor_its_cut() {
    // Without its spaces, this spells the marker.
    let (code, prose) = (sample_code(), "I paid with my VISA gc, as I said. ".repeat(1_000));
    assert_eq!(AnyRecording::from_code(&format!("{prose}{code} {prose}")), Ok(sample().into()));
    let cut = format!("{prose}{}", &code[..code.len() - 1]);
    assert_eq!(AnyRecording::from_code(&cut), Err(CodeError::CutShort));
}

#[test]
fn a_reply_gives_its_own_game_or_its_own_damage_and_never_the_game_that_it_quotes() {
    let reply = AnyRecording::from(sample()).with_name(PlayerName::new("Bea").ok());
    let (code, quotation) = (reply.to_code().unwrap(), format!("Ana wrote:\n> {}", sample_code()));
    let altered = code.replacen("SAgc1", "SAgc2", 1);
    for (own, expected) in [
        (&code[..], Ok(reply.clone())),
        (&code[..code.len() - 9], Err(CodeError::CutShort)),
        (&code[..7], Err(CodeError::CutShort)),
        (&altered, Err(CodeError::Altered)),
    ] {
        for message in [format!("{own}\n\n{quotation}"), format!("{quotation}\n\n{own}")] {
            for line_end in ["\n", "\r\n", "\r"] {
                let found = FoundCode::all_in(&message.replace('\n', line_end)).unwrap();
                let found = found.iter().map(|code| (code.recording(), code.is_quoted()));
                let both = [(expected.clone(), false), (Ok(sample().into()), true)];
                assert_eq!(found.collect::<Vec<_>>(), both, "{message}");
            }
            assert_eq!(AnyRecording::from_code(&message), expected);
        }
    }
}

#[test]
fn a_code_counts_once_beside_its_copies_and_pieces() {
    let code = sample_code();
    let message = format!("[{}…](https://example.org/#{code}) or {code}\n> {code}", &code[..40]);
    assert_eq!(FoundCode::all_in(&message).unwrap().len(), 1);
}

#[test]
fn every_cut_is_reported_as_one() {
    let code = sample_code();
    let error = |message: &str| AnyRecording::from_code(message).unwrap_err();
    for end in 4..code.len() {
        assert_eq!(error(&code[..end]), CodeError::CutShort);
        let followed = format!("{}… {}", &code[..end], "Sent from my phone. ".repeat(20));
        assert_eq!(error(&followed), CodeError::Altered);
    }
    (1..code.len()).for_each(|start| assert_eq!(error(&code[start..]), CodeError::NotFound));
    for error in [CodeError::CutShort, CodeError::Altered, CodeError::NotFound] {
        assert!(error.to_string().contains(" cut "));
    }
}

#[test]
fn every_altered_character_is_reported() {
    let code = sample_code();
    for (index, old) in code.char_indices() {
        for new in ('0'..='z').filter(|&new| new.is_ascii_alphanumeric() && new != old) {
            let altered = format!("{}{new}{}", &code[..index], &code[index + 1..]);
            let expected = if index < 4 { CodeError::NotFound } else { CodeError::Altered };
            assert_eq!(AnyRecording::from_code(&altered), Err(expected));
        }
    }
}

#[test]
fn a_code_does_not_mend_an_edited_recording() {
    let text = sample().to_ron().unwrap().replace("played_at: 18", "played_at: 17");
    let code = AnyRecording::parse(&text).unwrap().to_code().unwrap();
    assert_eq!(AnyRecording::from_code(&code).unwrap().verify(), Err(Mismatch::Seal));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn any_pacman_game_is_read_back(config in pacman::config(), seed: u64, inputs in pacman::inputs()) {
        assert_read_back::<State>(&config, seed, &inputs);
    }

    #[test]
    fn any_duel_is_read_back((config, seed, inputs) in pacman::duel()) {
        assert_read_back::<pacman_core::Duel>(&config, seed, &inputs);
    }

    #[test]
    fn any_snake_game_is_read_back((config, seed, inputs) in snake::game()) {
        assert_read_back::<snake_core::State>(&config, seed, &inputs);
    }
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn random_text_is_no_game(text in "(?s).{0,20}(SAgc(100[0-9A-z]{3})?)?[0-9A-z]{0,80}.{0,5}") {
        prop_assert!(AnyRecording::from_code(&text).is_err());
    }

    #[test]
    fn a_mutated_code_is_refused_or_means_the_same(
        code in Just(sample_code()),
        edits in proptest::collection::vec((any::<Index>(), "[0-9A-Za-z*é>\n ]{0,2}"), 1..4),
    ) {
        let mut pieces: Vec<String> = code.chars().map(String::from).collect();
        edits.into_iter().for_each(|(place, new)| *place.get_mut(&mut pieces) = new);
        match AnyRecording::from_code(&pieces.concat()) {
            Ok(recording) => prop_assert_eq!(recording, sample().into()),
            Err(error) => prop_assert!(
                matches!(error, CodeError::NotFound | CodeError::CutShort | CodeError::Altered)
            ),
        }
    }
}

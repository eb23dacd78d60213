//! Codes with a true frame around contents that `to_code` never writes.

use allocation_counter::measure;
use miniz_oxide::deflate::compress_to_vec;
use pacman_core::{Config, Direction, Duel, Maze, State};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::setup::{Mode, PacmanSetup, Tuning};
use super::*;
use crate::{MAX_BYTES, Recorder};

const MIB: u64 = 1 << 20;

fn played<G: Recordable>(config: &G::Config, input: fn(Direction) -> G::Input) -> Recording<G> {
    let mut recorder = Recorder::<G>::new(config, 1, PlayedBy::Player);
    (0..100).for_each(|step| _ = recorder.step(input(Direction::from_index(step * step / 50))));
    recorder.recording(1_800_000_000).with_name(PlayerName::new("Inês").unwrap())
}

fn samples() -> Vec<Vec<u8>> {
    let own = Config::default().with_levels(vec![Maze::parse("#cccPccs A#").unwrap()]).unwrap();
    let games: [AnyRecording; _] = [
        played::<State>(&Config::default(), Some).into(),
        played::<State>(&own.with_lives(5).unwrap(), Some).into(),
        played::<snake_core::State>(&Default::default(), Into::into).into(),
        played::<Duel>(&Default::default(), |side| [Some(side), Some(side.opposite())]).into(),
    ];
    games.iter().map(pack).collect()
}

/// What reading an edited game of Pip's Garden gives, and the most memory that it takes.
fn read_edited(edit: impl FnOnce(&mut Contents)) -> (Result<AnyRecording, CodeError>, u64) {
    let mut contents: Contents = postcard::from_bytes(&samples()[0]).unwrap();
    edit(&mut contents);
    let code = frame::wrap(frame::GAME, &postcard::to_allocvec(&contents).unwrap()).unwrap();
    let mut read = Err(CodeError::NotFound);
    let memory = measure(|| read = AnyRecording::from_code(&code)).bytes_max;
    (read, memory)
}

fn own_maps(text: &str) -> Setup {
    let mode = Mode::OwnMaps { is_endless: false, deflated: compress_to_vec(text.as_bytes(), 1) };
    Setup::Pacman(PacmanSetup { mode, tuning: Tuning::Normal })
}

/// `count` times "up" on the very next step, each in one bit more than `low_bits`.
fn ups(count: u64, low_bits: u32) -> Words {
    let bits = vec![0; (count * u64::from(low_bits + 1)).div_ceil(8) as usize];
    Words { used: 0b10, count: count as u32, low_bits, bits }
}

#[test]
fn maps_past_a_limit_are_refused_before_they_are_built() {
    let widest = format!("Pc{}\n", "#".repeat(Maze::MAX_SIDE - 2));
    for text in ["#".repeat(32 << 20), format!("{widest},").repeat(Config::MAX_LEVELS + 1)] {
        let (read, memory) = read_edited(|contents| contents.setup = own_maps(&text));
        assert_eq!(read, Err(CodeError::MapsTooLarge));
        assert!(memory < 10 * MIB, "{memory}");
    }
}

/// The mazes' own tables take 132 MiB, and the inputs 40 MiB, as they do when read from a file.
#[test]
fn the_largest_maps_and_the_most_inputs_are_read_within_210_mib() {
    let row = "c".repeat(Maze::MAX_SIDE) + "\n";
    let largest = row.repeat(Maze::MAX_SIDE).replacen('c', "P", 1) + ",";
    let (read, memory) = read_edited(|contents| {
        contents.setup = own_maps(&largest.repeat(Config::MAX_LEVELS));
        // Close to the longest code.
        contents.words = ups(MAX_STEPS, 15);
    });
    let Ok(AnyRecording::Pacman(recording)) = read else { panic!("it is within the limits") };
    assert_eq!(recording.inputs.last_step(), MAX_STEPS);
    assert_eq!(recording.config.levels().len(), Config::MAX_LEVELS);
    assert!(memory < 210 * MIB, "{memory}");
}

#[test]
fn a_game_past_24_hours_is_refused_before_its_inputs_are_kept() {
    let (read, memory) = read_edited(|contents| contents.words = ups(MAX_STEPS + 1, 0));
    assert_eq!(read, Err(CodeError::TooLong));
    assert!(memory < 4 * MIB, "{memory}");
    let (read, _) = read_edited(|contents| contents.result.steps = MAX_STEPS + 1);
    assert_eq!(read, Err(CodeError::TooLong));
}

#[test]
fn contents_that_no_game_has_are_refused() {
    let edits: [fn(&mut Contents); _] = [
        |it| it.words.count = u32::MAX,
        |it| it.words.low_bits = 64,
        |it| it.words.used = 0,
        |it| it.words.used |= 1,
        // A speed, which only Snake has.
        |it| it.words.used |= 1 << 5,
        // A second seat, which only a duel has.
        |it| it.words.used |= 1 << 50,
        |it| it.words.used |= 1 << 127,
        |it| it.name = vec![0xd800],
        |it| it.name = vec![0x1b],
        |it| it.name = vec![0x41; 17],
        |it| it.setup = own_maps(""),
        |it| it.setup = own_maps("no map,"),
    ];
    for edit in edits {
        assert_eq!(read_edited(edit).0, Err(CodeError::Invalid));
    }
    assert_eq!(unpack(&[&samples()[0][..], &[0]].concat()), Err(CodeError::Invalid));
}

#[test]
fn a_newer_version_and_a_huge_message_are_named() {
    let newer = frame::wrap_in_version(frame::GAME, 2, "AllElseIsNew").unwrap();
    assert_eq!(AnyRecording::from_code(&newer), Err(CodeError::NewerVersion(2)));
    assert_eq!(AnyRecording::from_code(&" ".repeat(MAX_BYTES + 1)), Err(CodeError::TooManyBytes));
    assert_eq!(
        frame::wrap_in_version(frame::GAME, 1, &"0".repeat(MAX_BYTES)),
        Err(CodeError::TooManyBytes)
    );
}

#[test]
fn only_64_damaged_codes_are_tried_before_a_whole_one() {
    let code = frame::wrap(frame::GAME, &samples()[0]).unwrap();
    let after = |cut: usize| AnyRecording::from_code(&(code[..20].repeat(cut) + &code));
    assert_eq!(after(63), unpack(&samples()[0]));
    assert_eq!(after(64), Err(CodeError::Altered));
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, cases: 2000, ..Default::default() })]

    /// A forger can make the frame's check fit.
    #[test]
    fn any_contents_of_a_level_code_are_refused_or_a_level(is_puzzle: bool, edits in proptest::collection::vec(any::<(proptest::sample::Index, u8)>(), 1..4)) {
        let level: SharedLevel = match is_puzzle {
            true => "puzzle\nP.o\n@>@".parse::<puzzle_core::Puzzle>().unwrap().into(),
            false => pacman_core::Maze::parse("GPcsG\n#A- #").unwrap().into(),
        };
        let mut bytes = frame::unwrap(&level.with_title("Ab").to_code()).unwrap().0;
        edits.into_iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = byte);
        match SharedLevel::from_code(&frame::wrap(frame::LEVEL, &bytes).unwrap()) {
            Ok(level) => prop_assert_eq!(SharedLevel::from_code(&level.to_code()), Ok(level)),
            Err(error) => prop_assert_eq!(error, LevelCodeError::Unknown),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_are_read_back(bytes in vec(prop_oneof![Just(0), Just(255), any::<u8>()], 0..100)) {
        prop_assert_eq!(frame::unwrap(&frame::wrap(frame::GAME, &bytes).unwrap()).unwrap().0, bytes);
    }

    #[test]
    fn any_digits_are_refused_or_are_what_their_bytes_give(digits in "[0-9A-Za-z]{0,100}") {
        prop_assert!(base62::decode(&digits).is_none_or(|bytes| base62::encode(&bytes) == digits));
    }

    #[test]
    fn mutated_contents_are_refused_or_are_a_recording_like_any_other(
        mut bytes in select(samples()),
        edits in vec((any::<Index>(), 0..2_usize, vec(prop_oneof![0..5_u8, any::<u8>()], 0..2)), 1..4),
    ) {
        for (place, removed, new) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..start + removed, new);
        }
        if let Ok(recording) = unpack(&bytes) {
            prop_assert_eq!(AnyRecording::parse(&recording.to_ron().unwrap()), Ok(recording.clone()));
            prop_assert_eq!(unpack(&pack(&recording)), Ok(recording));
        }
    }
}

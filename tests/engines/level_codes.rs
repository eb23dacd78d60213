//! A level as one word.

use arcade_replay::{AnyRecording, LevelCodeError, SharedLevel};
use pacman_core::Maze;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::generators::{pacman, puzzle, seeded};

/// Every tile inside is drawn by lot, so nothing can be saved on it. The last row is open, and has all
/// rare tiles, whose places are longest there. What cannot be reached from it loses its dewdrop.
fn noisy_garden() -> impl Strategy<Value = Maze> {
    vec(select(&b" #cs-"[..]), 23 * 19).prop_map(|mut tiles| {
        tiles[23 * 18..].copy_from_slice(b"PcAs B cCscDcG sccs Gc#");
        tiles[22] = b'#';
        loop {
            let text =
                String::from_utf8(tiles.chunks(23).collect::<Vec<_>>().join(&b'\n')).unwrap();
            match Maze::parse(&text).map_err(|error| error.location().unwrap()) {
                Ok(maze) => return maze,
                Err(at) => tiles[(at.line - 1) * 23 + at.column - 1] = b' ',
            }
        }
    })
}

fn level() -> impl Strategy<Value = SharedLevel> {
    let maze = pacman::config().prop_map(|config| SharedLevel::from(config.levels()[0].clone()));
    (prop_oneof![maze, puzzle::puzzle(10).prop_map(SharedLevel::from)], ".{0,30}", ".{0,16}")
        .prop_map(|(level, title, maker)| level.with_title(&title).with_maker(maker.parse().ok()))
}

fn longest_credits(level: impl Into<SharedLevel>) -> SharedLevel {
    level.into().with_title(&"W".repeat(99)).with_maker("W".repeat(16).parse().ok())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_level_comes_back_from_its_code_in_any_message_and_from_its_file(level in level()) {
        let code = level.to_code();
        prop_assert!(code.bytes().all(|it| it.is_ascii_alphanumeric()));
        let (start, end) = code.split_at(code.len() / 2);
        let message = format!("SAlvation! <https://example.org/#{start}\r\n{end}>. Enjoy");
        prop_assert_eq!(SharedLevel::from_code(&message), Ok(level.clone()));
        prop_assert!(AnyRecording::from_code(&code).is_err());

        let text = level.to_string();
        let (title, maker) = SharedLevel::credits_in(&text);
        prop_assert_eq!((title.as_deref(), maker.as_ref()), (level.title(), level.maker()));
        let (maze, puzzle) = (Maze::parse(&text).ok(), text.parse().ok());
        prop_assert_eq!((maze.as_ref(), puzzle.as_ref()), (level.maze(), level.puzzle()));
    }

    #[test]
    fn a_code_that_is_cut_or_altered_says_so(level in level(), place: Index) {
        let code = level.to_code();
        let place = 4 + place.index(code.len() - 4);
        prop_assert_eq!(SharedLevel::from_code(&code[..place]), Err(LevelCodeError::CutShort));
        let other = if &code[place..=place] == "0" { "1" } else { "0" };
        let altered = [&code[..place], other, &code[place + 1..]].concat();
        prop_assert_eq!(SharedLevel::from_code(&altered), Err(LevelCodeError::Altered));
    }

    #[test]
    fn a_garden_and_a_puzzle_are_short(maze in noisy_garden(), puzzle in puzzle::puzzle(7)) {
        prop_assert_eq!((maze.width(), maze.height()), (23, 19));
        prop_assert!(longest_credits(maze).to_code().len() <= 300);
        prop_assert!(longest_credits(puzzle).to_code().len() <= 120);
    }
}

#[test]
fn the_largest_map_has_a_code() {
    let level = SharedLevel::from(Maze::garden(256, 256, 1).unwrap());
    assert_eq!(SharedLevel::from_code(&level.to_code()), Ok(level));
}

#[test]
fn a_title_is_text_of_one_line() {
    let title = SharedLevel::title_from;
    assert_eq!(title(" ../<b>\n#P\u{202e}\x1b ").unwrap(), "../<b>#P");
    assert_eq!((title(" \u{200b}"), title(&"é".repeat(30))), (None, Some("é".repeat(24))));
}

/// Each stands after the file that it holds. They use every frozen number.
#[test]
fn the_golden_codes_hold_the_same_levels() {
    let entries: Vec<&str> = include_str!("../golden/levels-1.codes").split("\n\n").collect();
    assert_eq!(entries.len(), 4);
    for entry in entries {
        let (text, code) = entry.trim_end().rsplit_once('\n').unwrap();
        assert_eq!(SharedLevel::from_code(code).unwrap().to_string(), format!("{text}\n"));
    }
}

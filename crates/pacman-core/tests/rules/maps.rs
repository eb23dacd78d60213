use pacman_core::{
    Direction, GhostId, Legend, Location, Maze, MazeErrorKind as Kind, MazeWarning, Position, Tile,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::generators::maze;

const CLEAN: &str = "#######\n#Pcs A#\n#c# #B#\n#######\n";

fn parse(text: &str) -> Maze {
    Maze::parse(text).unwrap()
}

#[test]
fn the_three_legends_spell_the_same_maze() {
    for (text, legend) in [
        (CLEAN, Legend::Arcade),
        ("%%%%%%%\n%P.o G%\n%.% %G%\n%%%%%%%", Legend::Dotted),
        ("#######\n#P.o G#\n#.# #2#\n#######", Legend::Dotted),
        ("#######\n#HoO M#\n#o# #M#\n#######", Legend::Lanterna),
    ] {
        assert_eq!((parse(text), parse(text).legend()), (parse(CLEAN), legend));
    }
    assert_eq!(parse(CLEAN).to_string(), CLEAN);
}

#[test]
fn a_letter_means_what_the_first_fitting_legend_says() {
    assert_eq!(parse("GPcG").count(Tile::Gate), 2);
    assert_eq!(parse("GHoG").count(Tile::Gate), 2);
    let dotted = parse("GPoG");
    assert_eq!(
        (dotted.count(Tile::SuperPellet), dotted.home(GhostId::B)),
        (1, Some(Position::new(3, 0)))
    );
}

#[test]
fn harmless_differences_do_not_change_the_map() {
    let indented: String = CLEAN.lines().map(|line| format!("   {line}\n")).collect();
    for text in [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r\n").trim_end_matches('\n').into(),
        format!("\u{feff}{CLEAN}"),
        CLEAN.trim_end().into(),
        CLEAN.replacen('\n', "   \n", 2),
        format!("\n  \n{CLEAN}\n\n \n"),
        format!(
            "\u{feff}; A title, with\ta tab: é\n{}",
            CLEAN.replacen('\n', "\n; between rows\n", 1)
        ),
        format!("   ; an indented comment\n{indented}"),
    ] {
        assert_eq!(parse(&text), parse(CLEAN), "{text:?}");
    }
}

#[test]
fn short_rows_are_filled_with_floor() {
    assert_eq!(parse("####\nPc\n####").to_string(), "####\nPc  \n####\n");
}

#[test]
fn ghosts_past_the_fourth_are_left_out_with_a_warning() {
    let maze = parse("%P.GG3GGG%");
    assert_eq!(maze.to_string(), "#PcABCD  #\n");
    assert!(matches!(
        maze.warnings(),
        [MazeWarning::ExtraGhosts { count: 2, first: Location { line: 1, column: 8 }, .. }]
    ));
}

#[test]
fn a_walled_in_gate_gets_a_warning() {
    assert!(matches!(
        parse("#cPG#G#").warnings(),
        [MazeWarning::WalledInGate { at: Location { column: 6, .. }, .. }]
    ));
}

#[test]
fn a_gate_that_opens_only_onto_the_other_gets_a_warning_if_pacman_can_get_there() {
    for (text, line, column) in [
        ("#cPGG#", 1, 5),
        ("#GGPc#", 1, 2),
        ("#cPGG-A#", 1, 5),
        ("; note\n####\n#cP#\n##G#\n##G#\n####", 5, 3),
    ] {
        let spot = Location { line, column };
        assert!(
            matches!(parse(text).warnings(), [MazeWarning::TrappingGate { at, .. }] if *at == spot),
            "{text}"
        );
    }
    for text in ["#cPGGc#", "#cPGG #", "#cP#GG#", "GcPG"] {
        assert_eq!(parse(text).warnings(), [], "{text}");
    }
}

#[test]
fn a_ghost_with_no_way_out_gets_a_warning() {
    for (text, column) in
        [("#Pc#B#", 5), ("#PcA# B #", 7), ("#Pc#-B#", 6), ("#Pc#GBG#", 6), ("%GP.%G%", 6)]
    {
        let spot = Location { line: 1, column };
        assert!(
            matches!(parse(text).warnings(), [MazeWarning::WalledInGhost { ghost: GhostId::B, at, .. }] if *at == spot),
            "{text}"
        );
    }
    // Through a door, a gate and the map's edge.
    for text in ["#Pc-A#", "#PcG#GA#", "Pc#A"] {
        assert_eq!(parse(text).warnings(), [], "{text}");
    }
}

/// Every tile that Pip can walk to.
fn within_reach(maze: &Maze, from: Position) -> Vec<Position> {
    let (mut found, mut done) = (vec![from], 0);
    while let Some(&tile) = found.get(done) {
        for next in Direction::ALL.into_iter().filter_map(|side| maze.neighbour(tile, side)) {
            if !found.contains(&next) {
                found.push(next);
            }
        }
        done += 1;
    }
    found
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_tiles_that_trap_pacman_are_the_gates_with_a_warning(maze in maze()) {
        let maze = parse(&maze.to_string());
        for tile in within_reach(&maze, maze.start()) {
            let spot = Location { line: tile.y as usize + 1, column: tile.x as usize + 1 };
            let is_warned_of = maze.warnings().iter().any(|warning| {
                matches!(warning, MazeWarning::WalledInGate { at, .. } | MazeWarning::TrappingGate { at, .. } if *at == spot)
            });
            prop_assert_eq!(is_warned_of, !within_reach(&maze, tile).contains(&maze.start()));
        }
    }
}

#[test]
fn a_grid_of_digits_is_called_that() {
    for (text, line, column) in [
        ("1 1 1 1\n1 2 0 1\n1 1 1 1", 1, 1),
        ("0000\n0120\n0000", 1, 1),
        ("1\t1\t1\n1\t-1\t1", 1, 1),
        ("; note\n 1;1;1\n 1;12;1", 2, 2),
        ("[[1,1,1],[1,2,1]]", 1, 3),
        ("board = [\n  [1, 1, 1],\n  [1, 2, 1],\n]", 2, 4),
    ] {
        let error = Maze::parse(text).unwrap_err();
        let expected = (Kind::DigitGrid, Some(Location { line, column }));
        assert_eq!((error.kind(), error.location()), expected, "{text:?}");
    }
}

#[test]
fn a_header_above_a_maze_is_called_that() {
    for maze in [CLEAN, "%%%%%%\n%P.o1%\n%%%%%%", "#####\n#HoM#\n#####"] {
        for header in [
            "Level 1\n",
            "My maze\n=======\n\n",
            "7 4\n",
            "11 11\n",
            "width=7\nheight=4\n",
            "# My first map\n",
            "// mine\n",
            "######## Level 1 ########\n",
        ] {
            let error = Maze::parse(&format!("; note\n{header}{maze}")).unwrap_err();
            let below = header.lines().count() + 2;
            assert!(
                matches!(error.kind(), Kind::Header { maze_line, .. } if maze_line == below),
                "{header}{maze}: {error}"
            );
            assert_eq!(error.location(), Some(Location { line: 2, column: 1 }));
        }
    }
}

#[test]
fn an_error_names_the_cause_and_the_spot() {
    let at = |line, column| Some(Location { line, column });
    for (text, kind, location) in [
        ("", Kind::Empty, None),
        (" \n; only a comment\n", Kind::Empty, None),
        ("hello, world", Kind::UnknownCharacter('h'), at(1, 1)),
        ("; note\n####\n#Pé#", Kind::UnknownCharacter('é'), at(3, 3)),
        ("\u{feff}#Px#", Kind::UnknownCharacter('x'), at(1, 3)),
        ("#P...c.#", Kind::UnknownCharacter('c'), at(1, 6)),
        ("#Pccc.c#", Kind::UnknownCharacter('.'), at(1, 6)),
        ("##x#\n#Pc#", Kind::UnknownCharacter('x'), at(1, 3)),
        ("#P.cx#\n######", Kind::UnknownCharacter('.'), at(1, 3)),
        ("XXXX\nXP.X\nXXXX", Kind::UnknownCharacter('X'), at(1, 1)),
        ("A A\n#Pc#", Kind::RepeatedGhost(GhostId::A), at(1, 3)),
        ("\t\n#Pc#", Kind::Tab, at(1, 1)),
        ("#P\tc#", Kind::Tab, at(1, 3)),
        ("; note\r#Pc#\r", Kind::LineEnding, at(1, 7)),
        ("#PcAA#", Kind::RepeatedGhost(GhostId::A), at(1, 5)),
        ("#P.22#", Kind::RepeatedGhost(GhostId::B), at(1, 5)),
        ("#PcG#", Kind::LoneGate, at(1, 4)),
        ("GPcG\nG###", Kind::ThirdGate, at(2, 1)),
        ("#P #", Kind::NoPellet, None),
        ("#Pc#c#", Kind::UnreachablePellet, at(1, 5)),
        ("#Pc-s#", Kind::UnreachablePellet, at(1, 5)),
        ("\n  #cc c#", Kind::NoStart, at(2, 6)),
    ] {
        let error = Maze::parse(text).unwrap_err();
        assert_eq!((error.kind(), error.location()), (kind, location), "{text:?}");
    }
    let error = Maze::parse("#PcP#").unwrap_err();
    assert!(matches!(error.kind(), Kind::SecondStart { first: Location { column: 2, .. }, .. }));
}

#[test]
fn the_help_for_a_missing_start_uses_the_files_own_legend() {
    for (text, letter) in [("#cc #", "`P`"), ("%.. %", "`P`"), ("#oo M#", "`H`")] {
        assert!(Maze::parse(text).unwrap_err().help().contains(letter), "{text}");
    }
}

#[test]
fn the_limits_are_exact() {
    let square = |width: usize, height: usize| {
        format!(
            "P{}\n{}",
            "c".repeat(width - 1),
            format!("{}\n", "c".repeat(width)).repeat(height - 1)
        )
    };
    assert_eq!(parse(&square(256, 256)).count(Tile::Pellet), 65_535);
    for (width, height) in [(257, 1), (1, 257), (300, 300)] {
        assert_eq!(Maze::parse(&square(width, height)).unwrap_err().kind(), Kind::TooManyTiles);
    }
    let padded = |bytes: usize| format!("Pc{}", "\n".repeat(bytes - 2));
    assert!(Maze::parse(&padded(Maze::MAX_BYTES)).is_ok());
    assert_eq!(Maze::parse(&padded(Maze::MAX_BYTES + 1)).unwrap_err().kind(), Kind::TooManyBytes);
}

use pacman_core::{
    GhostId, Legend, Location, Maze, MazeErrorKind as Kind, MazeWarning, Position, Tile,
};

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

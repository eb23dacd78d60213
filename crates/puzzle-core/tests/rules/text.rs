use puzzle_core::Puzzle;
use puzzle_core::PuzzleErrorKind::*;

use crate::puzzle;

#[test]
fn a_file_as_people_save_it_is_the_same_puzzle() {
    for text in [
        "\u{feff}puzzle\r\nP.#\r\n>.o",
        "; mine\rPuzzle\rP.#\r>.o\r",
        "\n  puzzle \n\n\tP.#  \n ; note\n  >.o\n\n",
    ] {
        assert_eq!(Puzzle::parse(text), Ok(puzzle("P.# >.o")), "{text:?}");
    }
}

#[test]
fn an_error_has_its_cause_and_its_place() {
    for (text, kind, place) in [
        ("", NoHeader, None),
        ("; mine\n P.o", NoHeader, Some((2, 2))),
        ("puzzle", NoStart, None),
        ("puzzle\nP..", NoDewdrop, None),
        ("puzzle\n  P o", UnknownCharacter(' '), Some((2, 4))),
        ("puzzle\nP.o\n..", UnevenRow, Some((3, 3))),
        ("puzzle\nP.o\n....", UnevenRow, Some((3, 4))),
        ("puzzle\nP.........o", TooLarge, Some((2, 11))),
        ("puzzle\nP\no\n.\n.\n.\n.\n.\n.\n.\n.\n.", TooLarge, Some((12, 1))),
        ("puzzle\nPoP", SecondStart, Some((2, 3))),
        ("puzzle\nPoooooo\nooooooo", TooManyDewdrops, Some((3, 7))),
        ("puzzle\nPo****", TooManyFlowers, Some((2, 6))),
        ("puzzle\nPoMCS><", TooManyMachines, Some((2, 7))),
        ("puzzle\nP@o", LoneBurrow, Some((2, 2))),
        ("puzzle\nP@o@@", ThirdBurrow, Some((2, 5))),
    ] {
        let error = Puzzle::parse(text).unwrap_err();
        assert_eq!((error.kind(), error.location().map(|it| (it.line, it.column))), (kind, place));
    }
}

#[test]
fn no_edge_of_the_largest_board_leads_anywhere() {
    let rows = format!("P.........{} .........o", " ..........".repeat(8));
    for (moves, corner) in [("ul", (0, 0)), ("rrrrrrrrrrru", (9, 0)), ("dddddddddddl", (0, 9))] {
        let pip = crate::played(&rows, moves).pip();
        assert_eq!((pip.x, pip.y), corner);
    }
}

//! A puzzle in a code: half a byte a tile.

use puzzle_core::Puzzle;
use serde::{Deserialize, Serialize};

/// A tile is its letter's place here.
const LETTERS: &[u8] = b".#Po*@MCS^<v>";

#[derive(Serialize, Deserialize)]
pub(super) struct PackedPuzzle {
    width: u8,
    height: u8,
    /// In reading order, the first of each two in the upper half.
    tiles: Vec<u8>,
}

impl PackedPuzzle {
    pub fn of(puzzle: &Puzzle) -> Self {
        let number = |letter: char| LETTERS.iter().position(|&it| char::from(it) == letter);
        let numbers =
            puzzle.pieces().map(|(_, piece)| number(piece.letter()).expect("it is tested") as u8);
        let numbers: Vec<u8> = numbers.collect();
        let tiles = numbers.chunks(2).map(|two| two[0] << 4 | two.get(1).unwrap_or(&0)).collect();
        Self { width: puzzle.width() as u8, height: puzzle.height() as u8, tiles }
    }

    pub fn unpack(&self) -> Option<Puzzle> {
        let mut numbers = self.tiles.iter().flat_map(|byte| [byte >> 4, byte & 15]);
        let mut text = String::from("puzzle");
        for _ in 0..self.height {
            text.push('\n');
            for _ in 0..self.width {
                text.push((*LETTERS.get(usize::from(numbers.next()?))?).into());
            }
        }
        text.parse().ok().filter(|puzzle| Self::of(puzzle).tiles == self.tiles)
    }
}

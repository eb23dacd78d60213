//! A maze in a level code: three tiles a byte.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use pacman_core::Maze;
use serde::{Deserialize, Serialize};

/// A tile is its letter's place here.
const LETTERS: &[u8; 5] = b" #cs-";
/// What a maze has only one or two of.
const RARE: &[u8] = b"PABCDG";
const WEIGHTS: [u8; 3] = [25, 5, 1];
const BEST_COMPRESSION: u8 = 9;

#[derive(Serialize, Deserialize)]
pub(super) struct PackedMaze {
    width: u16,
    height: u16,
    /// Each one's index in reading order, times 8, plus its letter's place. In `tiles` they are floor.
    rare: Vec<u32>,
    /// Deflated, if that is shorter.
    tiles: Vec<u8>,
}

impl PackedMaze {
    pub fn of(maze: &Maze) -> Self {
        let letters: Vec<u8> = maze.to_string().bytes().filter(|&it| it != b'\n').collect();
        let place = |among: &[u8], letter: u8| among.iter().position(|&it| it == letter);
        let rare = (0..)
            .zip(&letters)
            .filter_map(|(index, &it)| Some(8 * index + place(RARE, it)? as u32));
        let pack = |three: &[u8]| -> u8 {
            three
                .iter()
                .zip(WEIGHTS)
                .map(|(&it, weight)| place(LETTERS, it).unwrap_or(0) as u8 * weight)
                .sum()
        };
        let bytes: Vec<u8> = letters.chunks(WEIGHTS.len()).map(pack).collect();
        let (width, height) = (maze.width() as u16, maze.height() as u16);
        let deflated = compress_to_vec(&bytes, BEST_COMPRESSION);
        let tiles = if deflated.len() < bytes.len() { deflated } else { bytes };
        Self { width, height, rare: rare.collect(), tiles }
    }

    pub fn unpack(&self) -> Option<Maze> {
        let side =
            |tiles: u16| Some(usize::from(tiles)).filter(|it| (1..=Maze::MAX_SIDE).contains(it));
        let (width, height) = (side(self.width)?, side(self.height)?);
        let length = (width * height).div_ceil(WEIGHTS.len());
        let bytes = match self.tiles.len() < length {
            true => decompress_to_vec_with_limit(&self.tiles, length).ok(),
            false => Some(self.tiles.clone()),
        };
        let bytes = bytes.filter(|it| it.len() == length)?;
        let three = |byte: u8| WEIGHTS.map(|weight| LETTERS[usize::from(byte / weight % 5)]);
        let mut letters: Vec<u8> = bytes.into_iter().flat_map(three).take(width * height).collect();
        for &number in &self.rare {
            *letters.get_mut(number as usize / 8)? = *RARE.get(number as usize % 8)?;
        }
        let rows: Vec<&[u8]> = letters.chunks(width).collect();
        Maze::parse(str::from_utf8(&rows.join(&b'\n')).ok()?).ok()
    }
}

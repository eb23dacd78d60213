use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::Tile;
use crate::GhostId;

/// Which characters a map file is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Legend {
    /// Step Arcade's own: `c` pellets and ghosts `A` to `D`.
    Arcade,
    /// Berkeley `.lay` and JPacman files: `.` pellets and ghosts `G`.
    Dotted,
    /// Lanterna `.lvl` files: `o` pellets and ghosts `M`.
    Lanterna,
}

/// What one character of a map stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbol {
    Tile(Tile),
    Start,
    Ghost(GhostId),
    UnletteredGhost,
}

/// What each legend writes for a symbol, in the order of [`Legend::ALL`].
const LETTERS: [(Symbol, [&str; 3]); 12] = [
    (Symbol::Tile(Tile::Wall), ["#", "#%", "#"]),
    (Symbol::Tile(Tile::Pellet), ["c", ".", "o"]),
    (Symbol::Tile(Tile::SuperPellet), ["s", "o", "O"]),
    (Symbol::Start, ["P", "P", "H"]),
    (Symbol::UnletteredGhost, ["", "G", "M"]),
    (Symbol::Ghost(GhostId::A), ["A", "1", ""]),
    (Symbol::Ghost(GhostId::B), ["B", "2", ""]),
    (Symbol::Ghost(GhostId::C), ["C", "3", ""]),
    (Symbol::Ghost(GhostId::D), ["D", "4", ""]),
    (Symbol::Tile(Tile::Gate), ["G", "", "G"]),
    (Symbol::Tile(Tile::Door), ["-", "-", ""]),
    (Symbol::Tile(Tile::Floor), [" ", " ", " "]),
];

impl Legend {
    /// The order in which they are tried. A new one goes last, so that no old file reads differently.
    pub(super) const ALL: [Self; 3] = [Self::Arcade, Self::Dotted, Self::Lanterna];

    /// The one that [`Maze::parse`](super::Maze::parse) reads a text in, whether that is a map or not.
    pub fn of(text: &str) -> Self {
        super::parse::best_legend(text)
    }

    /// What the arcade legend writes for one of this legend's characters. Any unlettered ghost is `A`.
    pub fn to_arcade(self, character: char) -> Option<char> {
        let symbol = self.symbol(character)?;
        Some(if symbol == Symbol::UnletteredGhost { 'A' } else { Self::Arcade.character(symbol) })
    }

    pub(super) fn symbol(self, character: char) -> Option<Symbol> {
        let has_it = |letters: &str| letters.bytes().any(|letter| char::from(letter) == character);
        LETTERS.iter().find(|row| has_it(row.1[self as usize])).map(|row| row.0)
    }

    fn letters(self, symbol: Symbol) -> impl Iterator<Item = char> {
        LETTERS.iter().find(|row| row.0 == symbol).map_or("", |row| row.1[self as usize]).chars()
    }

    /// The usual character for `symbol`. Every legend has all but gates, doors and ghosts' letters.
    pub(super) fn character(self, symbol: Symbol) -> char {
        self.letters(symbol).next().unwrap_or(' ')
    }

    /// Such as "# wall, c pellet, ...".
    pub(super) fn summary(self) -> String {
        let spellings = |symbol| self.letters(symbol).map(String::from).collect::<Vec<_>>();
        let tile = |tile| spellings(Symbol::Tile(tile));
        let [first, last] = [GhostId::A, GhostId::D].map(|id| self.letters(Symbol::Ghost(id)));
        let mut ghosts = spellings(Symbol::UnletteredGhost);
        ghosts.extend(first.zip(last).map(|(first, last)| format!("{first}-{last}")));
        let parts = [
            (tile(Tile::Wall), "hedge"),
            (tile(Tile::Pellet), "dewdrop"),
            (tile(Tile::SuperPellet), "flower"),
            (spellings(Symbol::Start), "start"),
            (ghosts, "machines"),
            (tile(Tile::Gate), "burrow"),
            (tile(Tile::Door), "door"),
        ];
        let known = parts.iter().filter(|(spellings, _)| !spellings.is_empty());
        let parts = known.map(|(spellings, noun)| format!("{} {noun}", spellings.join(" or ")));
        parts.collect::<Vec<_>>().join(", ")
    }
}

impl fmt::Display for Legend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Arcade => "arcade",
            Self::Dotted => "dotted",
            Self::Lanterna => "lanterna",
        })
    }
}

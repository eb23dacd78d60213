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

impl Legend {
    /// The order in which they are tried. A new one goes last, so that no old file reads differently.
    pub(super) const ALL: [Self; 3] = [Self::Arcade, Self::Dotted, Self::Lanterna];

    pub(super) fn symbol(self, character: char) -> Option<Symbol> {
        use Legend::{Arcade, Dotted, Lanterna};
        let ghost = |first: char| Symbol::Ghost(GhostId::ALL[character as usize - first as usize]);
        Some(match (self, character) {
            (_, ' ') => Symbol::Tile(Tile::Floor),
            (_, '#') | (Dotted, '%') => Symbol::Tile(Tile::Wall),
            (Arcade, 'c') | (Dotted, '.') | (Lanterna, 'o') => Symbol::Tile(Tile::Pellet),
            (Arcade, 's') | (Dotted, 'o') | (Lanterna, 'O') => Symbol::Tile(Tile::SuperPellet),
            (Arcade | Lanterna, 'G') => Symbol::Tile(Tile::Gate),
            (Arcade | Dotted, '-') => Symbol::Tile(Tile::Door),
            (Arcade | Dotted, 'P') | (Lanterna, 'H') => Symbol::Start,
            (Arcade, 'A'..='D') => ghost('A'),
            (Dotted, '1'..='4') => ghost('1'),
            (Dotted, 'G') | (Lanterna, 'M') => Symbol::UnletteredGhost,
            _ => return None,
        })
    }

    /// The character that stands for `symbol`. Every legend has all but gates, doors and letters.
    pub(super) fn character(self, symbol: Symbol) -> char {
        (' '..='~').find(|&character| self.symbol(character) == Some(symbol)).unwrap_or(' ')
    }

    pub(super) fn summary(self) -> &'static str {
        match self {
            Self::Arcade => "# wall, c pellet, s super pellet, P start, A-D ghosts, G gate, - door",
            Self::Dotted => {
                "# or % wall, . pellet, o super pellet, P start, G or 1-4 ghosts, - door"
            }
            Self::Lanterna => "# wall, o pellet, O super pellet, H start, M ghosts, G gate",
        }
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

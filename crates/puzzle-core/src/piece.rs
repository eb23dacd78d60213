use crate::Direction;

/// A machine's habit. It says how the machine picks its next move, which it then shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MachineKind {
    /// When it sees Pip in a straight line, it charges as far as it can.
    Mower,
    /// It takes a step toward Pip, if one is open.
    Clippers,
    /// It rolls straight on, and turns back where it cannot.
    Roller,
    /// It copies Pip's last step.
    Sprinkler,
}

/// What a tile holds before play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Piece {
    /// Nothing.
    Path,
    /// Stops everyone. So does the puzzle's edge.
    Hedge,
    /// Where Pip starts.
    Pip,
    /// He must drink them all.
    Dewdrop,
    /// Makes the machines doze, once.
    Flower,
    /// Takes him to the other burrow. No machine enters one, or sees across it.
    Burrow,
    /// A [`MachineKind::Mower`].
    Mower,
    /// A [`MachineKind::Clippers`].
    Clippers,
    /// A [`MachineKind::Roller`], and the way that it sets off.
    Roller(Direction),
    /// A [`MachineKind::Sprinkler`].
    Sprinkler,
}

/// Files hold these letters, so they are frozen.
const LETTERS: [(Piece, char); 13] = [
    (Piece::Path, '.'),
    (Piece::Hedge, '#'),
    (Piece::Pip, 'P'),
    (Piece::Dewdrop, 'o'),
    (Piece::Flower, '*'),
    (Piece::Burrow, '@'),
    (Piece::Mower, 'M'),
    (Piece::Clippers, 'C'),
    (Piece::Sprinkler, 'S'),
    (Piece::Roller(Direction::Up), '^'),
    (Piece::Roller(Direction::Left), '<'),
    (Piece::Roller(Direction::Down), 'v'),
    (Piece::Roller(Direction::Right), '>'),
];

impl Piece {
    /// Its character in a puzzle's text.
    pub fn letter(self) -> char {
        LETTERS.iter().find(|it| it.0 == self).map_or('.', |it| it.1)
    }

    /// The piece with this [`letter`](Self::letter).
    pub fn from_letter(letter: char) -> Option<Self> {
        LETTERS.iter().find(|it| it.1 == letter).map(|it| it.0)
    }

    /// Its kind, if it is a machine.
    pub fn machine(self) -> Option<MachineKind> {
        match self {
            Self::Mower => Some(MachineKind::Mower),
            Self::Clippers => Some(MachineKind::Clippers),
            Self::Roller(_) => Some(MachineKind::Roller),
            Self::Sprinkler => Some(MachineKind::Sprinkler),
            _ => None,
        }
    }
}

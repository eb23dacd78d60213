//! What can be painted. A tile is its letter in the game's text format.

use arcade_art::Poster;
use arcade_art::scene::pacman::Mood;
use arcade_text::words::{HERO, MACHINES};
use pacman_core::{Direction, GhostId};

use crate::modes::Game;

#[derive(Clone, Copy)]
pub struct Brush {
    /// Painting it again takes the next, and so turns a roller.
    pub letters: &'static str,
    pub poster: Poster,
    pub name: &'static str,
    /// A level has one, which painting moves.
    pub is_single: bool,
}

impl Brush {
    /// Else a drag carries one piece along.
    pub fn spreads(self) -> bool {
        matches!(self.poster, Poster::Path | Poster::Hedge | Poster::Dewdrop | Poster::Door)
    }

    pub fn heading(letter: char) -> Direction {
        "^<v>".find(letter).map_or(Direction::Down, Direction::from_index)
    }
}

const fn thing(letters: &'static str, poster: Poster, name: &'static str) -> Brush {
    Brush { letters, poster, name, is_single: matches!(poster, Poster::Pip) }
}

const fn machine(letters: &'static str, id: GhostId, is_single: bool) -> Brush {
    Brush {
        letters,
        poster: Poster::Machine(id, Mood::Awake),
        name: MACHINES[id as usize],
        is_single,
    }
}

const GARDEN: &[Brush] = &[
    thing("#", Poster::Hedge, "Hedge"),
    thing(" ", Poster::Path, "Path"),
    thing("c", Poster::Dewdrop, "Dewdrop"),
    thing("s", Poster::Flower, "Flower"),
    thing("G", Poster::Burrow, "Burrow"),
    thing("-", Poster::Door, "Door"),
    thing("P", Poster::Pip, HERO),
    machine("A", GhostId::A, true),
    machine("B", GhostId::B, true),
    machine("C", GhostId::C, true),
    machine("D", GhostId::D, true),
];

const PUZZLE: &[Brush] = &[
    thing("#", Poster::Hedge, "Hedge"),
    thing(".", Poster::Path, "Path"),
    thing("o", Poster::Dewdrop, "Dewdrop"),
    thing("*", Poster::Flower, "Flower"),
    thing("@", Poster::Burrow, "Burrow"),
    thing("P", Poster::Pip, HERO),
    machine("M", GhostId::A, false),
    machine("C", GhostId::B, false),
    machine(">v<^", GhostId::C, false),
    machine("S", GhostId::D, false),
];

pub fn palette(game: Game) -> &'static [Brush] {
    if game == Game::Puzzle { PUZZLE } else { GARDEN }
}

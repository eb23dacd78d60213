//! What the puzzle's screen says.

use arcade_art::Poster;
use arcade_art::scene::pacman::Mood;
use arcade_art::scene::puzzle::figure_of;
use arcade_text::counted;
use arcade_text::words::{CHASER, GATE, HABITS, MACHINES};
use puzzle_core::{DOZE_MOVES, Direction, MachineKind, Piece, Puzzle, State};

use super::advice::Advice;
use crate::view::{Text, Tone};

/// A sentence for each kind of piece that it has.
pub fn legend(puzzle: &Puzzle) -> Vec<Text> {
    let mut lines: Vec<Text> = Vec::new();
    let machines = puzzle.pieces().filter(|it| it.1.machine().is_some());
    for (_, piece) in machines.chain(puzzle.pieces()) {
        let (poster, words) = match (piece, piece.machine().map(figure_of)) {
            (_, Some(id)) => (
                Poster::Machine(id, Mood::Awake),
                format!("{} {}", MACHINES[id as usize], HABITS[id as usize]),
            ),
            (Piece::Flower, _) => {
                (Poster::Flower, format!("The {CHASER}s doze for {DOZE_MOVES} moves."))
            }
            (Piece::Burrow, _) => (Poster::Burrow, format!("The {GATE}s link up, and hide you.")),
            _ => continue,
        };
        if lines.iter().all(|line| line.picture != Some(poster)) {
            lines.push(Text { picture: Some(poster), ..Tone::Plain.of(words) });
        }
    }
    lines
}

/// Why Pip is caught, if he is.
pub fn catch(state: &State) -> Option<String> {
    let kind = state.machines().find(|machine| machine.position == state.pip())?.kind;
    let deed = match kind {
        MachineKind::Mower => "saw you, and charged",
        MachineKind::Roller => "rolled over you",
        MachineKind::Sprinkler => "copied your step, onto you",
        _ => "stepped onto you",
    };
    Some(format!("{} {deed}.", MACHINES[figure_of(kind) as usize]))
}

pub fn advice(advice: Advice) -> Text {
    match advice {
        Advice::Play(input, left) => {
            let what = match input {
                Some(Direction::Up) => "Step up",
                Some(Direction::Left) => "Step left",
                Some(Direction::Down) => "Step down",
                Some(Direction::Right) => "Step right",
                None => "Wait",
            };
            Tone::Info.of(format!("{what}. From here it takes {}.", counted(left, "move")))
        }
        Advice::Undo(moves) => {
            Tone::Warning.of(format!("It is lost. Undo {}.", counted(moves, "move")))
        }
        Advice::Hopeless => Tone::Warning.of("This puzzle cannot be solved."),
        Advice::Unsure => Tone::Warning.of("This puzzle is too large for a hint."),
    }
}

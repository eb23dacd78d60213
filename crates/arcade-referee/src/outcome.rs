//! How a game went.

use arcade_replay::AnyRecording;

/// What a bot can do wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Late,
    Crashed,
    Flooded,
    Illegal,
    Stalled,
}

impl Fault {
    /// For programs, in JSON. It is frozen.
    pub fn id(self) -> &'static str {
        ["late", "crashed", "flooded", "illegal", "stalled"][self as usize]
    }

    pub fn because(self, reason: impl Into<String>) -> Forfeit {
        Forfeit { fault: self, reason: reason.into() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forfeit {
    pub fault: Fault,
    /// For people. It is safe to print.
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    Won,
    Drawn,
    Lost,
    Forfeited(Forfeit),
}

impl Standing {
    /// For programs, in JSON. It is frozen.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Drawn => "drawn",
            Self::Lost => "lost",
            Self::Forfeited(_) => "forfeited",
        }
    }

    pub fn forfeit(&self) -> Option<&Forfeit> {
        if let Self::Forfeited(forfeit) = self { Some(forfeit) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatResult {
    pub standing: Standing,
    /// A forfeit keeps the points made so far, which are what its recording proves. Points never
    /// fall, so nobody gains by one.
    pub score: u64,
    /// The turns that it answered.
    pub turns: u64,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub seed: u64,
    /// One, or in a duel two.
    pub seats: Vec<SeatResult>,
    /// A puzzle's fewest moves.
    pub par: Option<usize>,
    /// It ends where the game did, so that of a forfeit is unfinished.
    pub recording: AnyRecording,
}

/// Something that a shared message has a square for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Cleared,
    Caught,
    /// Between a duel's rounds.
    Swap,
}

/// What a game's result does not tell. It is gathered while the game is played or verified, so that
/// nothing has to play it again.
#[derive(Clone, Debug, Default)]
pub struct Story {
    pub marks: Vec<Mark>,
    /// The steps on which a life was lost.
    pub losses: Vec<u64>,
    pub chasers: u32,
    pub prizes: u32,
}

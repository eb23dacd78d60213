use arcade_core::Direction;

/// What a key means, on whichever screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Confirm,
    Back,
    Pause,
    Faster,
    Slower,
    Items,
    Watch,
    /// Another game of the same kind, once one is over.
    Again,
    Discard,
    Film,
    StepBack,
    StepForward,
    ToStart,
    ToEnd,
    Mute,
    Quit,
}

impl Action {
    pub const UP: Self = Self::Move(Direction::Up);
    pub const LEFT: Self = Self::Move(Direction::Left);
    pub const DOWN: Self = Self::Move(Direction::Down);
    pub const RIGHT: Self = Self::Move(Direction::Right);

    pub const STEER: &[Self] = &[Self::LEFT, Self::UP, Self::DOWN, Self::RIGHT];
    pub const UP_DOWN: &[Self] = &[Self::UP, Self::DOWN];
    pub const LEFT_RIGHT: &[Self] = &[Self::LEFT, Self::RIGHT];
}

/// Actions whose keys are shown together, and what they do here.
pub type Hint = (&'static [Action], &'static str);
pub type Hints = Vec<Hint>;

use arcade_core::Location;

use crate::Summary;

/// Why a text is not a recording, or a recording cannot be a text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FormatError {
    /// It is larger than [`MAX_BYTES`](crate::MAX_BYTES).
    #[error("the recording is larger than the limit of 16 MiB")]
    TooManyBytes,
    /// It is longer than [`MAX_STEPS`](crate::MAX_STEPS).
    #[error("the recording is longer than the limit of 24 hours of play")]
    TooLong,
    /// Its format version is not one that this release reads.
    #[error("the recording has format version {0}, which needs a newer release")]
    NewerFormat(u32),
    /// The text ends too early.
    #[error("the recording is cut short")]
    CutShort,
    /// The text is not a recording's RON, or holds a config that is not allowed.
    #[error("not a valid recording at {location}: {message}")]
    #[non_exhaustive]
    Syntax {
        /// What is wrong.
        message: String,
        /// Where.
        location: Location,
    },
    /// A word in the inputs is not one of this game's, or is out of order.
    #[error("the recording's input number {number} is not valid")]
    #[non_exhaustive]
    BadInput {
        /// Which word, from 1.
        number: usize,
    },
    /// Its format version is not the one that such a game is written in.
    #[error("the recording states format version {stated}, but what it holds is version {needed}")]
    #[non_exhaustive]
    WrongFormat {
        /// What the file says.
        stated: u32,
        /// What goes with its contents.
        needed: u32,
    },
}

/// Why a message gives no recording, or a recording has no game code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// Nothing in the message begins as a code does.
    #[error("there is no game code here, or its beginning is cut off or altered")]
    NotFound,
    /// The message, or the code's paragraph, ends before the code does.
    #[error("the game code is cut short")]
    CutShort,
    /// The code does not match its own check. So it is with a cut one that more text follows
    /// in its paragraph.
    #[error("the game code was altered, or a part of it was cut out")]
    Altered,
    /// The code is whole, but its version is not one that this release reads.
    #[error("the game code has version {0}, which needs a newer release")]
    NewerVersion(u32),
    /// The code is whole, but what it holds is not a game that this release knows.
    #[error("the game code holds no game that this release knows; a newer release may read it")]
    Invalid,
    /// The message is larger than [`MAX_BYTES`](crate::MAX_BYTES).
    #[error("the game code, with the message around it, is larger than the limit of 16 MiB")]
    TooManyBytes,
    /// Its maps are more or larger than a config can have.
    #[error("the game code's maps are past the limit of 64 levels of 256 x 256 tiles")]
    MapsTooLarge,
    /// The game is longer than [`MAX_STEPS`](crate::MAX_STEPS).
    #[error("the game is longer than the limit of 24 hours of play")]
    TooLong,
}

/// A recording does not hold what it claims.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Mismatch {
    /// Playing its inputs gives another result.
    #[error("the recording claims \"{claimed:#}\" but plays out as \"{actual:#}\"")]
    #[non_exhaustive]
    Result {
        /// What the file says.
        claimed: Summary,
        /// What happens.
        actual: Summary,
    },
    /// The result is right, but something else differs from when it was written.
    #[error("the recording was edited: its date, player or inputs do not match its seal")]
    Seal,
}

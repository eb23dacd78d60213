use arcade_replay::Mismatch;
use pacman_core::{MazeError, MazeSizeError};

/// What an environment or a batch cannot do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The list of configs or the range of seeds is empty.
    #[error("there is no maze to draw from")]
    NoMazes,
    /// No maze of that size can be generated.
    #[error(transparent)]
    MazeSize(#[from] MazeSizeError),
    /// The config does not work on a single maze.
    #[error(transparent)]
    Config(#[from] pacman_core::ConfigError),
    /// A buffer for observations is too short or too long.
    #[error("the observations take {needed} bytes, not {given}")]
    BufferLength {
        /// The right length.
        needed: usize,
        /// The buffer's.
        given: usize,
    },
    /// A batch was not given one action for each game.
    #[error("{games} games need as many actions, not {given}")]
    ActionCount {
        /// The games in the batch.
        games: usize,
        /// The actions.
        given: usize,
    },
    /// The system refused a thread, for this reason.
    #[error("cannot start the threads: {0}")]
    Threads(String),
    /// A game was to start on a maze that the environment does not have.
    #[error("there is no maze {0} in this environment")]
    UnknownMaze(u64),
    /// A map is no longer valid once some of its ghosts are taken out.
    #[error("a map does not work with fewer ghosts: {0}")]
    FewerGhosts(MazeError),
    /// The chance of a sticky action is not a number from 0 to 1.
    #[error("the chance of a sticky action is from 0 to 1")]
    Chance,
    /// A game was to be restored into an environment that cannot hold it.
    #[error("the saved game is from an environment with other settings")]
    OtherSettings,
    /// A history's reseeds are out of order, or one comes after more actions than it has.
    #[error("a history's reseeds must be in order, and within its actions")]
    MisplacedReseed,
    /// A history's steers are out of order, or one is for an action that it lacks.
    #[error("a history's steers must be in order, and within its actions")]
    MisplacedSteer,
    /// The list of Snake's starts is empty.
    #[error("there is no start to draw from")]
    NoStarts,
    /// A puzzle has no solution, and so no par.
    #[error("the puzzle cannot be solved")]
    Unsolvable,
    /// A puzzle's par is not proven after so many positions.
    #[error("the puzzle's par is not proven after {0} positions")]
    Unproven(u32),
    /// A recorded game was to be shown on a board that is smaller than its own, which is this size.
    #[error("the recorded game needs a board of at least {0}x{1}")]
    BoardTooSmall(usize, usize),
    /// A recording does not verify.
    #[error(transparent)]
    Recording(#[from] Mismatch),
    /// A recording is of a game that is no [`Environment`](crate::Environment).
    #[error("there is no environment for the recorded game")]
    UnknownGame,
}

pub(crate) fn check_buffer(buffer: &[u8], needed: usize) -> Result<(), Error> {
    let given = buffer.len();
    if given == needed { Ok(()) } else { Err(Error::BufferLength { needed, given }) }
}

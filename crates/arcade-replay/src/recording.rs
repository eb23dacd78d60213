use std::fmt;

use arcade_core::Checksum;
use serde::{Deserialize, Serialize};

use crate::inputs::Inputs;
use crate::{GameKind, Mismatch, PlayerName, Recordable};

// Game codes hold the indices of these enums' variants, so a new variant goes last.

/// Who was at the controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PlayedBy {
    /// A person.
    Player,
    /// A program.
    Autopilot,
}

/// Whether and how a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Status {
    /// It can be continued.
    Unfinished,
    /// Every level is cleared, the snake is trapped or outlasted, or the puzzle is solved. For a duel, see
    /// [`Summary`].
    Won,
    /// The last life is lost, or the food or a puzzle's Pip is caught.
    Lost,
    /// A duel has ended with equal scores.
    Drawn,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Unfinished => "unfinished",
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Drawn => "drawn",
        })
    }
}

/// How a game stands after some steps. The format `{:#}` adds the checksum.
///
/// A duel's status and score are the first seat's, unless only the second is a person's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Summary {
    /// Whether and how it has ended.
    pub status: Status,
    /// The steps played.
    pub steps: u64,
    /// The points.
    pub score: u64,
    /// The state's checksum.
    pub checksum: u64,
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {} points in {} steps", self.status, self.score, self.steps)?;
        if f.alternate() {
            write!(f, ", checksum {}", self.checksum)?;
        }
        Ok(())
    }
}

/// A whole game, which needs nothing else to be played again. What it claims is unchecked until
/// [`verify`](Self::verify).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording<G: Recordable> {
    pub(crate) config: G::Config,
    pub(crate) seed: u64,
    pub(crate) played_at: u64,
    pub(crate) played_by: PlayedBy,
    pub(crate) name: Option<PlayerName>,
    pub(crate) hints: u32,
    pub(crate) inputs: Inputs,
    pub(crate) result: Summary,
    pub(crate) seal: u64,
}

impl<G: Recordable> Recording<G> {
    /// The game's config, with its maps.
    pub fn config(&self) -> &G::Config {
        &self.config
    }

    /// The game's seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// When it was last played, in seconds since 1970 UTC.
    pub fn played_at(&self) -> u64 {
        self.played_at
    }

    /// Who played.
    pub fn played_by(&self) -> PlayedBy {
        self.played_by
    }

    /// The player's name, if it has one.
    pub fn name(&self) -> Option<&PlayerName> {
        self.name.as_ref()
    }

    /// The same game under a name, or under none. It verifies if and only if it did before.
    ///
    /// A recording with a name is written in format 2.
    #[must_use]
    pub fn with_name(mut self, name: impl Into<Option<PlayerName>>) -> Self {
        // Sealing it anew would hide an earlier edit.
        let damage = self.seal ^ self.true_seal();
        self.name = name.into();
        self.seal = self.true_seal() ^ damage;
        self
    }

    /// The result that it claims.
    pub fn result(&self) -> Summary {
        self.result
    }

    /// The input of each step. Where nothing changed, it is the default.
    pub fn inputs(&self) -> impl Iterator<Item = G::Input> {
        self.inputs.after::<G>(0).take(self.result.steps as usize)
    }

    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        (self.seed, &self.config) == (earlier.seed, &earlier.config)
            && self.inputs().take(earlier.result.steps as usize).eq(earlier.inputs())
    }

    /// Plays it again, and returns the final state if that is what it claims.
    pub fn verify(&self) -> Result<G, Mismatch> {
        let mut state = G::new(&self.config, self.seed);
        for input in self.inputs() {
            if state.is_over() {
                break;
            }
            state.step(input);
        }
        self.check(&state).map(|()| state)
    }

    /// `state` is what its inputs have led to.
    pub(crate) fn check(&self, state: &G) -> Result<(), Mismatch> {
        let (claimed, actual) = (self.result, state.summary());
        if claimed != actual {
            return Err(Mismatch::Result { claimed, actual });
        }
        if self.seal != self.true_seal() || self.inputs.last_step() > actual.steps {
            return Err(Mismatch::Seal);
        }
        Ok(())
    }

    /// Covers what the final checksum cannot: the date, the player, and inputs that left no trace.
    pub(crate) fn true_seal(&self) -> u64 {
        let mut seal = Checksum::new();
        seal.number(G::fingerprint(&self.config)).number(self.seed);
        seal.number(self.played_at).number(self.played_by as u8);
        for (gap, controls) in self.inputs.gaps() {
            seal.number(gap).bytes(&controls.bytes());
        }
        if let Some(name) = &self.name {
            // No word has a gap of 0, so a name cannot pass for words.
            seal.number(0_u8).bytes(name.as_str().as_bytes());
        }
        if G::KIND == GameKind::Puzzle {
            seal.number(self.hints);
        }
        seal.value()
    }
}

impl Recording<puzzle_core::State> {
    /// The hints that its player was given, also for moves that were taken back. It is their word for it:
    /// playing the game again cannot show it.
    pub fn hints(&self) -> u32 {
        self.hints
    }
}

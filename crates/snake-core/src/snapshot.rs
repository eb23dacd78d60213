use arcade_core::__engine::check;
use arcade_core::Checksum;

use crate::board::{Cell, Cells};
use crate::{Body, Config, Direction, Phase, Position, RestoreError, Speed, State};

const VERSION: u32 = 1;
/// Far more than a game can last, and far from overflowing.
const MAX_STEPS: u64 = 1 << 30;

/// A state as plain data, to store or to edit. [`State::restore`] checks it.
///
/// A stored snapshot restores in every later release.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub struct Snapshot {
    /// The version of this format.
    pub version: u32,
    /// The [`fingerprint`](Config::fingerprint) of its config.
    pub config: u64,
    /// The steps played, which also say when the snake grows.
    pub steps: u64,
    /// Where the game stands.
    pub phase: Phase,
    /// The points so far.
    pub score: u64,
    /// Where the knob stands.
    pub speed: Speed,
    /// The player's tile.
    pub food: Position,
    /// The way that the food keeps going.
    pub direction: Option<Direction>,
    /// The snake's head.
    pub head: Position,
    /// The rest of the snake: at least two links.
    pub body: Body,
}

impl State {
    /// This state as plain data.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            version: VERSION,
            config: self.config.fingerprint(),
            steps: self.steps(),
            phase: self.phase,
            score: self.score,
            speed: self.speed,
            food: self.food(),
            direction: self.direction,
            head: self.head(),
            body: self.body,
        }
    }

    /// The state that a snapshot stands for. It is refused if it was taken with another config, or
    /// a value is out of range or contradicts another. Whatever is accepted is safe to step, though
    /// play need not be able to reach it.
    pub fn restore(config: &Config, snapshot: &Snapshot) -> Result<Self, RestoreError> {
        let Snapshot { phase, score, speed, direction, body, .. } = *snapshot;
        if snapshot.version != VERSION {
            return Err(RestoreError::UnknownVersion(snapshot.version));
        }
        if snapshot.config != config.fingerprint() {
            return Err(RestoreError::OtherConfig);
        }
        let off_board = |field| RestoreError::Invalid { field, problem: "is off the board" };
        check(snapshot.steps <= MAX_STEPS, "steps", "is too large")?;
        check(body.iter().len() >= 2, "body", "has fewer than two links")?;
        let head = Cell::at(snapshot.head).ok_or(off_board("head"))?;
        let food = Cell::at(snapshot.food).ok_or(off_board("food"))?;

        let (mut tail, mut occupied) = (head, Cells::default().with(head));
        for link in body.iter() {
            tail = tail.neighbour(link, config.wrap()).ok_or(off_board("body"))?;
            check(!occupied.contains(tail), "body", "crosses itself")?;
            occupied = occupied.with(tail);
        }
        check(food == head || !occupied.contains(food), "food", "is on the snake's body")?;
        let problem = "must be `Caught` exactly when the food is on the head";
        check((food == head) == (phase == Phase::Caught), "phase", problem)?;

        let (config, steps) = (*config, snapshot.steps as u32);
        let state = Self {
            config,
            phase,
            steps,
            score,
            speed,
            food,
            direction,
            head,
            body,
            tail,
            occupied,
        };
        let is_outlasted = state.has_reached_the_goal() && phase != Phase::Caught;
        let problem = "must be `Outlasted` exactly when the food has outlasted a snake in stages";
        check(is_outlasted == (phase == Phase::Outlasted), "phase", problem)?;
        Ok(state)
    }

    /// FNV-1a 64 of the values that play depends on, frozen for each rules version.
    ///
    /// They are these fields of the [`Snapshot`], each as eight little-endian bytes:
    /// `config`, `steps`, `phase`, `score`, `speed`, `direction`, the food's `x` and `y`, then `x`
    /// and `y` of each of the snake's tiles from head to tail. An enum is its variant's index, and
    /// an option is 0 or its value plus 1.
    pub fn checksum(&self) -> u64 {
        let mut checksum = Checksum::new();
        checksum
            .number(self.config.fingerprint())
            .number(self.steps)
            .number(self.phase as u8)
            .number(self.score)
            .number(self.speed.get())
            .number(self.direction.map_or(0, |direction| direction as u8 + 1));
        for Position { x, y } in core::iter::once(self.food()).chain(self.snake()) {
            checksum.number(x as u32).number(y as u32);
        }
        checksum.value()
    }
}

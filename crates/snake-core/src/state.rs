use core::fmt;

use arcade_core::Rng;

use crate::board::{Cell, Cells};
use crate::{
    Body, Config, Direction, Directions, Event, Events, GROWTH_STEPS, Input, Position, Snapshot,
    Speed, step,
};

/// The fewest moves between the head and the food at the start.
const HEAD_START: u8 = 4;

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Phase {
    /// The chase is on.
    Playing,
    /// The snake has the food.
    Caught,
    /// The snake has no way to go: the player has won.
    Trapped,
    /// In stages, the snake has reached its full length: the player has won.
    Outlasted,
}

/// A game of Reversed Snake, in well under 128 bytes. Only the start depends on the seed.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct State {
    pub(crate) config: Config,
    pub(crate) phase: Phase,
    pub(crate) steps: u32,
    pub(crate) score: u64,
    pub(crate) speed: Speed,
    pub(crate) food: Cell,
    pub(crate) direction: Option<Direction>,
    pub(crate) head: Cell,
    pub(crate) body: Body,
    /// These two follow from `head` and `body`, and save walking along the snake.
    pub(crate) tail: Cell,
    pub(crate) occupied: Cells,
}

impl State {
    /// Starts a game: a straight snake of three, and the food at rest at least four moves from its head.
    pub fn new(config: &Config, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let (head, back, neck, tail) = loop {
            let (head, back) =
                (Cell::nth(rng.below(64)), Direction::from_index(rng.below(4) as usize));
            if let Some(neck) = head.neighbour(back, false)
                && let Some(tail) = neck.neighbour(back, false)
            {
                break (head, back, neck, tail);
            }
        };
        // That far from the head, a tile cannot be the snake's.
        let food = loop {
            let food = Cell::nth(rng.below(64));
            let (dx, dy) = food.gap(head, config.wrap());
            if dx + dy >= HEAD_START {
                break food;
            }
        };
        Self {
            config: *config,
            phase: Phase::Playing,
            steps: 0,
            score: 0,
            speed: config.speed(),
            food,
            direction: None,
            head,
            body: [back; 2].into_iter().collect(),
            tail,
            occupied: Cells::default().with(head).with(neck).with(tail),
        }
    }

    /// The same as [`State::new`] with this config.
    pub fn reset(&mut self, seed: u64) {
        *self = Self::new(&self.config, seed);
    }

    /// Does nothing, as there are no draws after the start. It is here so that all engines have it.
    pub fn reseed(&mut self, _seed: u64) {}

    /// The config that it was started with.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Where the game stands.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether the game is won or lost.
    pub fn is_over(&self) -> bool {
        self.phase != Phase::Playing
    }

    /// Whether the snake is trapped or outlasted.
    pub fn is_won(&self) -> bool {
        matches!(self.phase, Phase::Trapped | Phase::Outlasted)
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The steps played, with the one that ended the game.
    pub fn steps(&self) -> u64 {
        self.steps.into()
    }

    /// In how many steps the snake grows: 1 if it does on the next.
    pub fn grows_in(&self) -> u32 {
        GROWTH_STEPS - self.steps % GROWTH_STEPS
    }

    /// Where the knob stands.
    pub fn speed(&self) -> Speed {
        self.speed
    }

    /// The player's tile.
    pub fn food(&self) -> Position {
        self.food.position()
    }

    /// The way that the food keeps going; `None` until it is first steered.
    pub fn direction(&self) -> Option<Direction> {
        self.direction
    }

    /// The snake's head.
    pub fn head(&self) -> Position {
        self.head.position()
    }

    /// The way that the snake faces.
    pub fn heading(&self) -> Direction {
        self.body.iter().next().map_or(Direction::Up, Direction::opposite)
    }

    /// The snake's length, with its head.
    pub fn length(&self) -> usize {
        self.body.iter().len() + 1
    }

    /// The snake's tiles, from head to tail.
    pub fn snake(&self) -> impl Iterator<Item = Position> + use<> {
        let rest = self.body.iter().scan(self.head, |cell, link| {
            *cell = cell.beside(link);
            Some(*cell)
        });
        core::iter::once(self.head).chain(rest).map(Cell::position)
    }

    /// The directions in which the food would reach a free tile. None once the game is over, and
    /// none in play while it is boxed in: it then stands still, whichever way it is steered but into the head.
    pub fn legal_moves(&self) -> Directions {
        let is_free = |&side: &Direction| {
            let next = self.food.neighbour(side, self.config.wrap());
            !self.is_over() && next.is_some_and(|next| !self.occupied.contains(next))
        };
        Direction::ALL.into_iter().filter(is_free).collect()
    }

    /// The snake and the food as an LED matrix. Row 0 is the top, and bit 7 the left.
    pub fn led_rows(&self) -> [u8; 8] {
        self.occupied.with(self.food).led_rows()
    }

    /// [`led_rows`](Self::led_rows) without the food. Showing the two in turn makes the food blink.
    pub fn snake_rows(&self) -> [u8; 8] {
        self.occupied.led_rows()
    }
}

/// The board: `@` is the head, `#` the body, `o` the food and `.` a free tile.
impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Cell::all().try_for_each(|cell| {
            f.write_str(match cell {
                _ if cell == self.head => "@",
                _ if cell == self.food => "o",
                _ if self.occupied.contains(cell) => "#",
                _ => ".",
            })?;
            f.write_str(if cell.position().x == crate::SIDE - 1 { "\n" } else { "" })
        })
    }
}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("State").field(&self.snapshot()).finish()
    }
}

arcade_core::__engine::impl_game!(Input, Events, Events::into_iter);

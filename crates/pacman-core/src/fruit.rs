//! Endless's fruit. While it is there, the board has it on Pip's start tile.

use crate::referee::Referee;
use crate::timers::NEVER;
use crate::{Event, Position, State, Tile};

/// A fruit, as [`State::fruit`] shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fruit {
    /// Its tile, which is Pip's start.
    pub position: Position,
    /// What it scores.
    pub points: u16,
    /// In how many steps it vanishes.
    pub ticks_left: u32,
}

impl State {
    /// The fruit, while there is one.
    pub fn fruit(&self) -> Option<Fruit> {
        let ticks_left = self.game.until(self.game.fruit_vanishes)?;
        let (position, points) = (self.maze().start(), self.level_rules().fruit_points);
        Some(Fruit { position, points, ticks_left })
    }
}

impl Referee<'_> {
    pub fn show_fruit(&mut self) {
        self.board[self.maze.start.index()] = Tile::Fruit;
        self.game.fruit_vanishes = self.game.after(Some(self.rules.fruit_ticks));
        self.game.find_next_timer();
        self.report(Event::FruitAppeared { at: self.maze.position(self.maze.start) });
    }

    pub fn eat_fruit(&mut self) {
        self.remove_fruit();
        let at = self.maze.position(self.maze.start);
        self.report(Event::FruitEaten { at, points: self.rules.fruit_points });
    }

    pub fn remove_fruit(&mut self) {
        self.board[self.maze.start.index()] = Tile::Floor;
        self.game.fruit_vanishes = NEVER;
        self.game.find_next_timer();
    }
}

//! Snake's board is an 8x8 LED matrix.

use snake_core::{Direction, Directions, Position, SIDE, State};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Led {
    Off,
    Body,
    /// The last third of the snake, which is dimmer.
    Tail,
    Head(Direction),
    /// The head, when it will rest on the coming step.
    Dozing(Direction),
    Food,
    Flash,
}

#[derive(Clone)]
pub struct Scene<'a> {
    pub state: &'a State,
    pub blink: bool,
    pub arrows: Vec<super::Arrow>,
}

impl<'a> Scene<'a> {
    /// A still, with no animation under way.
    pub fn of(state: &'a State) -> Self {
        Self { state, blink: false, arrows: Vec::new() }
    }

    /// Every LED, with the sides on which the snake goes on.
    pub fn leds(&self) -> impl Iterator<Item = (Position, Led, Directions)> + use<> {
        let Self { state, blink, .. } = *self;
        let mut leds = [[(Led::Off, Directions::NONE); SIDE as usize]; SIDE as usize];
        let snake: Vec<Position> = state.snake().collect();
        leds[state.food().y as usize][state.food().x as usize].0 = Led::Food;
        for (index, &tile) in snake.iter().enumerate() {
            let led = match index {
                0 if state.is_over() && blink => Led::Flash,
                0 if state.rests_next() && !state.is_over() => Led::Dozing(state.heading()),
                0 => Led::Head(state.heading()),
                _ if 3 * index > 2 * snake.len() => Led::Tail,
                _ => Led::Body,
            };
            let neighbours = &snake[index.saturating_sub(1)..snake.len().min(index + 2)];
            let is_joined = |&side: &Direction| {
                let Position { x, y } = tile.toward(side);
                neighbours.contains(&Position::new(x.rem_euclid(SIDE), y.rem_euclid(SIDE)))
            };
            leds[tile.y as usize][tile.x as usize] =
                (led, Direction::ALL.into_iter().filter(is_joined).collect());
        }
        (0..).zip(leds).flat_map(|(y, row)| {
            (0..).zip(row).map(move |(x, (led, joints))| (Position::new(x, y), led, joints))
        })
    }
}

use core::hint::select_unpredictable;

use crate::{Direction, Event, Events, Input, Phase, State};

/// The snake grows on every step whose number is a multiple of this.
pub const GROWTH_STEPS: u32 = 12;
/// The bonus for trapping the snake.
const TRAP_POINTS: u16 = 500;

/// Moves the food, then the snake. Once the game is over it changes nothing. It never panics.
#[inline]
pub fn step(state: &mut State, input: Input) -> Events {
    let mut events = Events::default();
    if state.is_over() {
        return events;
    }
    state.direction = input.direction.or(state.direction);
    state.speed = input.speed.unwrap_or(state.speed);
    state.steps += 1;

    move_food(state, &mut events);
    if state.food != state.head {
        move_snake(state, &mut events);
    }
    if state.food == state.head {
        state.phase = Phase::Caught;
        events.note(Event::Caught, true);
    } else {
        events.points += u16::from(state.speed.get());
    }
    state.score = state.score.saturating_add(events.points());
    events
}

#[inline]
fn move_food(state: &mut State, events: &mut Events) {
    let Some(direction) = state.direction else { return };
    let next = state.food.beside(direction);
    let hits_wall = !state.config.wrap() & state.food.is_at_edge(direction);
    let hits_body = state.occupied & !state.head.bit() & next.bit() != 0;
    state.food = select_unpredictable(hits_wall | hits_body, state.food, next);
    events.note(Event::Blocked, hits_wall | hits_body);
}

#[inline]
fn move_snake(state: &mut State, events: &mut Events) {
    let grows = state.steps.is_multiple_of(GROWTH_STEPS);
    let taken = if grows { state.occupied } else { state.occupied & !state.tail.bit() };
    // Two calls, so that each is compiled for its own kind of edge.
    let side = if state.config.wrap() {
        nearest_free_side(state, taken, true)
    } else {
        nearest_free_side(state, taken, false)
    };
    let Some(side) = side else {
        state.phase = Phase::Trapped;
        events.note(Event::Trapped, true);
        events.points += TRAP_POINTS;
        return;
    };
    if !grows {
        state.tail = state.tail.beside(state.body.pop_back().opposite());
    }
    state.body.push_front(side.opposite());
    state.head = state.head.beside(side);
    state.occupied = taken | state.head.bit();
    events.note(Event::Grew, grows);
}

/// The squared distances of the four neighbours differ only by how far the food lies along each
/// side. So it ranks by that, with selects in place of branches that cannot be predicted.
#[inline(always)]
fn nearest_free_side(state: &State, taken: u64, wrap: bool) -> Option<Direction> {
    let (head, food) = (state.head.position(), state.food.position());
    let rank = |side: Direction, toward_food: i32| {
        // Across the edges it is -3 to 4: half way round, both ways lead closer.
        let toward_food = if wrap { ((toward_food + 3) & 7) - 3 } else { toward_food };
        let is_open = wrap | !state.head.is_at_edge(side);
        let is_free = is_open & (taken & state.head.beside(side).bit() == 0);
        select_unpredictable(is_free, side as i32 - 4 * toward_food, i32::MAX)
    };
    let (dx, dy) = (food.x - head.x, food.y - head.y);
    let vertical = rank(Direction::Up, -dy).min(rank(Direction::Down, dy));
    let best = vertical.min(rank(Direction::Left, -dx).min(rank(Direction::Right, dx)));
    (best != i32::MAX).then(|| Direction::from_index(best as usize))
}

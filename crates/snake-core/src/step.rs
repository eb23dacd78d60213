use crate::board::Cells;
use crate::{Direction, Directions, Event, Events, Input, Phase, State};

/// The snake grows on every step whose number is a multiple of this.
pub const GROWTH_STEPS: u32 = 12;
/// The bonus for trapping the snake, or outlasting it.
pub const WIN_POINTS: u16 = 500;

/// Moves the food, then the snake. Once the game is over it changes nothing. It never panics.
#[inline]
pub fn step(state: &mut State, input: Input) -> Events {
    play(state, input, nearest_free_side)
}

/// [`step`] in which `choose` steers the snake, for expectimax or for a snake of your own.
///
/// It is asked once the food has moved, if the snake has two or more free sides. If its answer is not
/// among them, the snake chooses by the rules. A game that was steered cannot be recorded.
pub fn step_with(
    state: &mut State,
    input: Input,
    choose: impl FnOnce(Directions) -> Option<Direction>,
) -> Events {
    play(state, input, |state, taken| {
        let tile = |side| state.head.neighbour(side, state.config.wrap());
        let is_free = |&side: &Direction| tile(side).is_some_and(|next| !taken.contains(next));
        let sides: Directions = Direction::ALL.into_iter().filter(is_free).collect();
        let chosen = if sides.len() > 1 { choose(sides) } else { None };
        chosen.filter(|&side| sides.contains(side)).or_else(|| nearest_free_side(state, taken))
    })
}

/// Picks the snake's side, given the tiles that are taken; `None` if it is trapped.
trait Steer: FnOnce(&State, Cells) -> Option<Direction> {}

impl<F: FnOnce(&State, Cells) -> Option<Direction>> Steer for F {}

#[inline]
fn play(state: &mut State, input: Input, steer: impl Steer) -> Events {
    let mut events = Events::default();
    if state.is_over() {
        return events;
    }
    state.direction = input.direction.or(state.direction);
    state.speed = input.speed.unwrap_or(state.speed);
    let snake_rests = state.rests_next();
    state.steps += 1;

    move_food(state, &mut events);
    if state.food != state.head && !snake_rests {
        move_snake(state, &mut events, steer);
    }
    if state.food == state.head {
        state.phase = Phase::Caught;
        events.push(Event::Caught);
    } else {
        events.points += u16::from(state.speed.get());
        if state.has_reached_the_goal() {
            win(state, &mut events, Phase::Outlasted, Event::Outlasted);
        }
    }
    state.score = state.score.saturating_add(events.points());
    events
}

/// A wall or the snake's body stops it. The head does not.
fn move_food(state: &mut State, events: &mut Events) {
    let Some(direction) = state.direction else { return };
    match state.food.neighbour(direction, state.config.wrap()) {
        Some(next) if next == state.head || !state.occupied.contains(next) => state.food = next,
        _ => events.push(Event::Blocked),
    }
}

fn move_snake(state: &mut State, events: &mut Events, steer: impl Steer) {
    let grows = state.steps.is_multiple_of(GROWTH_STEPS);
    let taken = if grows { state.occupied } else { state.occupied.without(state.tail) };
    let Some(side) = steer(state, taken) else {
        return win(state, events, Phase::Trapped, Event::Trapped);
    };
    let stage = state.stage();
    if grows {
        events.push(Event::Grew);
    } else {
        state.tail = state.tail.beside(state.body.pop_back().opposite());
    }
    state.body.push_front(side.opposite());
    state.head = state.head.beside(side);
    state.occupied = taken.with(state.head);
    if state.stage() != stage {
        events.push(Event::Woke);
    }
}

fn win(state: &mut State, events: &mut Events, phase: Phase, event: Event) {
    state.phase = phase;
    events.push(event);
    events.points += WIN_POINTS;
}

/// The side whose tile is nearest the food in a straight line; the first of those that tie.
fn nearest_free_side(state: &State, taken: Cells) -> Option<Direction> {
    let wrap = state.config.wrap();
    let free_sides = Direction::ALL.into_iter().filter_map(|side| {
        let next = state.head.neighbour(side, wrap).filter(|&next| !taken.contains(next))?;
        Some((next.distance_squared(state.food, wrap), side))
    });
    free_sides.min().map(|(_, side)| side)
}

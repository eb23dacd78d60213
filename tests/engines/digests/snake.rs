use snake_core::{Config, Direction, Event, Input, Phase, Speed, State, step};

use super::{Dice, Digests};

/// Whether some way of playing lives for this many more steps.
fn can_last(state: &State, steps: u32, tries: &mut u32) -> bool {
    if state.is_over() || steps == 0 || *tries == 0 {
        return state.phase() != Phase::Caught;
    }
    *tries -= 1;
    Direction::ALL.into_iter().any(|side| can_last(&after(state, side), steps - 1, tries))
}

fn after(state: &State, side: Direction) -> State {
    let mut next = state.clone();
    step(&mut next, side.into());
    next
}

/// The snake at the end of a random walk. Play alone seldom coils it up so that it is trapped.
fn tangled(mut state: State, dice: &mut Dice) -> State {
    for _ in 0..40 {
        let (mut snapshot, side) = (state.snapshot(), dice.direction());
        snapshot.head = snapshot.head.toward(side);
        snapshot.body = std::iter::once(side.opposite()).chain(snapshot.body.iter()).collect();
        state = State::restore(state.config(), &snapshot).unwrap_or(state);
    }
    state
}

fn digests_of(base: Config, games: u64) -> Digests {
    let mut digests = Digests::default();
    for game in 0..games {
        let mut dice = Dice(game);
        let speed = |dice: &mut Dice| Speed::new(1 + dice.below(9) as u8).unwrap();
        let config = base.with_wrap(game % 2 == 1).with_speed(speed(&mut dice));
        let (mut state, foresight) =
            (State::new(&config, game), [0, 3, 8, 16, 26][game as usize % 5]);
        if dice.below(4) == 0 {
            state = tangled(state, &mut dice);
        }
        while !state.is_over() {
            let first = dice.below(4);
            let mut sides = (first..first + 4).map(Direction::from_index);
            let safe = sides.find(|&side| can_last(&after(&state, side), foresight, &mut 2_000));
            let side = safe.unwrap_or(Direction::from_index(first));
            let direction = (Some(side) != state.direction() || dice.below(2) == 0).then_some(side);
            let knob = (dice.below(10) == 0).then(|| speed(&mut dice));
            let (food, head) = (state.food(), state.head());
            let events = step(&mut state, Input::new(direction, knob));

            for event in events {
                digests.add_name(match event {
                    Event::Blocked => "blocked",
                    Event::Grew => "grew",
                    Event::Caught if state.head() == head => "ran into the head",
                    Event::Caught => "caught",
                    Event::Trapped if config.wrap() => "trapped",
                    Event::Trapped => "trapped with walls",
                    Event::Woke => "woke",
                    Event::Outlasted => "outlasted",
                    _ => panic!("an event that the digests do not know: {event:?}"),
                });
            }
            let mut board = [0; 64];
            state.observe(&mut board);
            digests.game.bytes(&board).bytes(&state.led_rows()).bytes(&state.snake_rows());
            digests.add([state.checksum(), events.points(), state.legal_moves().bits().into()]);
            digests.add([state.grows_in().into(), state.heading() as u64]);
            digests.reach("food across an edge", food.x.abs_diff(state.food().x) == 7);
            digests.reach("head across an edge", head.y.abs_diff(state.head().y) == 7);
            digests.reach("nearly full", state.length() >= 60);
        }
        let (steps, score) = (state.steps(), state.score());
        digests.end_game(format!("game {game}, {steps} steps, {score} points"));
    }
    digests
}

#[test]
fn classic_snake_plays_as_released() {
    digests_of(Config::default(), 400).compare(
        "snake.digests",
        "blocked, grew, ran into the head, caught, trapped, trapped with walls,
         food across an edge, head across an edge, nearly full",
    );
}

#[test]
fn snake_in_stages_plays_as_released() {
    digests_of(Config::default().with_stages(true), 200).compare(
        "snake-stages.digests",
        "blocked, grew, ran into the head, caught, trapped, trapped with walls,
         food across an edge, head across an edge, woke, outlasted",
    );
}

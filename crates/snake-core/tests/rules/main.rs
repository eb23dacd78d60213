//! Reversed Snake's rules, each on a small picture.

mod generators;
mod properties;

use snake_core::Direction::{Down, Left, Right, Up};
use snake_core::{
    Config, Direction, Event, Input, Phase, Position, Speed, State, observation, step, step_with,
};

/// A position from a picture: `*` is the food, and the snake runs from `a` (its head) through the alphabet.
fn position(config: Config, steps: u64, picture: &str) -> State {
    let find = |wanted: char| {
        let mut rows = (0..).zip(picture.split_whitespace());
        rows.find_map(|(y, row)| Some(Position::new(row.find(wanted)? as i32, y)))
    };
    let tiles: Vec<Position> = ('a'..).map_while(find).collect();
    let link = |pair: &[Position]| {
        Direction::ALL.into_iter().find(|&side| pair[0].toward(side) == pair[1]).unwrap()
    };
    let mut snapshot = State::new(&config, 0).snapshot();
    (snapshot.steps, snapshot.food, snapshot.head) = (steps, find('*').unwrap(), tiles[0]);
    snapshot.body = tiles.windows(2).map(link).collect();
    State::restore(&config, &snapshot).unwrap()
}

fn walled(picture: &str) -> State {
    position(Config::default(), 0, picture)
}

fn events(state: &mut State, input: impl Into<Input>) -> Vec<Event> {
    step(state, input.into()).into_iter().collect()
}

#[test]
fn it_starts_straight_and_three_long_with_the_food_at_rest_four_moves_away() {
    for wrap in [false, true] {
        let mut heads = std::collections::BTreeSet::new();
        for seed in 0..1_000 {
            let state = State::new(&Config::default().with_wrap(wrap), seed);
            let (back, food) = (state.heading().opposite(), state.food());
            let head = state.head();
            assert!(state.snake().eq([head, head.toward(back), head.toward(back).toward(back)]));
            let gap = |a: i32, b: i32| {
                if wrap { a.abs_diff(b).min(8 - a.abs_diff(b)) } else { a.abs_diff(b) }
            };
            assert!(gap(head.x, food.x) + gap(head.y, food.y) >= 4);
            assert_eq!((state.direction(), state.speed().get()), (None, 4));
            heads.insert(head);
        }
        assert_eq!(heads.len(), 64);
    }
}

#[test]
fn the_food_moves_first_and_keeps_its_direction_until_a_wall() {
    let mut state = walled("cba..*..");
    assert_eq!(events(&mut state, Right), []);
    assert_eq!(events(&mut state, Input::default()), []);
    assert_eq!(state.led_rows()[0], 0b0011_1001);
    assert_eq!(events(&mut state, Input::default()), [Event::Blocked]);
    assert_eq!(
        (state.led_rows()[0], state.snake_rows()[0], state.score()),
        (0b0001_1101, 0b0001_1100, 12)
    );
}

#[test]
fn the_body_stops_the_food_and_the_head_catches_it() {
    let mut state = walled("*dcba...");
    assert_eq!(events(&mut state, Right), [Event::Blocked]);

    let mut state = walled("cba*....");
    assert_eq!((events(&mut state, Left), state.score()), (vec![Event::Caught], 0));
    assert_eq!((state.head().x, state.phase()), (2, Phase::Caught));
    let before = state.clone();
    assert_eq!((events(&mut state, Right), &state), (vec![], &before));

    let mut state = walled("cba*....");
    assert_eq!(events(&mut state, Input::default()), [Event::Caught]);
}

#[test]
fn the_head_takes_the_nearest_free_side_and_ties_go_up_left_down_right() {
    for (picture, side) in [
        ("*....... ........ ..abc...", Up),
        ("..c..... ..b..... ..a..... ........ *.......", Left),
        ("cba..... ........ ....*...", Down),
        ("cba..... ......*.", Right),
        ("........ *.cba...", Up),
    ] {
        let mut state = walled(picture);
        step(&mut state, Input::default());
        assert_eq!(state.heading(), side, "{picture}");
    }
}

#[test]
fn it_grows_on_every_twelfth_step() {
    for steps in 0..30 {
        let mut state = position(Config::default(), steps, "cba....*");
        let grows = steps == 11 || steps == 23;
        assert_eq!(state.grows_in() == 1, grows);
        assert_eq!(events(&mut state, Input::default()).contains(&Event::Grew), grows);
        assert_eq!(state.length(), 3 + usize::from(grows));
    }
}

#[test]
fn the_tail_is_free_unless_it_grows_and_a_trapped_snake_is_a_win() {
    let coiled = "ab.....* dc......";
    let mut state = position(Config::default(), 0, coiled);
    assert_eq!((events(&mut state, Input::default()), state.head()), (vec![], Position::new(0, 1)));

    let mut state = position(Config::default(), 11, coiled);
    assert_eq!(events(&mut state, Input::default()), [Event::Trapped]);
    assert_eq!((state.phase(), state.score()), (Phase::Trapped, 504));
}

#[test]
fn with_wrap_both_cross_the_edges_and_distance_is_measured_across_them() {
    let mut state = position(Config::default().with_wrap(true), 0, "a.....*. b....... c.......");
    step(&mut state, Up.into());
    assert_eq!((state.food(), state.head()), (Position::new(6, 7), Position::new(7, 0)));
}

#[test]
fn a_new_speed_counts_at_once() {
    let mut state = walled("cba....*");
    step(&mut state, Speed::MAX.into());
    step(&mut state, Input::default());
    assert_eq!(state.score(), 18);
    assert_eq!([1, 4, 9].map(|speed| Speed::new(speed).unwrap().step_millis()), [500, 350, 100]);
    assert!(Speed::new(0).is_err() && Speed::new(10).is_err());
    assert_eq!((Speed::MAX.faster(), Speed::MIN.slower()), (Speed::MAX, Speed::MIN));
}

#[test]
fn analog_readings_become_an_input() {
    for (x, y, direction) in [
        (512, 512, None),
        (256, 767, None),
        (255, 512, Some(Left)),
        (768, 512, Some(Right)),
        (100, 0, Some(Up)),
        (0, 900, Some(Left)),
        (512, u16::MAX, Some(Down)),
    ] {
        assert_eq!(Input::from_analog(x, y, 0).direction, direction, "{x} {y}");
    }
    for speed in 1..=9 {
        let readings = (0..1024).filter(|&knob| Speed::from_analog(knob).get() == speed).count();
        assert!((113..=114).contains(&readings));
    }
    assert_eq!([0, 1023, u16::MAX].map(|knob| Speed::from_analog(knob).get()), [1, 9, 9]);
}

#[test]
fn the_observation_shows_head_body_and_food() {
    let mut board = [9; 64];
    walled("cba.*...").observe(&mut board);
    assert_eq!(
        board[..5],
        [observation::BODY, observation::BODY, observation::HEAD, 0, observation::FOOD]
    );
    assert!(board[5..].iter().all(|&byte| byte == 0));
}

#[test]
fn the_state_fits_a_small_device() {
    assert!(size_of::<State>() <= 128);
}

/// A snake of this length that winds from the top left, with its head foremost.
fn in_stages(length: usize, steps: u64) -> State {
    let letters: String = ('a'..).take(length).collect();
    let winding = format!("{:.<24}", letters.chars().rev().collect::<String>());
    let back: String = winding[8..16].chars().rev().collect();
    let picture = format!("{} {back} {} . . . . ...*", &winding[..8], &winding[16..]);
    position(Config::default().with_stages(true), steps, &picture)
}

#[test]
fn in_stages_the_snake_rests_less_as_it_grows_and_never_when_it_grows() {
    for (length, rests) in [(3, 6), (5, 6), (6, 4), (8, 4), (9, 3), (12, 2), (14, 2), (15, 0)] {
        let is_rest = |&steps: &u64| {
            let (mut state, before) = (in_stages(length, steps), in_stages(length, steps));
            let grew = events(&mut state, Input::default()).contains(&Event::Grew);
            assert_eq!((grew, state.head() == before.head()), (steps == 11, before.rests_next()));
            before.rests_next()
        };
        assert_eq!((0..12).filter(is_rest).count(), rests, "at length {length}");
    }
    assert!(walled("cba..*").stage().is_none() && !walled("cba..*").rests_next());
}

#[test]
fn in_stages_it_wakes_at_a_new_stage_and_length_18_wins() {
    assert_eq!(events(&mut in_stages(5, 11), Input::default()), [Event::Grew, Event::Woke]);
    let mut state = in_stages(17, 11);
    assert_eq!(events(&mut state, Input::default()), [Event::Grew, Event::Outlasted]);
    assert_eq!((state.phase(), state.is_won(), state.score()), (Phase::Outlasted, true, 504));
    assert_eq!(Config::default().with_stages(true).with_stages(false), Config::default());
}

#[test]
fn a_state_prints_as_its_board_and_boxed_in_food_has_no_legal_move() {
    let state = walled("*d...... bc...... a.......");
    assert!(state.legal_moves().is_empty() && !state.is_over());
    assert_eq!(
        state.to_string(),
        format!("o#......\n##......\n@.......\n{}", "........\n".repeat(5))
    );
}

#[test]
fn a_steered_snake_takes_a_free_side_and_otherwise_goes_by_the_rules() {
    for (answer, head) in [(Some(Down), (2, 1)), (Some(Left), (3, 0)), (None, (3, 0))] {
        let mut state = walled("cba....*");
        step_with(&mut state, Input::default(), |sides| {
            assert!(sides.iter().eq([Down, Right]));
            answer
        });
        assert_eq!(state.head(), Position::new(head.0, head.1), "{answer:?}");
    }
}

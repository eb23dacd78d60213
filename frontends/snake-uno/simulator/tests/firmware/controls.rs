use arcade_bots::SnakePilot;
use snake_core::{Direction, Input, Speed, State, step};

use crate::bench::Bench;
use crate::image::SHIPPED;
use crate::player::Game;

fn speed(number: u8) -> Speed {
    Speed::new(number).unwrap()
}

/// A game after its first step, with the knob at `knob`.
fn under_way(knob: Speed) -> (Bench, Game) {
    let mut bench = Bench::new(&SHIPPED);
    let mut game = Game::look(&mut bench);
    game.survive(&mut bench, 1);
    bench.turn_knob(knob);
    (bench, game)
}

/// Two different turns that both move the food, and that it survives.
fn two_turns(state: &State) -> [Direction; 2] {
    let pairs = Direction::ALL.into_iter().flat_map(|a| Direction::ALL.map(|b| [a, b]));
    let is_good = |turns: &[Direction; 2]| {
        let mut trial = state.clone();
        turns.iter().all(|&turn| {
            let is_turn = trial.direction() != Some(turn) && trial.legal_moves().contains(turn);
            step(&mut trial, turn.into());
            is_turn && !trial.is_over()
        })
    };
    pairs.into_iter().find(is_good).unwrap()
}

#[test]
fn a_new_board_blinks_and_waits_however_the_stick_rests_or_the_knob_turns() {
    let mut bench = Bench::new(&SHIPPED);
    let mut game = Game::look(&mut bench);
    for (x, y, knob) in [(260, 760, 1), (760, 260, 5), (512, 512, 9)] {
        bench.set_analog(0, x);
        bench.set_analog(1, y);
        bench.turn_knob(speed(knob));
        bench.wait(600.0);
    }
    assert!(bench.frames.len() > 20 && bench.serial.is_empty() && bench.tones().is_empty());
    game.survive(&mut bench, 1);
    game.finish(&mut bench);
}

#[test]
fn the_knob_sets_each_of_the_nine_speeds_during_play() {
    let (mut bench, mut game) = under_way(Speed::MAX);
    let mut pilot = SnakePilot::new();
    for knob in [1, 9, 2, 8, 3, 7, 4, 6, 5] {
        let direction = pilot.choose(game.state()).direction.unwrap();
        game.steer(&mut bench, direction, speed(knob));
    }
    assert_eq!(game.state().score(), 9 + 45);
    game.finish(&mut bench);
}

#[test]
fn a_noisy_knob_on_a_border_keeps_the_speed_that_it_came_from() {
    let border = 911;
    assert_eq!([border - 1, border].map(Speed::from_analog), [speed(8), speed(9)]);
    let (mut bench, mut game) = under_way(Speed::MAX);
    let mut pilot = SnakePilot::new();
    for came_from in [speed(9), speed(8)] {
        bench.turn_knob(came_from);
        bench.wait(5.0);
        for settles_at in [border - 10, border + 10, border - 1, border] {
            let direction = pilot.choose(game.state()).direction;
            bench.push(direction);
            for reading in [border + 10, border - 10, settles_at] {
                bench.set_analog(2, reading);
                bench.wait(10.0);
            }
            game.expect(&mut bench, Input::new(direction, Some(came_from)));
        }
    }
    game.finish(&mut bench);
}

#[test]
fn two_flicks_between_two_steps_both_count() {
    let (mut bench, mut game) = under_way(speed(5));
    let turns = two_turns(game.state());
    for turn in turns {
        bench.flick(turn, 12.0);
        bench.wait(30.0);
    }
    for turn in turns {
        game.expect(&mut bench, Input::new(Some(turn), Some(speed(5))));
    }
    game.finish(&mut bench);
}

#[test]
fn a_stick_that_springs_back_past_its_centre_steers_nothing() {
    let (mut bench, mut game) = under_way(speed(5));
    let [turn, _] = two_turns(game.state());
    bench.flick(turn, 40.0);
    bench.flick(turn.opposite(), 4.0);
    game.expect(&mut bench, Input::new(Some(turn), Some(speed(5))));
    game.expect(&mut bench, speed(5).into());
    game.finish(&mut bench);
}

#[test]
fn a_held_stick_leaves_no_backlog() {
    let (mut bench, mut game) = under_way(speed(5));
    let [first, second] = two_turns(game.state());
    bench.push(Some(first));
    game.expect(&mut bench, Input::new(Some(first), Some(speed(5))));
    bench.wait(150.0);
    game.steer(&mut bench, second, speed(5));
    game.finish(&mut bench);
}

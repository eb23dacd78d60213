//! The matrix recovers from trouble on its wires, with no reset.

use crate::bench::Bench;
use crate::image::SHIPPED;
use crate::max7219::{CONTROL_REGISTERS, Max7219};
use crate::player::{Game, play};

const BLINK_MILLIS: f64 = 200.0;

#[test]
fn each_control_register_is_right_again_within_a_blink() {
    let mut bench = Bench::new(&SHIPPED);
    bench.wait(50.0);
    let right = bench.matrix.control_registers();
    for (register, value) in CONTROL_REGISTERS.into_iter().zip(right) {
        bench.matrix.glitch(register, value ^ 1);
        bench.wait(BLINK_MILLIS);
        assert_eq!(bench.matrix.control_registers(), right, "register {register}");
    }
}

#[test]
fn a_matrix_that_loses_power_in_mid_game_misses_no_picture() {
    let mut bench = Bench::new(&SHIPPED);
    let mut game = Game::look(&mut bench);
    game.survive(&mut bench, 3);
    bench.matrix = Max7219::new();
    game.survive(&mut bench, 6);
    game.finish(&mut bench);
    assert_eq!(bench.matrix.brightness(), SHIPPED.settings.brightness);
}

#[test]
fn a_matrix_that_loses_power_after_a_game_shows_the_score() {
    let mut bench = Bench::new(&SHIPPED);
    let ended_at = play(&mut bench, 1).ended_at();
    bench.matrix = Max7219::new();
    bench.wait_until(ended_at + 1010.0);
    assert_eq!(bench.frames_between(ended_at + 990.0, bench.now()).len(), 1);
}

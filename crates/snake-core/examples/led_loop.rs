//! The loop of a device with an LED matrix, a joystick, a knob and a buzzer. Here the terminal
//! stands in for them: `cargo run -p snake-core --example led_loop`.

use std::time::Duration;

use snake_core::{Config, Event, Input, State, step};

/// On a device: three 10-bit ADC readings. Here the stick goes round, and the knob is fully up.
fn read_controls(steps: u64) -> (u16, u16, u16) {
    let (x, y) = [(1023, 512), (512, 1023), (0, 512), (512, 0)][(steps / 5 % 4) as usize];
    (x, y, 1023)
}

/// On a device: write each row to the matrix driver.
fn show(rows: [u8; 8]) {
    for row in rows {
        println!("{}", format!("{row:08b}").replace('0', ". ").replace('1', "# "));
    }
    println!();
}

fn main() {
    // On a device, seed from the noise on an unconnected analog pin.
    let mut state = State::new(&Config::default(), 42);
    while !state.is_over() {
        let (x, y, knob) = read_controls(state.steps());
        for event in step(&mut state, Input::from_analog(x, y, knob)) {
            if matches!(event, Event::Grew | Event::Caught | Event::Trapped) {
                println!("Buzz: {event:?}");
            }
        }
        // Half a step with the food and half without, so that it blinks.
        for rows in [state.led_rows(), state.snake_rows()] {
            show(rows);
            std::thread::sleep(Duration::from_millis((state.speed().step_millis() / 2).into()));
        }
    }
    println!("{} points", state.score());
}

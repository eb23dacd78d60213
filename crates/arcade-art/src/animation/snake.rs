//! Reversed Snake's buzzer, and a moment to see the end.

use snake_core::{Event, Events, State};

use super::Animation;
use crate::sound::{Sound, WIN, snake as tunes};
use crate::{Scene, scene};

const END_TICKS: u32 = 56;
const RESUME_TICKS: u32 = 30;
const BLINK_TICKS: u32 = 8;

#[derive(Default)]
pub struct SnakeAnimation {
    ticks: u32,
    /// The ticks that the game still waits.
    hold: u32,
}

impl Animation for SnakeAnimation {
    type Game = State;

    fn get_ready(&mut self) {
        self.hold = RESUME_TICKS;
    }

    fn react(&mut self, state: &State, events: Events, sounds: &mut Vec<Sound>) {
        if state.is_over() {
            self.hold = END_TICKS;
            sounds.push(if state.is_won() { WIN } else { tunes::CAUGHT });
        } else if events.iter().any(|event| event == Event::Woke) {
            sounds.push(tunes::WAKES);
        } else if events.iter().any(|event| event == Event::Grew) {
            sounds.push(tunes::GROWS);
        }
    }

    fn animate(&mut self, _: &State, _: &mut Vec<Sound>) {
        self.ticks += 1;
        self.hold = self.hold.saturating_sub(1);
    }

    fn is_holding(&self) -> bool {
        self.hold > 0
    }

    fn scene<'a>(&self, state: &'a State) -> Scene<'a> {
        let ticks = if state.is_over() { self.hold } else { self.ticks };
        Scene::Snake(scene::snake::Scene {
            blink: (ticks / BLINK_TICKS) % 2 == 1,
            ..scene::snake::Scene::of(state)
        })
    }
}

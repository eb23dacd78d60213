//! Reversed Snake's show: the buzzer, and a moment to see the end.

use arcade_replay::{AnyRecording, Recording};
use snake_core::{Config, Event, Events, Phase, Speed, State};

use super::controls::SnakeControls;
use super::{EDGE_NAMES, sounds, view};
use crate::cabinet::{Ending, Hud, Layout, Show};
use crate::screen::{Context, World};
use crate::sound;
use crate::store::Table;
use crate::ui::{Canvas, Ink, Line};

const END_TICKS: u32 = 56;
const RESUME_TICKS: u32 = 30;
const BLINK_TICKS: u32 = 8;

#[derive(Default)]
pub struct SnakeShow {
    ticks: u32,
    /// The ticks that the game still waits.
    hold: u32,
}

impl Show for SnakeShow {
    type Game = State;
    type Controls = SnakeControls;

    const SEEK_STEPS: u64 = 12;

    fn recording_in(any: &AnyRecording) -> Option<&Recording<State>> {
        if let AnyRecording::Snake(recording) = any { Some(recording) } else { None }
    }

    fn into_any(recording: Recording<State>) -> AnyRecording {
        recording.into()
    }

    /// The knob turns during play and the score allows for it, so where it starts is no option.
    fn table(config: &Config, _: u64) -> Table {
        Table { game: "snake".into(), options: config.with_speed(Speed::default()).fingerprint() }
    }

    fn title(recording: &Recording<State>, _: &World) -> String {
        let game = if recording.config().stages() { "Snake in Stages" } else { "Reversed Snake" };
        format!("{game} ({})", EDGE_NAMES[usize::from(recording.config().wrap())])
    }

    fn heading(config: &Config, _: u64) -> &'static str {
        if config.stages() { "SNAKE IN STAGES" } else { "REVERSED SNAKE" }
    }

    fn get_ready(&mut self) {
        self.hold = RESUME_TICKS;
    }

    fn react(&mut self, state: &State, events: Events, context: &mut Context) {
        if state.is_over() {
            self.hold = END_TICKS;
            context.play(if state.is_won() { sound::WIN } else { sounds::CAUGHT });
        } else if events.iter().any(|event| event == Event::Woke) {
            context.play(sounds::WAKES);
        } else if events.iter().any(|event| event == Event::Grew) {
            context.play(sounds::GROWS);
        }
    }

    fn animate(&mut self, _: &State, _: &mut Context) {
        self.ticks += 1;
        self.hold = self.hold.saturating_sub(1);
    }

    fn is_holding(&self) -> bool {
        self.hold > 0
    }

    fn draw(&self, canvas: &mut Canvas, state: &State, hud: &Hud<SnakeControls>) -> Layout {
        let ticks = if state.is_over() { self.hold } else { self.ticks };
        view::draw(canvas, state, hud, (ticks / BLINK_TICKS) % 2 == 1)
    }

    fn verdict(state: &State) -> Line {
        match state.phase() {
            Phase::Trapped => ("TRAPPED! YOU WIN".into(), Ink::Yellow.bold()),
            Phase::Outlasted => ("OUTLASTED! YOU WIN".into(), Ink::Yellow.bold()),
            _ => (format!("CAUGHT on step {}", state.steps()), Ink::Red.bold()),
        }
    }

    fn ending(_: &State) -> Ending {
        Ending::NewBoard
    }

    /// A knob stays where it was turned.
    fn next_config(state: &State) -> Config {
        state.config().with_speed(state.speed())
    }
}

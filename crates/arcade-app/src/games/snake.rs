use arcade_art::{Ink, SnakeAnimation};
use arcade_bots::SnakePilot;
use arcade_replay::{AnyRecording, PlayedBy, Recording};
use snake_core::{
    Config, Event, Events, GOAL_LENGTH, GROWTH_STEPS, Input, Phase, Speed, Stage, State,
};

use super::cabinet::{Cabinet, Controls, Ending};
use super::turns::Turns;
use super::{AnyConfig, Mark, Story};
use crate::input::Action;
use crate::settings::Change;
use crate::view::{Figure, Hint, Text, Tone, Value};

/// A classic game that ends within these steps was over in seconds.
const SHORT_GAME: u64 = 25;

impl Cabinet for State {
    type Animation = SnakeAnimation;
    type Controls = SnakeControls;

    fn into_any(recording: Recording<State>) -> AnyRecording {
        recording.into()
    }

    fn any_config(config: Config) -> AnyConfig {
        AnyConfig::Snake(config)
    }

    fn note(&self, events: Events, story: &mut Story) {
        if self.is_won() || events.iter().any(|event| event == Event::Woke) {
            story.marks.push(Mark::Cleared);
        } else if self.is_over() {
            story.marks.push(Mark::Caught);
            story.losses.push(self.steps());
        }
    }

    fn reached(&self) -> Option<(&'static str, u8)> {
        Some(("stage", self.stage()?.number))
    }

    fn figures(&self, controls: Option<&SnakeControls>) -> Vec<Vec<Figure>> {
        let goal = self.stage().map_or(String::new(), |_| format!(" of {GOAL_LENGTH}"));
        let ink = if self.grows_in() <= 2 { Ink::Rust } else { Ink::Leaf };
        let mut snake = vec![
            Figure::words("SNAKE", format!("{}{goal}", self.length()), Ink::Leaf),
            Figure::gauge("GROWS", GROWTH_STEPS + 1 - self.grows_in(), GROWTH_STEPS, ink),
        ];
        if let Some(Stage { number, rests_every, .. }) = self.stage() {
            let rests = rests_every.map_or("never".into(), |steps| format!("1 in {steps}"));
            snake.push(Figure::words(
                "STAGE",
                format!("{number} of {}", Stage::ALL.len()),
                Ink::Soot,
            ));
            snake.push(Figure::words("RESTS", rests, Ink::Soot));
        }
        let speed = controls.map_or(self.speed(), |controls| controls.speed(self));
        snake.push(Figure { label: "SPEED", value: Value::Dial(speed.get()), ink: Ink::Teal });
        vec![vec![], snake]
    }

    fn verdict(&self) -> Text {
        match self.phase() {
            Phase::Trapped => Tone::Good.of("TRAPPED! YOU WIN"),
            Phase::Outlasted => Tone::Good.of("OUTLASTED! YOU WIN"),
            _ => Tone::Bad.of(format!("CAUGHT on step {}", self.steps())),
        }
    }

    fn account(&self, _: &Story) -> Vec<Text> {
        let mut lines = vec![Tone::Plain.of(format!("The snake was {} long", self.length()))];
        if self.phase() == Phase::Caught && self.stage().is_none() && self.steps() < SHORT_GAME {
            lines.push(Tone::Info.of("Too fast? Try Snake in Stages"));
        }
        lines
    }

    fn ending(&self) -> Ending {
        Ending::NewBoard
    }

    /// A knob stays where it was turned.
    fn next_config(&self) -> Config {
        self.config().with_speed(self.speed())
    }
}

pub struct SnakeControls {
    turns: Turns,
    /// Where the knob has been turned to.
    knob: Option<Speed>,
    pilot: Option<SnakePilot>,
}

impl SnakeControls {
    /// The speed of the coming step.
    fn speed(&self, state: &State) -> Speed {
        self.knob.unwrap_or(state.speed())
    }
}

impl Controls<State> for SnakeControls {
    fn new(played_by: PlayedBy) -> Self {
        let pilot = (played_by == PlayedBy::Autopilot).then(SnakePilot::new);
        Self { turns: Turns::default(), knob: None, pilot }
    }

    fn act(&mut self, action: Action, state: &State) {
        match action {
            Action::Move(direction) => self.turns.push(direction),
            Action::Faster => self.knob = Some(self.speed(state).faster()),
            Action::Slower => self.knob = Some(self.speed(state).slower()),
            _ => {}
        }
    }

    fn next_input(&mut self, state: &State) -> Input {
        let direction = match &mut self.pilot {
            Some(pilot) => pilot.choose(state).direction,
            None => self.turns.next(|side| Some(side) != state.direction()),
        };
        Input::new(direction, self.knob)
    }

    fn hints(&self, _: &State) -> Vec<Hint> {
        let steer = self.pilot.is_none().then(|| Hint::of(Action::STEER, "steer"));
        steer.into_iter().chain([Hint::of(&[Action::Faster, Action::Slower], "speed")]).collect()
    }

    fn forget(&mut self) {
        self.turns = Turns::default();
    }

    fn setting(&self) -> Option<Change> {
        self.knob.map(Change::speed)
    }

    fn is_waiting(&self, state: &State) -> bool {
        state.steps() == 0 && self.turns.is_empty() && self.pilot.is_none()
    }
}

use arcade_art::scene::fruit::Fruit;
use arcade_art::{Ink, PacmanAnimation};
use arcade_bots::PacmanPilot;
use arcade_replay::{AnyRecording, Playback, PlayedBy, Recorder, Recording};
use pacman_core::{Config, Direction, Event, Events, Phase, State, TICKS_PER_SECOND, Tile};

use super::cabinet::{Cabinet, Controls, Ending};
use super::turns::Turns;
use crate::input::{Action, Hints};
use crate::library::Day;
use crate::view::{Figure, Text, Tone, Value};

impl Cabinet for State {
    type Animation = PacmanAnimation;
    type Controls = PacmanControls;

    const SEEK_STEPS: u64 = 5 * TICKS_PER_SECOND as u64;

    fn into_any(recording: Recording<State>) -> AnyRecording {
        recording.into()
    }

    fn heading(config: &Config, seed: u64) -> &'static str {
        match config.is_endless() {
            true if Day::of_game(config, seed).is_some() => "DAILY PAC-MAN",
            true => "ENDLESS PAC-MAN",
            false => "PAC-MAN",
        }
    }

    fn figures(&self, _: Option<&PacmanControls>) -> Vec<Vec<Figure>> {
        let (config, rules, maze) = (self.config(), self.level_rules(), self.maze());
        let pellets = (maze.count(Tile::Pellet) + maze.count(Tile::SuperPellet)) as u32;
        let last = if config.is_endless() {
            String::new()
        } else {
            format!(" of {}", config.last_level())
        };
        let standing = vec![
            Figure::words("LEVEL", format!("{}{last}", self.level()), Ink::White),
            Figure { label: "LIVES", value: Value::Lives(self.lives()), ink: Ink::Mint },
        ];
        let mut gauges = vec![
            Figure::gauge("EATEN", pellets - self.pellets_left(), pellets, Ink::Yellow),
            Figure::gauge("POWER", self.power_left(), rules.power_ticks, Ink::Blue),
        ];
        if config.is_endless() {
            let (left, ink) = (
                self.fruit().map_or(0, |fruit| fruit.ticks_left),
                Fruit::worth(rules.fruit_points).ink(),
            );
            gauges.push(Figure::gauge("FRUIT", left, rules.fruit_ticks, ink));
            gauges.extend(self.is_hunting().then(|| Figure::words("", "HUNTED: EAT!", Ink::Red)));
        }
        vec![vec![], standing, gauges]
    }

    fn is_milestone(events: Events) -> bool {
        events.iter().any(|event| matches!(event, Event::Caught { .. } | Event::LevelCleared))
    }

    fn verdict(&self) -> Text {
        match self.phase() {
            Phase::Won => Tone::Good.of("YOU WIN!"),
            _ => Tone::Bad.of("GAME OVER"),
        }
    }

    fn account(recorder: &Recorder<Self>) -> Vec<Text> {
        let (state, mut playback) = (recorder.state(), Playback::new(recorder.recording(0)).ok());
        let (mut ghosts, mut fruit) = (0, 0);
        for event in std::iter::from_fn(|| playback.as_mut()?.step()).flatten() {
            ghosts += u32::from(matches!(event, Event::GhostEaten { .. }));
            fruit += u32::from(matches!(event, Event::FruitEaten { .. }));
        }
        let seconds = state.steps() / u64::from(TICKS_PER_SECOND);
        let time = format!("Level {} after {}:{:02}", state.level(), seconds / 60, seconds % 60);
        let ghosts = format!("{ghosts} ghost{}", if ghosts == 1 { "" } else { "s" });
        let fruit = state.config().is_endless().then(|| format!(" and {fruit} fruit"));
        let eaten = format!("{ghosts}{} eaten", fruit.unwrap_or_default());
        vec![Tone::Plain.of(time), Tone::Plain.of(eaten)]
    }

    fn ending(&self) -> Ending {
        Ending::Menu { again: if self.phase() == Phase::Won { "Play again" } else { "Retry" } }
    }
}

pub struct PacmanControls {
    turns: Turns,
    pilot: Option<PacmanPilot>,
}

impl PacmanControls {
    pub fn flown_by(pilot: PacmanPilot) -> Self {
        Self { turns: Turns::default(), pilot: Some(pilot) }
    }
}

impl Controls<State> for PacmanControls {
    fn new(played_by: PlayedBy) -> Self {
        Self {
            turns: Turns::default(),
            pilot: (played_by == PlayedBy::Autopilot).then(PacmanPilot::new),
        }
    }

    fn act(&mut self, action: Action, state: &State) {
        // A key pressed in panic as he dies is not meant for his next life.
        if let (Action::Move(direction), Phase::Playing) = (action, state.phase()) {
            self.turns.push(direction);
        }
    }

    /// The engine remembers one direction, so each is handed over only when his move is due.
    fn next_input(&mut self, state: &State) -> Option<Direction> {
        let pacman = state.pacman();
        if pacman.moves_in.is_some_and(|ticks| ticks > 1) {
            return None;
        }
        let going = pacman.moves_in.map(|_| pacman.heading);
        match &mut self.pilot {
            Some(pilot) => pilot.choose(state),
            None => {
                self.turns.next(|side| state.legal_moves().contains(side) && Some(side) != going)
            }
        }
    }

    fn hints(&self, _: &State) -> Hints {
        if self.pilot.is_some() { vec![] } else { vec![(Action::STEER, "steer")] }
    }

    fn coming_turn(&self, _: &State) -> Option<Direction> {
        self.turns.first().filter(|_| self.pilot.is_none())
    }

    fn forget(&mut self) {
        self.turns = Turns::default();
    }
}

use arcade_art::scene::pacman;
use arcade_art::{Ink, PacmanAnimation, Scene};
use arcade_bots::PacmanPilot;
use arcade_replay::{AnyRecording, PlayedBy, Recording};
use arcade_text::words::{CHASER, PRIZE};
use arcade_text::{Level, counted};
use pacman_core::{Config, Direction, Event, Events, Phase, State, TICKS_PER_SECOND, Tile};

use super::cabinet::{Cabinet, Controls, Ending};
use super::turns::Turns;
use super::{AnyConfig, Mark, Story};
use crate::input::Action;
use crate::view::{Figure, Hint, Text, Tone, Value};

impl Cabinet for State {
    type Animation = PacmanAnimation;
    type Controls = PacmanControls;

    fn into_any(recording: Recording<State>) -> AnyRecording {
        recording.into()
    }

    fn any_config(config: Config) -> AnyConfig {
        AnyConfig::Pacman(config)
    }

    fn note(&self, events: Events, story: &mut Story) {
        for event in events {
            match event {
                Event::LevelCleared => story.marks.push(Mark::Cleared),
                Event::Caught { .. } => {
                    story.marks.push(Mark::Caught);
                    story.losses.push(self.steps());
                }
                Event::GhostEaten { .. } => story.chasers += 1,
                Event::FruitEaten { .. } => story.prizes += 1,
                _ => {}
            }
        }
    }

    fn reached(&self) -> Option<(&'static str, u8)> {
        Some(("level", self.level()))
    }

    fn level_in_play(&self) -> Option<Level> {
        Some(Level::Garden(self.maze().clone()))
    }

    /// It shows while it is alive on the player's level.
    fn cast_shadow(&self, scene: &mut Scene) {
        if let Scene::Pacman(scene) = scene
            && (self.level(), self.phase()) == (scene.state.level(), Phase::Playing)
        {
            scene.shadow = Some(pacman::Scene::of(self).pip);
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
            Figure::words("LEVEL", format!("{}{last}", self.level()), Ink::Soot),
            Figure { label: "LIVES", value: Value::Lives(self.lives()), ink: Ink::Leaf },
        ];
        let mut gauges = vec![
            Figure::gauge("BLOOM", pellets - self.pellets_left(), pellets, Ink::Box),
            Figure::gauge("DOZE", self.power_left(), rules.power_ticks, Ink::Blue),
        ];
        if config.is_endless() {
            let left = self.fruit().map_or(0, |fruit| fruit.ticks_left);
            gauges.push(Figure::gauge("FIND", left, rules.fruit_ticks, Ink::Violet));
            gauges.extend(self.is_hunting().then(|| Figure::words("HUNT", "Drink!", Ink::DarkRed)));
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

    fn account(&self, story: &Story) -> Vec<Text> {
        let seconds = self.steps() / u64::from(TICKS_PER_SECOND);
        let time = format!("Level {} after {}:{:02}", self.level(), seconds / 60, seconds % 60);
        let bumped =
            (story.chasers > 0).then(|| format!("{} bumped", counted(story.chasers, CHASER)));
        let found = (story.prizes > 0).then(|| format!("{} found", counted(story.prizes, PRIZE)));
        [time].into_iter().chain(bumped).chain(found).map(|line| Tone::Plain.of(line)).collect()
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

    fn hints(&self, _: &State) -> Vec<Hint> {
        if self.pilot.is_some() { vec![] } else { vec![Hint::of(Action::STEER, "steer")] }
    }

    fn coming_turn(&self, _: &State) -> Option<Direction> {
        self.turns.first().filter(|_| self.pilot.is_none())
    }

    fn forget(&mut self) {
        self.turns = Turns::default();
    }
}

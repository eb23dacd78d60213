//! Pac-Man's show: the ceremonies between steps, and the sounds.

use arcade_replay::{AnyRecording, Recording};
use pacman_core::{
    Config, Direction, Event, Events, Phase, Position, State, TICKS_PER_SECOND, Tile,
};

use super::controls::PacmanControls;
use super::daily::is_daily;
use super::{scene, sounds, titles, view};
use crate::cabinet::{Ending, Hud, Layout, Show};
use crate::screen::{Context, World};
use crate::sound;
use crate::store::Table;
use crate::ui::{Canvas, Ink, Line};

const OPENING_TICKS: u32 = 100;
const READY_TICKS: u32 = 70;
const RESUME_TICKS: u32 = 30;
/// Long enough for every sprite to finish its slide.
const SETTLE_TICKS: u32 = 22;
pub const DYING_TICKS: u32 = 80;
const FLASH_TICKS: u32 = 96;
const POINTS_TICKS: u32 = 50;

/// Something that the game waits for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ceremony {
    Opening,
    Ready,
    Resuming,
    Settling,
    Dying,
    Flashing,
}

impl Ceremony {
    fn ticks(self) -> u32 {
        match self {
            Self::Opening => OPENING_TICKS,
            Self::Ready => READY_TICKS,
            Self::Resuming => RESUME_TICKS,
            Self::Settling => SETTLE_TICKS,
            Self::Dying => DYING_TICKS,
            Self::Flashing => FLASH_TICKS,
        }
    }
}

#[derive(Default)]
pub struct PacmanShow {
    /// With the ticks that it has run.
    pub ceremony: Option<(Ceremony, u32)>,
    /// The rules eat a pellet as he sets off for it. It is drawn until he gets there.
    pub bite: Option<(Position, Tile)>,
    /// Where something was won, with the words for it and the ticks left to show them.
    pub points: Vec<(Position, String, u32)>,
    /// The death animation has run, and nobody is left to draw.
    pub has_died: bool,
}

impl PacmanShow {
    fn begin(&mut self, ceremony: Ceremony) {
        self.ceremony = Some((ceremony, 0));
    }

    fn finish(&mut self, ceremony: Ceremony, phase: Phase, context: &mut Context) {
        self.ceremony = None;
        match (ceremony, phase) {
            (Ceremony::Settling, Phase::LifeLost | Phase::Lost) => {
                self.begin(Ceremony::Dying);
                context.play(sounds::CAUGHT);
            }
            (Ceremony::Settling, _) => {
                self.begin(Ceremony::Flashing);
                context.play(sounds::LEVEL_CLEARED);
            }
            (Ceremony::Dying, _) => {
                self.has_died = true;
                if phase == Phase::Lost {
                    context.play(sounds::GAME_OVER);
                }
            }
            (Ceremony::Flashing, Phase::Won) => context.play(sound::WIN),
            _ => {}
        }
    }
}

impl Show for PacmanShow {
    type Game = State;
    type Controls = PacmanControls;

    const SEEK_STEPS: u64 = 5 * TICKS_PER_SECOND as u64;

    fn recording_in(any: &AnyRecording) -> Option<&Recording<State>> {
        if let AnyRecording::Pacman(recording) = any { Some(recording) } else { None }
    }

    fn into_any(recording: Recording<State>) -> AnyRecording {
        recording.into()
    }

    fn table(config: &Config, seed: u64) -> Table {
        match is_daily(config, seed) {
            true => Table::daily("pacman", seed),
            false => Table { game: "pacman".into(), options: config.fingerprint() },
        }
    }

    fn title(recording: &Recording<State>, world: &World) -> String {
        titles::title(recording.config(), recording.seed(), world)
    }

    fn heading(config: &Config, seed: u64) -> &'static str {
        match config.is_endless() {
            true if is_daily(config, seed) => "DAILY PAC-MAN",
            true => "ENDLESS PAC-MAN",
            false => "PAC-MAN",
        }
    }

    fn opening() -> Self {
        Self { ceremony: Some((Ceremony::Opening, 0)), ..Self::default() }
    }

    fn get_ready(&mut self) {
        self.ceremony.get_or_insert((Ceremony::Resuming, 0));
    }

    fn react(&mut self, state: &State, events: Events, context: &mut Context) {
        self.bite.take_if(|(at, _)| *at != state.pacman().position);
        for event in events {
            match event {
                Event::LevelStarted | Event::LifeStarted => {
                    *self = Self::default();
                    self.begin(Ceremony::Ready);
                }
                Event::PelletEaten { at, .. } => {
                    self.bite = Some((at, Tile::Pellet));
                    context.play(if state.pellets_left().is_multiple_of(2) {
                        sounds::BITE
                    } else {
                        sounds::CHEW
                    });
                }
                Event::SuperPelletEaten { at, .. } => {
                    self.bite = Some((at, Tile::SuperPellet));
                    context.play(sounds::SUPER_PELLET);
                }
                Event::GhostEaten { at, .. } => {
                    self.points.push((at, event.points().to_string(), POINTS_TICKS));
                    context.play(sounds::GHOST_EATEN);
                }
                Event::FruitAppeared { .. } => context.play(sounds::FRUIT_APPEARS),
                Event::FruitEaten { at, points, .. } => {
                    self.points.push((at, points.to_string(), POINTS_TICKS));
                    context.play(sounds::FRUIT_EATEN);
                }
                Event::ExtraLife => {
                    let above = state.pacman().position.toward(Direction::Up);
                    self.points.push((above, "EXTRA LIFE".into(), 2 * POINTS_TICKS));
                    context.play(sounds::EXTRA_LIFE);
                }
                Event::Caught { .. } | Event::LevelCleared => self.begin(Ceremony::Settling),
                _ => {}
            }
        }
    }

    fn animate(&mut self, state: &State, context: &mut Context) {
        self.points.retain_mut(|(.., ticks)| {
            *ticks -= 1;
            *ticks > 0
        });
        let Some((ceremony, ticks)) = self.ceremony else { return };
        if (ceremony, ticks) == (Ceremony::Opening, 0) {
            context.play(sounds::START);
        }
        self.ceremony = Some((ceremony, ticks + 1));
        if ticks + 1 == ceremony.ticks() {
            self.finish(ceremony, state.phase(), context);
        }
    }

    fn is_holding(&self) -> bool {
        self.ceremony.is_some()
    }

    fn is_milestone(events: Events) -> bool {
        events.iter().any(|event| matches!(event, Event::Caught { .. } | Event::LevelCleared))
    }

    fn draw(&self, canvas: &mut Canvas, state: &State, hud: &Hud<PacmanControls>) -> Layout {
        view::draw(canvas, &scene::Scene::of(self, state), hud)
    }

    fn verdict(state: &State) -> Line {
        match state.phase() {
            Phase::Won => ("YOU WIN!".into(), Ink::Yellow.bold()),
            _ if state.config().is_endless() => {
                (format!("GAME OVER on level {}", state.level()), Ink::Red.bold())
            }
            _ => ("GAME OVER".into(), Ink::Red.bold()),
        }
    }

    fn ending(state: &State) -> Ending {
        Ending::Menu { again: if state.phase() == Phase::Won { "Play again" } else { "Retry" } }
    }
}

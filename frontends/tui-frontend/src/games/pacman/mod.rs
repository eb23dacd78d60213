//! Pac-Man's show: the ceremonies between steps, and the sounds.

mod cell_view;
mod controls;
mod pixel_view;
mod scene;
pub mod sprites;
mod view;

use arcade_replay::{AnyRecording, Recording};
use pacman_core::{Config, Event, Events, Phase, Position, State, TICKS_PER_SECOND, Tile};

pub use self::cell_view::draw_key;
use self::controls::PacmanControls;
use super::{Ending, Hud, Layout, Setup, Show};
use crate::app::Route;
use crate::screens::Context;
use crate::sound::Sound;
use crate::store::Table;
use crate::ui::{Canvas, Ink, Line};

const OPENING_TICKS: u32 = 100;
const READY_TICKS: u32 = 70;
const RESUME_TICKS: u32 = 30;
/// Long enough for every sprite to finish its slide.
const SETTLE_TICKS: u32 = 22;
const DYING_TICKS: u32 = 80;
const FLASH_TICKS: u32 = 96;
const POINTS_TICKS: u32 = 50;

/// Something that the game waits for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ceremony {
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
    ceremony: Option<(Ceremony, u32)>,
    /// The rules eat a pellet as he sets off for it. It is drawn until he gets there.
    bite: Option<(Position, Tile)>,
    /// Where ghosts were eaten, with the points and the ticks left to show them.
    points: Vec<(Position, u64, u32)>,
    /// The death animation has run, and nobody is left to draw.
    has_died: bool,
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
                context.play(Sound::Caught);
            }
            (Ceremony::Settling, _) => {
                self.begin(Ceremony::Flashing);
                context.play(Sound::LevelCleared);
            }
            (Ceremony::Dying, _) => {
                self.has_died = true;
                if phase == Phase::Lost {
                    context.play(Sound::GameOver);
                }
            }
            (Ceremony::Flashing, Phase::Won) => context.play(Sound::Win),
            _ => {}
        }
    }
}

impl Show for PacmanShow {
    type Game = State;
    type Controls = PacmanControls;

    const SEEK_STEPS: u64 = 5 * TICKS_PER_SECOND as u64;

    fn table(config: &Config) -> Table {
        Table::pacman(config)
    }

    fn route(setup: Setup<Config>) -> Route {
        Route::Pacman(setup)
    }

    fn wrap(recording: Recording<State>) -> AnyRecording {
        recording.into()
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
                        Sound::Bite
                    } else {
                        Sound::Chew
                    });
                }
                Event::SuperPelletEaten { at, .. } => {
                    self.bite = Some((at, Tile::SuperPellet));
                    context.play(Sound::SuperPellet);
                }
                Event::GhostEaten { at, .. } => {
                    self.points.push((at, event.points(), POINTS_TICKS));
                    context.play(Sound::GhostEaten);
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
            context.play(Sound::Start);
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
            _ => ("GAME OVER".into(), Ink::Red.bold()),
        }
    }

    fn ending(state: &State) -> Ending {
        Ending::Menu { again: if state.phase() == Phase::Won { "Play again" } else { "Retry" } }
    }
}

/// What sets a config's table apart, in words.
pub fn options(config: &Config) -> String {
    let difficulty =
        config.difficulty().map_or("own speeds".into(), |difficulty| difficulty.to_string());
    // The start of the table's name, as in its files' names, tells similar maps apart.
    let id = config.fingerprint() >> 32;
    match config.levels() {
        levels if levels == Config::default().levels() => difficulty,
        [only] => format!("{difficulty}, own {}x{} map {id:04x}", only.width(), only.height()),
        levels => format!("{difficulty}, {} own maps {id:04x}", levels.len()),
    }
}

//! The ceremonies between the garden's steps.

use pacman_core::{Direction, Event, Events, Phase, Position, State, Tile};

use super::Animation;
use super::reversal::Reversal;
use crate::Scene;
use crate::scene::pacman::{self, progress};
use crate::sound::{Sound, WIN, pacman as tunes};

const OPENING_TICKS: u32 = 100;
const READY_TICKS: u32 = 70;
const RESUME_TICKS: u32 = 30;
/// Long enough for every sprite to finish its slide.
const SETTLE_TICKS: u32 = 22;
const UPSET_TICKS: u32 = 80;
const BLOOM_TICKS: u32 = 96;
const POINTS_TICKS: u32 = 50;

/// Something that the game waits for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ceremony {
    Opening,
    NewLife,
    NewLevel,
    Resuming,
    Settling,
    Upset,
    Blooming,
}

impl Ceremony {
    fn ticks(self) -> u32 {
        match self {
            Self::Opening => OPENING_TICKS,
            Self::NewLife | Self::NewLevel => READY_TICKS,
            Self::Resuming => RESUME_TICKS,
            Self::Settling => SETTLE_TICKS,
            Self::Upset => UPSET_TICKS,
            Self::Blooming => BLOOM_TICKS,
        }
    }
}

#[derive(Default)]
pub struct PacmanAnimation {
    /// With the ticks that it has run.
    ceremony: Option<(Ceremony, u32)>,
    /// The rules eat a pellet as he sets off for it. It is drawn until he gets there.
    bite: Option<(Position, Tile)>,
    /// Where something was won, with the words for it and the ticks left to show them.
    points: Vec<(Position, String, u32)>,
    /// He has stopped kicking.
    lies_still: bool,
    reversal: Option<Reversal>,
}

impl PacmanAnimation {
    fn begin(&mut self, ceremony: Ceremony) {
        self.ceremony = Some((ceremony, 0));
    }

    fn finish(&mut self, ceremony: Ceremony, phase: Phase, sounds: &mut Vec<Sound>) {
        self.ceremony = None;
        match (ceremony, phase) {
            (Ceremony::Settling, Phase::LifeLost | Phase::Lost) => {
                self.begin(Ceremony::Upset);
                sounds.push(tunes::CAUGHT);
            }
            (Ceremony::Settling, _) => {
                self.begin(Ceremony::Blooming);
                sounds.push(tunes::BLOOM);
            }
            (Ceremony::Upset, _) => {
                self.lies_still = true;
                if phase == Phase::Lost {
                    sounds.push(tunes::GAME_OVER);
                }
            }
            (Ceremony::Blooming, Phase::Won) => sounds.push(WIN),
            _ => {}
        }
    }
}

impl Animation for PacmanAnimation {
    type Game = State;

    fn opening() -> Self {
        Self { ceremony: Some((Ceremony::Opening, 0)), ..Self::default() }
    }

    fn get_ready(&mut self) {
        self.ceremony.get_or_insert((Ceremony::Resuming, 0));
        self.reversal = None;
    }

    fn foresee(&mut self, state: &State, turn: Direction) {
        self.reversal = self.reversal.take().or_else(|| Reversal::begin(state, turn));
    }

    fn react(&mut self, state: &State, events: Events, sounds: &mut Vec<Sound>) {
        self.bite.take_if(|(at, _)| *at != state.pacman().position);
        self.reversal.take_if(|reversal| !reversal.goes_on(state));
        for event in events {
            match event {
                Event::LevelStarted | Event::LifeStarted => {
                    *self = Self::default();
                    self.begin(if event == Event::LifeStarted {
                        Ceremony::NewLife
                    } else {
                        Ceremony::NewLevel
                    });
                }
                Event::PelletEaten { at, .. } => {
                    self.bite = Some((at, Tile::Pellet));
                    let all =
                        state.maze().count(Tile::Pellet) + state.maze().count(Tile::SuperPellet);
                    sounds.push(tunes::dewdrop(all - state.pellets_left() as usize - 1));
                }
                Event::SuperPelletEaten { at, .. } => {
                    self.bite = Some((at, Tile::SuperPellet));
                    sounds.push(tunes::POLLEN);
                }
                Event::GhostEaten { at, .. } => {
                    self.points.push((at, event.points().to_string(), POINTS_TICKS));
                    sounds.push(tunes::RUNS_DOWN);
                }
                Event::FruitAppeared { .. } => sounds.push(tunes::GLINT),
                Event::FruitEaten { at, points, .. } => {
                    self.points.push((at, points.to_string(), POINTS_TICKS));
                    sounds.push(tunes::FOUND);
                }
                Event::ExtraLife => {
                    let above = state.pacman().position.toward(Direction::Up);
                    self.points.push((above, "EXTRA LIFE".into(), 2 * POINTS_TICKS));
                    sounds.push(tunes::EXTRA_LIFE);
                }
                Event::Caught { .. } | Event::LevelCleared => self.begin(Ceremony::Settling),
                _ => {}
            }
        }
    }

    fn animate(&mut self, state: &State, sounds: &mut Vec<Sound>) {
        self.points.retain_mut(|(.., ticks)| {
            *ticks -= 1;
            *ticks > 0
        });
        let Some((ceremony, ticks)) = self.ceremony else { return };
        if (ceremony, ticks) == (Ceremony::Opening, 0) {
            sounds.push(tunes::DAWN);
        }
        self.ceremony = Some((ceremony, ticks + 1));
        if ticks + 1 == ceremony.ticks() {
            self.finish(ceremony, state.phase(), sounds);
        }
    }

    fn is_holding(&self) -> bool {
        self.ceremony.is_some()
    }

    fn scene<'a>(&self, state: &'a State) -> Scene<'a> {
        Scene::Pacman(self.maze_scene(state))
    }
}

impl PacmanAnimation {
    pub(super) fn maze_scene<'a>(&self, state: &'a State) -> pacman::Scene<'a> {
        use Ceremony::*;
        let (ceremony, ticks) = self.ceremony.unzip();
        let mut scene = match self.ceremony {
            Some((Settling, ticks)) => pacman::Scene::later(state, ticks),
            _ => pacman::Scene::of(state),
        };
        if let Some(reversal) = &self.reversal {
            reversal.move_pip(state, &mut scene.pip);
        }
        let (is_sliding, ticks) =
            (ceremony == Some(Settling) || state.phase() == Phase::Playing, ticks.unwrap_or(0));
        scene.pip.upset =
            if ceremony == Some(Upset) { Some(ticks) } else { self.lies_still.then_some(0) };
        if scene.pip.upset.is_some() || ceremony == Some(Blooming) {
            scene.machines.clear();
        }
        let banner = match ceremony {
            Some(Opening) => Some("GOOD MORNING"),
            Some(NewLife) => Some("UP YOU GET"),
            Some(NewLevel) => Some(scene.season().name()),
            Some(Resuming) => Some("OFF WE GO"),
            _ => None,
        };
        let settled = if ceremony == Some(Settling) { ticks } else { 0 };
        pacman::Scene {
            labels: self.points.iter().map(|(at, words, _)| (*at, words.clone())).collect(),
            banner,
            flight: if ceremony == Some(Blooming) {
                ticks as f32 / BLOOM_TICKS as f32
            } else {
                0.0
            },
            bite: self
                .bite
                .filter(|_| is_sliding && progress(state.pacman().motion, settled) < 0.6),
            ..scene
        }
    }
}

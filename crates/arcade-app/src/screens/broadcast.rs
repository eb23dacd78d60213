//! Watching games that are being played elsewhere, such as a bot's. Nothing of them is stored.

use arcade_art::sound::Sound;
use arcade_art::{Animation, Ink};
use arcade_core::Direction;

use super::screen::{Next, Screen};
use crate::games::{AnyConfig, Cabinet, Driver, Feed};
use crate::input::Action;
use crate::modes::Variant;
use crate::view::{Dialog, Figure, Hint, Layout, Text, Tone, Value, View};
use crate::world::World;

/// How long a result shows before the next game.
const RESULT_TICKS: u32 = 150;
/// In times real time. Faster than twice, the sounds would pile up.
const FASTEST: u32 = 8;
const FASTEST_WITH_SOUND: u32 = 2;
/// So that keys still count while a long game is skipped.
const MOST_SKIPPED_A_TICK: usize = 4096;

/// Each seat's direction.
type Steering = [Option<Direction>; 2];

/// What the players' side tells the screen: for each game `Game`, its steps and `Over`, and at last `End`.
pub enum Cue {
    Game { config: AnyConfig, seed: u64, caption: String },
    Step(Steering),
    Over { forfeit: Option<String> },
    End,
}

/// It is boxed here, so that a frontend that makes none carries none of its code.
pub struct Broadcast(pub(super) Box<dyn Screen>);

impl Broadcast {
    /// `next_cue` must not wait. It gives `None` while a player thinks.
    pub fn new(next_cue: impl FnMut() -> Option<Cue> + 'static) -> Self {
        let cues = Cues { next: Box::new(next_cue), waiting: None };
        Self(Box::new(Viewer { cues, showing: None, speed: 1, is_paused: false }))
    }
}

struct Cues {
    next: Box<dyn FnMut() -> Option<Cue>>,
    /// The one that has followed a game's last step.
    waiting: Option<Cue>,
}

impl Cues {
    fn take(&mut self) -> Option<Cue> {
        self.waiting.take().or_else(&mut self.next)
    }

    fn take_step(&mut self) -> Option<Steering> {
        match self.take()? {
            Cue::Step(steering) => return Some(steering),
            other => self.waiting = Some(other),
        }
        None
    }
}

/// A game of whichever kind.
trait Board {
    /// Returns whether its animation is at rest.
    fn tick(&mut self, cues: &mut Cues, sounds: &mut Vec<Sound>) -> bool;
    fn skip(&mut self, cues: &mut Cues);
    fn result(&self) -> [Text; 2];
    fn view(&self, shows_score: bool) -> View<'_>;
}

struct Mirror<G: Cabinet> {
    state: G,
    driver: Driver<G>,
    input: fn(Steering) -> G::Input,
}

struct Wire<'a, G: Cabinet> {
    state: &'a mut G,
    cues: &'a mut Cues,
    input: fn(Steering) -> G::Input,
}

impl<G: Cabinet> Feed<G> for Wire<'_, G> {
    fn state(&self) -> &G {
        self.state
    }

    fn step(&mut self) -> Option<G::Events> {
        Some(self.state.step((self.input)(self.cues.take_step()?)))
    }
}

impl<G: Cabinet> Mirror<G> {
    fn boxed(config: &G::Config, seed: u64, input: fn(Steering) -> G::Input) -> Box<dyn Board> {
        Box::new(Self { state: G::new(config, seed), driver: Driver::opening(), input })
    }
}

impl<G: Cabinet> Board for Mirror<G> {
    fn tick(&mut self, cues: &mut Cues, sounds: &mut Vec<Sound>) -> bool {
        self.driver.tick(&mut Wire { state: &mut self.state, cues, input: self.input }, sounds);
        !self.driver.animation.is_holding()
    }

    fn skip(&mut self, cues: &mut Cues) {
        let steps = std::iter::from_fn(|| cues.take_step()).take(MOST_SKIPPED_A_TICK);
        steps.for_each(|steering| _ = self.state.step((self.input)(steering)));
        self.driver = Driver::still();
    }

    fn result(&self) -> [Text; 2] {
        let state = &self.state;
        let verdict = if state.is_over() { state.verdict() } else { Tone::Bad.of("FORFEITED") };
        [verdict, Tone::Strong.of(state.score_in_words())]
    }

    fn view(&self, shows_score: bool) -> View<'_> {
        let (state, mut figures) = (&self.state, self.state.figures(None));
        let score = Figure { label: "SCORE", value: Value::Score(state.score()), ink: Ink::Soot };
        figures[0].splice(..0, shows_score.then_some(score));
        View { scene: Some(self.driver.animation.scene(state)), figures, ..View::default() }
    }
}

struct Showing {
    board: Box<dyn Board>,
    variant: Variant,
    seed: u64,
    caption: String,
    stage: Stage,
}

enum Stage {
    Running,
    Skipping,
    Over { forfeit: Option<String>, ticks_left: u32 },
}

impl Showing {
    fn new(config: AnyConfig, seed: u64, caption: String) -> Self {
        let board = match &config {
            AnyConfig::Pacman(it) => Mirror::<pacman_core::State>::boxed(it, seed, |it| it[0]),
            AnyConfig::Puzzle(it) => Mirror::<puzzle_core::State>::boxed(it, seed, |it| it[0]),
            AnyConfig::Duel(it) => Mirror::<pacman_core::Duel>::boxed(it, seed, |it| it),
            AnyConfig::Snake(it) => Mirror::<snake_core::State>::boxed(it, seed, |it| {
                snake_core::Input::new(it[0], None)
            }),
        };
        Self { board, variant: Variant::of(config, seed), seed, caption, stage: Stage::Running }
    }

    /// Returns whether what follows its steps is due.
    fn tick(&mut self, cues: &mut Cues, sounds: &mut Vec<Sound>) -> bool {
        match &mut self.stage {
            Stage::Running => self.board.tick(cues, sounds) && cues.waiting.is_some(),
            Stage::Skipping => {
                self.board.skip(cues);
                cues.waiting.is_some()
            }
            Stage::Over { ticks_left, .. } => {
                *ticks_left = ticks_left.saturating_sub(1);
                *ticks_left == 0
            }
        }
    }
}

struct Viewer {
    cues: Cues,
    showing: Option<Showing>,
    speed: u32,
    is_paused: bool,
}

impl Screen for Viewer {
    fn act(&mut self, action: Action, _: &mut World) -> Next {
        match (action, self.showing.as_mut().map(|it| &mut it.stage)) {
            (Action::Back, _) => return Next::Quit,
            (Action::Pause, _) => self.is_paused = !self.is_paused,
            (Action::Faster | Action::UP, _) => self.speed = (self.speed * 2).min(FASTEST),
            (Action::Slower | Action::DOWN, _) => self.speed = self.speed.div_ceil(2),
            (Action::Confirm, Some(Stage::Over { ticks_left, .. })) => {
                (*ticks_left, self.is_paused) = (0, false)
            }
            (Action::Confirm, Some(stage)) => (*stage, self.is_paused) = (Stage::Skipping, false),
            _ => {}
        }
        Next::Stay
    }

    fn tick(&mut self, world: &mut World) -> Next {
        let unheard = &mut Vec::new();
        let sounds = if self.speed <= FASTEST_WITH_SOUND { &mut world.sounds } else { unheard };
        for _ in 0..self.speed {
            if self.showing.as_mut().is_some_and(|it| !it.tick(&mut self.cues, sounds)) {
                continue;
            }
            match (self.cues.take(), &mut self.showing) {
                (Some(Cue::End), _) => return Next::Quit,
                (Some(Cue::Game { config, seed, caption }), showing) => {
                    *showing = Some(Showing::new(config, seed, caption))
                }
                (Some(Cue::Over { forfeit }), Some(showing)) => {
                    showing.stage = Stage::Over { forfeit, ticks_left: RESULT_TICKS }
                }
                _ => {}
            }
        }
        Next::Stay
    }

    fn is_moving(&self) -> bool {
        !self.is_paused
    }

    fn view(&self, _: &World) -> View<'_> {
        let Some(Showing { board, variant, seed, caption, stage }) = &self.showing else {
            let lines = vec![Tone::Info.of("Setting up")];
            return View { dialog: Some(Dialog { lines, ..Dialog::default() }), ..View::default() };
        };
        let (is_over, forfeit) = match stage {
            Stage::Over { forfeit, .. } => (true, forfeit.clone()),
            Stage::Running | Stage::Skipping => (false, None),
        };
        let pace = if self.is_paused { "paused".into() } else { format!("{}x", self.speed) };
        View {
            layout: Layout::Board,
            title: variant.heading(),
            badge: "LIVE",
            subtitle: forfeit.unwrap_or_else(|| format!("{caption}; {pace}")),
            seed: format!("seed {seed}"),
            dialog: is_over.then(|| Dialog { lines: board.result().into(), ..Dialog::default() }),
            hints: vec![
                Action::Pause.does(if self.is_paused { "play" } else { "pause" }),
                Hint::of(Action::UP_DOWN, "speed"),
                Action::Confirm.does(if is_over { "next" } else { "skip" }),
            ],
            ..board.view(variant.about().ranks)
        }
    }
}

//! Watching a recording.

use arcade_art::{Animation, Ink};
use arcade_replay::{AnyRecording, Playback, Recording};

use super::menu::Menu;
use super::offers::{Offer, Offers};
use super::screen::{Next, Screen};
use crate::film;
use crate::games::{Cabinet, Driver, with_cabinet};
use crate::input::{Action, Hints};
use crate::library::{Facts, read_message};
use crate::view::{Dialog, Figure, Text, Timeline, Tone, Value, View};
use crate::world::World;

/// Each speed in quarters of real time.
const SPEEDS: [(u32, &str); 6] =
    [(1, "0.25x"), (2, "0.5x"), (4, "1x"), (8, "2x"), (16, "4x"), (32, "8x")];
const REAL_TIME: usize = 2;
/// Faster than this, the sounds would pile up.
const FASTEST_WITH_SOUND: usize = 3;

struct Replay<G: Cabinet> {
    playback: Playback<G>,
    driver: Driver<G>,
    heading: &'static str,
    facts: Facts,
    offers: Offers,
    /// At its end. The first entry plays it from the start.
    menu: Menu<Option<Offer>>,
    is_paused: bool,
    speed: usize,
    /// Quarters of a tick that are not played yet.
    quarters: u32,
    /// Where the film was put, until the next key.
    filmed: Option<Text>,
}

/// Plays it at once, on top of the screen that asks for it.
pub fn watch(game: AnyRecording, world: &World) -> Next {
    open(game, false, world)
}

/// Shows what it is first, and what can be done with it.
pub fn present(game: AnyRecording, world: &World) -> Next {
    open(game, true, world)
}

pub fn open_message(text: &str, world: &mut World) -> Next {
    read_message(text).map(|game| present(game, world)).unwrap_or_else(|cause| {
        world.set_notice(Some(format!("Could not open what you pasted: {cause}.")));
        Next::Stay
    })
}

fn open(game: AnyRecording, starts_at_the_end: bool, world: &World) -> Next {
    let offers = Offers::new(game.clone(), world);
    with_cabinet!(game, it => Replay::open(it, offers, starts_at_the_end))
        .unwrap_or_else(Next::Failed)
}

fn last_menu(offers: &Offers) -> Menu<Option<Offer>> {
    let others = offers.list().map(|(label, offer)| (label, Some(offer)));
    Menu::new([("Watch", None)].into_iter().chain(others))
}

impl<G: Cabinet> Replay<G> {
    fn open(recording: Recording<G>, offers: Offers, starts_at_the_end: bool) -> Next {
        let heading = G::heading(recording.config(), recording.seed());
        let playback = match Playback::new(recording) {
            Ok(playback) => playback,
            Err(mismatch) => return Next::Failed(mismatch.to_string()),
        };
        let mut replay = Self {
            playback,
            driver: Driver::opening(),
            heading,
            facts: Facts::of(&offers.game),
            menu: last_menu(&offers),
            offers,
            is_paused: false,
            speed: REAL_TIME,
            quarters: 0,
            filmed: None,
        };
        if starts_at_the_end {
            replay.seek(replay.length());
        }
        Next::open(replay)
    }

    fn take(&mut self, offer: Offer, world: &mut World) -> Next {
        let (next, selected) = (self.offers.take(offer, world), self.menu.index());
        self.menu = last_menu(&self.offers);
        self.menu.select(selected);
        next
    }

    fn length(&self) -> u64 {
        self.playback.recording().result().steps
    }

    fn has_ended(&self) -> bool {
        self.playback.position() == self.length() && !self.driver.animation.is_holding()
    }

    fn film(&mut self, world: &mut World) {
        self.is_paused = true;
        match film::up_to_here(&mut self.playback).and_then(|bytes| world.keep_film(bytes)) {
            Ok(place) => self.filmed = Some(Tone::Info.of(format!("Saved as {place}"))),
            Err(cause) => _ = world.set_notice(Some(format!("Could not save the film: {cause}"))),
        }
    }
}

impl<G: Cabinet> Screen for Replay<G> {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        self.filmed = None;
        let position = self.playback.position();
        if self.has_ended()
            && let Some(&Some(offer)) = self.menu.act(action)
        {
            return self.take(offer, world);
        }
        match action {
            Action::Confirm | Action::Pause if self.has_ended() => {
                self.seek(0);
                (self.driver, self.is_paused) = (Driver::opening(), false);
            }
            Action::UP | Action::DOWN if self.has_ended() => {}
            Action::Confirm | Action::Pause => self.is_paused = !self.is_paused,
            Action::Faster | Action::UP => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Slower | Action::DOWN => self.speed = self.speed.saturating_sub(1),
            Action::LEFT => self.seek(position.saturating_sub(G::SEEK_STEPS)),
            Action::RIGHT => self.seek(position + G::SEEK_STEPS),
            Action::StepBack | Action::StepForward => {
                self.is_paused = true;
                self.seek(position.saturating_add_signed(if action == Action::StepBack {
                    -1
                } else {
                    1
                }));
            }
            Action::ToStart => self.seek(0),
            Action::ToEnd => self.seek(self.length()),
            Action::Film => self.film(world),
            Action::Share => return self.take(Offer::Share, world),
            Action::Download => world.download_game(&self.offers.game),
            Action::Back => return Next::Back,
            _ => {}
        }
        Next::Stay
    }

    fn seek(&mut self, position: u64) {
        self.playback.seek(position);
        self.driver = Driver::still();
    }

    fn point(&mut self, _: usize, entry: usize) {
        self.menu.select(entry);
    }

    fn tick(&mut self, world: &mut World) -> Next {
        let unheard = &mut Vec::new();
        let sounds = if self.speed <= FASTEST_WITH_SOUND { world.sounds() } else { unheard };
        self.quarters += SPEEDS[self.speed].0;
        for _ in 0..self.quarters / 4 {
            self.driver.tick(&mut self.playback, sounds);
        }
        self.quarters %= 4;
        Next::Stay
    }

    fn is_moving(&self) -> bool {
        !self.is_paused && !self.has_ended()
    }

    fn interrupt(&mut self, _: &mut World) {
        self.is_paused = true;
    }

    fn view(&self, _: &World) -> View<'_> {
        let (state, has_ended) = (self.playback.state(), self.has_ended());
        let mut figures = state.figures(None);
        let score = Figure { label: "SCORE", value: Value::Score(state.score()), ink: Ink::White };
        figures[0].splice(..0, G::IS_SOLO.then_some(score));
        let verdict = if state.is_over() { state.verdict() } else { Tone::Info.of("SAVED HERE") };
        let mut lines = vec![verdict, Tone::Strong.of(state.score_in_words())];
        lines.extend(self.facts.name.as_ref().map(|name| Tone::Info.of(name.as_str())));
        let doing = if self.is_paused { "paused" } else { "playing" };
        View {
            title: self.heading,
            badge: "REPLAY",
            subtitle: self.facts.to_string(),
            scene: Some(self.driver.animation.scene(state)),
            figures,
            text: self.filmed.iter().cloned().collect(),
            seed: Some(self.playback.recording().seed()),
            timeline: Some(Timeline {
                state: if has_ended { "ended" } else { doing },
                speed: SPEEDS[self.speed].1,
                position: self.playback.position(),
                length: self.length(),
            }),
            dialog: has_ended.then(|| Dialog {
                lines,
                answers: self.menu.list(),
                ..Dialog::default()
            }),
            ..View::default()
        }
    }

    fn hints(&self) -> Hints {
        if self.has_ended() {
            return vec![
                (Action::UP_DOWN, "choose"),
                (&[Action::Confirm], "select"),
                (&[Action::LEFT], "seek"),
                (&[Action::Film], "GIF"),
                (&[Action::Download], "download"),
                (&[Action::Back], "back"),
            ];
        }
        let space = if self.is_moving() { "pause" } else { "play" };
        vec![
            (&[Action::Pause], space),
            (Action::LEFT_RIGHT, "seek"),
            (Action::UP_DOWN, "speed"),
            (&[Action::StepBack, Action::StepForward], "step"),
            (&[Action::Film], "GIF"),
            (&[Action::Download], "download"),
            (&[Action::Back], "back"),
        ]
    }
}

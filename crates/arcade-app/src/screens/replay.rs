//! Watching a recording.

use std::cell::RefCell;
use std::rc::Rc;

use arcade_art::{Animation, Ink};
use arcade_replay::{AnyRecording, Playback, Recording};

use super::editor::edit_a_copy;
use super::files::download;
use super::invitation::invitation;
use super::menu::Menu;
use super::offers::{Offer, Offers};
use super::overlay::{after, refuse};
use super::practice::{Entrance, practise};
use super::puzzle;
use super::screen::{Next, Screen};
use crate::film;
use crate::games::{Cabinet, Driver, with_cabinet};
use crate::input::Action;
use crate::library::Played;
use crate::modes::Game;
use crate::view::{Dialog, Figure, Hint, Layout, Text, Timeline, Tone, Value, View};
use crate::world::{Errand, World};

/// Each speed in quarters of real time.
const SPEEDS: [(u32, &str); 6] =
    [(1, "0.25x"), (2, "0.5x"), (4, "1x"), (8, "2x"), (16, "4x"), (32, "8x")];
const REAL_TIME: usize = 2;
/// Faster than this, the sounds would pile up.
const FASTEST_WITH_SOUND: usize = 3;

struct Replay<G: Cabinet> {
    playback: Playback<G>,
    driver: Driver<G>,
    facts: String,
    offers: Offers,
    /// It stands before the game's start, until the game is watched.
    invitation: Option<Vec<Text>>,
    /// With that, and at its end.
    menu: Menu<Choice>,
    is_paused: bool,
    speed: usize,
    /// Quarters of a tick that are not played yet.
    quarters: u32,
    /// Where the film was put, until the next key.
    filmed: Rc<RefCell<Option<Text>>>,
}

/// Plays it at once, on top of the screen that asks for it.
pub fn watch(game: AnyRecording, world: &World) -> Next {
    with_cabinet!(game, it => Replay::open(it, None, world)).unwrap_or_else(Next::Failed)
}

/// Shows what it is first, and what can be done with it. `source` is for errors.
pub fn present(game: AnyRecording, source: String, world: &World) -> Next {
    with_cabinet!(game, it => Replay::open(it, Some(source), world)).unwrap_or_else(Next::Failed)
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Watch,
    Edit,
    Offer(Offer),
}

fn last_menu(offers: &Offers) -> Menu<Choice> {
    let mut all: Vec<_> =
        offers.list().map(|(label, offer)| (label, Choice::Offer(offer))).collect();
    all.insert(usize::from(all[0].1 == Choice::Offer(Offer::Race)), ("Watch", Choice::Watch));
    all.extend(
        (offers.game.variant.about().game != Game::Snake).then_some(("Edit level", Choice::Edit)),
    );
    Menu::new(all)
}

impl<G: Cabinet> Replay<G> {
    /// One that has come from a `source` opens as an invitation.
    fn open(recording: Recording<G>, source: Option<String>, world: &World) -> Next {
        let job = world.library.ask(async |games| {
            let (game, playback) = Played::with_playback(recording, games.progress()).await?;
            let offers = Offers { stored: games.find(&game), game };
            let would_spoil = puzzle::would_spoil(&offers, games).await;
            Ok((Self::new(playback, offers), would_spoil))
        });
        after("Checking the game", job, |replay: Result<(Self, bool), String>, world| {
            match (replay, source) {
                (Ok((replay, true)), _) => puzzle::answer(replay.offers, world),
                (Ok((replay, _)), None) => Next::open(replay),
                (Ok((mut replay, _)), Some(_)) => {
                    replay.seek(0);
                    replay.invitation = Some(invitation(&replay.offers, world));
                    Next::open(replay)
                }
                (Err(cause), None) => refuse(cause, world),
                (Err(cause), Some(source)) => refuse(format!("{source}: {cause}"), world),
            }
        })
    }

    fn new(playback: Playback<G>, offers: Offers) -> Self {
        Self {
            playback,
            driver: Driver::opening(),
            facts: offers.game.facts(),
            invitation: None,
            menu: last_menu(&offers),
            offers,
            is_paused: false,
            speed: REAL_TIME,
            quarters: 0,
            filmed: Rc::default(),
        }
    }

    fn take(&mut self, offer: Offer, world: &mut World) -> Next {
        let (next, selected) = (self.offers.take(offer, world), self.menu.index());
        self.menu = last_menu(&self.offers).at(selected);
        next
    }

    fn length(&self) -> u64 {
        self.playback.recording().result().steps
    }

    fn has_menu(&self) -> bool {
        let is_at_the_end = self.playback.position() == self.length();
        self.invitation.is_some() || is_at_the_end && !self.driver.animation.is_holding()
    }

    fn film(&mut self) -> Next {
        self.is_paused = true;
        let (heading, filmed) = (self.offers.game.variant.heading(), Rc::clone(&self.filmed));
        after(
            "Making the film",
            film::up_to_here(self.playback.clone(), heading),
            move |gif, world| {
                let place = gif.and_then(|bytes| match world.can().transfers {
                    true => {
                        world
                            .errands
                            .push(Errand::Download { name: "step-arcade.gif".into(), bytes });
                        Ok("a download".into())
                    }
                    false => world.library.keep_film(&bytes),
                });
                match place {
                    Ok(place) => {
                        _ = filmed.replace(Some(Tone::Info.of(format!("Saved as {place}"))))
                    }
                    Err(cause) => world.notice = Some(format!("Could not save the film: {cause}")),
                }
                Next::Stay
            },
        )
    }

    fn hints(&self) -> Vec<Hint> {
        let mut hints = if self.has_menu() {
            vec![
                Hint::choose(),
                Action::Confirm.does("select"),
                Hint::of(Action::LEFT_RIGHT, "seek"),
            ]
        } else {
            vec![
                Action::Pause.does(if self.is_moving() { "pause" } else { "play" }),
                Hint::of(Action::LEFT_RIGHT, "seek"),
                Hint::of(Action::UP_DOWN, "speed"),
                Hint::of(&[Action::StepBack, Action::StepForward], "step"),
            ]
        };
        let can_practise = self.offers.game.variant.about().can_be_practised && !self.has_menu();
        hints.extend(can_practise.then(|| Action::Practise.does("play from here")));
        hints.extend([
            Action::Film.does("GIF"),
            Action::Download.does("download"),
            Action::Back.does("back"),
        ]);
        hints
    }

    /// For its end.
    fn result(&self) -> Vec<Text> {
        let (state, game) = (self.playback.state(), &self.offers.game);
        if let Some([first, second, end]) = game.duel_in_words() {
            return vec![
                Tone::Info.of(end.to_uppercase()),
                Tone::Strong.of(first),
                Tone::Strong.of(second),
            ];
        }
        let verdict = if state.is_over() { state.verdict() } else { Tone::Info.of("SAVED HERE") };
        let name = game.name().map(|name| Tone::Info.of(name.as_str()));
        [verdict, Tone::Strong.of(state.score_in_words())].into_iter().chain(name).collect()
    }
}

impl<G: Cabinet> Screen for Replay<G> {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        self.filmed.take();
        let (position, jump) =
            (self.playback.position(), self.offers.game.variant.about().seek_steps);
        let action = match self.has_menu().then(|| self.menu.act(action).copied()).flatten() {
            Some(Choice::Offer(offer)) => return self.take(offer, world),
            Some(Choice::Edit) => Action::Edit,
            _ => action,
        };
        match action {
            Action::Confirm | Action::Pause if self.has_menu() => {
                self.seek(0);
                (self.driver, self.is_paused) = (Driver::opening(), false);
            }
            Action::UP | Action::DOWN if self.has_menu() => {}
            Action::Confirm | Action::Pause => self.is_paused = !self.is_paused,
            Action::Faster | Action::UP => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Slower | Action::DOWN => self.speed = self.speed.saturating_sub(1),
            Action::LEFT => self.seek(position.saturating_sub(jump)),
            Action::RIGHT => self.seek(position + jump),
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
            Action::Film => return self.film(),
            Action::Practise => {
                self.is_paused = true;
                return practise(&self.offers.game, Entrance::At(position));
            }
            Action::Edit => return edit_a_copy(self.playback.state().level_in_play(), world),
            Action::Share => return self.take(Offer::Share, world),
            Action::Download => return download(&self.offers.game, world),
            Action::Back => return Next::Back,
            _ => {}
        }
        Next::Stay
    }

    fn seek(&mut self, position: u64) {
        self.playback.seek(position);
        (self.driver, self.invitation) = (Driver::still(), None);
    }

    fn point(&mut self, _: usize, entry: usize) {
        self.menu.select(entry);
    }

    fn tick(&mut self, world: &mut World) -> Next {
        let unheard = &mut Vec::new();
        let sounds = if self.speed <= FASTEST_WITH_SOUND { &mut world.sounds } else { unheard };
        self.quarters += SPEEDS[self.speed].0;
        for _ in 0..self.quarters / 4 {
            self.driver.tick(&mut self.playback, sounds);
        }
        self.quarters %= 4;
        Next::Stay
    }

    fn is_moving(&self) -> bool {
        !self.is_paused && !self.has_menu()
    }

    fn interrupt(&mut self, _: &mut World) {
        self.is_paused = true;
    }

    fn view(&self, _: &World) -> View<'_> {
        let (state, has_ended) = (self.playback.state(), self.has_menu());
        let variant = &self.offers.game.variant;
        let mut figures = state.figures(None);
        let score = Figure { label: "SCORE", value: Value::Score(state.score()), ink: Ink::Soot };
        figures[0].splice(..0, variant.about().ranks.then_some(score));
        let is_watched = self.invitation.is_none();
        let doing = if self.is_paused { "paused" } else { "playing" };
        View {
            layout: Layout::Board,
            title: variant.heading(),
            hints: self.hints(),
            badge: if is_watched { "REPLAY" } else { "" },
            subtitle: self.facts.clone(),
            scene: Some(self.driver.animation.scene(state)),
            figures: if is_watched { figures } else { Vec::new() },
            text: self.filmed.borrow().iter().cloned().collect(),
            seed: if variant.is_puzzle() {
                String::new()
            } else {
                format!("seed {}", self.playback.recording().seed())
            },
            timeline: is_watched.then(|| Timeline {
                state: if has_ended { "ended" } else { doing },
                speed: SPEEDS[self.speed].1,
                position: self.playback.position(),
                length: self.length(),
                marks: self.offers.game.story.losses.clone(),
            }),
            dialog: has_ended.then(|| Dialog {
                lines: self.invitation.clone().unwrap_or_else(|| self.result()),
                answers: self.menu.list(),
                ..Dialog::default()
            }),
            ..View::default()
        }
    }
}

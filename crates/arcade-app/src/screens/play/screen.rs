//! Playing a recorded game: its pause, saves and ending.

use arcade_art::{Animation, Ink, Scene};
use arcade_replay::{PlayedBy, Status};

use super::Setup;
use super::rival::Rival;
use super::stage::{Choice, RESULT_TICKS, Stage};
use crate::games::{Cabinet, Controls, Driver, Feed, Live};
use crate::input::Action;
use crate::library::{Catalogue, Played};
use crate::modes::Variant;
use crate::screens::editor::edit_a_copy;
use crate::screens::name::ask_for_name;
use crate::screens::offers::Offer;
use crate::screens::overlay::confirm;
use crate::screens::practice::{Entrance, practise};
use crate::screens::replay::watch;
use crate::screens::screen::{Next, Screen};
use crate::screens::share::share;
use crate::view::{Figure, Hint, Layout, Text, Tone, Value, View};
use crate::world::World;

/// A key that is still held from the chase puts off what follows a result by this much.
const RELEASE_TICKS: u32 = 30;

pub(super) struct Play<G: Cabinet> {
    setup: Setup<G>,
    game: Live<G>,
    variant: Variant,
    rival: Option<Rival<G>>,
    driver: Driver<G>,
    stage: Stage,
    best: Option<u64>,
    is_saved: bool,
    /// Once it is over.
    result: Vec<Text>,
    /// The code of a race that is over.
    reply: Option<String>,
}

impl<G: Cabinet> Play<G> {
    pub fn new(setup: Setup<G>, game: Live<G>, variant: Variant, best: Option<u64>) -> Self {
        let (driver, rival) = (Driver::eager(game.state()), setup.rival.clone());
        let (stage, result) = (Stage::Running, Vec::new());
        Self {
            setup,
            game,
            variant,
            rival,
            driver,
            stage,
            best,
            is_saved: true,
            result,
            reply: None,
        }
    }

    pub fn paused(self) -> Self {
        Self { driver: Driver::still(), stage: self.pause(), ..self }
    }

    fn pause(&self) -> Stage {
        Stage::paused(self.state().level_in_play().is_some())
    }

    fn state(&self) -> &G {
        self.game.state()
    }

    fn ranks(&self) -> bool {
        self.variant.about().ranks
    }

    fn save(&mut self, world: &mut World) {
        self.game.controls.forget();
        self.game.controls.setting().into_iter().for_each(|change| _ = world.remember(change));
        // A game that is left with no points is not worth coming back to.
        let is_worth_it = self.state().points() > 0 || self.state().is_over();
        if is_worth_it && !std::mem::replace(&mut self.is_saved, true) {
            world.save_game(Played::so_far(&self.game, &self.variant, world.now()));
        }
    }

    fn run(&mut self, world: &mut World) {
        if let Some(events) = self.driver.tick(&mut self.game, &mut world.sounds) {
            self.is_saved = false;
            self.rival.iter_mut().for_each(|rival| _ = rival.playback.step());
            if self.state().is_over() || G::is_milestone(events) {
                self.save(world);
            }
        } else if self.state().is_over() && !self.driver.animation.is_holding() {
            self.result = self.result(world);
            self.note_the_reply(world);
            let asks = self.is_record() && !world.settings().was_asked_for_a_name;
            self.stage = if asks { Stage::BeforeTheName(RESULT_TICKS) } else { self.ending(world) };
        }
    }

    fn note_the_reply(&mut self, world: &World) {
        let is_reply = self.rival.is_some() && !self.result.is_empty();
        self.reply = is_reply.then(|| self.played(world).recording.to_code().ok()).flatten();
    }

    fn ending(&self, world: &World) -> Stage {
        let rival = self.setup.rival.as_ref().map(|rival| &rival.offers);
        Stage::ended(
            self.state().ending(),
            rival,
            self.played(world).has_a_lesson(),
            world.can().quit,
        )
    }

    fn ask_for_name(&mut self, world: &World) -> Next {
        self.stage = self.ending(world);
        ask_for_name("Well played! What is your name?", world)
    }

    /// A game that is over, as it was saved.
    fn played(&self, world: &World) -> Played {
        world
            .library
            .current()
            .cloned()
            .unwrap_or_else(|| Played::so_far(&self.game, &self.variant, world.now()))
    }

    fn is_record(&self) -> bool {
        self.ranks()
            && self.setup.played_by == PlayedBy::Player
            && self.state().score() > self.best.unwrap_or(0)
    }

    fn result(&self, world: &World) -> Vec<Text> {
        let mut lines =
            vec![self.state().verdict(), Tone::Strong.of(self.state().score_in_words())];
        lines.extend(self.rival.as_ref().map(|rival| rival.verdict(self.state().score())));
        lines.extend(self.state().account(&self.game.story));
        lines.extend(self.ranks().then(|| self.standing(world)).into_iter().flatten());
        lines
    }

    /// A high score tops its whole list, friends and other days too.
    fn standing(&self, world: &World) -> Vec<Text> {
        let (game, table, score) = (self.played(world), self.variant.table(), self.state().score());
        let ask = async move |games: &mut Catalogue| {
            [games.rank(&game, &table.list()).await, games.rank(&game, &table).await]
        };
        // It is not worth a wait.
        let [overall, own] =
            world.run_for_a_moment(&mut world.library.ask(ask)).unwrap_or_default();
        let beats = |rival: &Rival<G>| score > rival.offers.game.result().score;
        let is_dated = self.variant.day.is_some();
        let words = match (own, self.best) {
            _ if overall == Some(1) && score > 0 && self.rival.iter().all(beats) => {
                Tone::Good.of("New high score!")
            }
            (_, Some(_)) if self.is_record() => {
                Tone::Good.of(if is_dated { "Your best of this day!" } else { "Your best yet!" })
            }
            (Some(place), _) if self.rival.is_none() => Tone::Info.of(format!(
                "Number {place} {}",
                if is_dated { "of this day" } else { "in the scores" }
            )),
            _ => return Vec::new(),
        };
        let old = self
            .best
            .filter(|_| self.is_record())
            .map(|it| Tone::Quiet.of(format!("Your best was {it}")));
        [words].into_iter().chain(old).collect()
    }

    fn choose(&mut self, choice: Choice, world: &mut World) -> Next {
        match choice {
            Choice::Resume => {
                self.driver.animation.get_ready();
                self.stage = Stage::Running;
                Next::Stay
            }
            Choice::Restart => self.restart(world),
            Choice::Watch => watch(self.played(world).recording, world),
            Choice::Share => share(self.played(world), world),
            Choice::WayOut => match self.played(world) {
                game if game.has_a_lesson() => practise(&game, Entrance::WayOut),
                _ => Next::Stay,
            },
            Choice::Edit => edit_a_copy(self.state().level_in_play(), world),
            Choice::KeepTheRival => {
                let next = self.setup.rival.as_mut().map(|it| it.offers.take(Offer::Keep, world));
                self.stage = self.ending(world);
                next.unwrap_or(Next::Stay)
            }
            Choice::MainMenu => Next::MainMenu,
            Choice::Quit => Next::Quit,
        }
    }

    fn restart(&mut self, world: &mut World) -> Next {
        let (setup, variant) = (self.setup.clone(), self.variant.clone());
        let again = move |world: &mut World| setup.begin_again(&variant, world);
        match self.state().points() {
            points @ 1.. if !self.state().is_over() => {
                self.stage = self.pause();
                confirm(
                    format!("Delete this game of {points} points?"),
                    ["Keep it", "Restart"],
                    again,
                )
            }
            _ => again(world),
        }
    }

    fn next_board(&mut self, world: &mut World) -> Next {
        // In case the wait for it is stopped.
        self.stage = Stage::ShowingResult(RESULT_TICKS);
        let (config, last) =
            (self.state().next_config(), (self.played(world), self.result.clone()));
        Setup { config, seed: None, last: Some(last), ..self.setup.clone() }.begin(world)
    }

    /// The game before this one, while this one has yet to begin.
    fn watchable(&self) -> Option<&Played> {
        self.setup.last.as_ref().map(|last| &last.0).filter(|_| self.game.is_waiting())
    }

    fn steer(&mut self, action: Action) {
        let Live { recorder, controls, .. } = &mut self.game;
        controls.act(action, recorder.state());
        if let Some(turn) = controls.coming_turn(recorder.state()) {
            self.driver.animation.foresee(recorder.state(), turn);
        }
    }

    fn figures(&self) -> Vec<Vec<Figure>> {
        let ink = if self.is_record() && self.best.is_some() { Ink::Rust } else { Ink::Soot };
        let score = Figure { label: "SCORE", value: Value::Score(self.state().score()), ink };
        let best = self.best.map_or("-".into(), |best| best.to_string());
        let last = self
            .setup
            .last
            .as_ref()
            .map(|it| Figure::words("LAST", it.0.result().score, Ink::Soot));
        let mut figures = self.state().figures(Some(&self.game.controls));
        let scores = [score, Figure::words("BEST", best, Ink::Soot)].into_iter().chain(last);
        let lead = self.rival.as_ref().map(|rival| rival.lead(self.state().score()));
        figures[0].splice(..0, scores.chain(lead).filter(|_| self.ranks()));
        figures
    }

    fn hints(&self) -> Vec<Hint> {
        let is_running = matches!(self.stage, Stage::Running);
        let own = if is_running { self.game.controls.hints(self.state()) } else { Vec::new() };
        let last = self.watchable().filter(|_| is_running);
        let is_lost = matches!(self.stage, Stage::ShowingResult(_))
            && self.state().summary().status == Status::Lost;
        let way_out = (is_lost || last.is_some_and(Played::has_a_lesson))
            .then(|| Action::Hint.does("way out"));
        let others = match last {
            Some(_) => vec![Action::Share.does("share"), Action::Watch.does("replay")],
            None => self.stage.hints(),
        };
        own.into_iter().chain(others).chain(way_out).collect()
    }
}

impl<G: Cabinet> Screen for Play<G> {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        use Stage::*;
        let mut choice = None;
        match (&mut self.stage, action) {
            (Running, Action::Pause | Action::Back) => self.interrupt(world),
            (Running, _) => match (self.watchable(), action) {
                (Some(last), Action::Watch) => return watch(last.recording.clone(), world),
                (Some(last), Action::Hint) if last.has_a_lesson() => {
                    return practise(last, Entrance::WayOut);
                }
                (Some(last), Action::Share) => return share(last.clone(), world),
                _ => self.steer(action),
            },
            (Paused(_), Action::Pause | Action::Back) => choice = Some(Choice::Resume),
            (BeforeTheName(_), Action::Confirm | Action::Back) => return self.ask_for_name(world),
            (Ended(_) | ShowingResult(_), Action::Watch) => choice = Some(Choice::Watch),
            (Ended(_) | ShowingResult(_), Action::Share) => choice = Some(Choice::Share),
            (Ended(_) | ShowingResult(_), Action::Hint) => choice = Some(Choice::WayOut),
            (Ended(_) | ShowingResult(_), Action::Back) => choice = Some(Choice::MainMenu),
            (Ended(_), Action::Again) => choice = Some(Choice::Restart),
            (Paused(menu) | Ended(menu), _) => choice = menu.act(action).copied(),
            (ShowingResult(_), Action::Confirm | Action::Again) => return self.next_board(world),
            (BeforeTheName(ticks) | ShowingResult(ticks), _) => {
                *ticks = (*ticks).max(RELEASE_TICKS)
            }
        }
        choice.map_or(Next::Stay, |choice| self.choose(choice, world))
    }

    fn point(&mut self, _: usize, entry: usize) {
        self.stage.select(entry);
    }

    fn retreat(&mut self, world: &mut World) -> Next {
        match self.stage {
            Stage::Paused(_) => Next::MainMenu,
            _ => self.act(Action::Back, world),
        }
    }

    fn come_back(&mut self, world: &mut World) -> Next {
        // It may have got its name.
        self.note_the_reply(world);
        Next::Stay
    }

    fn depth(&self) -> usize {
        if matches!(self.stage, Stage::Running) { 2 } else { 1 }
    }

    fn wants_duel_keys(&self) -> bool {
        matches!(self.stage, Stage::Running) && self.game.controls.has_two_players(self.state())
    }

    fn tick(&mut self, world: &mut World) -> Next {
        match &mut self.stage {
            Stage::BeforeTheName(0) => return self.ask_for_name(world),
            Stage::ShowingResult(0) => return self.next_board(world),
            Stage::BeforeTheName(ticks) | Stage::ShowingResult(ticks) => *ticks -= 1,
            _ => self.run(world),
        }
        Next::Stay
    }

    fn is_moving(&self) -> bool {
        match self.stage {
            Stage::Running => !self.game.is_waiting(),
            Stage::BeforeTheName(_) | Stage::ShowingResult(_) => true,
            Stage::Paused(_) | Stage::Ended(_) => false,
        }
    }

    fn interrupt(&mut self, world: &mut World) {
        if matches!(self.stage, Stage::Running) && !self.state().is_over() {
            self.stage = self.pause();
            self.save(world);
        }
    }

    fn view(&self, world: &World) -> View<'_> {
        let mut scene = self.driver.animation.scene(self.state());
        self.rival.iter().for_each(|rival| rival.appear_in(&mut scene));
        let has_ended = !self.result.is_empty();
        let is_won = has_ended && self.ranks() && self.state().summary().status == Status::Won;
        let is_stored = has_ended && world.library.problem().is_none();
        let folder = || Tone::Quiet.of(format!("Saved in {}", world.library.place()));
        let last_result =
            self.setup.last.as_ref().filter(|_| self.game.is_waiting()).map(|(_, lines)| {
                let told = lines
                    .iter()
                    .filter(|it| matches!(it.tone, Tone::Good | Tone::Bad | Tone::Strong));
                Text {
                    words: told.map(|it| &it.words[..]).collect::<Vec<_>>().join(" · "),
                    ..lines[0].clone()
                }
            });
        let prompt =
            if world.can().touch { "Swipe to start" } else { "Press a direction to start" };
        View {
            subtitle: self.variant.staleness(world.today()).unwrap_or_default(),
            address: self.reply.as_deref(),
            is_split: self.wants_duel_keys(),
            layout: if is_won { Layout::Win } else { Layout::Board },
            title: self.variant.heading(),
            badge: match self.setup.played_by {
                PlayedBy::Player => self.rival.as_ref().map_or("", |_| "RACE"),
                _ => "AUTOPILOT",
            },
            scene: Some(if is_won { Scene::Win } else { scene }),
            text: is_stored.then(folder).or(last_result).into_iter().collect(),
            figures: self.figures(),
            note: self.game.is_waiting().then(|| Tone::Good.of(prompt)),
            seed: format!("seed {}", self.game.recorder.seed()),
            dialog: self.stage.dialog(&self.result),
            hints: self.hints(),
            ..View::default()
        }
    }
}

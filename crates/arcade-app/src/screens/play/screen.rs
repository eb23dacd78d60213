//! Playing a recorded game: its pause, saves and ending.

use arcade_art::{Animation, Ink, Scene};
use arcade_replay::{AnyRecording, PlayedBy, Recorder, Recording, Status};
use arcade_text::printable;

use super::setup::{LastGame, Live, Setup};
use super::shadow::Shadow;
use super::stage::{Choice, RESULT_TICKS, Stage};
use crate::games::{Cabinet, Controls, Driver, Feed};
use crate::input::{Action, Hint, Hints};
use crate::library::{Day, Row, Table};
use crate::screens::menu::Question;
use crate::screens::name::ask_for_name;
use crate::screens::offers::Offer;
use crate::screens::replay::watch;
use crate::screens::screen::{Next, Screen};
use crate::screens::share::share;
use crate::view::{Figure, Text, Tone, Value, View};
use crate::world::World;

/// A key that is still held from the chase puts off what follows a result by this much.
const RELEASE_TICKS: u32 = 30;

pub struct Play<G: Cabinet> {
    setup: Setup<G::Config>,
    game: Live<G>,
    shadow: Option<Shadow>,
    driver: Driver<G>,
    stage: Stage,
    best: Option<u64>,
    heading: &'static str,
    is_saved: bool,
    /// Once it is over.
    result: Vec<Text>,
    is_won: bool,
}

/// A new game, in place of the screen that asks for it.
pub fn start<G: Cabinet>(setup: Setup<G::Config>, world: &mut World) -> Next {
    world.begin_game(None);
    let seed = setup.seed.unwrap_or_else(|| world.fresh_seed());
    let game = Live::new(Recorder::<G>::new(&setup.config, seed, setup.played_by));
    let best = Table::of(&game.recording(0)).and_then(|table| world.score_to_beat(&table));
    Next::replace(Play::new(setup, game, best))
}

impl<G: Cabinet> Play<G> {
    fn new(setup: Setup<G::Config>, game: Live<G>, best: Option<u64>) -> Self {
        let heading = G::heading(&setup.config, game.recorder.seed());
        let driver = Driver::eager(game.state());
        Self {
            shadow: setup.shadow.clone(),
            setup,
            game,
            driver,
            stage: Stage::Running,
            best,
            heading,
            is_saved: true,
            result: Vec::new(),
            is_won: false,
        }
    }

    pub fn resume(recording: &Recording<G>, row: &Row, world: &mut World) -> Next {
        let game = match Recorder::resume(recording) {
            Ok(recorder) => Live::new(recorder),
            Err(mismatch) => return Next::Failed(mismatch.to_string()),
        };
        let setup = Setup {
            played_by: recording.played_by(),
            seed: row.label.table.is_daily().then_some(recording.seed()),
            day: row.label.table.day(),
            ..Setup::new(recording.config().clone())
        };
        let fresh = Self::new(setup, game, world.score_to_beat(&row.label.table));
        world.begin_game(Some(row));
        Next::replace(Self { driver: Driver::still(), stage: Stage::paused(), ..fresh })
    }

    fn state(&self) -> &G {
        self.game.state()
    }

    fn save(&mut self, world: &mut World) {
        self.game.controls.forget();
        // A game that is left with no points is not worth coming back to.
        let is_worth_it = self.state().points() > 0 || self.state().is_over();
        if is_worth_it && !std::mem::replace(&mut self.is_saved, true) {
            world.save_game(self.game.recording(world.now()));
        }
    }

    fn run(&mut self, world: &mut World) {
        if let Some(events) = self.driver.tick(&mut self.game, world.sounds()) {
            self.is_saved = false;
            self.shadow.iter_mut().for_each(|shadow| _ = shadow.playback.step());
            if self.state().is_over() || G::is_milestone(events) {
                self.save(world);
            }
        } else if self.state().is_over() && !self.driver.animation.is_holding() {
            self.result = self.result(world);
            self.is_won = G::IS_SOLO && self.state().summary().status == Status::Won;
            let asks = self.is_record() && !world.settings().was_asked_for_a_name();
            self.stage =
                if asks { Stage::BeforeTheName(RESULT_TICKS) } else { self.standstill(world) };
        }
    }

    /// The stage to return to from a question.
    fn standstill(&self, world: &World) -> Stage {
        match self.state().is_over() {
            true => Stage::ended(
                self.state().ending(),
                self.setup.shadow.as_ref(),
                !world.host().is_browser(),
            ),
            false => Stage::paused(),
        }
    }

    fn ask_for_name(&mut self, world: &World) -> Next {
        self.stage = self.standstill(world);
        ask_for_name("A high score! What is your name?", world)
    }

    /// A game that is over, as it was saved.
    fn recording(&self, world: &World) -> AnyRecording {
        world.saves().current().cloned().unwrap_or_else(|| self.game.recording(world.now()))
    }

    fn is_record(&self) -> bool {
        G::IS_SOLO
            && self.setup.played_by == PlayedBy::Player
            && self.state().score() > self.best.unwrap_or(0)
    }

    fn result(&self, world: &World) -> Vec<Text> {
        let mut lines =
            vec![self.state().verdict(), Tone::Strong.of(self.state().score_in_words())];
        lines.extend(self.shadow.as_ref().map(|shadow| shadow.verdict(self.state().score())));
        lines.extend(G::account(&self.game.recorder));
        if self.is_record() {
            lines.push(Tone::Good.of("New high score!"));
            lines.extend(self.best.map(|best| Tone::Quiet.of(format!("The old one was {best}"))));
        } else if G::IS_SOLO {
            lines.extend(
                world.rank().map(|it| Tone::Info.of(format!("Number {it} in High Scores"))),
            );
        }
        lines
    }

    fn choose(&mut self, choice: Choice, world: &mut World) -> Next {
        let (points, is_over) = (self.state().points(), self.state().is_over());
        match choice {
            Choice::Resume => {
                self.driver.animation.get_ready();
                self.stage = Stage::Running;
            }
            Choice::Restart if points > 0 && !is_over => {
                let text = format!("Delete this game of {points} points?");
                self.stage = Stage::AskingToRestart(Question::new(text, ["Keep it", "Restart"]));
            }
            Choice::Restart => return self.retry(world),
            Choice::Watch => return watch(self.recording(world), world),
            Choice::Share => return share(&self.recording(world), world),
            Choice::KeepTheShadow => {
                let next = self.setup.shadow.as_mut().map(|it| it.offers.take(Offer::Keep, world));
                self.stage = self.standstill(world);
                return next.unwrap_or(Next::Stay);
            }
            Choice::MainMenu => return Next::MainMenu,
            Choice::Quit => return Next::Quit,
        }
        Next::Stay
    }

    /// After midnight it asks first.
    fn retry(&mut self, world: &mut World) -> Next {
        match self.setup.day.filter(|&day| day < Day::at(world.now())) {
            Some(day) => {
                let answers = [&format!("Retry {day}"), "Play the new one"];
                let mut question = Question::new("There is a new Daily.", answers);
                question.select(1);
                self.stage = Stage::AskingWhichDaily(question);
                Next::Stay
            }
            None => Self::restart(self.setup.clone(), world),
        }
    }

    fn restart(setup: Setup<G::Config>, world: &mut World) -> Next {
        world.abandon_game();
        start::<G>(setup, world)
    }

    fn next_board(&self, world: &mut World) -> Next {
        let recording = self.recording(world);
        let last = Some(LastGame { recording, was_record: self.is_record() });
        let config = self.state().next_config();
        start::<G>(Setup { config, seed: None, last, ..self.setup.clone() }, world)
    }

    /// The game before this one, while this one has yet to begin.
    fn watchable(&self) -> Option<&LastGame> {
        self.setup.last.as_ref().filter(|_| self.game.is_waiting())
    }

    fn steer(&mut self, action: Action) {
        let Live { recorder, controls } = &mut self.game;
        controls.act(action, recorder.state());
        if let Some(turn) = controls.coming_turn(recorder.state()) {
            self.driver.animation.foresee(recorder.state(), turn);
        }
    }

    fn figures(&self) -> Vec<Vec<Figure>> {
        let ink = if self.is_record() && self.best.is_some() { Ink::Yellow } else { Ink::White };
        let score = Figure { label: "SCORE", value: Value::Score(self.state().score()), ink };
        let best = self.best.map_or("-".into(), |best| best.to_string());
        let last = self.setup.last.as_ref().map(|last| {
            let mark = if last.was_record { " new!" } else { "" };
            Figure::words("LAST", format!("{}{mark}", last.recording.result().score), Ink::White)
        });
        let mut figures = self.state().figures(Some(&self.game.controls));
        let scores = [score, Figure::words("BEST", best, Ink::White)].into_iter().chain(last);
        let lead = self.shadow.as_ref().map(|shadow| shadow.lead(self.state().score()));
        figures[0].splice(..0, scores.chain(lead).filter(|_| G::IS_SOLO));
        figures
    }
}

impl<G: Cabinet> Screen for Play<G> {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        let is_pause = matches!(action, Action::Pause | Action::Back);
        let mut choice = None;
        match &mut self.stage {
            Stage::Running if is_pause => self.interrupt(world),
            Stage::Running => match (self.watchable(), action) {
                (Some(last), Action::Watch) => return watch(last.recording.clone(), world),
                (Some(last), Action::Share) => return share(&last.recording, world),
                _ => self.steer(action),
            },
            Stage::Paused(_) if is_pause => choice = Some(Choice::Resume),
            Stage::AskingToRestart(question) => match question.act(action) {
                Some(true) => return self.retry(world),
                Some(false) => self.stage = Stage::paused(),
                None => {}
            },
            Stage::AskingWhichDaily(_) if action == Action::Back => {
                self.stage = self.standstill(world)
            }
            Stage::AskingWhichDaily(question) => match question.act(action) {
                Some(true) => {
                    let today = Setup::daily(Day::at(world.now()), self.setup.played_by);
                    return Play::<pacman_core::State>::restart(today, world);
                }
                Some(false) => return Self::restart(self.setup.clone(), world),
                None => {}
            },
            Stage::BeforeTheName(_) if matches!(action, Action::Confirm | Action::Back) => {
                return self.ask_for_name(world);
            }
            Stage::Ended(_) | Stage::ShowingResult(_) if action == Action::Watch => {
                choice = Some(Choice::Watch);
            }
            Stage::Ended(_) | Stage::ShowingResult(_) if action == Action::Share => {
                choice = Some(Choice::Share);
            }
            Stage::Ended(_) | Stage::ShowingResult(_) if action == Action::Back => {
                choice = Some(Choice::MainMenu);
            }
            Stage::Ended(_) if action == Action::Again => choice = Some(Choice::Restart),
            Stage::Paused(menu) | Stage::Ended(menu) => choice = menu.act(action).copied(),
            Stage::ShowingResult(_) if matches!(action, Action::Confirm | Action::Again) => {
                return self.next_board(world);
            }
            Stage::BeforeTheName(ticks) | Stage::ShowingResult(ticks) => {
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
            _ => false,
        }
    }

    fn interrupt(&mut self, world: &mut World) {
        if matches!(self.stage, Stage::Running) && !self.state().is_over() {
            self.stage = Stage::paused();
            self.save(world);
        }
    }

    fn view(&self, world: &World) -> View<'_> {
        let mut scene = self.driver.animation.scene(self.state());
        if let (Scene::Pacman(scene), Some(shadow)) = (&mut scene, &self.shadow) {
            shadow.appear_in(scene);
        }
        let prompt = self.game.is_waiting().then(|| Tone::Good.of("Press a direction to start"));
        let is_stored = !self.result.is_empty() && world.saves().problem().is_none();
        let folder = || {
            Tone::Quiet
                .of(printable(format_args!("Saved in {}", world.host().storage.place_of(""))))
        };
        View {
            title: self.heading,
            badge: match self.setup.played_by {
                PlayedBy::Player => self.shadow.as_ref().map_or("", |_| "RACE"),
                _ => "AUTOPILOT",
            },
            scene: Some(if self.is_won { Scene::Win } else { scene }),
            text: is_stored.then(folder).into_iter().collect(),
            figures: self.figures(),
            note: prompt,
            seed: Some(self.game.recorder.seed()),
            dialog: self.stage.dialog(&self.result),
            ..View::default()
        }
    }

    fn hints(&self) -> Hints {
        let is_running = matches!(self.stage, Stage::Running);
        let own = if is_running { self.game.controls.hints(self.state()) } else { Vec::new() };
        let last: Option<Hint> =
            self.watchable().filter(|_| is_running).map(|_| (&[Action::Watch][..], "replay"));
        own.into_iter().chain(last).chain(self.stage.hints()).collect()
    }
}

//! Playing a recorded game: its pause, saves and ending.

use arcade_art::{Animation, Ink, Scene};
use arcade_replay::{PlayedBy, Recorder, Recording, Status};
use arcade_text::printable;

use super::setup::{LastGame, Live, Setup};
use crate::games::{Cabinet, Controls, Driver, Ending, Feed};
use crate::input::{Action, Hints};
use crate::library::{Row, Table};
use crate::screens::menu::{Menu, Question};
use crate::screens::replay::watch;
use crate::screens::screen::{Next, Screen};
use crate::view::{Dialog, Figure, Text, Tone, Value, View};
use crate::world::World;

/// How long a result shows before a new board comes by itself.
const RESULT_TICKS: u32 = 150;
const RELEASE_TICKS: u32 = 30;

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Restart,
    Watch,
    MainMenu,
    Quit,
}

enum Stage {
    Running,
    Paused(Menu<Choice>),
    /// Restarting deletes the game.
    AskingToRestart(Question),
    /// The result, with a menu.
    Ended(Menu<Choice>),
    /// The result, for this many more ticks.
    ShowingResult(u32),
}

pub struct Play<G: Cabinet> {
    setup: Setup<G::Config>,
    game: Live<G>,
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

fn paused() -> Stage {
    Stage::Paused(Menu::new([
        ("Resume", Choice::Resume),
        ("Restart", Choice::Restart),
        ("Main menu", Choice::MainMenu),
    ]))
}

impl<G: Cabinet> Play<G> {
    fn new(setup: Setup<G::Config>, game: Live<G>, best: Option<u64>) -> Self {
        let heading = G::heading(&setup.config, game.recorder.seed());
        let driver = Driver::eager(game.state());
        Self {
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
            ..Setup::new(recording.config().clone())
        };
        let fresh = Self::new(setup, game, world.score_to_beat(&row.label.table));
        world.begin_game(Some(row));
        Next::replace(Self { driver: Driver::still(), stage: paused(), ..fresh })
    }

    fn state(&self) -> &G {
        self.game.state()
    }

    fn save(&mut self, world: &mut World) {
        self.game.controls.forget();
        // A game that is left with no points is not worth coming back to.
        let is_worth_it = self.state().score() > 0 || self.state().is_over();
        if is_worth_it && !std::mem::replace(&mut self.is_saved, true) {
            world.save_game(self.game.recording(world.now()));
        }
    }

    fn run(&mut self, world: &mut World) {
        if let Some(events) = self.driver.tick(&mut self.game, world.sounds()) {
            self.is_saved = false;
            if self.state().is_over() || G::is_milestone(events) {
                self.save(world);
            }
        } else if self.state().is_over() && !self.driver.animation.is_holding() {
            self.result = self.result(world);
            self.is_won = self.state().summary().status == Status::Won;
            self.stage = match self.state().ending() {
                Ending::NewBoard => Stage::ShowingResult(RESULT_TICKS),
                Ending::Menu { again } => Stage::Ended(Menu::new([
                    (again, Choice::Restart),
                    ("Watch replay", Choice::Watch),
                    ("Main menu", Choice::MainMenu),
                    ("Quit", Choice::Quit),
                ])),
            };
        }
    }

    fn is_record(&self) -> bool {
        self.setup.played_by == PlayedBy::Player && self.state().score() > self.best.unwrap_or(0)
    }

    fn result(&self, world: &World) -> Vec<Text> {
        let score = Tone::Strong.of(format!("Score {}", self.state().score()));
        let mut lines = vec![self.state().verdict(), score];
        lines.extend(G::account(&self.game.recorder));
        if self.is_record() {
            lines.push(Tone::Good.of("New high score!"));
            lines.extend(self.best.map(|best| Tone::Quiet.of(format!("The old one was {best}"))));
        } else {
            lines.extend(
                world.rank().map(|it| Tone::Info.of(format!("Number {it} in High Scores"))),
            );
        }
        lines
    }

    fn choose(&mut self, choice: Choice, world: &mut World) -> Next {
        let (points, is_over) = (self.state().score(), self.state().is_over());
        match choice {
            Choice::Resume => {
                self.driver.animation.get_ready();
                self.stage = Stage::Running;
            }
            Choice::Restart if points > 0 && !is_over => {
                let text = format!("Delete this game of {points} points?");
                self.stage = Stage::AskingToRestart(Question::new(text, ["Keep it", "Restart"]));
            }
            Choice::Restart => return self.restart(world),
            Choice::Watch => return watch(self.game.recording(world.now())),
            Choice::MainMenu => return Next::MainMenu,
            Choice::Quit => return Next::Quit,
        }
        Next::Stay
    }

    fn restart(&self, world: &mut World) -> Next {
        world.abandon_game();
        start::<G>(self.setup.clone(), world)
    }

    fn next_board(&self, world: &mut World) -> Next {
        let recording = self.game.recording(world.now());
        let last = Some(LastGame { recording, was_record: self.is_record() });
        let config = self.state().next_config();
        start::<G>(Setup { config, seed: None, last, ..self.setup.clone() }, world)
    }

    /// The game before this one, while this one has yet to begin.
    fn watchable(&self) -> Option<&LastGame> {
        self.setup.last.as_ref().filter(|_| self.game.is_waiting())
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
        figures[0].splice(..0, scores);
        figures
    }
}

impl<G: Cabinet> Screen for Play<G> {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        let is_pause = matches!(action, Action::Pause | Action::Back);
        let mut choice = None;
        match &mut self.stage {
            Stage::Running if is_pause => self.interrupt(world),
            Stage::Running => match self.watchable() {
                Some(last) if action == Action::Watch => return watch(last.recording.clone()),
                _ => {
                    self.game.controls.act(action, self.game.recorder.state());
                    if let Some(turn) = self.game.controls.coming_turn() {
                        self.driver.animation.foresee(self.game.state(), turn);
                    }
                }
            },
            Stage::Paused(_) if is_pause => choice = Some(Choice::Resume),
            Stage::AskingToRestart(question) => match question.act(action) {
                Some(true) => return self.restart(world),
                Some(false) => self.stage = paused(),
                None => {}
            },
            Stage::Ended(_) | Stage::ShowingResult(_) if action == Action::Watch => {
                choice = Some(Choice::Watch);
            }
            Stage::Ended(_) | Stage::ShowingResult(_) if action == Action::Back => {
                choice = Some(Choice::MainMenu);
            }
            Stage::Ended(_) if action == Action::Again => choice = Some(Choice::Restart),
            Stage::Paused(menu) | Stage::Ended(menu) => choice = menu.act(action).copied(),
            Stage::ShowingResult(_) if matches!(action, Action::Confirm | Action::Again) => {
                return self.next_board(world);
            }
            // A key that is still held from the chase must not start the next board.
            Stage::ShowingResult(ticks) => *ticks = (*ticks).max(RELEASE_TICKS),
        }
        choice.map_or(Next::Stay, |choice| self.choose(choice, world))
    }

    fn point(&mut self, _: usize, entry: usize) {
        match &mut self.stage {
            Stage::Paused(menu) | Stage::Ended(menu) => menu.select(entry),
            Stage::AskingToRestart(question) => question.select(entry),
            Stage::Running | Stage::ShowingResult(_) => {}
        }
    }

    fn tick(&mut self, world: &mut World) -> Next {
        match &mut self.stage {
            Stage::ShowingResult(0) => return self.next_board(world),
            Stage::ShowingResult(ticks) => *ticks -= 1,
            _ => self.run(world),
        }
        Next::Stay
    }

    fn is_moving(&self) -> bool {
        match self.stage {
            Stage::Running => !self.game.is_waiting(),
            Stage::ShowingResult(_) => true,
            Stage::Paused(_) | Stage::AskingToRestart(_) | Stage::Ended(_) => false,
        }
    }

    fn interrupt(&mut self, world: &mut World) {
        if matches!(self.stage, Stage::Running) && !self.state().is_over() {
            self.stage = paused();
            self.save(world);
        }
    }

    fn view(&self, world: &World) -> View<'_> {
        let result = || Dialog { lines: self.result.clone(), ..Dialog::default() };
        let dialog = match &self.stage {
            Stage::Running => None,
            // Aside, so that the whole board can be studied before going on.
            Stage::Paused(menu) => {
                let lines = vec![Tone::Info.of("PAUSED")];
                Some(Dialog { lines, answers: menu.list(), is_aside: true })
            }
            Stage::AskingToRestart(question) => Some(question.dialog()),
            Stage::Ended(menu) => Some(Dialog { answers: menu.list(), ..result() }),
            Stage::ShowingResult(_) => Some(result()),
        };
        let prompt = self.game.is_waiting().then(|| Tone::Good.of("Press a direction to start"));
        let is_stored = !self.result.is_empty() && world.saves().problem().is_none();
        let folder = || {
            Tone::Quiet
                .of(printable(format_args!("Saved in {}", world.host().storage.place_of(""))))
        };
        View {
            title: self.heading,
            badge: if self.setup.played_by == PlayedBy::Player { "" } else { "AUTOPILOT" },
            scene: Some(if self.is_won {
                Scene::Win
            } else {
                self.driver.animation.scene(self.state())
            }),
            text: is_stored.then(folder).into_iter().collect(),
            figures: self.figures(),
            note: prompt,
            seed: Some(self.game.recorder.seed()),
            dialog,
            ..View::default()
        }
    }

    fn hints(&self) -> Hints {
        match self.stage {
            Stage::Running => {
                let mut hints = self.game.controls.hints();
                if self.watchable().is_some() {
                    hints.push((&[Action::Watch], "replay"));
                }
                hints.push((&[Action::Pause], "pause"));
                hints
            }
            Stage::Paused(_) => vec![
                (Action::UP_DOWN, "choose"),
                (&[Action::Confirm], "select"),
                (&[Action::Pause], "resume"),
            ],
            Stage::AskingToRestart(_) => Question::hints(),
            Stage::Ended(_) => vec![
                (Action::UP_DOWN, "choose"),
                (&[Action::Confirm], "select"),
                (&[Action::Again], "again"),
                (&[Action::Watch], "replay"),
            ],
            Stage::ShowingResult(_) => {
                vec![
                    (&[Action::Confirm], "new board"),
                    (&[Action::Watch], "replay"),
                    (&[Action::Back], "menu"),
                ]
            }
        }
    }
}

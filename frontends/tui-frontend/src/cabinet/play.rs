//! Playing a recorded game: its pace, pause, saves and ending.

use arcade_core::Game;
use arcade_replay::{AnyRecording, PlayedBy, Recordable, Recorder};

use super::pace::Pace;
use super::show::{ConfigOf, LastGame};
use super::{Archive, Controls, Ending, Hud, Layout, Setup, Show};
use crate::screen::{Context, Request, Route, Screen};
use crate::ui::{Action, Canvas, Hints, Ink, Line, Menu, Region};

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
    /// The result, with a menu.
    Ended(Menu<Choice>),
    /// The result, for this many more ticks.
    ShowingResult(u32),
}

pub struct Play<S: Show> {
    setup: Setup<ConfigOf<S>>,
    recorder: Recorder<S::Game>,
    show: S,
    controls: S::Controls,
    stage: Stage,
    pace: Pace,
    best: Option<u64>,
    heading: &'static str,
    is_saved: bool,
}

/// The way to a new game.
pub fn start<S: Show>(setup: Setup<ConfigOf<S>>) -> Route {
    Route::to(|world| {
        world.saves.begin();
        let seed = setup.seed.unwrap_or_else(world.fresh_seed);
        let best = world.score_to_beat(&S::table(&setup.config, seed));
        Play::<S>::new(setup, seed, best)
    })
}

fn watch<S: Show>(recording: AnyRecording) -> Route {
    Route::new(move |_| (Archive::of::<S>().watch)(&recording).expect("it is this game's own"))
}

impl<S: Show> Play<S> {
    fn new(setup: Setup<ConfigOf<S>>, seed: u64, best: Option<u64>) -> Self {
        let recorder = Recorder::<S::Game>::new(&setup.config, seed, setup.played_by);
        let (show, controls) = (S::opening(), S::Controls::new(setup.played_by));
        let heading = S::heading(&setup.config, seed);
        let pace = Pace::at_once(recorder.state().step_duration());
        Self {
            setup,
            recorder,
            show,
            controls,
            stage: Stage::Running,
            pace,
            best,
            heading,
            is_saved: true,
        }
    }

    /// A saved game, paused.
    pub fn resume(recorder: Recorder<S::Game>, best: Option<u64>) -> Self {
        let setup = Setup {
            played_by: recorder.played_by(),
            seed: Some(recorder.seed())
                .filter(|&seed| S::table(recorder.state().config(), seed).is_daily()),
            ..Setup::new(recorder.state().config().clone())
        };
        let fresh = Self::new(setup, recorder.seed(), best);
        Self { recorder, show: S::default(), stage: Self::paused(), pace: Pace::default(), ..fresh }
    }

    fn paused() -> Stage {
        Stage::Paused(Menu::new([
            ("Resume", Choice::Resume),
            ("Restart", Choice::Restart),
            ("Main menu", Choice::MainMenu),
        ]))
    }

    fn state(&self) -> &S::Game {
        self.recorder.state()
    }

    fn save(&mut self, context: &mut Context) {
        // A game that is left with no points is not worth coming back to.
        let is_worth_it = self.state().score() > 0 || self.state().is_over();
        if is_worth_it && !std::mem::replace(&mut self.is_saved, true) {
            context.request(Request::Save(S::into_any(self.recorder.recording(context.now))));
        }
    }

    fn play_step(&mut self, context: &mut Context) {
        if !self.pace.tick(self.state().step_duration()) {
            return;
        }
        let input = self.controls.next_input(self.recorder.state());
        let events = self.recorder.step(input);
        self.is_saved = false;
        self.show.react(self.recorder.state(), events, context);
        if self.state().is_over() || S::is_milestone(events) {
            self.controls.forget();
            self.save(context);
        }
    }

    fn is_record(&self) -> bool {
        self.setup.played_by == PlayedBy::Player && self.state().score() > self.best.unwrap_or(0)
    }

    fn result(&self) -> Vec<Line> {
        let mut lines = vec![
            S::verdict(self.state()),
            (format!("Score {}", self.state().score()), Ink::White.bold()),
        ];
        if self.is_record() {
            lines.push(("New high score!".into(), Ink::Yellow.bold()));
            lines.extend(
                self.best.map(|best| (format!("The old one was {best}"), Ink::Grey.into())),
            );
        }
        lines
    }

    fn choose(&mut self, choice: Choice, context: &mut Context) {
        let request = match choice {
            Choice::Resume => {
                self.show.get_ready();
                self.stage = Stage::Running;
                return;
            }
            Choice::Restart => {
                context.request(Request::Abandon);
                Request::Replace(start::<S>(self.setup.clone()))
            }
            Choice::Watch => {
                Request::Open(watch::<S>(S::into_any(self.recorder.recording(context.now))))
            }
            Choice::MainMenu => Request::MainMenu,
            Choice::Quit => Request::Quit,
        };
        context.request(request);
    }

    fn next_board(&self, context: &mut Context) {
        let recording = S::into_any(self.recorder.recording(context.now));
        let last = Some(LastGame { recording, was_record: self.is_record() });
        let setup =
            Setup { config: S::next_config(self.state()), seed: None, last, ..self.setup.clone() };
        context.request(Request::Replace(start::<S>(setup)));
    }

    /// The game before this one, while this one has yet to begin.
    fn watchable(&self) -> Option<&LastGame> {
        self.setup.last.as_ref().filter(|_| self.controls.is_waiting(self.state()))
    }
}

impl<S: Show> Screen for Play<S> {
    fn act(&mut self, action: Action, context: &mut Context) {
        let is_pause = matches!(action, Action::Pause | Action::Back);
        match &mut self.stage {
            Stage::Running if is_pause => self.interrupt(context),
            Stage::Running => match self.watchable() {
                Some(last) if action == Action::Watch => {
                    context.request(Request::Open(watch::<S>(last.recording.clone())))
                }
                _ => self.controls.act(action, self.recorder.state()),
            },
            Stage::Paused(_) if is_pause => self.choose(Choice::Resume, context),
            Stage::Ended(_) | Stage::ShowingResult(_) if action == Action::Watch => {
                self.choose(Choice::Watch, context)
            }
            Stage::Ended(_) | Stage::ShowingResult(_) if action == Action::Back => {
                self.choose(Choice::MainMenu, context)
            }
            Stage::Ended(_) if action == Action::Again => self.choose(Choice::Restart, context),
            Stage::Paused(menu) | Stage::Ended(menu) => {
                if let Some(&choice) = menu.act(action) {
                    self.choose(choice, context);
                }
            }
            Stage::ShowingResult(_) if matches!(action, Action::Confirm | Action::Again) => {
                self.next_board(context)
            }
            // A key that is still held from the chase must not start the next board.
            Stage::ShowingResult(ticks) => *ticks = (*ticks).max(RELEASE_TICKS),
        }
    }

    fn tick(&mut self, context: &mut Context) {
        match &mut self.stage {
            Stage::ShowingResult(0) => self.next_board(context),
            Stage::ShowingResult(ticks) => *ticks -= 1,
            _ => {
                self.show.animate(self.recorder.state(), context);
                if self.show.is_holding() {
                    return;
                }
                if !self.state().is_over() {
                    return self.play_step(context);
                }
                self.stage = match S::ending(self.state()) {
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
    }

    fn is_moving(&self) -> bool {
        match self.stage {
            Stage::Running => !self.controls.is_waiting(self.state()),
            Stage::ShowingResult(_) => true,
            Stage::Paused(_) | Stage::Ended(_) => false,
        }
    }

    fn interrupt(&mut self, context: &mut Context) {
        if matches!(self.stage, Stage::Running) && !self.state().is_over() {
            self.stage = Self::paused();
            self.controls.forget();
            self.save(context);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let hud = Hud {
            heading: self.heading,
            best: self.best,
            seed: self.recorder.seed(),
            badge: (self.setup.played_by != PlayedBy::Player).then_some("AUTOPILOT"),
            last: self.setup.last.as_ref(),
            controls: Some(&self.controls),
        };
        let Layout { board, panel } = self.show.draw(canvas, self.state(), &hud);
        let (lines, menu) = match &self.stage {
            Stage::Running => return,
            Stage::Paused(menu) => return draw_pause(canvas, panel, menu),
            Stage::Ended(menu) => (self.result(), Some(menu)),
            Stage::ShowingResult(_) => (self.result(), None),
        };
        let rows = canvas.dialog(board, &lines, menu.map_or(0, Menu::rows));
        if let Some(menu) = menu {
            menu.draw(canvas, rows, Ink::Yellow);
        }
    }

    fn hints(&self) -> Hints {
        match self.stage {
            Stage::Running => {
                let mut hints = self.controls.hints();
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

/// In the panel, so that the whole board can be studied before going on.
fn draw_pause(canvas: &mut Canvas, panel: Region, menu: &Menu<Choice>) {
    let frame = Region { y: panel.bottom() - menu.rows() - 4, height: menu.rows() + 2, ..panel };
    canvas.fill(Region { y: frame.y - 1, height: frame.height + 2, ..frame }, ' ', Ink::White);
    canvas.frame(frame, Ink::Cyan);
    canvas.centred(frame, frame.y, " PAUSED ", Ink::Black.on(Ink::Cyan));
    menu.draw(canvas, frame.centre(frame.width - 2, menu.rows()), Ink::Yellow);
}

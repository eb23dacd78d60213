//! The one loop that owns the terminal, the clock and the speaker. It never waits for the terminal.

mod clock;
mod frames;
mod graphics;
mod modes;
mod pictures;
mod questions;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(not(unix), path = "windows/mod.rs")]
mod system;
mod writer;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result};
use arcade_app::{Errand, Farewell, Key, Look};
use frontend_common::{BadUsage, report};

use self::clock::Clock;
pub use self::frames::Frames;
use self::graphics::{Answer, Graphics};
use self::modes::Terminal;
use self::questions::Question;
pub use self::system::take_keys_from_the_terminal;
use crate::cells::Theme;
use crate::speaker::Speaker;
use crate::window::Window;

/// How long the last words wait for a terminal that does not read.
const FAREWELL_PATIENCE: Duration = Duration::from_millis(300);
/// A `kill` of a stopped job sends its signal just before it wakes the job.
const KILL_PATIENCE: Duration = Duration::from_millis(100);
/// How long a frame waits to hear of pixels. A later answer still counts.
const FRAME_PATIENCE: Duration = Duration::from_millis(70);

/// What the threads that wait for keys, signals and devices tell the loop. They are never joined.
#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has job control"))]
enum Message {
    Key(Key),
    /// The mouse's first button, on a cell that is counted from 0.
    Click {
        cell: (i32, i32),
        is_drag: bool,
    },
    Paste(String),
    /// Its end is overdue, and keys are taken for its text.
    PasteStalled,
    Resized,
    FocusLost,
    FocusGained,
    Answer(Answer),
    CtrlZ,
    /// Asked to stop until it is continued.
    Suspend,
    Continued,
    /// The terminal is ready for a frame again.
    CaughtUp,
    /// Whether there is a sound device now.
    Speaker(bool),
    /// Told to end, or the terminal has closed.
    Stop,
}

/// Runs the app until it quits or its terminal is gone. Either way the game in play is saved.
pub fn run(mut window: Window) -> Result<ExitCode> {
    check_the_terminal()?;
    system::wait_for_the_foreground();
    // Signals are caught before the terminal changes, so that none can leave it changed.
    let (sender, messages) = mpsc::channel();
    system::watch_signals(sender.clone()).context("cannot watch for signals")?;
    let mut terminal = Terminal::new(sender.clone());
    terminal.take().context("cannot set up the terminal")?;
    system::watch_keys(sender.clone());

    let (frames, graphics, question) = Default::default();
    Session { window: &mut window, terminal: &mut terminal, frames, graphics, question, messages }
        .play(&sender);
    window.app.quit();
    terminal.give_back();
    Ok(farewell(window.app.farewell()))
}

fn check_the_terminal() -> Result<(), BadUsage> {
    let problem = if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        "playing needs a terminal, and the input or output is not one"
    } else if env::var_os("TERM").is_some_and(|term| term == "dumb") {
        "playing needs a terminal that can move its cursor, and TERM is `dumb`"
    } else {
        return Ok(());
    };
    let help = "run it in a terminal window; `verify`, `scores` and `check-map` work without";
    Err(BadUsage(format!("{problem}\nhelp: {help}")))
}

fn farewell(
    Farewell { settings_problem, save_problem, can_continue, shared }: Farewell,
) -> ExitCode {
    let code = if save_problem.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS };
    let (done, is_done) = mpsc::channel();
    thread::spawn(move || {
        let _ = write!(io::stdout(), "{}", shared.unwrap_or_default());
        settings_problem.inspect(|warning| report("warning", warning));
        if let Some(problem) = save_problem {
            report("error", problem);
        } else if can_continue {
            let words = "Your game is saved. Choose Continue in the main menu to go on.";
            let _ = writeln!(io::stdout(), "{words}");
        }
        done.send(())
    });
    let _ = is_done.recv_timeout(FAREWELL_PATIENCE);
    code
}

struct Session<'a> {
    window: &'a mut Window,
    terminal: &'a mut Terminal,
    frames: Frames,
    graphics: Graphics,
    /// To ask before the next frame.
    question: Option<Question>,
    messages: Receiver<Message>,
}

impl Session<'_> {
    fn play(&mut self, sender: &Sender<Message>) {
        let (mut speaker, mut clock, detected) =
            (None, Clock::default(), Theme::from_environment());
        self.handle(Message::Resized);
        let may_have_pixels = detected.has_colour() && system::may_have_pixels();
        while !self.window.app.has_quit() {
            let wants_pixels = may_have_pixels && self.window.app.look() == Look::Auto;
            let first = (wants_pixels && !questions::has_asked()).then_some(Question::Pixels);
            if first.or(self.question.take()).is_some_and(|question| self.terminal.ask(question)) {
                questions::wait_for_answers(FRAME_PATIENCE);
                self.handle_all(self.messages.try_recv().ok());
                continue;
            }
            let is_ready = self.terminal.is_ready();
            self.graphics.pace(is_ready, Instant::now());
            let theme = detected.with_pixels(self.graphics.pixels());
            // Else this frame is dropped.
            if is_ready {
                for errand in self.window.app.take_errands() {
                    if let Errand::Share(message) = errand {
                        self.frames.to_copy = Some(message.text());
                    }
                }
                self.terminal.send(self.frames.encode(self.window.draw(theme)));
            }
            if !self.window.app.is_muted() && speaker.is_none() {
                let sender = sender.clone();
                speaker =
                    Some(Speaker::open(move |works| _ = sender.send(Message::Speaker(works))));
            }
            let next = match clock.wait(self.window.app.is_moving(), Instant::now()) {
                // A frame for every second tick keeps within what a terminal and its line can take.
                Some(wait) => self.messages.recv_timeout(wait + arcade_app::TICK).ok(),
                None => self.messages.recv().ok(),
            };
            // Ticks first, so that a key lands on the tick at which it was pressed.
            for _ in 0..clock.due_ticks(Instant::now()) {
                self.window.app.tick();
            }
            self.handle_all(next);
            speaker.iter().for_each(|speaker| self.sound(speaker));
        }
    }

    /// This one, and those that wait behind it.
    fn handle_all(&mut self, mut next: Option<Message>) {
        while let Some(message) = next.filter(|_| !self.window.app.has_quit()) {
            self.handle(message);
            next = self.messages.try_recv().ok();
        }
    }

    fn sound(&mut self, speaker: &Speaker) {
        speaker.set_muted(self.window.app.is_muted());
        for sound in self.window.app.take_sounds() {
            speaker.play(sound);
            self.frames.rings_bell |= sound.rings_bell && !self.window.has_speaker;
        }
    }

    fn handle(&mut self, message: Message) {
        match message {
            Message::Key(key) => _ = self.window.app.press(key),
            Message::Click { cell, is_drag } => self.window.click(cell, is_drag),
            Message::Paste(text) => {
                self.window.app.warn(None);
                if !text.is_empty() {
                    self.window.app.paste(&text);
                }
            }
            Message::PasteStalled => {
                self.window.app.interrupt();
                self.window.app.warn(Some("Waiting for the rest of a paste. Esc gives it up."));
            }
            Message::FocusLost => self.window.app.interrupt(),
            Message::FocusGained => {
                self.window.app.refresh();
                // xterm keeps only its last few sixels, and cannot draw the others again.
                if self.graphics.pixels().is_some() {
                    self.frames.forget();
                }
            }
            Message::Answer(answer) => {
                let before = self.graphics.pixels();
                self.graphics.hear(answer);
                // A picture for other cells may have run over the text.
                if before.is_some() && before != self.graphics.pixels() {
                    self.frames.forget();
                }
            }
            Message::Resized => {
                self.question = self.graphics.was_told_the_cell().then_some(Question::CellSize);
                self.frames.forget();
                self.graphics.resize(system::cell_size());
                self.window.resize(system::size());
            }
            Message::CtrlZ => {
                // First, since the shell takes the terminal once a script around us has stopped.
                self.step_aside();
                if !system::suspend_the_job() {
                    self.come_back();
                }
            }
            Message::Suspend => {
                self.step_aside();
                if !system::stop_until_continued() {
                    self.come_back();
                }
            }
            Message::Continued => self.come_back(),
            Message::CaughtUp => {}
            Message::Speaker(works) => self.window.has_speaker = works,
            Message::Stop => self.window.app.quit(),
        }
    }

    fn step_aside(&mut self) {
        self.window.app.interrupt();
        self.terminal.give_back();
    }

    fn come_back(&mut self) {
        // After SIGSTOP the shell has had the terminal unannounced, and may have changed anything.
        self.step_aside();
        // Woken in the background, by `bg` or by `kill`, it must leave the terminal alone.
        while !system::is_in_the_foreground() {
            let mut messages =
                std::iter::from_fn(|| self.messages.recv_timeout(KILL_PATIENCE).ok());
            if messages.any(|message| message == Message::Stop) {
                return self.window.app.quit();
            }
            system::stop_until_continued();
        }
        let message = if self.terminal.take().is_ok() { Message::Resized } else { Message::Stop };
        self.handle(message);
    }
}

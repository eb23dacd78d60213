//! Watching a recording.

use arcade_core::{Direction, Game};
use arcade_replay::{Playback, Recordable};

use super::pace::Pace;
use super::{Hud, Show};
use crate::screen::{Context, Request, Screen};
use crate::ui::{Action, Canvas, Hints, Ink, Region, width_of};

/// Each speed in quarters of real time.
const SPEEDS: [(u32, &str); 6] =
    [(1, "0.25x"), (2, "0.5x"), (4, "1x"), (8, "2x"), (16, "4x"), (32, "8x")];
const REAL_TIME: usize = 2;
/// Faster than this, the sounds would pile up.
const FASTEST_WITH_SOUND: usize = 3;

pub struct Replay<S: Show> {
    playback: Playback<S::Game>,
    show: S,
    heading: &'static str,
    is_paused: bool,
    speed: usize,
    /// Quarters of a tick that are not played yet.
    quarters: u32,
    pace: Pace,
}

impl<S: Show> Replay<S> {
    pub fn new(playback: Playback<S::Game>) -> Self {
        Self {
            heading: S::heading(playback.recording().config(), playback.recording().seed()),
            playback,
            show: S::opening(),
            is_paused: false,
            speed: REAL_TIME,
            quarters: 0,
            pace: Pace::default(),
        }
    }

    fn length(&self) -> u64 {
        self.playback.recording().result().steps
    }

    fn has_ended(&self) -> bool {
        self.playback.position() == self.length() && !self.show.is_holding()
    }

    fn seek(&mut self, position: u64) {
        self.playback.seek(position);
        (self.show, self.pace) = (S::default(), Pace::default());
    }

    fn play_tick(&mut self, context: &mut Context) {
        self.show.animate(self.playback.state(), context);
        if self.show.is_holding() || !self.pace.tick(self.playback.state().step_duration()) {
            return;
        }
        if let Some(events) = self.playback.step() {
            self.show.react(self.playback.state(), events, context);
        }
    }

    fn draw_timeline(&self, canvas: &mut Canvas, row: Region) {
        let (position, length) = (self.playback.position(), self.length());
        let state = if self.has_ended() {
            "ended"
        } else if self.is_paused {
            "paused"
        } else {
            "playing"
        };
        let digits = length.to_string().len();
        let place = format!(" step {position:>digits$} of {length}");
        let x = canvas.text(
            row.x,
            row.y,
            &format!("{state:<7} {:>5} ", SPEEDS[self.speed].1),
            Ink::Cyan,
        );
        let width = row.right() - x - width_of(&place);
        canvas.bar(
            x,
            row.y,
            width,
            (position * width.max(0) as u64 / length.max(1)) as i32,
            Ink::Cyan,
        );
        canvas.text(x + width, row.y, &place, Ink::Grey);
    }
}

impl<S: Show> Screen for Replay<S> {
    fn act(&mut self, action: Action, context: &mut Context) {
        let position = self.playback.position();
        match action {
            Action::Confirm | Action::Pause if self.has_ended() => {
                self.seek(0);
                self.is_paused = false;
            }
            Action::Confirm | Action::Pause => self.is_paused = !self.is_paused,
            Action::Faster | Action::Move(Direction::Up) => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1)
            }
            Action::Slower | Action::Move(Direction::Down) => {
                self.speed = self.speed.saturating_sub(1)
            }
            Action::Move(Direction::Left) => self.seek(position.saturating_sub(S::SEEK_STEPS)),
            Action::Move(Direction::Right) => self.seek(position + S::SEEK_STEPS),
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
            Action::Back => context.request(Request::Back),
            _ => {}
        }
    }

    fn tick(&mut self, context: &mut Context) {
        let mut unheard = Context::new(context.now);
        let context = if self.speed <= FASTEST_WITH_SOUND { context } else { &mut unheard };
        self.quarters += SPEEDS[self.speed].0;
        for _ in 0..self.quarters / 4 {
            self.play_tick(context);
        }
        self.quarters %= 4;
    }

    fn is_moving(&self) -> bool {
        !self.is_paused && !self.has_ended()
    }

    fn interrupt(&mut self, _: &mut Context) {
        self.is_paused = true;
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (region, state) = (canvas.region(), self.playback.state());
        let seed = self.playback.recording().seed();
        let hud = Hud {
            heading: self.heading,
            best: None,
            seed,
            badge: Some("REPLAY"),
            last: None,
            controls: None,
        };
        canvas.clipped(region.without_last_rows(1), |canvas| {
            let board = self.show.draw(canvas, state, &hud).board;
            if self.has_ended() {
                let verdict = if state.is_over() {
                    S::verdict(state)
                } else {
                    ("SAVED HERE".into(), Ink::Cyan.bold())
                };
                canvas.dialog(
                    board,
                    &[verdict, (format!("Score {}", state.score()), Ink::White.bold())],
                    0,
                );
            }
        });
        let row = region.centre(region.width.min(78) - 2, 1);
        self.draw_timeline(canvas, Region { y: region.bottom() - 1, ..row });
    }

    fn hints(&self) -> Hints {
        let space = if self.is_moving() { "pause" } else { "play" };
        vec![
            (&[Action::Pause], space),
            (Action::LEFT_RIGHT, "seek"),
            (Action::UP_DOWN, "speed"),
            (&[Action::StepBack, Action::StepForward], "step"),
            (&[Action::Back], "back"),
        ]
    }
}

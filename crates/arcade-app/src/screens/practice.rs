//! A game that counts for nothing. This screen never saves or shares, so it cannot pass for a real one.

use arcade_art::{Animation, Ink};
use arcade_replay::{AnyRecording, Playback, PlayedBy, Recorder, Recording};

use super::overlay::{after, refuse};
use super::screen::{Next, Screen};
use crate::games::{Controls, Driver, Feed, Live, Practised, Story, Way, find_a_way_out};
use crate::input::Action;
use crate::job::Job;
use crate::library::Played;
use crate::view::{Figure, Hint, Layout, Text, Tone, Value, View};
use crate::world::World;

/// A step of the game takes so many times as long.
const PACES: [(u32, &str); 3] = [(4, "0.25x"), (2, "0.5x"), (1, "1x")];

struct Practice<G: Practised> {
    heading: String,
    game: Live<G>,
    driver: Driver<G>,
    /// Until the player steers.
    is_waiting: bool,
    pace: usize,
    ticks: u32,
    shows_routes: bool,
    way: Option<Way>,
    /// The step at which the player has left it.
    strayed: Option<u64>,
    /// Until the first step.
    remark: Option<Text>,
}

/// Where in a recorded game practice begins.
#[derive(Clone, Copy)]
pub enum Entrance {
    At(u64),
    /// Before its last lost life.
    WayOut,
}

/// On top of the screen that asks for it.
pub fn practise(game: &Played, entrance: Entrance) -> Next {
    let (heading, loss) = (game.variant.heading(), game.story.losses.last().copied());
    match game.recording.clone() {
        AnyRecording::Pacman(it) => enter(it, heading, entrance, loss),
        AnyRecording::Snake(it) => enter(it, heading, entrance, loss),
        _ => Next::Stay,
    }
}

/// From its start.
pub fn try_a_garden(config: &pacman_core::Config, heading: String, world: &World) -> Next {
    let recorder =
        Recorder::<pacman_core::State>::new(config, world.fresh_seed(), PlayedBy::Player);
    Next::open(Practice::new(recorder, heading))
}

fn enter<G: Practised>(
    recording: Recording<G>,
    heading: String,
    entrance: Entrance,
    loss: Option<u64>,
) -> Next {
    let job = Job::new(async move |progress| {
        let (_, mut playback): (_, Playback<G>) =
            Played::with_playback(recording, &progress).await?;
        let (way, step) = match (entrance, loss) {
            (Entrance::At(step), _) => (None, step),
            (Entrance::WayOut, None) => (None, 0),
            (Entrance::WayOut, Some(loss)) => {
                (find_a_way_out(&mut playback, loss, &progress).await, loss)
            }
        };
        playback.seek(way.as_ref().map_or(step, |way| way.start));
        let mut practice = Practice::new(Recorder::take_over(&playback), heading);
        if !practice.state().is_chased() {
            practice.rewind();
        }
        if let Entrance::WayOut = entrance {
            practice.pace = 1;
            practice.remark = way
                .is_none()
                .then(|| Tone::Warning.of("The search found no way out. Try it yourself."));
        }
        Ok(Practice { way, ..practice })
    });
    after("Looking", job, |practice, world| {
        practice.map_or_else(|it| refuse(it, world), Next::open)
    })
}

impl<G: Practised> Practice<G> {
    fn new(recorder: Recorder<G>, heading: String) -> Self {
        // The player takes over from an autopilot too.
        let mut game = Live::new(recorder, Story::default());
        game.controls = G::Controls::new(PlayedBy::Player);
        let (driver, pace) = (Driver::ready(game.state()), PACES.len() - 1);
        let (way, strayed, remark) = (None, None, None);
        Self {
            heading,
            game,
            driver,
            is_waiting: true,
            pace,
            ticks: 0,
            shows_routes: true,
            way,
            strayed,
            remark,
        }
    }

    fn state(&self) -> &G {
        self.game.state()
    }

    /// By a second, but not past the start of the way out in one go.
    fn rewind(&mut self) {
        let since =
            self.way.as_ref().map_or(0, |way| self.state().clock().saturating_sub(way.start));
        self.driver.undo(&mut self.game, if since > 0 { since.min(G::SECOND) } else { G::SECOND });
        // A lost life stays on the clock for a step.
        while !self.state().is_chased() && self.state().clock() > 0 {
            self.driver.undo(&mut self.game, 1);
        }
        (self.driver, self.is_waiting) = (Driver::ready(self.state()), true);
        let now = self.state().clock();
        self.strayed.take_if(|step| now < *step);
        // What is played from before its start need not lead to it.
        self.way.take_if(|way| now < way.start);
    }

    fn way(&self) -> Option<&Way> {
        self.way.as_ref().filter(|_| self.strayed.is_none())
    }

    fn note(&self, world: &World) -> Option<Text> {
        let (state, steer) = (self.state(), if world.can().touch { "Swipe" } else { "Steer" });
        self.remark.clone().or(Some(match self.way() {
            _ if state.is_caught() => Tone::Bad.of("Caught. Rewind, and try again."),
            _ if state.is_over() => state.verdict(),
            Some(way) if (way.end()..way.end() + 2 * G::SECOND).contains(&state.clock()) => {
                Tone::Good.of("You got away!")
            }
            Some(_) if self.is_waiting => Tone::Good.of(format!("{steer} along the white arrows.")),
            _ if self.is_waiting => Tone::Good.of(format!("{steer} to go on.")),
            _ => Tone::Quiet.of(""),
        }))
    }
}

impl<G: Practised> Screen for Practice<G> {
    fn act(&mut self, action: Action, _: &mut World) -> Next {
        match action {
            Action::Back => return Next::Back,
            Action::Undo => self.rewind(),
            Action::Faster => self.pace = (self.pace + 1).min(PACES.len() - 1),
            Action::Slower => self.pace = self.pace.saturating_sub(1),
            Action::Hint => self.shows_routes = !self.shows_routes,
            Action::Pause | Action::Confirm => self.is_waiting = !self.is_waiting,
            Action::Move(_) => {
                self.game.controls.act(action, self.game.recorder.state());
                self.is_waiting = false;
            }
            _ => {}
        }
        Next::Stay
    }

    fn tick(&mut self, world: &mut World) -> Next {
        self.ticks += 1;
        // Ceremonies keep their own pace.
        let is_due =
            self.ticks.is_multiple_of(PACES[self.pace].0) || self.driver.animation.is_holding();
        if is_due && self.driver.tick(&mut self.game, &mut world.sounds).is_some() {
            let is_off = self.way().is_some_and(|way| !way.holds(self.state()));
            (self.strayed, self.remark) =
                (self.strayed.or(is_off.then(|| self.state().clock())), None);
        }
        Next::Stay
    }

    /// After a catch it waits for a rewind, as long as the player likes.
    fn is_moving(&self) -> bool {
        let has_stopped = self.state().is_over() || self.state().is_caught();
        !self.is_waiting && (!has_stopped || self.driver.animation.is_holding())
    }

    fn interrupt(&mut self, _: &mut World) {
        self.is_waiting = true;
    }

    fn view(&self, world: &World) -> View<'_> {
        let (state, mut scene) = (self.state(), self.driver.animation.scene(self.state()));
        let mut arrows = if self.shows_routes { state.forecast() } else { Vec::new() };
        arrows.extend(self.way().into_iter().flat_map(|way| way.arrows(state.clock())));
        scene.set_arrows(arrows);
        let mut figures = state.figures(None);
        let score = Figure { label: "SCORE", value: Value::Score(state.score()), ink: Ink::Quiet };
        figures[0].splice(..0, [score, Figure::words("PACE", PACES[self.pace].1, Ink::Teal)]);
        View {
            layout: Layout::Board,
            title: self.heading.clone(),
            badge: "PRACTICE",
            scene: Some(scene),
            figures,
            text: self.note(world).into_iter().collect(),
            hints: vec![
                Hint::of(Action::STEER, "steer"),
                Action::Undo.does("rewind"),
                Hint::of(&[Action::Faster, Action::Slower], "pace"),
                Action::Hint.does("routes"),
                Action::Back.does("back"),
            ],
            ..View::default()
        }
    }
}

//! A recording as an animated GIF. Its time is that of a replay at 1x, with the pauses between lives.

mod camera;
mod reel;

use std::ops::Range;

use arcade_art::render::font;
use arcade_art::{Animation, Ink, Picture};
use arcade_replay::{AnyRecording, Playback};

use self::camera::Camera;
use self::reel::Reel;
use crate::games::{Cabinet, Driver, TICK, with_cabinet};
use crate::job::{Job, Progress};
use crate::library::Played;

const TICKS_PER_FRAME: u64 = 2;
const CLIP_TICKS: u64 = 20 * 60;
/// The longest film, which takes some 50 MB.
const MOST_MINUTES: u64 = 30;
const MOST_TICKS: u64 = MOST_MINUTES * 60 * 60;
const TICKS_A_SLICE: u64 = 256;
/// Above the board, for the game's name and the score.
const STRIP: i32 = 24;
const LETTER_ZOOM: i32 = 2;

type Gif = Result<Vec<u8>, String>;

/// Verifies the game too. `from` and `to` are in seconds.
pub fn film(recording: AnyRecording, (from, to): (f64, Option<f64>)) -> Job<Gif> {
    let tick_at = |seconds: f64| (seconds / TICK.as_secs_f64()).round() as u64;
    let ticks = tick_at(from)..to.map_or(u64::MAX, tick_at);
    Job::new(async move |progress| {
        if ticks.is_empty() {
            return Err("the film must end after it begins".into());
        }
        // A step takes a tick at least.
        check_length(ticks.start..ticks.end.min(recording.result().steps))?;
        with_cabinet!(recording, it => {
            let (game, playback) = Played::with_playback(it, &progress.part(0, 10)).await?;
            shoot(Screening::new(playback), &game.variant.heading(), ticks, &progress).await?
        })
    })
}

/// The twenty seconds up to where a playback stands, or its first twenty.
pub fn up_to_here<G: Cabinet>(playback: Playback<G>, heading: String) -> Job<Gif> {
    Job::new(async move |progress| {
        let (here, mut screening) = (playback.position(), Screening::new(playback));
        while screening.playback.position() <= here && screening.advance(&progress).await {}
        let end = screening.tick.max(CLIP_TICKS);
        shoot(Screening::new(screening.playback), &heading, end - CLIP_TICKS..end, &progress).await
    })
}

fn check_length(ticks: Range<u64>) -> Result<(), String> {
    if ticks.end.saturating_sub(ticks.start) <= MOST_TICKS {
        return Ok(());
    }
    Err(format!("a film lasts at most {MOST_MINUTES} minutes; choose a part with --from and --to"))
}

/// A replay from its start, a tick at a time.
struct Screening<G: Cabinet> {
    playback: Playback<G>,
    driver: Driver<G>,
    tick: u64,
}

impl<G: Cabinet> Screening<G> {
    fn new(mut playback: Playback<G>) -> Self {
        playback.seek(0);
        Self { playback, driver: Driver::opening(), tick: 0 }
    }

    /// Returns false at the end.
    async fn advance(&mut self, progress: &Progress) -> bool {
        let length = self.playback.recording().result().steps;
        if self.playback.position() == length && !self.driver.animation.is_holding() {
            return false;
        }
        self.driver.tick(&mut self.playback, &mut Vec::new());
        self.tick += 1;
        if self.tick.is_multiple_of(TICKS_A_SLICE) {
            progress.pause().await;
        }
        true
    }
}

async fn shoot<G: Cabinet>(
    mut screening: Screening<G>,
    heading: &str,
    ticks: Range<u64>,
    progress: &Progress,
) -> Gif {
    // The levels may differ in size, so it is played through once before.
    let mut camera = Camera::default();
    loop {
        if screening.tick >= ticks.start {
            camera.make_room_for(&screening.driver.animation.scene(screening.playback.state()));
        }
        if screening.tick >= ticks.end || !screening.advance(progress).await {
            break;
        }
    }
    let (last, mut screening) = (screening.tick, Screening::new(screening.playback));
    check_length(ticks.start..last)?;
    if ticks.start > last {
        return Err(format!(
            "the game is over after {:.1} seconds",
            last as f64 * TICK.as_secs_f64()
        ));
    }
    let mut reel = Reel::new((camera.size.0, camera.size.1 + STRIP))?;
    loop {
        let Screening { playback, driver, tick } = &screening;
        let age = tick.checked_sub(ticks.start);
        if let Some(age) = age.filter(|age| age.is_multiple_of(TICKS_PER_FRAME) || *tick == last) {
            let mut picture = strip(heading, playback.state().tally(), camera.size);
            picture.place((0, STRIP), &camera.shoot(&driver.animation.scene(playback.state())));
            reel.add(picture, age)?;
            let share = (last - ticks.start).max(1);
            progress.reach(share + 9 * age, 10 * share).await;
        }
        if screening.tick >= last || !screening.advance(progress).await {
            return reel.finish();
        }
    }
}

/// With room for a board below it.
fn strip(heading: &str, score: u64, (width, height): (i32, i32)) -> Picture {
    let (mut picture, score) = (Picture::new((width, height + STRIP)), score.to_string());
    let from_edge = |text: &str| STRIP / 2 + font::width(text) * LETTER_ZOOM / 2;
    font::write(&mut picture, (from_edge(heading), STRIP / 2), LETTER_ZOOM, heading, Ink::Leaf);
    font::write(
        &mut picture,
        (width - from_edge(&score), STRIP / 2),
        LETTER_ZOOM,
        &score,
        Ink::Soot,
    );
    picture
}

//! A recording as an animated GIF. Its time is that of a replay at 1x, with the pauses between lives.

mod reel;

use std::ops::Range;

use arcade_art::render::{TILES, font, largest_tile, tiles};
use arcade_art::{Animation, Ink, Picture, Renderer, Scene};
use arcade_replay::{AnyRecording, Playback};

use self::reel::Reel;
use crate::games::{Cabinet, Driver, TICK, with_cabinet};

const TICKS_PER_FRAME: u64 = 2;
const CLIP_TICKS: u64 = 20 * 60;
/// For the board. One too large for it still gets the smallest tiles.
const ROOM: (i32, i32) = (384, 320);
/// Above the board, for the game's name and the score.
const STRIP: i32 = 24;
const LETTER_ZOOM: i32 = 2;

/// `from` and `to` are in seconds. `progress` hears how much is done, from 0 to 1.
pub fn film(
    recording: AnyRecording,
    (from, to): (f64, Option<f64>),
    progress: impl FnMut(f64),
) -> Result<Vec<u8>, String> {
    let tick_at = |seconds: f64| (seconds / TICK.as_secs_f64()).round() as u64;
    let ticks = tick_at(from)..to.map_or(u64::MAX, tick_at);
    with_cabinet!(recording, it => shoot(&mut Playback::new(it).map_err(words)?, ticks, progress))?
}

fn words(error: impl ToString) -> String {
    error.to_string()
}

/// Calls `look` on every tick of a replay from its start, for as long as that returns true.
/// Returns the ticks that were played.
fn watch<G: Cabinet>(
    playback: &mut Playback<G>,
    mut look: impl FnMut(u64, &Playback<G>, &G::Animation) -> bool,
) -> u64 {
    let (mut driver, length) = (Driver::<G>::opening(), playback.recording().result().steps);
    let mut tick = 0;
    playback.seek(0);
    while look(tick, playback, &driver.animation)
        && (playback.position() < length || driver.animation.is_holding())
    {
        driver.tick(playback, &mut Vec::new());
        tick += 1;
    }
    tick
}

/// Its width and height.
fn board_size(scene: &Scene) -> (i32, i32) {
    let tile = largest_tile(scene, ROOM).unwrap_or(0).max(*TILES.start());
    tiles(scene).map_or(ROOM, |(across, down)| (across * tile, down * tile))
}

/// The twenty seconds up to where a playback stands, or its first twenty. It stays there.
pub fn up_to_here<G: Cabinet>(playback: &mut Playback<G>) -> Result<Vec<u8>, String> {
    let here = playback.position();
    let end = watch(playback, |_, playback, _| playback.position() <= here).max(CLIP_TICKS);
    let film = shoot(playback, end - CLIP_TICKS..end, |_| ());
    playback.seek(here);
    film
}

fn shoot<G: Cabinet>(
    playback: &mut Playback<G>,
    ticks: Range<u64>,
    mut progress: impl FnMut(f64),
) -> Result<Vec<u8>, String> {
    // The levels may differ in size.
    let mut size = (ROOM.0, 0);
    let last = watch(playback, |tick, playback, animation| {
        if tick >= ticks.start {
            let (width, height) = board_size(&animation.scene(playback.state()));
            size = (size.0.max(width), size.1.max(height));
        }
        tick < ticks.end
    });
    if ticks.start >= ticks.end {
        return Err("the film must end after it begins".into());
    } else if ticks.start > last {
        return Err(format!(
            "the game is over after {:.1} seconds",
            last as f64 * TICK.as_secs_f64()
        ));
    }
    let heading = G::heading(playback.recording().config(), playback.recording().seed());
    let (mut renderer, mut reel) = (Renderer::default(), Reel::new((size.0, size.1 + STRIP))?);
    let mut outcome = Ok(());
    watch(playback, |tick, playback, animation| {
        let Some(age) = tick.checked_sub(ticks.start) else { return true };
        if age.is_multiple_of(TICKS_PER_FRAME) || tick == last {
            let scene = animation.scene(playback.state());
            let mut picture = strip(heading, playback.state().score(), size);
            picture.place((0, STRIP), &renderer.draw(&scene, board_size(&scene)).centred_in(size));
            outcome = reel.add(picture, age);
            progress(age as f64 / (last - ticks.start).max(1) as f64);
        }
        tick < last && outcome.is_ok()
    });
    outcome.and_then(|()| reel.finish())
}

/// With room for a board below it.
fn strip(heading: &str, score: u64, (width, height): (i32, i32)) -> Picture {
    let (mut picture, score) = (Picture::new(width, height + STRIP), score.to_string());
    let from_edge = |text: &str| STRIP / 2 + font::width(text) * LETTER_ZOOM / 2;
    font::write(&mut picture, (from_edge(heading), STRIP / 2), LETTER_ZOOM, heading, Ink::Gold);
    font::write(
        &mut picture,
        (width - from_edge(&score), STRIP / 2),
        LETTER_ZOOM,
        &score,
        Ink::White,
    );
    picture
}

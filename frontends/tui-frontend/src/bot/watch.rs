//! `--watch`: a thread referees, and the arcade shows each step as it comes.

use std::cell::{Cell, LazyCell};
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender, SyncSender, TryRecvError};
use std::thread;

use anyhow::Result;
use arcade_app::{Broadcast, Cue, Start};
use arcade_referee::Standing;

use super::series::{Finished, Series, any_config};
use super::system;

/// The referee waits once it is so many steps ahead of the screen. That is on no bot's clock.
const LEAD_STEPS: usize = 256;

pub struct Watched {
    pub games: Vec<Result<Finished>>,
    /// The user did not stay to the end, and so no further bot can be started.
    pub was_left: bool,
}

pub fn watch(
    series: &Arc<Series>,
    show: impl FnOnce(Start) -> Result<ExitCode>,
) -> Result<Watched> {
    let ((results, games), played) = (mpsc::channel(), Arc::clone(series));
    // No bot starts before the arcade has the terminal, and its signals.
    let cues = Rc::new(LazyCell::new(move || {
        let (sender, cues) = mpsc::sync_channel(LEAD_STEPS);
        thread::spawn(move || referee(&played, &sender, &results));
        cues
    }));
    let has_ended = Rc::new(Cell::new(false));
    let (source, end) = (Rc::clone(&cues), Rc::clone(&has_ended));
    let next_cue = move || match source.try_recv() {
        Ok(cue) => Some(cue),
        Err(TryRecvError::Empty) => None,
        Err(TryRecvError::Disconnected) => {
            end.set(true);
            Some(Cue::End)
        }
    };
    series.console.hold();
    let shown = show(Start::Broadcast(Broadcast::new(next_cue)));
    if !has_ended.get() {
        system::end_all();
    }
    series.console.release();
    shown.map(|_| Watched { games: games.try_iter().collect(), was_left: !has_ended.get() })
}

fn referee(series: &Series, cues: &SyncSender<Cue>, results: &Sender<Result<Finished>>) {
    let mut names = vec![series.bot.name.as_str()];
    names.extend(series.is_duel().then(|| series.rivals_name()));
    names.swap(0, series.seat);
    let (players, count) = (names.join(" against "), series.seeds.0.len());
    for (number, &seed) in (1..).zip(&series.seeds.0) {
        let (setup, caption) = (series.setup(seed), format!("{players}, game {number} of {count}"));
        let _ = cues.send(Cue::Game { config: any_config(&setup), seed, caption });
        let played = series.play(&setup, seed, |steering| _ = cues.send(Cue::Step(steering)));
        let forfeit = played.as_ref().ok().map(|it| {
            it.game.seats.iter().zip(&names).find_map(|(seat, name)| match &seat.standing {
                Standing::Forfeited(forfeit) => {
                    Some(format!("{name} forfeits: {}", forfeit.reason))
                }
                _ => None,
            })
        });
        let _ = results.send(played);
        if forfeit.is_none_or(|forfeit| cues.send(Cue::Over { forfeit }).is_err()) {
            return;
        }
    }
}

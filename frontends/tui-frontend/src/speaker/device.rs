//! The audio device. It lives on its own thread, so that it never delays a frame.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use arcade_art::sound::{Mixer, Note, Sound};
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

/// After this much quiet the device is stopped, so that a paused game costs nothing.
const IDLE: Duration = Duration::from_millis(400);
const RETRY: Duration = Duration::from_secs(2);
/// A device that has asked for no samples for this long has lost its server.
const DEAD: Duration = Duration::from_secs(2);
const PERIOD_MILLIS: u32 = 20;
/// All but the null backend, which would pass for a device.
const BACKENDS: [Backend; 10] = {
    use Backend::*;
    [Wasapi, DSound, WinMm, CoreAudio, Sndio, Audio4, Oss, PulseAudio, Alsa, Jack]
};

pub struct Speaker {
    sounds: Sender<Sound>,
    muted: Arc<AtomicBool>,
}

impl Speaker {
    /// Returns at once. `report` is told later whenever a device is found or lost.
    pub fn open(report: impl Fn(bool) + Send + 'static) -> Self {
        let ((sounds, queue), muted) = (mpsc::channel(), Arc::<AtomicBool>::default());
        let speaker = Self { sounds, muted: Arc::clone(&muted) };
        thread::spawn(move || Service { queue, muted, report: Box::new(report) }.run(None));
        speaker
    }

    pub fn play(&self, sound: Sound) {
        let _ = self.sounds.send(sound);
    }

    /// Muting also cuts off what is playing.
    pub fn set_muted(&self, muted: bool) {
        self.muted.store(muted, Ordering::Relaxed);
    }
}

/// The other end of a [`Speaker`].
struct Service {
    queue: Receiver<Sound>,
    muted: Arc<AtomicBool>,
    report: Box<dyn Fn(bool) + Send>,
}

impl Service {
    /// Plays until the arcade ends or the device fails.
    fn run(self, first: Option<Sound>) {
        let Ok(context) = ContextBuilder::new().preferred_backends(BACKENDS).build() else {
            return self.try_again();
        };
        let ((to_mixer, tunes), mut mixer) = (mpsc::sync_channel(16), Mixer::default());
        let is_alive = Arc::<AtomicBool>::default();
        let (pulse, muted) = (Arc::clone(&is_alive), Arc::clone(&self.muted));
        let device = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(1)
            .sample_rate(SampleRate::Sr44100)
            .period_size_millis(PERIOD_MILLIS)
            .with_callback(move |_, samples| {
                pulse.store(true, Ordering::Relaxed);
                tunes.try_iter().for_each(|notes| mixer.start(notes));
                if muted.load(Ordering::Relaxed) {
                    mixer = Mixer::default();
                }
                mixer.fill(samples);
            });
        let Ok(mut device) = device else { return self.try_again() };
        (self.report)(true);
        let plays = |sound| {
            device.device_start().is_ok()
                && self.play_until_quiet(sound, &to_mixer, &is_alive)
                && device.device_stop().is_ok()
        };
        if !first.into_iter().chain(&self.queue).all(plays) {
            self.try_again();
            let _ = device.device_stop();
        }
    }

    /// Returns whether the device kept asking for samples.
    fn play_until_quiet(
        &self,
        first: Sound,
        mixer: &SyncSender<&'static [Note]>,
        is_alive: &AtomicBool,
    ) -> bool {
        let (mut next, mut quiet_from, mut alive_at) =
            (Some(first), Instant::now(), Instant::now());
        while let Some(Sound { notes, .. }) = next.filter(|_| alive_at.elapsed() < DEAD) {
            let _ = mixer.try_send(notes);
            let millis = notes.iter().map(|&Note(.., millis)| u64::from(millis)).sum();
            quiet_from = quiet_from.max(Instant::now() + Duration::from_millis(millis));
            let wait = quiet_from.saturating_duration_since(Instant::now()) + IDLE;
            next = self.queue.recv_timeout(wait).ok();
            if is_alive.swap(false, Ordering::Relaxed) {
                alive_at = Instant::now();
            }
        }
        alive_at.elapsed() < DEAD
    }

    /// The sound server may come back, so it is tried again when there is something to play. That
    /// needs a new thread, since closing a device that has lost its server may never return.
    fn try_again(self) {
        (self.report)(false);
        thread::spawn(move || {
            thread::sleep(RETRY);
            self.queue.try_iter().for_each(drop);
            self.queue.recv().map(|sound| self.run(Some(sound)))
        });
    }
}

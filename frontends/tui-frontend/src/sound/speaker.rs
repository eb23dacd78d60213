//! The audio device. It lives on its own thread, so that it never delays a frame.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::synth::Mixer;
use super::{Note, Sound};

/// After this much quiet the device is stopped, so that a paused game costs nothing.
const IDLE: Duration = Duration::from_millis(400);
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
    /// Returns at once. `on_missing` is called later if there is no device, or it fails.
    pub fn open(on_missing: impl FnOnce() + Send + 'static) -> Self {
        let ((sounds, queue), muted) = (mpsc::channel(), Arc::<AtomicBool>::default());
        let speaker = Self { sounds, muted: Arc::clone(&muted) };
        thread::spawn(move || serve(&queue, muted).inspect_err(|_| on_missing()).is_ok());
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

fn serve(queue: &Receiver<Sound>, muted: Arc<AtomicBool>) -> MaResult<()> {
    let context = ContextBuilder::new().preferred_backends(BACKENDS).build()?;
    let ((to_mixer, tunes), mut mixer) = (mpsc::sync_channel(16), Mixer::default());
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .period_size_millis(PERIOD_MILLIS)
        .with_callback(move |_, samples| {
            tunes.try_iter().for_each(|notes| mixer.start(notes));
            if muted.load(Ordering::Relaxed) {
                mixer = Mixer::default();
            }
            mixer.fill(samples);
        })?;
    while let Ok(first) = queue.recv() {
        device.device_start()?;
        let (mut next, mut quiet_from) = (Some(first), Instant::now());
        while let Some(notes) = next.map(|sound| sound.notes) {
            let _ = to_mixer.try_send(notes);
            let millis = notes.iter().map(|&Note(.., millis)| u64::from(millis)).sum();
            quiet_from = quiet_from.max(Instant::now() + Duration::from_millis(millis));
            next = queue
                .recv_timeout(quiet_from.saturating_duration_since(Instant::now()) + IDLE)
                .ok();
        }
        device.device_stop()?;
    }
    Ok(())
}

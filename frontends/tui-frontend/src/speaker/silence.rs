//! A build without the audio library behaves like a machine without a device.

use arcade_art::sound::Sound;

pub struct Speaker;

impl Speaker {
    pub fn open(report: impl Fn(bool)) -> Self {
        report(false);
        Self
    }

    pub fn play(&self, _: Sound) {}

    pub fn set_muted(&self, _: bool) {}
}

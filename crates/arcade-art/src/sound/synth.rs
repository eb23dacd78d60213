//! A few plain timbres, with pitch slides.

use super::notes::{Note, Wave};

pub const SAMPLE_RATE: f32 = 44_100.0;
/// No wave goes past 1, so all the voices together stay below it.
const VOLUME: f32 = 0.99 / VOICES as f32;
/// Notes fade in and out this long, or they would click.
const FADE_SECONDS: f32 = 0.004;
const VOICES: usize = 5;

/// One tune being played.
struct Voice {
    notes: &'static [Note],
    sample: u32,
    phase: f32,
    noise: u16,
}

impl Voice {
    fn new(notes: &'static [Note]) -> Self {
        Self { notes, sample: 0, phase: 0.0, noise: 0x5a5a }
    }

    fn next_sample(&mut self) -> f32 {
        let Some(&Note(wave, from, to, millis)) = self.notes.first() else { return 0.0 };
        let (seconds, length) = (self.sample as f32 / SAMPLE_RATE, f32::from(millis) / 1000.0);
        let progress = seconds / length;
        let pitch = f32::from(from) + (f32::from(to) - f32::from(from)) * progress;
        self.phase += 440.0 * ((pitch - 69.0) / 12.0).exp2() / SAMPLE_RATE;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            // A 15-bit shift register, clocked at the note's pitch.
            self.noise = self.noise >> 1 | ((self.noise ^ self.noise >> 1) & 1) << 14;
        }
        // A parabola for each half is near enough to a sine, and far cheaper.
        let overtone = |nth: f32| {
            let from_middle = 2.0 * (self.phase * nth).fract() - 1.0;
            4.0 * from_middle * (1.0 - from_middle.abs())
        };
        let left = (1.0 - progress).max(0.0);
        let level = match wave {
            Wave::Square => overtone(1.0).signum() * (0.36 + 0.24 * left),
            Wave::Bell => left * (0.75 * overtone(1.0) + 0.25 * left.powi(3) * overtone(4.0)),
            Wave::Wood => left.powi(3) * (0.6 * overtone(1.0) + 0.4 * overtone(3.0)),
            Wave::Whistle => overtone(1.0) * (8.0 * progress * left).min(0.8),
            Wave::Noise => (f32::from(self.noise & 1) - 0.5) * left,
            Wave::Rest => 0.0,
        };
        self.sample += 1;
        if progress >= 1.0 {
            (self.notes, self.sample) = (&self.notes[1..], 0);
        }
        let fade = (seconds.min(length - seconds) / FADE_SECONDS).clamp(0.0, 1.0);
        level * fade * VOLUME
    }
}

/// A whole tune, for a speaker that does its own mixing.
pub fn samples(notes: &'static [Note]) -> Vec<f32> {
    let mut voice = Voice::new(notes);
    std::iter::from_fn(|| (!voice.notes.is_empty()).then(|| voice.next_sample())).collect()
}

/// Plays a few tunes at once, without allocating.
#[derive(Default)]
pub struct Mixer {
    voices: [Option<Voice>; VOICES],
}

impl Mixer {
    /// If all voices are busy, the first gives way: the newest sound matters most.
    pub fn start(&mut self, notes: &'static [Note]) {
        let slot = self.voices.iter().position(Option::is_none).unwrap_or(0);
        self.voices[slot] = Some(Voice::new(notes));
    }

    pub fn fill(&mut self, samples: &mut [f32]) {
        samples.fill(0.0);
        for slot in &mut self.voices {
            let Some(voice) = slot else { continue };
            samples.iter_mut().for_each(|sample| *sample += voice.next_sample());
            slot.take_if(|voice| voice.notes.is_empty());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_has_its_pitch_and_length() {
        let (mut mixer, mut samples) = (Mixer::default(), vec![0.0; SAMPLE_RATE as usize]);
        mixer.start(&[Note(Wave::Square, 69, 69, 500)]);
        mixer.fill(&mut samples);
        let cycles = samples.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] < 0.0).count();
        assert_eq!(cycles, 220);
        assert!(samples[samples.len() / 2 + 1..].iter().all(|&sample| sample == 0.0));
    }

    #[test]
    fn a_new_tune_plays_when_all_voices_are_busy() {
        let (mut mixer, mut samples) = (Mixer::default(), vec![0.0; 441]);
        (0..VOICES).for_each(|_| mixer.start(&[Note(Wave::Rest, 0, 0, 100)]));
        mixer.start(&[Note(Wave::Square, 69, 69, 100)]);
        mixer.fill(&mut samples);
        assert!(samples.iter().any(|&sample| sample != 0.0));
    }

    #[test]
    fn all_voices_at_once_do_not_clip() {
        for wave in [Wave::Square, Wave::Bell, Wave::Wood, Wave::Whistle, Wave::Noise] {
            let (mut mixer, mut samples) = (Mixer::default(), vec![0.0; 4410]);
            let notes = vec![Note(wave, 60, 60, 100)].leak();
            (0..2 * VOICES).for_each(|_| mixer.start(notes));
            mixer.fill(&mut samples);
            assert!(samples.iter().all(|sample| sample.abs() < 1.0), "{wave:?}");
            assert!(samples.iter().any(|sample| sample.abs() > 0.4), "{wave:?}");
        }
    }
}

use std::borrow::Cow;

use arcade_art::{Ink, Picture};
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use crate::games::TICK;

/// The last frame stays for this many hundredths of a second more, before the film loops.
const LAST_WAIT: u16 = 100;
const UNCHANGED: u8 = Ink::ALL.len() as u8;

/// A GIF in the making. Each frame holds only what has changed.
pub struct Reel {
    encoder: Encoder<Vec<u8>>,
    shown: Option<Picture>,
    /// With the tick at which it began. How long it lasts is known only at the next change.
    waiting: Option<(Frame<'static>, u64)>,
    last_tick: u64,
}

impl Reel {
    pub fn new((width, height): (i32, i32)) -> Result<Self, String> {
        let palette: Vec<u8> =
            Ink::ALL.iter().map(|ink| ink.rgb()).chain([[0; 3]]).flatten().collect();
        let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &palette)
            .map_err(|error| error.to_string())?;
        encoder.set_repeat(Repeat::Infinite).map_err(|error| error.to_string())?;
        Ok(Self { encoder, shown: None, waiting: None, last_tick: 0 })
    }

    pub fn add(&mut self, picture: Picture, tick: u64) -> Result<(), String> {
        self.last_tick = tick;
        let old_row = |y| self.shown.as_ref().map(|old| old.row(y));
        let mut rows = (0..picture.height).filter(|&y| old_row(y) != Some(picture.row(y)));
        let Some(top) = rows.next() else { return Ok(()) };
        let (bottom, mut pixels) = (rows.next_back().unwrap_or(top), Vec::new());
        for y in top..=bottom {
            let new = picture.row(y).iter();
            match old_row(y) {
                Some(old) => pixels.extend(
                    new.zip(old).map(|(new, old)| if new == old { UNCHANGED } else { *new as u8 }),
                ),
                None => pixels.extend(new.map(|&ink| ink as u8)),
            }
        }
        let frame = Frame {
            top: top as u16,
            width: picture.width as u16,
            height: (bottom - top + 1) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: Cow::Owned(pixels),
            ..Frame::default()
        };
        self.write_waiting(0)?;
        (self.shown, self.waiting) = (Some(picture), Some((frame, tick)));
        Ok(())
    }

    fn write_waiting(&mut self, extra: u16) -> Result<(), String> {
        let Some((frame, since)) = self.waiting.take() else { return Ok(()) };
        let hundredths = |tick: u64| (tick as f64 * TICK.as_secs_f64() * 100.0).round();
        let delay = ((hundredths(self.last_tick) - hundredths(since)) as u16).saturating_add(extra);
        // Browsers take a shorter one for a tenth of a second.
        self.encoder
            .write_frame(&Frame { delay: delay.max(2), ..frame })
            .map_err(|error| error.to_string())
    }

    pub fn finish(mut self) -> Result<Vec<u8>, String> {
        self.write_waiting(LAST_WAIT)?;
        self.encoder.into_inner().map_err(|error| error.to_string())
    }
}

//! A square wave on D9. Timer 1 toggles the pin by itself, so a tone costs no time.

use avr_device::atmega328p::{PORTB, TC1};

use super::CPU_HERTZ;

const TIMER_HERTZ: u32 = CPU_HERTZ / 8;

/// Half a wave, in counts of the timer.
#[derive(Clone, Copy)]
pub struct Pitch(u16);

impl Pitch {
    pub const fn from_hertz(hertz: u32) -> Self {
        Self((TIMER_HERTZ / 2 / hertz) as u16)
    }
}

pub struct Buzzer(TC1);

impl Buzzer {
    pub fn new(timer: TC1, port: &PORTB) -> Self {
        port.ddrb().modify(|_, w| w.pb1().set_bit());
        Self(timer)
    }

    pub fn sound(&mut self, Pitch(half_wave): Pitch) {
        self.hush();
        self.0.tcnt1().write(|w| w.set(0));
        self.0.ocr1a().write(|w| w.set(half_wave - 1));
        self.0.tccr1a().write(|w| w.com1a().match_toggle());
        // Mode 4: count up to OCR1A, and start again.
        self.0.tccr1b().write(|w| w.wgm1().set(0b01).cs1().prescale_8());
    }

    /// Leaves the pin low, so that no current flows.
    pub fn hush(&mut self) {
        self.0.tccr1b().reset();
        self.0.tccr1a().reset();
    }
}

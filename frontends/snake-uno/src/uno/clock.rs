//! Milliseconds from timer 0, which runs free.

use avr_device::atmega328p::TC0;

use super::CPU_HERTZ;

const MICROS_PER_COUNT: u16 = (1024 * 1_000_000 / CPU_HERTZ) as u16;

pub struct Clock {
    timer: TC0,
    count: u8,
    micros: u16,
    millis: u16,
}

impl Clock {
    pub fn new(timer: TC0) -> Self {
        timer.tccr0b().write(|w| w.cs0().prescale_1024());
        Self { timer, count: 0, micros: 0, millis: 0 }
    }

    /// The timer goes round in 16 ms. Time is lost if this is called less often.
    pub fn update(&mut self) {
        let count = self.timer.tcnt0().read().bits();
        self.micros += u16::from(count.wrapping_sub(self.count)) * MICROS_PER_COUNT;
        self.count = count;
        self.millis = self.millis.wrapping_add(self.micros / 1000);
        self.micros %= 1000;
    }

    pub fn millis(&self) -> u16 {
        self.millis
    }
}

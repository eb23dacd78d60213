//! The ATmega328P's registers, one part a file.

pub mod analog;
pub mod buzzer;
pub mod clock;
pub mod eeprom;
pub mod matrix;
pub mod serial;

const CPU_HERTZ: u32 = 16_000_000;

//! The one byte that outlasts a power-off: the first of the EEPROM.

use avr_device::atmega328p::EEPROM;

pub struct Eeprom(EEPROM);

impl Eeprom {
    pub fn new(eeprom: EEPROM) -> Self {
        eeprom.eear().write(|w| w.set(0));
        Self(eeprom)
    }

    /// Adds one to the byte, and returns what it then holds.
    pub fn count_power_up(&mut self) -> u8 {
        let count = self.read().wrapping_add(1);
        self.0.eedr().write(|w| w.set(count));
        // The chip takes the second write only within four cycles of the first.
        self.0.eecr().write(|w| w.eempe().set_bit());
        self.0.eecr().write(|w| w.eempe().set_bit().eepe().set_bit());
        self.read()
    }

    fn read(&mut self) -> u8 {
        while self.0.eecr().read().eepe().bit_is_set() {}
        self.0.eecr().write(|w| w.eere().set_bit());
        self.0.eedr().read().bits()
    }
}

//! The USB serial port, for sending: 8 bits, no parity, one stop bit.

use avr_device::atmega328p::USART0;

use super::CPU_HERTZ;

const BAUD: u32 = 9600;

pub struct Serial(USART0);

impl Serial {
    pub fn new(usart: USART0) -> Self {
        // The bootloader leaves the port at double speed.
        usart.ucsr0a().write(|w| w.u2x0().clear_bit());
        usart.ubrr0().write(|w| w.set((CPU_HERTZ / 16 / BAUD - 1) as u16));
        usart.ucsr0c().write(|w| w.ucsz0().chr8());
        usart.ucsr0b().write(|w| w.txen0().set_bit());
        Self(usart)
    }

    /// Returns whether the port had room for it.
    pub fn try_send(&mut self, byte: u8) -> bool {
        let has_room = self.0.ucsr0a().read().udre0().bit_is_set();
        if has_room {
            self.0.udr0().write(|w| w.set(byte));
        }
        has_room
    }
}

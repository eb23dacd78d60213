//! A MAX7219 on the SPI pins: DIN on D11, CLK on D13 and CS on D10.

use avr_device::atmega328p::{PORTB, SPI};

// The MAX7219's registers.
const FIRST_ROW: u8 = 0x01;
const DECODE_MODE: u8 = 0x09;
const INTENSITY: u8 = 0x0a;
const SCAN_LIMIT: u8 = 0x0b;
const POWER: u8 = 0x0c;
const DISPLAY_TEST: u8 = 0x0f;

pub struct Matrix {
    spi: SPI,
    port: PORTB,
}

impl Matrix {
    /// Starts dark.
    pub fn new(spi: SPI, port: PORTB, brightness: u8) -> Self {
        port.portb().modify(|_, w| w.pb2().set_bit());
        port.ddrb().modify(|_, w| w.pb2().set_bit().pb3().set_bit().pb5().set_bit());
        // 1 MHz, a tenth of what the chip takes, for the sake of long jumper wires.
        spi.spcr().write(|w| w.spe().set_bit().mstr().set_bit().spr().fosc_16_8());
        let mut matrix = Self { spi, port };
        matrix.set(DISPLAY_TEST, 0);
        matrix.set(DECODE_MODE, 0);
        matrix.set(SCAN_LIMIT, 7);
        matrix.set(INTENSITY, brightness);
        matrix.show([0; 8]);
        matrix.set(POWER, 1);
        matrix
    }

    pub fn show(&mut self, rows: [u8; 8]) {
        for (register, row) in (FIRST_ROW..).zip(rows) {
            self.set(register, row);
        }
    }

    fn set(&mut self, register: u8, value: u8) {
        self.port.portb().modify(|_, w| w.pb2().clear_bit());
        for byte in [register, value] {
            self.spi.spdr().write(|w| w.set(byte));
            while self.spi.spsr().read().spif().bit_is_clear() {}
        }
        self.port.portb().modify(|_, w| w.pb2().set_bit());
    }
}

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
    brightness: u8,
}

impl Matrix {
    /// Starts dark.
    pub fn new(spi: SPI, port: PORTB, brightness: u8) -> Self {
        port.portb().modify(|_, w| w.pb2().set_bit());
        port.ddrb().modify(|_, w| w.pb2().set_bit().pb3().set_bit().pb5().set_bit());
        // 1 MHz, a tenth of what the chip takes, for the sake of long jumper wires.
        spi.spcr().write(|w| w.spe().set_bit().mstr().set_bit().spr().fosc_16_8());
        let mut matrix = Self { spi, port, brightness };
        matrix.show([0; 8]);
        matrix
    }

    /// Sets every register, since a glitch on the wires can change any and none can be read back.
    pub fn show(&mut self, rows: [u8; 8]) {
        self.set(DISPLAY_TEST, 0);
        self.set(DECODE_MODE, 0);
        self.set(SCAN_LIMIT, 7);
        self.set(INTENSITY, self.brightness);
        for (register, row) in (FIRST_ROW..).zip(rows) {
            self.set(register, row);
        }
        // Last, so that the rubbish of a chip that has just got power is never lit.
        self.set(POWER, 1);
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

//! All the parts as one device. Nothing runs on interrupts, so whoever waits must keep calling
//! [`Console::poll`].

use avr_device::atmega328p::Peripherals;
use snake_core::Input;

use crate::controls::{Knob, Stick};
use crate::settings::SETTINGS;
use crate::tunes::Tune;
use crate::uno::analog::{Analog, Pin};
use crate::uno::buzzer::Buzzer;
use crate::uno::clock::Clock;
use crate::uno::eeprom::Eeprom;
use crate::uno::matrix::Matrix;
use crate::uno::serial::Serial;

pub struct Console {
    pub stick: Stick,
    pub knob: Knob,
    analog: Analog,
    buzzer: Buzzer,
    clock: Clock,
    eeprom: Eeprom,
    matrix: Matrix,
    serial: Serial,
    /// The note that sounds, and those to come.
    tune: Tune,
    note_began: u16,
    picture: [u8; 8],
}

impl Console {
    pub fn new() -> Self {
        let chip = Peripherals::take().expect("there is one console");
        let mut analog = Analog::new(chip.ADC);
        Self {
            stick: Stick::default(),
            knob: Knob::at(analog.read(Pin::Knob)),
            analog,
            buzzer: Buzzer::new(chip.TC1, &chip.PORTB),
            clock: Clock::new(chip.TC0),
            eeprom: Eeprom::new(chip.EEPROM),
            matrix: Matrix::new(chip.SPI, chip.PORTB, SETTINGS.brightness),
            serial: Serial::new(chip.USART0),
            tune: &[],
            note_began: 0,
            picture: [0; 8],
        }
    }

    /// The top byte counts power-ups, so the seed differs even where the noise below it does not.
    pub fn first_seed(&mut self) -> u32 {
        let noise = (0..32).fold(0_u32, |noise, _| {
            noise.wrapping_mul(31).wrapping_add(self.analog.read(Pin::Unconnected).into())
        });
        u32::from(self.eeprom.count_power_up()) << 24 | noise & 0x00ff_ffff
    }

    /// Reads the clock and the controls, and plays on. It takes under a millisecond.
    pub fn poll(&mut self) {
        self.clock.update();
        let (x, y) =
            SETTINGS.stick.axes_of(self.analog.read(Pin::StickX), self.analog.read(Pin::StickY));
        let knob = self.analog.read(Pin::Knob);
        self.stick.see(Input::from_analog(x, y, knob).direction, self.now());
        self.knob.see(knob);
        if let [note, rest @ ..] = self.tune
            && self.millis_since(self.note_began) >= note.millis.into()
        {
            self.start_tune(rest);
        }
    }

    /// In milliseconds, as of the latest poll. It goes round in about a minute.
    pub fn now(&self) -> u16 {
        self.clock.millis()
    }

    pub fn millis_since(&self, moment: u16) -> u16 {
        self.now().wrapping_sub(moment)
    }

    /// Row 0 is the top, and bit 7 the left.
    pub fn show(&mut self, picture: [u8; 8]) {
        if picture != self.picture {
            self.picture = picture;
            self.matrix.show(SETTINGS.matrix.rows_for(picture));
        }
    }

    pub fn start_tune(&mut self, tune: Tune) {
        (self.tune, self.note_began) = (tune, self.now());
        match tune.first() {
            Some(note) => self.buzzer.sound(note.pitch),
            None => self.buzzer.hush(),
        }
    }

    pub fn print(&mut self, text: impl Iterator<Item = u8>) {
        for byte in text {
            while !self.serial.try_send(byte) {
                self.poll();
            }
        }
    }
}

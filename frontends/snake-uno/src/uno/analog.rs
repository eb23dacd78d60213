//! The analog inputs.

use avr_device::atmega328p::ADC;

/// The reading at 5 V.
pub const FULL_SCALE: u16 = 1023;

#[derive(Clone, Copy)]
pub enum Pin {
    StickX,
    StickY,
    Knob,
    /// It picks up noise.
    Unconnected,
}

pub struct Analog(ADC);

impl Analog {
    pub fn new(adc: ADC) -> Self {
        adc.adcsra().write(|w| w.aden().set_bit().adps().prescaler_128());
        Self(adc)
    }

    /// Takes about 0.1 ms.
    pub fn read(&mut self, pin: Pin) -> u16 {
        self.0.admux().write(|w| {
            let channel = w.refs().avcc().mux();
            match pin {
                Pin::StickX => channel.adc0(),
                Pin::StickY => channel.adc1(),
                Pin::Knob => channel.adc2(),
                Pin::Unconnected => channel.adc3(),
            }
        });
        self.0.adcsra().modify(|_, w| w.adsc().set_bit());
        while self.0.adcsra().read().adsc().bit_is_set() {}
        self.0.adc().read().bits()
    }
}

//! An UNO with its parts wired as the manual says, and a log of all that they show and sound.

use std::fs;

use avr_simulator::{AvrSimulator, AvrState};
use snake_core::{Direction, Speed};

use crate::image::{Image, Settings, scratch};
use crate::max7219::Max7219;

const CYCLES_PER_MILLI: f64 = 16_000.0;
/// What simavr's converter reads as 1023.
const FULL_SCALE_MILLIVOLTS: u32 = 3300;
/// Looking at the pins costs more than an instruction. This is less than one byte takes on SPI.
const INSTRUCTIONS_BETWEEN_LOOKS: u32 = 32;

/// Milliseconds since power-up.
pub type Moment = f64;
/// As the player sees it: row 0 is the top, and bit 7 the left.
pub type Picture = [u8; 8];

#[derive(Debug)]
pub struct Tone {
    pub start: Moment,
    pub end: Moment,
    pub hertz: f64,
}

pub struct Bench {
    pub settings: Settings,
    pub matrix: Max7219,
    pub frames: Vec<(Moment, Picture)>,
    pub serial: Vec<(Moment, u8)>,
    chip: AvrSimulator,
    cycles: u64,
    is_selected: bool,
    pub is_buzzer_high: bool,
    buzzer_rises: Vec<Moment>,
}

impl Bench {
    /// Powers up with the stick centred and the knob at full speed.
    pub fn new(image: &Image) -> Self {
        let mut bench = Self {
            settings: image.settings,
            matrix: Max7219::new(),
            frames: Vec::new(),
            serial: Vec::new(),
            chip: AvrSimulator::new("atmega328p", 16_000_000, &image.hex),
            cycles: 0,
            is_selected: false,
            is_buzzer_high: false,
            buzzer_rises: Vec::new(),
        };
        bench.turn_knob(Speed::MAX);
        bench.push(None);
        bench
    }

    /// Powers up with this first byte in the EEPROM.
    pub fn with_eeprom(image: &Image, byte: u8) -> Self {
        // In Intel HEX, the EEPROM lies at 0x810000.
        let records = format!(":02000004008179\n:01000000{byte:02X}{:02X}\n:00000001FF", !byte);
        let hex = scratch(&format!("eeprom-{byte}.hex"));
        let text = fs::read_to_string(&image.hex).unwrap().replace(":00000001FF", &records);
        fs::write(&hex, text).unwrap();
        Self::new(&Image { hex, elf: image.elf.clone(), ..*image })
    }

    pub fn set_analog(&mut self, pin: u8, reading: u16) {
        let millivolts = (u32::from(reading) * FULL_SCALE_MILLIVOLTS).div_ceil(1023);
        self.chip.set_analog_pin(pin, millivolts);
    }

    pub fn push(&mut self, direction: Option<Direction>) {
        let (dx, dy) = direction.map_or((0, 0), Direction::delta);
        let reading = |way: i32| (512 + 500 * way) as u16;
        let (first, second) = self.settings.stick.on_the_part((reading(dx), reading(dy)), 1023);
        self.set_analog(0, first);
        self.set_analog(1, second);
    }

    /// Pushes the stick for so many milliseconds, and lets go.
    pub fn flick(&mut self, direction: Direction, millis: f64) {
        self.push(Some(direction));
        self.wait(millis);
        self.push(None);
    }

    /// Turns it to the middle of that speed.
    pub fn turn_knob(&mut self, speed: Speed) {
        self.set_analog(2, (2 * u16::from(speed.get()) - 1) * 1024 / 18);
    }

    pub fn now(&self) -> Moment {
        self.cycles as f64 / CYCLES_PER_MILLI
    }

    pub fn wait(&mut self, millis: f64) {
        self.wait_until(self.now() + millis);
    }

    pub fn wait_until(&mut self, moment: Moment) {
        while self.now() < moment {
            for _ in 0..if self.is_selected { 1 } else { INSTRUCTIONS_BETWEEN_LOOKS } {
                let outcome = self.chip.step();
                assert_eq!(outcome.state, AvrState::Running);
                self.cycles += outcome.tt.as_cycles();
            }
            self.watch_matrix();
            self.watch_buzzer();
            let now = self.now();
            self.serial.extend(self.chip.read_uart('0').map(|byte| (now, byte)));
        }
    }

    fn watch_matrix(&mut self) {
        self.is_selected = self.is_driven(2) && !self.chip.get_digital_pin('B', 2);
        if let Some(byte) = self.chip.read_spi(0) {
            assert!(self.is_selected && self.is_driven(3) && self.is_driven(5));
            self.matrix.receive(byte);
        }
        if !self.is_selected
            && let Some(rows) = self.matrix.latch()
        {
            let is_lit = |x, y| {
                let (column, row) = self.settings.matrix.on_the_part((x, y), 7);
                rows[usize::from(row)] >> (7 - column) & 1
            };
            let row = |y: usize| (0..8).map(|x| is_lit(x, y as u16) << (7 - x)).sum();
            self.frames.push((self.now(), std::array::from_fn(row)));
        }
    }

    fn watch_buzzer(&mut self) {
        let is_high = self.chip.get_digital_pin('B', 1) && self.is_driven(1);
        if is_high && !self.is_buzzer_high {
            self.buzzer_rises.push(self.now());
        }
        self.is_buzzer_high = is_high;
    }

    fn is_driven(&mut self, pin: u8) -> bool {
        self.chip.get_digital_pin_mode('B', pin).is_output()
    }

    pub fn picture_at(&self, moment: Moment) -> Picture {
        self.frames.iter().rfind(|frame| frame.0 <= moment).unwrap().1
    }

    pub fn frames_between(&self, start: Moment, end: Moment) -> Vec<(Moment, Picture)> {
        self.frames.iter().copied().filter(|frame| (start..end).contains(&frame.0)).collect()
    }

    /// Each run of waves that are equally long.
    pub fn tones(&self) -> Vec<Tone> {
        let waves: Vec<_> = self.buzzer_rises.windows(2).map(|at| (at[0], at[1] - at[0])).collect();
        let runs = waves.chunk_by(|a, b| (a.1 - b.1).abs() < 0.02).filter(|run| run.len() > 10);
        let tone = |run: &[(Moment, f64)]| {
            let (start, end) = (run[0].0, run[run.len() - 1].0);
            Tone { start, end, hertz: 1000.0 * (run.len() - 1) as f64 / (end - start) }
        };
        runs.map(tone).collect()
    }
}

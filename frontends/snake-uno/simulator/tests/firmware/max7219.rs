//! The matrix's driver chip, as its data sheet describes it.

const LAST_ROW: usize = 8;
const DECODE_MODE: usize = 9;
const INTENSITY: usize = 10;
const SCAN_LIMIT: usize = 11;
const POWER: usize = 12;
const DISPLAY_TEST: usize = 15;
pub const CONTROL_REGISTERS: [usize; 5] = [DECODE_MODE, INTENSITY, SCAN_LIMIT, POWER, DISPLAY_TEST];

pub struct Max7219 {
    registers: [u8; 16],
    received: Vec<u8>,
}

impl Max7219 {
    /// Off, with rubbish in every other register.
    pub fn new() -> Self {
        let mut registers = [0xa5; 16];
        registers[POWER] = 0;
        Self { registers, received: Vec::new() }
    }

    pub fn receive(&mut self, byte: u8) {
        self.received.push(byte);
    }

    /// CS has risen. Returns the rows if that has finished a picture that can be seen.
    pub fn latch(&mut self) -> Option<[u8; 8]> {
        let (register, value) = match std::mem::take(&mut self.received)[..] {
            [] => return None,
            [register, value] => (usize::from(register), value),
            ref bytes => panic!("a command is two bytes, not {bytes:?}"),
        };
        let was_off = self.registers[POWER] == 0;
        self.registers[register] = value;
        if self.registers[POWER] == 0 || !(was_off || register == LAST_ROW) {
            return None;
        }
        let modes = [DECODE_MODE, SCAN_LIMIT, DISPLAY_TEST].map(|mode| self.registers[mode]);
        assert_eq!(modes, [0, 7, 0], "it is on, and not set up for a matrix");
        Some(self.registers[1..=LAST_ROW].try_into().unwrap())
    }

    /// Noise on the wires has written to a register.
    pub fn glitch(&mut self, register: usize, value: u8) {
        self.registers[register] = value;
    }

    pub fn control_registers(&self) -> [u8; 5] {
        CONTROL_REGISTERS.map(|register| self.registers[register])
    }

    pub fn brightness(&self) -> u8 {
        self.registers[INTENSITY]
    }
}

//! A recording's inputs in a code. Each word becomes one number, in a Rice code.
//!
//! People's timing has no pattern for deflate to find. A Rice code needs no table, and its length has
//! a bound that follows from the count of words and steps alone.

use std::io;

use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};
use serde::{Deserialize, Serialize};

use crate::inputs::{Inputs, Presses};
use crate::{CodeError, MAX_STEPS, Recordable};

/// Enough for the longest gap with every kind of control.
const MOST_LOW_BITS: u32 = 30;

#[derive(Serialize, Deserialize)]
pub(super) struct Words {
    /// A bit for each [`Presses::number`] that the game has. A word holds its rank among those.
    pub used: u128,
    pub count: u32,
    /// How many of a number's bits are written plainly. The rest of it is in unary.
    pub low_bits: u32,
    pub bits: Vec<u8>,
}

impl Words {
    pub fn of(inputs: &Inputs) -> Self {
        let used = inputs.gaps().fold(0_u128, |used, (_, controls)| used | 1 << controls.number());
        let number = |(gap, controls): (u32, Presses)| {
            let rank = (used & ((1 << controls.number()) - 1)).count_ones();
            (gap - 1) * used.count_ones() + rank
        };
        let numbers: Vec<u32> = inputs.gaps().map(number).collect();
        let size = |&low_bits: &u32| -> u64 {
            numbers.iter().map(|number| u64::from((number >> low_bits) + 1 + low_bits)).sum()
        };
        let low_bits = (0..=MOST_LOW_BITS).min_by_key(size).unwrap_or(0);
        let bits = write(&numbers, low_bits).expect("writing to memory cannot fail");
        Self { used, count: numbers.len() as u32, low_bits, bits }
    }

    pub fn inputs<G: Recordable>(&self) -> Result<Inputs, CodeError> {
        // Checked before any is kept, so that refusing a huge list takes no memory.
        self.read::<G>(|_, _| {})?;
        let mut inputs = Inputs::with_capacity(self.count as usize);
        self.read::<G>(|step, controls| inputs.push(step, controls))?;
        Ok(inputs)
    }

    fn read<G: Recordable>(&self, mut keep: impl FnMut(u64, Presses)) -> Result<(), CodeError> {
        let used = self.used_controls::<G>().ok_or(CodeError::Invalid)?;
        if self.low_bits > MOST_LOW_BITS || (used.is_empty() && self.count > 0) {
            return Err(CodeError::Invalid);
        }
        let (mut reader, kinds) = (BitReader::endian(&self.bits[..], BigEndian), used.len() as u64);
        let mut step = 0;
        for _ in 0..self.count {
            let number = read_number(&mut reader, self.low_bits).map_err(|_| CodeError::Invalid)?;
            step += number / kinds + 1;
            if step > MAX_STEPS {
                return Err(CodeError::TooLong);
            }
            keep(step, used[(number % kinds) as usize]);
        }
        Ok(())
    }

    /// `None` if the game lacks one of them.
    fn used_controls<G: Recordable>(&self) -> Option<Vec<Presses>> {
        let numbers = (0..u128::BITS as u8).filter(|number| self.used >> number & 1 == 1);
        numbers.map(|it| Presses::from_number(it).filter(|&it| G::input(it).is_some())).collect()
    }
}

fn write(numbers: &[u32], low_bits: u32) -> io::Result<Vec<u8>> {
    let mut writer = BitWriter::endian(Vec::new(), BigEndian);
    for number in numbers {
        writer.write_unary::<0>(number >> low_bits)?;
        writer.write_var(low_bits, number & ((1 << low_bits) - 1))?;
    }
    writer.byte_align()?;
    Ok(writer.into_writer())
}

fn read_number(reader: &mut impl BitRead, low_bits: u32) -> io::Result<u64> {
    let high = u64::from(reader.read_unary::<0>()?);
    Ok(high << low_bits | reader.read_var::<u64>(low_bits)?)
}

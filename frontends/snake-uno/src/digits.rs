//! Numbers as decimal digits, and as pictures.

pub const GLYPH_WIDTH: u8 = 4;

/// Each digit as seven rows from the top.
pub static GLYPHS: [[u8; 7]; 10] = [
    [0b0110, 0b1001, 0b1001, 0b1001, 0b1001, 0b1001, 0b0110],
    [0b0010, 0b0110, 0b0010, 0b0010, 0b0010, 0b0010, 0b0111],
    [0b0110, 0b1001, 0b0001, 0b0010, 0b0100, 0b1000, 0b1111],
    [0b1110, 0b0001, 0b0001, 0b0110, 0b0001, 0b0001, 0b1110],
    [0b1001, 0b1001, 0b1001, 0b1111, 0b0001, 0b0001, 0b0001],
    [0b1111, 0b1000, 0b1110, 0b0001, 0b0001, 0b1001, 0b0110],
    [0b0110, 0b1000, 0b1000, 0b1110, 0b1001, 0b1001, 0b0110],
    [0b1111, 0b0001, 0b0001, 0b0010, 0b0100, 0b0100, 0b0100],
    [0b0110, 0b1001, 0b1001, 0b0110, 0b1001, 0b1001, 0b0110],
    [0b0110, 0b1001, 0b1001, 0b0111, 0b0001, 0b0001, 0b0110],
];

/// From the highest. It is long division by bytes, as dividing a `u64` takes 3 KB of flash.
pub fn of(number: u64) -> impl Iterator<Item = u8> {
    let mut bytes = number.to_be_bytes();
    let mut digits = [0; u64::MAX.ilog10() as usize + 1];
    for digit in digits.iter_mut().rev() {
        for byte in &mut bytes {
            let dividend = u16::from_be_bytes([*digit, *byte]);
            (*byte, *digit) = ((dividend / 10) as u8, (dividend % 10) as u8);
        }
    }
    let zeros = digits[..digits.len() - 1].iter().take_while(|&&digit| digit == 0).count();
    digits.into_iter().skip(zeros)
}

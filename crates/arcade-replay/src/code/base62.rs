//! Bytes and numbers as ASCII digits and letters. Chat and Markdown have a use for every other
//! character, so base 64 would not get through.

const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
pub(super) const BASE: u64 = 62;
/// One long number would take quadratic time. Blocks of this size waste next to nothing.
const BLOCK_BYTES: usize = 32;
const BLOCK_DIGITS: usize = 43;

fn digits_for(bytes: usize) -> usize {
    (bytes * BLOCK_DIGITS).div_ceil(BLOCK_BYTES)
}

pub(super) fn encode(bytes: &[u8]) -> String {
    let block = |block: &[u8]| padded(&base_x::encode(DIGITS, block), digits_for(block.len()));
    bytes.chunks(BLOCK_BYTES).map(block).collect()
}

/// `None` for a text that [`encode`] does not write.
pub(super) fn decode(text: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::with_capacity(text.len());
    for block in text.as_bytes().chunks(BLOCK_DIGITS) {
        let size = block.len() * BLOCK_BYTES / BLOCK_DIGITS;
        let digits = str::from_utf8(block).ok().filter(|_| digits_for(size) == block.len())?;
        let number = base_x::decode(DIGITS, digits.trim_start_matches('0')).ok()?;
        bytes.extend(std::iter::repeat_n(0, size.checked_sub(number.len())?).chain(number));
    }
    Some(bytes)
}

/// A number in `width` digits, or in more if it needs them.
pub(super) fn number(number: u64, width: usize) -> String {
    padded(&base_x::encode(DIGITS, &number.to_be_bytes()), width)
}

/// The number that up to ten ASCII digits and letters stand for.
pub(super) fn value(digits: &str) -> u64 {
    let values = digits.bytes().filter_map(|digit| DIGITS.iter().position(|&it| it == digit));
    values.fold(0, |number, value| number * BASE + value as u64)
}

fn padded(digits: &str, width: usize) -> String {
    format!("{:0>width$}", digits.trim_start_matches('0'))
}

/// FNV-1a, 64 bits. Stored files hold these values, so the algorithm never changes.
///
/// It catches accidents, not forgers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum(u64);

impl Checksum {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0000_0100_0000_01b3;

    /// The checksum of nothing.
    pub const fn new() -> Self {
        Self(Self::OFFSET_BASIS)
    }

    /// Adds bytes.
    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(Self::PRIME);
        }
        self
    }

    /// Adds a number as eight little-endian bytes, whatever its type.
    pub fn number(&mut self, number: impl Into<u64>) -> &mut Self {
        self.bytes(&number.into().to_le_bytes())
    }

    /// The checksum so far.
    pub const fn value(&self) -> u64 {
        self.0
    }

    /// The top 48 bits, which survive JSON tools that keep every number as a double.
    pub const fn fingerprint(&self) -> u64 {
        self.0 >> 16
    }
}

impl Default for Checksum {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_published_fnv_vectors() {
        assert_eq!(Checksum::new().bytes(b"a").value(), 0xaf63_dc4c_8601_ec8c);
        assert_eq!(Checksum::new().bytes(b"foobar").value(), 0x8594_4171_f739_67e8);
    }

    #[test]
    fn numbers_are_eight_little_endian_bytes() {
        let expected = Checksum::new().bytes(&[2, 1, 0, 0, 0, 0, 0, 0]).value();
        assert_eq!(Checksum::new().number(0x0102_u16).value(), expected);
    }
}

#[cfg_attr(target_arch = "avr", path = "small_cipher.rs")]
mod cipher;
#[cfg(test)]
mod small_cipher;

use cipher::word;

const WORD_BITS: u64 = 64;

/// The engines' seeded generator. Its draws are the same on every platform and in every release.
///
/// It reads the raw 64-bit words of `ChaCha8Rng::seed_from_u64(seed)`, lowest bits first, and skips
/// the rest of a word that is too short for a draw. It keeps one word and not the 304-byte cipher,
/// so that game states stay cheap to copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rng {
    seed: u64,
    position: u64,
    /// The unread bits of the current word.
    pool: u64,
}

impl Rng {
    /// The start of a seed's stream.
    #[inline]
    pub const fn new(seed: u64) -> Self {
        Self { seed, position: 0, pool: 0 }
    }

    /// The generator whose [`seed`](Self::seed) and [`position`](Self::position) these were.
    pub fn resume(seed: u64, position: u64) -> Self {
        let pool = match position % WORD_BITS {
            0 => 0,
            used => word(seed, position / WORD_BITS) >> used,
        };
        Self { seed, position, pool }
    }

    /// The seed.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// How many bits of the stream lie behind it.
    pub const fn position(&self) -> u64 {
        self.position
    }

    /// A number in `0..bound`, without bias: the fewest bits that can hold it, drawn again while
    /// they are too large. A bound of 0 or 1 gives 0 and draws nothing.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        if bound <= 1 {
            return 0;
        }
        let bits = u64::from((bound - 1).ilog2() + 1);
        loop {
            let value = self.take(bits);
            if value < bound {
                return value;
            }
        }
    }

    #[inline]
    fn take(&mut self, bits: u64) -> u32 {
        let left = self.position.wrapping_neg() % WORD_BITS;
        if left < bits {
            self.position = self.position.wrapping_add(left);
            self.pool = word(self.seed, self.position / WORD_BITS);
        }
        let value = self.pool & ((1 << bits) - 1);
        self.pool >>= bits;
        self.position = self.position.wrapping_add(bits);
        value as u32
    }
}

#[cfg(test)]
mod tests {
    use rand_chacha::ChaCha8Rng;
    use rand_core::{Rng as _, SeedableRng};

    use super::*;

    #[test]
    fn reads_the_cipher_in_order() {
        let (mut rng, mut cipher) = (Rng::new(7), ChaCha8Rng::seed_from_u64(7));
        for _ in 0..100 {
            for byte in cipher.next_u64().to_le_bytes() {
                assert_eq!(rng.below(256), u32::from(byte));
            }
        }
    }

    #[test]
    fn draws_are_pinned() {
        let mut rng = Rng::new(42);
        let draws = [6, 6, 6, 31, 31, 3, 432, 432, u32::MAX, 2].map(|bound| rng.below(bound));
        assert_eq!(draws, [1, 4, 5, 21, 14, 1, 313, 47, 628_724_104, 0]);
    }

    #[test]
    fn resumes_at_any_point() {
        let mut rng = Rng::new(3);
        for bound in 0..300 {
            assert_eq!(Rng::resume(rng.seed(), rng.position()), rng);
            assert!(rng.below(bound) < bound.max(1));
        }
        assert!(Rng::resume(3, u64::MAX).below(100) < 100);
    }
}

use rand_chacha::ChaCha8Rng;
use rand_core::{Rng as _, SeedableRng};

/// One 64-bit word of a seed's stream.
#[cold]
pub(super) fn word(seed: u64, index: u64) -> u64 {
    let mut cipher = ChaCha8Rng::seed_from_u64(seed);
    if index > 0 {
        // The cipher counts in 32-bit words.
        cipher.set_word_pos(u128::from(index) * 2);
    }
    cipher.next_u64()
}

//! The same words as `cipher`, for AVR. Library ciphers work on four blocks at once: rand_chacha
//! then takes 25 KB of an UNO's flash, and chacha20 takes 6 KB and a third of its RAM.

use rand_core::SeedableRng;

const DOUBLE_ROUNDS: u8 = 4;
const WORDS_PER_BLOCK: u64 = 8;
/// The columns of the 4x4 state, then its diagonals.
const QUARTERS: [[u8; 4]; 8] = [
    [0, 4, 8, 12],
    [1, 5, 9, 13],
    [2, 6, 10, 14],
    [3, 7, 11, 15],
    [0, 5, 10, 15],
    [1, 6, 11, 12],
    [2, 7, 8, 13],
    [3, 4, 9, 14],
];

/// Lets rand_core stretch a seed to a key, as it does for rand_chacha.
struct Key([u8; 32]);

impl SeedableRng for Key {
    type Seed = [u8; 32];

    fn from_seed(seed: [u8; 32]) -> Self {
        Self(seed)
    }
}

/// One 64-bit word of a seed's stream.
pub(super) fn word(seed: u64, index: u64) -> u64 {
    let mut bytes = [0; 64];
    bytes[..16].copy_from_slice(b"expand 32-byte k");
    bytes[16..48].copy_from_slice(&Key::seed_from_u64(seed).0);
    bytes[48..56].copy_from_slice(&(index / WORDS_PER_BLOCK).to_le_bytes());
    let input = |at: usize| u32::from_le_bytes(bytes.as_chunks().0[at]);

    let mut state: [u32; 16] = core::array::from_fn(input);
    for _ in 0..DOUBLE_ROUNDS {
        for quarter in &QUARTERS {
            let [a, b, c, d] = quarter.map(usize::from);
            for (sum, added, mixed, turn) in
                [(a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7)]
            {
                state[sum] = state[sum].wrapping_add(state[added]);
                state[mixed] = (state[mixed] ^ state[sum]).rotate_left(turn);
            }
        }
    }
    let output = |at: usize| u64::from(state[at].wrapping_add(input(at)));
    let low = 2 * (index % WORDS_PER_BLOCK) as usize;
    output(low) | output(low + 1) << 32
}

#[test]
fn it_gives_the_words_of_rand_chacha() {
    for seed in (0..50).chain([u64::MAX]) {
        for index in (0..70).chain([1 << 35, u64::MAX / 64]) {
            assert_eq!(word(seed, index), super::word(seed, index), "seed {seed}, word {index}");
        }
    }
}

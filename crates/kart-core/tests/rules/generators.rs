//! Generated games. The tests that span crates use them too.

use kart_core::{Config, Die, Input, Racer};
use proptest::collection::vec;
use proptest::prelude::*;

pub fn config() -> impl Strategy<Value = Config> {
    let racer = || {
        ("[A-Zé馬\"\\\\]{1,8}", [0..=20_u8, 0..=6, 0..=6]).prop_map(
            |(name, [speed, handling, power])| Racer::new(&name, speed, handling, power).unwrap(),
        )
    };
    (racer(), racer(), 1..=40_u32, any::<bool>()).prop_map(|(first, second, rounds, items)| {
        Config::new(&first, &second).with_rounds(rounds).unwrap().with_items(items)
    })
}

pub fn inputs() -> impl Strategy<Value = Vec<Input>> {
    let dice =
        [1..=6_u8, 1..=6].prop_map(|pips| Input::Dice(pips.map(|pips| Die::new(pips).unwrap())));
    vec(prop_oneof![Just(Input::Roll), dice], 0..45)
}

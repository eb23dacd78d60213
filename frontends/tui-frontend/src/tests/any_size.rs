use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;

fn begin(index: usize) -> Arcade {
    let wide = format!("P{}\n{}", "c".repeat(99), "c\n".repeat(99));
    let racer = |name: &str| kart_core::Racer::new(name, 20, 0, 7).unwrap();
    let roster = kart_core::Roster::new(vec![racer(&"馬".repeat(40)), racer("e\u{301}🏎\u{fe0f}")]);
    let starts = [
        Start::Menu,
        pacman(),
        pacman_on(&["Pc"]),
        pacman_on(&[&wide, "G-A\nsP \nBGc"]),
        snake(),
        Start::Replay(golden("pacman-lost.ron")),
        picker(roster.unwrap()),
        duel(),
    ];
    Arcade::new(starts.into_iter().nth(index).unwrap())
}

fn size() -> impl Strategy<Value = (u16, u16)> {
    prop_oneof![3 => (64..=260_u16, 20..=110_u16), 1 => (0..=70_u16, 0..=22_u16)]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_screen_is_drawn_at_any_size_with_no_control_character(
        first in 0..8_usize,
        colours in select(&[Colours::None, Colours::Basic, Colours::Indexed][..]),
        glyphs in select(&[Glyphs::Unicode, Glyphs::Console, Glyphs::Ascii][..]),
        turns in vec(("[wasd\n\n\n ^$cpinrx]{1,4}", 0..200_u32, size()), 0..16),
    ) {
        let mut arcade = begin(first);
        for (keys, ticks, size) in turns {
            arcade.press(&keys).wait(ticks).window.resize(size);
            let screen = arcade.screen(Theme { colours, glyphs, ..RICH });
            prop_assert!(!screen.contains(|character: char| character.is_control() && character != '\n'));
        }
    }
}

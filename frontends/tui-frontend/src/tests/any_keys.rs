use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;

#[derive(Clone, Debug)]
enum Happening {
    Keys(String),
    Wait(u32),
    Resize(u16, u16),
    LookAway,
}

fn happening() -> impl Strategy<Value = Happening> {
    prop_oneof![
        6 => "[wasd\n\n\n ^$pinrxm+,.-]{1,4}".prop_map(Happening::Keys),
        3 => (1..300_u32).prop_map(Happening::Wait),
        2 => (64..=260_u16, 20..=110_u16).prop_map(|(width, height)| Happening::Resize(width, height)),
        1 => (0..=70_u16, 0..=22_u16).prop_map(|(width, height)| Happening::Resize(width, height)),
        1 => Just(Happening::LookAway),
    ]
}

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
    ];
    Arcade::new(starts.into_iter().nth(index).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_size_or_keys_panic_and_whatever_was_saved_verifies(
        first in 0..7_usize,
        colours in select(&[Colours::None, Colours::Basic, Colours::Indexed][..]),
        glyphs in select(&[Glyphs::Unicode, Glyphs::Console, Glyphs::Ascii][..]),
        happenings in vec(happening(), 0..40),
    ) {
        let mut arcade = begin(first);
        for happening in happenings {
            match happening {
                Happening::Keys(keys) => _ = arcade.press(&keys),
                Happening::Wait(ticks) => _ = arcade.wait(ticks),
                Happening::Resize(width, height) => arcade.window.resize((width, height)),
                Happening::LookAway => arcade.window.app.interrupt(),
            }
            let screen = arcade.screen(Theme { colours, glyphs, ..RICH });
            prop_assert!(!screen.contains(|character: char| character.is_control() && character != '\n'));
        }
        arcade.window.app.quit();
        prop_assert!(arcade.files().iter().all(|file| read_recording(file).is_ok()));
    }
}

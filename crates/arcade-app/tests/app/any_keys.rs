use std::cell::Cell;

use arcade_replay::SharedLevel;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use super::*;

#[derive(Clone, Debug)]
enum Happening {
    Keys(String),
    Wait(u32),
    Tap(usize, usize),
    Touch((f32, f32), bool),
    Paste(usize),
    Drop(usize),
    Back,
    LookAway,
}

fn happening() -> impl Strategy<Value = Happening> {
    prop_oneof![
        6 => "[wasd\n\n\n ^$cpinrxmzyteg+,.-]{1,4}".prop_map(Happening::Keys),
        4 => (1..400_u32).prop_map(Happening::Wait),
        3 => (0..6_usize, 0..9_usize).prop_map(|(list, entry)| Happening::Tap(list, entry)),
        1 => (0..7_usize).prop_map(Happening::Paste),
        1 => (0..7_usize).prop_map(Happening::Drop),
        2 => (0.0..1_f32, 0.0..1_f32, any::<bool>()).prop_map(|(x, y, is_drag)| Happening::Touch((x, y), is_drag)),
        1 => Just(Happening::Back),
        1 => Just(Happening::LookAway),
    ]
}

fn start(index: usize) -> Start {
    match index {
        0 => pacman(),
        1 => pacman_on(&["Pc"]),
        2 => pacman_on(&["G-A\nsP \nBGc"]),
        3 => snake(),
        4 => Start::Replay(golden("pacman-lost.ron")),
        5 => Start::Race(named("Bo", fork(Direction::Left))),
        6 => duel_with(&[]),
        7 => duel_with(&[Seat::Second]),
        8 => kart_with(Picks::default()),
        9 => Start::Path,
        10 => Start::Puzzle { puzzle: "puzzle\nC.P.o\n.*.@@".parse().unwrap(), name: "own".into() },
        11 | 12 => {
            Start::Edit { file: None, text: ["#Pc#\n G A", "puzzle\nP.o"][index - 11].into() }
        }
        _ => Start::Menu,
    }
}

#[test]
fn nothing_panics_and_whatever_was_saved_or_shared_verifies() {
    let friends = message(&named("Bo", fork(Direction::Right)));
    let texts = [
        &friends,
        &friends[..friends.len() - 9],
        "#Pcc#",
        "q",
        "puzzle\nP.o",
        &golden_text("puzzle-hinted.txt"),
        &golden_text("browser-1.export.json"),
    ];
    let config = ProptestConfig {
        cases: 450,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    };
    let (saved, shared, raced) = (Cell::new(0), Cell::new(0), Cell::new(0));
    let cases = (0..15_usize, any::<bool>(), vec(happening(), 0..40));
    let outcome = TestRunner::new(config).run(&cases, |(first, is_browser, happenings)| {
        let shelf = if is_browser { Shelf::of_a_browser() } else { Shelf::default() };
        let mut arcade = Arcade::on(&shelf, start(first));
        for happening in happenings {
            match happening {
                Happening::Keys(keys) => _ = arcade.press(&keys),
                Happening::Wait(ticks) => _ = arcade.wait(ticks),
                Happening::Tap(list, entry) => {
                    arcade.app.point(list, entry);
                    arcade.app.act(Action::Confirm);
                }
                Happening::Paste(text) => _ = arcade.paste(texts[text]),
                Happening::Drop(text) => _ = arcade.drop_file("file.txt", texts[text]),
                Happening::Touch(place, is_drag) => arcade.app.touch(place, is_drag),
                Happening::Back => arcade.app.retreat(),
                Happening::LookAway => arcade.app.interrupt(),
            }
            shared.set(
                shared.get()
                    + arcade
                        .shared()
                        .filter(|it| SharedLevel::from_code(it).is_err())
                        .map(|text| read(&text))
                        .iter()
                        .count(),
            );
            raced.set(raced.get() + usize::from(arcade.app.view().badge == "RACE"));
        }
        arcade.app.quit();
        saved.set(
            saved.get()
                + shelf.games().iter().map(|it| read(&shelf.text(it))).fold(0, |n, _| n + 1),
        );
        Ok(())
    });
    outcome.unwrap();
    let counts = [saved, shared, raced].map(Cell::into_inner);
    assert!(counts.iter().all(|&count| count >= 10), "saved, shared and raced: {counts:?}");
}

use kart_core::{Item, Settings};

use crate::cabinet::Page;
use crate::ui::{Action, Keymap};

pub fn page(keymap: &Keymap) -> Page {
    let story = format!(
        "Two racers, {} rounds. Each round is a straight (speed), a curve (handling) or a clash \
         (power). Both roll a die and add that stat. Most points wins.",
        Settings::default().rounds()
    );
    let points = format!(
        "The higher total gains 1 on a straight or curve. The lower loses 1 in a clash, but never \
         goes below 0. With items, it loses {} to a shell or {} to a bomb, and the winner may gain \
         1 by a turbo.",
        Item::Shell.damage(),
        Item::Bomb.damage()
    );
    let keys = format!(
        "{} pick the racers, {} turns items on, and {} rolls.",
        keymap.label(Action::STEER),
        keymap.word(Action::Items),
        keymap.word(Action::Confirm)
    );
    let paragraphs = vec![("Rules", story), ("Points", points), ("Keys", keys)];
    Page { name: "Karts", paragraphs, picture: None }
}

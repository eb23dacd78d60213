use snake_core::{GROWTH_STEPS, Speed, TRAP_POINTS};

use crate::cabinet::Page;
use crate::ui::{Action, Keymap};

pub fn pages(keymap: &Keymap) -> Vec<Page> {
    let story = format!(
        "You are the food: the red light, or ring. The snake always heads for you, and grows on \
         every {GROWTH_STEPS}th step. You keep going until you turn; walls and its body stop you. \
         The game ends when it catches you. Trap it with no way to go, and you win. With wrap, the \
         edges join."
    );
    let points = format!(
        "Each step survived scores the speed, {} to {}. Trapping the snake adds {TRAP_POINTS}.",
        Speed::MIN,
        Speed::MAX
    );
    let keys = format!(
        "{} steer. {} and {} turn the speed knob. {} pauses.",
        keymap.steering(),
        keymap.word(Action::Faster),
        keymap.word(Action::Slower),
        keymap.word(Action::Pause)
    );
    let paragraphs = vec![("Rules", story), ("Points", points), ("Keys", keys)];
    vec![Page { name: "Reversed Snake", paragraphs, picture: None }]
}

use snake_core::{GOAL_LENGTH, GROWTH_STEPS, Speed, Stage, WIN_POINTS};

use crate::cabinet::Page;
use crate::ui::{Action, Keymap};

pub fn pages(keymap: &Keymap) -> Vec<Page> {
    let story = format!(
        "You are the food: the red light, or ring. The snake always heads for you, and grows on \
         every {GROWTH_STEPS}th step. You keep going until you turn; walls and its body stop you. \
         Last as long as you can. With wrap the edges join, and you win if you trap the snake with \
         no way to go."
    );
    let points = format!(
        "Each step survived scores the speed, {} to {}. A win adds {WIN_POINTS}.",
        Speed::MIN,
        Speed::MAX
    );
    let [faster, slower, pause] =
        [Action::Faster, Action::Slower, Action::Pause].map(|it| keymap.word(it));
    let keys = format!(
        "{} steer. {faster} and {slower} turn the speed knob. {pause} pauses.",
        keymap.steering()
    );
    let classic = vec![("Rules", story), ("Points", points.clone()), ("Keys", keys)];

    let story = format!(
        "Reversed Snake that can be won. The snake starts sluggish, and wakes as it grows. Outlast \
         it until it is {GOAL_LENGTH} long. Its head dims when it is about to rest."
    );
    let rests =
        Stage::ALL.iter().map(|it| format!("from length {}, {}", it.from_length, rests(it)));
    let rests = format!("One step in so many: {}.", rests.collect::<Vec<_>>().join("; "));
    let stages = vec![("Rules", story), ("Rests", rests), ("Points", points)];
    vec![
        Page { name: "Snake", paragraphs: classic, picture: None },
        Page { name: "Stages", paragraphs: stages, picture: None },
    ]
}

pub fn rests(stage: &Stage) -> String {
    stage.rests_every.map_or("never".into(), |steps| format!("1 in {steps}"))
}

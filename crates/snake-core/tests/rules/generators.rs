//! Generated games. The tests that span crates use them too.

use proptest::collection::vec;
use proptest::prelude::*;
use snake_core::{Config, Direction, Input, Phase, Speed, State, step};

/// Enough to live until the board is nearly full.
const FORESIGHT: u32 = 26;

fn speed() -> impl Strategy<Value = Speed> {
    (1..=9_u8).prop_map(|speed| Speed::new(speed).unwrap())
}

/// Whether some way of playing on after this move lives for so many steps, as far as `tries` can tell.
fn is_safe(state: &State, side: Direction, steps: u32, tries: &mut u32) -> bool {
    let mut next = state.clone();
    step(&mut next, side.into());
    if next.is_over() || steps == 0 || *tries == 0 {
        return next.phase() != Phase::Caught;
    }
    *tries -= 1;
    Direction::ALL.into_iter().any(|side| is_safe(&next, side, steps - 1, tries))
}

/// A config, a seed and inputs. Random input is caught in six steps, so the player here makes its
/// random move only if that is safe, but for the last few.
pub fn game() -> impl Strategy<Value = (Config, u64, Vec<Input>)> {
    let whim = (0..4_usize, any::<bool>(), proptest::option::weighted(0.1, speed()));
    let game = (
        speed(),
        any::<bool>(),
        proptest::bool::weighted(0.25),
        any::<u64>(),
        vec(whim, 0..900),
        0..20_usize,
    );
    game.prop_map(|(speed, wrap, stages, seed, whims, careless)| {
        let config = Config::default().with_speed(speed).with_wrap(wrap).with_stages(stages);
        let (mut state, careful) =
            (State::new(&config, seed), whims.len().saturating_sub(careless));
        let play = |(index, (first, lets_go, knob)): (usize, (usize, bool, _))| {
            let mut sides = (first..first + 4).map(Direction::from_index);
            let safe =
                sides.find(|&side| index < careful && is_safe(&state, side, FORESIGHT, &mut 2_000));
            let side = Some(safe.unwrap_or(Direction::from_index(first)));
            let input = Input::new(side.filter(|_| !lets_go || side != state.direction()), knob);
            step(&mut state, input);
            input
        };
        (config, seed, whims.into_iter().enumerate().map(play).collect())
    })
}

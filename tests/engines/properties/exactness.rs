//! The same seed, a copy and a restored save all play out the same.

use arcade_core::Game;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::generators::*;

trait Stored:
    Game<Snapshot: Serialize + DeserializeOwned, Config: Serialize + DeserializeOwned>
{
}
impl<G: Game<Snapshot: Serialize + DeserializeOwned, Config: Serialize + DeserializeOwned>> Stored
    for G
{
}

fn through_ron<T: Serialize + DeserializeOwned>(value: &T) -> T {
    ron::from_str(&ron::to_string(value).unwrap()).unwrap()
}

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn after<G: Game>(config: &G::Config, seed: u64, inputs: &[G::Input]) -> G {
    let mut game = G::new(config, seed);
    inputs.iter().for_each(|&input| _ = game.step(input));
    game
}

/// The first step after which a twin differs from the game.
fn first_difference<G: Game>(mut game: G, mut twins: Vec<G>, inputs: &[G::Input]) -> Option<usize> {
    inputs.iter().position(|&input| {
        let (events, checksum) = (game.step(input), game.checksum());
        twins.iter_mut().any(|twin| {
            !G::events(twin.step(input)).eq(G::events(events))
                || twin.checksum() != checksum
                || *twin != game
        })
    })
}

fn twins_play_out_the_same<G: Stored>(
    config: &G::Config,
    seed: u64,
    inputs: &[G::Input],
    split: Index,
) {
    let (before, rest) = inputs.split_at(split.index(inputs.len() + 1));
    let game: G = after(config, seed, before);
    let mut reused: G = after(config, !seed, rest);
    let mut overwritten = reused.clone();
    overwritten.clone_from(&game);
    reused.reset(seed);
    before.iter().for_each(|&input| _ = reused.step(input));
    let twins = vec![
        after(config, seed, before),
        game.clone(),
        overwritten,
        reused,
        G::restore(&through_ron(config), &through_ron(&game.snapshot())).unwrap(),
        G::restore(&through_json(config), &through_json(&game.snapshot())).unwrap(),
    ];
    assert_eq!(first_difference(game, twins, rest), None);
}

fn leaves(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Object(fields) => fields.values_mut().flat_map(leaves).collect(),
        Value::Array(items) => items.iter_mut().take(4).flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}

type Edits = Vec<(Index, Index)>;

/// Each edit that is accepted is kept, so that later ones build on it.
fn edits_are_refused_or_safe<G: Stored>(
    config: &G::Config,
    seed: u64,
    inputs: &[G::Input],
    edits: Edits,
    play: impl Fn(&mut G, G::Input),
) {
    let numbers = json!([
        0,
        1,
        2,
        3,
        4,
        5,
        6,
        7,
        8,
        9,
        60,
        61,
        255,
        300,
        391,
        -1,
        u32::MAX,
        i32::MIN,
        u64::MAX,
        (1_u64 << 62) - 10_000,
        null
    ]);
    let words = json!([
        "Up",
        "Left",
        "Down",
        "Right",
        "Playing",
        "LifeLost",
        "LevelCleared",
        "Won",
        "Lost",
        "Caught",
        "Trapped",
        "Waiting",
        "Leaving",
        "Roaming",
        "GoingHome",
        "Resting",
        "A",
        "B",
        "D",
        null
    ]);
    let mut stored = json!(after::<G>(config, seed, &inputs[..inputs.len() / 8]).snapshot());
    for (place, choice) in edits {
        let mut edited = stored.clone();
        let mut leaves = leaves(&mut edited);
        let leaf = leaves.swap_remove(place.index(leaves.len()));
        *leaf = match leaf {
            Value::Bool(flag) => json!(!*flag),
            Value::String(_) => choice.get(words.as_array().unwrap()).clone(),
            _ => choice.get(numbers.as_array().unwrap()).clone(),
        };
        let Ok(snapshot) = serde_json::from_value(edited.clone()) else { continue };
        let Ok(mut game) = G::restore(config, &snapshot) else { continue };
        stored = edited;
        inputs.iter().take(60).for_each(|&input| play(&mut game, input));
        assert_eq!(
            G::restore(config, &game.snapshot()).map(|again| again.checksum()).ok(),
            Some(game.checksum()),
            "{stored}"
        );
    }
}

fn edits() -> impl Strategy<Value = Edits> {
    vec(any::<(Index, Index)>(), 30)
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn pacman_twins(config in pacman_config(), seed: u64, inputs in pacman_inputs(), split: Index) {
        twins_play_out_the_same::<pacman_core::State>(&config, seed, &inputs, split);
    }

    #[test]
    fn snake_twins(config in snake_config(), seed: u64, inputs in snake_inputs(), split: Index) {
        twins_play_out_the_same::<snake_core::State>(&config, seed, &inputs, split);
    }

    #[test]
    fn kart_twins(config in kart_config(), seed: u64, inputs in kart_inputs(), split: Index) {
        twins_play_out_the_same::<kart_core::State>(&config, seed, &inputs, split);
    }

    #[test]
    fn pacman_edits(config in pacman_config(), seed: u64, inputs in pacman_inputs(), edits in edits()) {
        edits_are_refused_or_safe(&config, seed, &inputs, edits, |state: &mut pacman_core::State, input| {
            pacman_core::step(state, input);
            pacman_core::advance(state, input);
            state.legal_moves();
        });
    }

    #[test]
    fn snake_edits(config in snake_config(), seed: u64, inputs in snake_inputs(), edits in edits()) {
        edits_are_refused_or_safe(&config, seed, &inputs, edits, |state: &mut snake_core::State, input| _ = state.step(input));
    }

    #[test]
    fn kart_edits(config in kart_config(), seed: u64, inputs in kart_inputs(), edits in edits()) {
        edits_are_refused_or_safe(&config, seed, &inputs, edits, |state: &mut kart_core::State, input| _ = state.step(input));
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn advance_equals_repeated_step(config in pacman_config(), seed: u64, turns in vec((direction(), 0..3_u8), 0..200)) {
        use pacman_core::{Phase, State, advance, step};
        let mut stepped = State::new(&config, seed);
        for (input, offset) in turns {
            // Single steps in between let a turn begin anywhere in Pac-Man's period.
            (1..offset).for_each(|_| _ = step(&mut stepped, input));
            let (mut advanced, mut events) = (stepped.clone(), Vec::new());
            if stepped.phase() != Phase::Playing {
                events.extend(step(&mut stepped, input));
            }
            for _ in 0..config.periods().pacman {
                if stepped.phase() == Phase::Playing {
                    events.extend(step(&mut stepped, input));
                }
            }
            prop_assert_eq!(advance(&mut advanced, input).into_iter().collect::<Vec<_>>(), events);
            prop_assert_eq!(&advanced, &stepped);
        }
    }
}

#[test]
fn the_comparison_notices_a_twin_with_other_luck() {
    let game = pacman_core::State::new(&Default::default(), 1);
    let mut twin = game.clone();
    twin.reseed(2);
    assert_eq!(first_difference(game, vec![twin], &[None]), Some(0));
}

#[test]
fn a_snapshot_is_refused_with_another_config_or_version() {
    use pacman_core::{Config, Difficulty, RestoreError, State};
    let mut snapshot = State::new(&Config::default(), 1).snapshot();
    let hard = Config::default().with_difficulty(Difficulty::Hard);
    assert_eq!(State::restore(&hard, &snapshot), Err(RestoreError::OtherConfig));
    snapshot.version = 2;
    assert_eq!(State::restore(&Config::default(), &snapshot), Err(RestoreError::UnknownVersion(2)));
}

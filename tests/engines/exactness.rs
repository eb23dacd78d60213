//! The same seed, a copy and a restored save all play out the same.

use arcade_core::{Direction, Game};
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

/// What [`first_difference`] needs of a game, so that a faulty one can stand in.
trait Playable {
    type Game: Game;

    fn play(&mut self, input: InputOf<Self>) -> (<Self::Game as Game>::Events, &Self::Game);
}

type InputOf<P> = <<P as Playable>::Game as Game>::Input;

impl<G: Game> Playable for G {
    type Game = G;

    fn play(&mut self, input: G::Input) -> (G::Events, &G) {
        (self.step(input), self)
    }
}

/// The first step after which a twin differs from the game.
fn first_difference<P: Playable>(
    mut game: P,
    mut twins: Vec<P>,
    inputs: &[InputOf<P>],
) -> Option<usize> {
    inputs.iter().position(|&input| {
        let (events, game) = game.play(input);
        twins.iter_mut().map(|twin| twin.play(input)).any(|(its_events, twin)| {
            !P::Game::events(its_events).eq(P::Game::events(events))
                || twin.checksum() != game.checksum()
                || twin != game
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
    let mut stored = json!(after::<G>(config, seed, &inputs[..inputs.len() / 2]).snapshot());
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
    fn pacman_twins(config in pacman::config(), seed: u64, inputs in pacman::inputs(), split: Index) {
        twins_play_out_the_same::<pacman_core::State>(&config, seed, &inputs, split);
    }

    #[test]
    fn duel_twins((config, seed, inputs) in pacman::duel(), split: Index) {
        twins_play_out_the_same::<pacman_core::Duel>(&config, seed, &inputs, split);
    }

    #[test]
    fn snake_twins((config, seed, inputs) in snake::game(), split: Index) {
        twins_play_out_the_same::<snake_core::State>(&config, seed, &inputs, split);
    }

    #[test]
    fn kart_twins(config in kart::config(), seed: u64, inputs in kart::inputs(), split: Index) {
        twins_play_out_the_same::<kart_core::State>(&config, seed, &inputs, split);
    }

    #[test]
    fn puzzle_twins(puzzle in puzzle::puzzle(10), inputs in puzzle::inputs(), split: Index) {
        twins_play_out_the_same::<puzzle_core::State>(&puzzle, 0, &inputs, split);
    }

    #[test]
    fn puzzle_edits(puzzle in puzzle::puzzle(10), inputs in puzzle::inputs(), edits in edits()) {
        edits_are_refused_or_safe(&puzzle, 0, &inputs, edits, |state: &mut puzzle_core::State, input| _ = (state.step(input), state.to_string()));
    }

    #[test]
    fn pacman_edits(config in pacman::config(), seed: u64, inputs in pacman::inputs(), edits in edits()) {
        edits_are_refused_or_safe(&config, seed, &inputs, edits, |state: &mut pacman_core::State, input| {
            pacman_core::step(state, input);
            pacman_core::advance(state, input);
            state.legal_moves();
        });
    }

    #[test]
    fn duel_edits((config, seed, inputs) in pacman::duel(), edits in edits()) {
        edits_are_refused_or_safe(&config, seed, &inputs, edits, |duel: &mut pacman_core::Duel, input| _ = (duel.step(input), duel.steps()));
    }

    #[test]
    fn snake_edits((config, seed, inputs) in snake::game(), edits in edits()) {
        edits_are_refused_or_safe(&config, seed, &inputs, edits, |state: &mut snake_core::State, input| _ = state.step(input));
    }

    #[test]
    fn kart_edits(config in kart::config(), seed: u64, inputs in kart::inputs(), edits in edits()) {
        edits_are_refused_or_safe(&config, seed, &inputs, edits, |state: &mut kart_core::State, input| _ = state.step(input));
    }
}

/// A game with a fault that no checksum shows: it drops its 20th input, and a copy forgets the count.
#[derive(Debug)]
struct Forgetful {
    game: pacman_core::State,
    inputs_seen: u32,
}

impl Clone for Forgetful {
    fn clone(&self) -> Self {
        Self { game: self.game.clone(), inputs_seen: 0 }
    }
}

impl Playable for Forgetful {
    type Game = pacman_core::State;

    fn play(&mut self, input: Option<Direction>) -> (pacman_core::Events, &Self::Game) {
        self.inputs_seen += 1;
        (self.game.step(input.filter(|_| self.inputs_seen != 20)), &self.game)
    }
}

#[test]
fn the_comparison_names_the_step_at_which_a_faulty_copy_plays_differently() {
    let game = pacman_core::State::new(&Default::default(), 1);
    let mut original = Forgetful { game, inputs_seen: 0 };
    (0..5).for_each(|_| _ = original.play(Some(Direction::Left)));
    let copy = original.clone();
    assert_eq!(copy.game.checksum(), original.game.checksum());
    let inputs = [[Some(Direction::Left); 14], [Some(Direction::Right); 14]].concat();
    assert_eq!(first_difference(original, vec![copy], &inputs), Some(14));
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

//! `Observation::Full` holds all that decides the future.

use std::collections::HashMap;

use arcade_env::{Direction, Environment, Expert, Observation, PacmanEnv, SnakeEnv};
use pacman_core::{Config, GhostId, GhostMode, Position, State, advance, settle};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{on_maps, random_actions, seen};

const SMALL_MAZE: &str = "#######\n#sPc#A#\n# # #D#\nG     G\n##### #\n#c    #\n#######";

/// Plays at random, and tries the next action, with the same luck, in each pair of games that look
/// the same. Returns how many pairs there were, and in how many the futures differed.
fn look_alikes<E: Environment>(mut env: E, observation: Observation, steps: usize) -> [usize; 2] {
    let (mut earlier, [mut pairs, mut surprises]) = (HashMap::<_, E>::new(), [0; 2]);
    for (luck, action) in (0..).zip(random_actions(0).take(steps)) {
        let future = |game: &E| {
            let mut trial = game.clone();
            trial.reseed(luck);
            let outcome = trial.step(action);
            (outcome.reward, outcome.terminated, seen(&trial, observation))
        };
        if let Some(alike) = earlier.insert(seen(&env, observation), env.clone()) {
            pairs += 1;
            surprises += usize::from(future(&alike) != future(&env));
        }
        if env.step(action).is_over() {
            // A seed draws the ghosts' waits, so games of different seeds seldom look the same.
            env.reset(0);
            env.reseed(luck);
        }
    }
    [pairs, surprises]
}

fn assert_only_full_is_enough(env: impl Environment, steps: usize) {
    let [pairs, surprises] = look_alikes(env.clone(), Observation::Full, steps);
    assert!(pairs > 200 && surprises == 0, "{surprises} of {pairs}");
    let [_, surprises] = look_alikes(env, Observation::Planes, steps);
    assert!(surprises > 0, "the planes hide something, and this test must notice");
}

#[test]
fn an_equal_observation_action_and_luck_give_an_equal_next_one() {
    let classic = on_maps(&[SMALL_MAZE]);
    let endless = Config::endless().with_levels(classic.levels().to_vec()).unwrap();
    assert_only_full_is_enough(PacmanEnv::new(&classic), 8000);
    assert_only_full_is_enough(PacmanEnv::new(&endless).with_sticky_actions(0.25).unwrap(), 8000);
    let snake = SnakeEnv::new(&snake_core::Config::default().with_stages(true));
    assert_only_full_is_enough(snake.with_sticky_actions(0.25).unwrap(), 20_000);
}

/// A full observation, read as its documentation says.
struct Planes {
    bytes: Vec<u8>,
    names: Vec<&'static str>,
    width: usize,
}

impl Planes {
    /// The tiles on which a plane is not 0.
    fn marks(&self, name: &str) -> impl Iterator<Item = (Position, u8)> + use<'_> {
        let index = self.names.iter().position(|&plane| plane == name).unwrap();
        let plane = self.bytes.chunks(self.bytes.len() / self.names.len()).nth(index).unwrap();
        let place = |at| Position::new((at % self.width) as i32, (at / self.width) as i32);
        plane.iter().enumerate().filter(|it| *it.1 > 0).map(move |(at, &value)| (place(at), value))
    }

    fn value(&self, name: &str) -> u8 {
        self.marks(name).next().map_or(0, |mark| mark.1)
    }

    fn count(&self, name: &str) -> u32 {
        8 * u32::from(self.value(name)) + u32::from(self.value(&format!("{name}_fine")) / 32)
    }

    /// A game that knows nothing of the observed one but its config and these planes.
    fn rebuild(&self, config: &Config) -> State {
        let on_that_level = config.clone().with_start_level(self.value("level")).unwrap();
        let mut game = State::new(&on_that_level, 0).snapshot();
        game.config = config.fingerprint();
        (game.steps, game.lives) = (1_000_000, self.value("lives") / 25);
        game.score = 10_000 - 10 * u64::from(self.count("extra_life"));
        game.pellets =
            self.marks("pellet").chain(self.marks("super_pellet")).map(|it| it.0).collect();
        (game.wave, game.power_left) = (self.value("wave") / 32, self.count("power_clock"));
        game.wave_left = Some(self.count("wave_clock")).filter(|&ticks| ticks > 0);
        if let Some(endless) = &mut game.endless {
            endless.chain = self.value("chain") / 64;
            (endless.fruit_left, endless.hunt_in) =
                (self.count("fruit_clock"), self.count("hunt_clock"));
        }

        let faces = |side| self.value(&format!("pacman_{side}")) > 0;
        let heading = ["up", "left", "down", "right"].into_iter().position(faces).unwrap();
        game.pacman.heading = Direction::ALL[heading];
        game.pacman.position = self.marks("pacman").next().unwrap().0;
        game.pacman.moves_in = Some(u32::from(self.value("pacman_clock") / 4)).filter(|&it| it > 0);
        for ghost in &mut game.ghosts {
            use GhostMode::{GoingHome, Leaving, Resting, Roaming, Waiting};
            let name = format!("ghost_{}", GhostId::letter(ghost.id).to_ascii_lowercase());
            let (position, bits) = self.marks(&format!("{name}_mode")).next().unwrap();
            (ghost.position, ghost.acts_in) = (position, self.count(&format!("{name}_clock")));
            ghost.mode =
                [Waiting, Leaving, Roaming, GoingHome, Resting][usize::from(bits / 32 - 1)];
            (ghost.blue, ghost.turns_back) = (bits & 16 != 0, bits & 8 != 0);
            ghost.heading = Direction::ALL[usize::from(bits & 3)];
        }
        State::restore(config, &game).unwrap()
    }
}

/// What follows from these actions and this luck: each step's events, and then the board.
fn future(mut state: State, luck: u64) -> (Vec<pacman_core::Event>, String) {
    state.reseed(luck);
    let mut events = Vec::new();
    for action in random_actions(luck).take(150) {
        events.extend(advance(&mut state, Some(action)));
        events.extend(settle(&mut state));
    }
    (events, state.to_string())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Games that look the same are rare late in a game, so this makes one for each position.
    #[test]
    fn a_game_rebuilt_from_its_observation_has_the_same_future(
        seed: u64,
        endless_level in prop::option::weighted(0.7, 1..30_u8),
        skilled_steps in 100..500_usize,
    ) {
        let endless = |level| Config::endless().with_start_level(level).unwrap();
        let config = endless_level.map_or_else(Config::default, endless);
        let (mut env, mut expert) = (PacmanEnv::new(&config), Expert::default());
        env.reset(seed);
        for (step, random) in random_actions(seed).take(600).enumerate() {
            if env.is_over() {
                break;
            }
            let names = PacmanEnv::plane_names(Observation::Full);
            let planes = Planes { bytes: seen(&env, Observation::Full), names, width: env.size().0 };
            if step % 3 == 0 {
                let luck = step as u64;
                prop_assert_eq!(future(planes.rebuild(&config), luck), future(env.state().clone(), luck));
            }
            env.step(if step < skilled_steps { expert.action(&env) } else { random });
        }
    }
}

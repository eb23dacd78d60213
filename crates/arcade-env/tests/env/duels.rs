use arcade_env::{Direction, DuelEnv, Environment, Error, Expert, Framing, Observation, PacmanEnv};
use pacman_core::{ConfigError, Seat};

use crate::{on_generated_mazes, on_maps, random_actions};

fn plane(env: &DuelEnv, seat: Seat, observation: Observation, name: &str) -> Vec<u8> {
    let mut buffer = vec![77; env.observation_len(observation)];
    env.observe(seat, observation, &mut buffer).unwrap();
    let names = DuelEnv::plane_names(observation);
    let mut planes = names.iter().zip(buffer.chunks(buffer.len() / names.len()));
    planes.find(|plane| *plane.0 == name).unwrap().1.to_vec()
}

#[test]
fn each_seats_rewards_add_up_to_its_score_and_the_duel_can_be_verified() {
    let mut env = DuelEnv::new(&on_generated_mazes(0..5)).unwrap();
    for seed in 0..10 {
        env.reset(seed);
        let (mut actions, mut totals) = (random_actions(seed), [0, 0]);
        while !env.duel().is_over() {
            let outcomes = env.step([(); 2].map(|()| actions.next().unwrap()));
            totals = [0, 1].map(|seat| totals[seat] + u64::from(outcomes[seat].reward));
        }
        assert_eq!(totals, Seat::ALL.map(|seat| env.duel().score(seat)));
        assert!(totals[0] > 0 && totals[1] > 0);
        assert_eq!(&env.recorder().recording(0).verify().unwrap(), env.duel());
    }
}

#[test]
fn each_seat_sees_its_own_figure_and_they_swap() {
    let one_row = PacmanEnv::new(&on_maps(&["cP  A"]));
    let mut env = DuelEnv::new(&one_row.with_framing(Framing::default().with_radius(1))).unwrap();
    for [pacman, ghost] in [Seat::ALL, [Seat::Second, Seat::First]] {
        let board = |seat, name| plane(&env, seat, Observation::Planes, name);
        assert_eq!([board(pacman, "own"), board(ghost, "rival")], [[0, 255, 0, 0, 0]; 2]);
        assert_eq!([board(ghost, "own"), board(pacman, "rival")], [[0, 0, 0, 0, 255]; 2]);
        assert_eq!([board(pacman, "plays_ghost")[0], board(ghost, "plays_ghost")[0]], [0, 255]);
        assert_eq!(plane(&env, ghost, Observation::Window, "red_ghost")[4], 255);
        assert_eq!(plane(&env, pacman, Observation::Window, "pellet")[3], 255);
        assert_eq!(env.step([Direction::Left; 2])[pacman as usize].reward, 10);
    }
    assert!(env.outcomes().iter().all(|seat| seat.terminated));
}

#[test]
fn the_expert_ghost_catches_sooner_than_a_random_one() {
    let mut env = DuelEnv::new(&on_generated_mazes(0..5).with_ghosts(1).unwrap()).unwrap();
    let mut first_round = |seed, is_expert| {
        env.reset(seed);
        let (mut random, mut expert) = (random_actions(seed), Expert::default());
        while env.duel().pacman_seat() == Seat::First {
            let [pacman, ghost] = [(); 2].map(|()| random.next().unwrap());
            env.step([
                pacman,
                if is_expert { env.expert_action(Seat::Second, &mut expert) } else { ghost },
            ]);
        }
        env.actions().len()
    };
    let [random, expert] = [false, true]
        .map(|is_expert| (0..8).map(|seed| first_round(seed, is_expert)).sum::<usize>());
    assert!(2 * expert < random, "{expert} and {random} steps");
}

#[test]
fn a_duel_needs_a_ghost() {
    let error = DuelEnv::new(&PacmanEnv::default().with_ghosts(0).unwrap()).unwrap_err();
    assert_eq!(error, Error::Config(ConfigError::NoGhost(1)));
}

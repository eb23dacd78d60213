use pacman_core::Direction::{Down, Left, Right, Up};
use pacman_core::{ConfigError, Difficulty, Duel, DuelConfig, DuelSnapshot, RestoreError, Seat};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Pip is walled off, so the ghost has the two loops to itself.
const LOOPS: &str = "\
#######
#     #
# # # #
#A    #
#######
#Psc###
#######";

fn duel_of(game: Config) -> Duel {
    Duel::new(&DuelConfig::new(game).unwrap(), 1)
}

fn with_edit(duel: &Duel, edit: impl FnOnce(&mut DuelSnapshot)) -> Duel {
    let mut snapshot = duel.snapshot();
    edit(&mut snapshot);
    Duel::restore(duel.config(), &snapshot).unwrap()
}

fn roaming(game: Config, at: (i32, i32), heading: Direction) -> Duel {
    with_edit(&duel_of(game), |snapshot| roam(&mut snapshot.round.ghosts[0], at, heading))
}

fn steered(duel: &Duel) -> Ghost {
    ghost(duel.state(), duel.ghost())
}

/// The tiles of the ghost's next moves, after one press of a key in the first round.
fn path(duel: &mut Duel, key: Direction, moves: usize) -> Vec<(i32, i32)> {
    let mut key = Some(key);
    let mut next = || {
        (0..steered(duel).acts_in).for_each(|_| _ = duel.step([None, key.take()]));
        xy(steered(duel).position)
    };
    (0..moves).map(|_| next()).collect()
}

/// The steps of a round in which the same keys are held, and its last events.
fn finish_round(duel: &mut Duel, input: [Option<Direction>; 2]) -> (u32, Vec<Event>) {
    let steps = (1..20_000).map(|step| (step, duel.step(input), duel.is_round_over()));
    let (steps, events, _) = { steps }.find(|step| step.2).expect("it should end");
    (steps, events.iter().collect())
}

#[test]
fn the_ghost_remembers_a_key_until_that_side_is_open() {
    let mut duel = roaming(config(&[LOOPS]), (1, 3), Right);
    assert_eq!(path(&mut duel, Up, 2), [(1, 2), (1, 1)]);
    let mut duel = roaming(config(&[LOOPS]), (2, 3), Right);
    assert_eq!(path(&mut duel, Up, 3), [(3, 3), (3, 2), (3, 1)]);
}

#[test]
fn else_it_goes_straight_on_and_at_a_wall_by_the_rules() {
    // The rules would turn up at (3, 3), and at (3, 1) they head for the top right.
    let mut duel = roaming(config(&[LOOPS]), (2, 3), Right);
    assert_eq!(path(&mut duel, Down, 4), [(3, 3), (4, 3), (5, 3), (5, 2)]);
    let mut duel = roaming(config(&[LOOPS]), (3, 2), Up);
    assert_eq!(path(&mut duel, Up, 2), [(3, 1), (4, 1)]);
}

#[test]
fn it_turns_back_only_while_blue_or_in_a_dead_end() {
    let mut duel = roaming(config(&[LOOPS]), (3, 3), Right);
    assert_eq!(path(&mut duel, Left, 1), [(4, 3)]);
    duel.step([Some(Right), None]);
    assert_eq!((steered(&duel).blue, path(&mut duel, Left, 1)), (true, vec![(3, 3)]));

    let mut duel = roaming(config(&["#Pc#A  #"]), (5, 0), Right);
    assert_eq!(path(&mut duel, Right, 3), [(6, 0), (5, 0), (4, 0)]);
}

#[test]
fn neither_a_wave_nor_a_super_pellet_nor_a_hunt_turns_it_back() {
    // At a corner, where the rules choose for it.
    let duel = roaming(config(&[LOOPS]), (5, 3), Right);
    let mut wave = with_edit(&duel, |snapshot| snapshot.round.wave_left = Some(1));
    assert_eq!(path(&mut wave, Down, 1), [(5, 2)]);
    let mut power = duel.clone();
    power.step([Some(Right), Some(Down)]);
    assert_eq!((steered(&power).blue, xy(steered(&power).position)), (true, (5, 2)));

    let endless = Config::endless().with_levels(vec!["#cP A    #".parse().unwrap()]).unwrap();
    let hunt = with_edit(&roaming(endless, (5, 0), Right), |snapshot| {
        snapshot.round.endless.as_mut().unwrap().hunt_in = 0;
    });
    assert_eq!(path(&mut hunt.clone(), Right, 1), [(6, 0)]);
    let mut idle = hunt;
    idle.step([None; 2]);
    assert_eq!(xy(steered(&idle).position), (4, 0));
}

#[test]
fn a_gate_that_turns_it_does_not_send_it_straight_back() {
    let mut duel = roaming(config(&["#####\n#A G#\n#####\n#  G#\n#####\n#Pc##"]), (2, 1), Right);
    assert_eq!(path(&mut duel, Right, 1), [(3, 3)]);
    assert_eq!(duel.wish(Seat::Second), Some(Left));
}

#[test]
fn it_is_two_ticks_faster_than_the_others_but_does_not_outrun_pacman_by_that() {
    let period = |game: Config| {
        let mut duel = roaming(game, (2, 3), Right);
        path(&mut duel, Right, 1);
        steered(&duel).acts_in
    };
    let periods = Difficulty::ALL
        .iter()
        .map(|&difficulty| period(config(&[LOOPS]).with_difficulty(difficulty)));
    assert_eq!(periods.collect::<Vec<_>>(), [12, 9, 9]);
    let endless = Config::endless().with_levels(vec![LOOPS.parse().unwrap()]).unwrap();
    assert_eq!(period(endless.clone()), 11);
    assert_eq!(period(endless.with_start_level(21).unwrap()), 5);

    let mut blue = roaming(config(&[LOOPS]), (2, 3), Right);
    blue.step([Some(Right), Some(Right)]);
    assert_eq!(steered(&blue).acts_in, 16);
}

#[test]
fn the_rules_take_it_out_of_the_house_and_a_new_life_forgets_its_key() {
    let mut duel = duel_of(config(&["#cP -  B#"]));
    assert_eq!(duel.ghost(), GhostId::B);
    assert_eq!(path(&mut duel, Right, 5), [(6, 0), (5, 0), (4, 0), (3, 0), (2, 0)]);
    assert_eq!((duel.state().lives(), duel.wish(Seat::Second)), (2, Some(Right)));
    assert!(duel.step([Some(Left); 2]).iter().eq([Event::LifeStarted]));
    assert_eq!(Seat::ALL.map(|seat| duel.wish(seat)), [None; 2]);
}

#[test]
fn they_swap_on_the_same_maze_and_seed_and_the_higher_score_wins() {
    let game = config(&["#ccPc  A#"]);
    let mut duel = duel_of(game.clone());
    let (steps, events) = finish_round(&mut duel, [Some(Right), Some(Left)]);
    assert_eq!((events.last(), duel.is_over(), duel.winner()), (Some(&Event::Lost), false, None));
    assert_eq!(Seat::ALL.map(|seat| duel.score(seat)), [10, 0]);

    assert!(duel.step([Some(Left); 2]).iter().eq([Event::LevelStarted]));
    assert_eq!((duel.pacman_seat(), duel.ghost_seat()), (Seat::Second, Seat::First));
    assert_eq!((duel.state(), duel.steps()), (&State::new(&game, 1), u64::from(steps) + 1));

    let mut even = duel.clone();
    finish_round(&mut even, [Some(Left), Some(Right)]);
    assert_eq!((even.is_over(), even.winner()), (true, None));

    finish_round(&mut duel, [Some(Right), Some(Left)]);
    assert_eq!(Seat::ALL.map(|seat| duel.score(seat)), [10, 20]);
    assert_eq!(duel.winner(), Some(Seat::Second));
    let end = duel.clone();
    assert!(duel.step([Some(Right); 2]).is_empty() && duel == end);
}

#[test]
fn a_round_ends_after_three_minutes() {
    let mut duel = duel_of(config(&[LOOPS]));
    assert_eq!(finish_round(&mut duel, [None; 2]), (10_800, vec![Event::TimeUp]));
    duel.step([None; 2]);
    assert_eq!(finish_round(&mut duel, [None; 2]), (10_800, vec![Event::TimeUp]));
    assert!(duel.is_over() && !duel.state().is_over());
}

#[test]
fn a_round_that_is_won_on_its_last_tick_is_not_out_of_time() {
    let mut duel = with_edit(&duel_of(config(&["#cP#A#"])), |it| it.round.steps = 10_799);
    assert_eq!(duel.step([Some(Left), None]).iter().last(), Some(Event::Won));
}

#[test]
fn every_maze_needs_a_ghost() {
    let error = DuelConfig::new(config(&[LOOPS, "#Pc#"])).unwrap_err();
    assert_eq!(error, ConfigError::NoGhost(2));
    assert_eq!(error.to_string(), "a duel needs a machine to steer, and level 2 has none");
}

#[test]
fn a_snapshot_is_refused_with_other_seats_or_past_the_clock() {
    let duel = Duel::new(&DuelConfig::default(), 1);
    let (mut snapshot, other) = (duel.snapshot(), duel.config().clone());
    let other = other.with_computer(Seat::Second, true);
    assert_eq!(Duel::restore(&other, &snapshot), Err(RestoreError::OtherConfig));
    snapshot.round.steps = 10_801;
    let error = Duel::restore(duel.config(), &snapshot).unwrap_err();
    assert_eq!(error.to_string(), "the snapshot's `round.steps` is more than a round has");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_round_without_a_ghosts_key_is_the_game_for_one((config, seed, inputs) in generators::duel()) {
        let (mut duel, mut state) = (Duel::new(&config, seed), State::new(config.game(), seed));
        for [pacman, _] in inputs {
            prop_assert_eq!(duel.step([pacman, None]), step(&mut state, pacman));
            prop_assert_eq!(duel.state(), &state);
            if state.is_over() {
                break;
            }
        }
    }

    /// This holds the duel's own tick equal to `step`'s.
    #[test]
    fn a_key_changes_nothing_but_the_roaming_ghosts_move((config, seed, inputs) in generators::duel()) {
        let mut duel = Duel::new(&config, seed);
        for input in inputs {
            let (mut state, ghost) = (duel.state().clone(), steered(&duel));
            let is_plain = !duel.is_round_over() && (ghost.mode != GhostMode::Roaming || ghost.acts_in != 1);
            let expected = step(&mut state, input[duel.pacman_seat() as usize]);
            let events = duel.step(input);
            prop_assert!(!is_plain || (events, duel.state()) == (expected, &state));
        }
    }
}

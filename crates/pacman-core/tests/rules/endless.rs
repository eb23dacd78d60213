//! What Endless adds.

use pacman_core::Direction::{Left, Right};
use pacman_core::GhostId::{A, B};
use pacman_core::Phase;

use super::*;

fn endless_config(levels: &[&str]) -> Config {
    Config::endless().with_levels(config(levels).levels().to_vec()).unwrap()
}

fn endless(map: &str) -> State {
    State::new(&endless_config(&[map]), 1)
}

fn points(events: &[Event]) -> Vec<u64> {
    events.iter().map(|event| event.points()).filter(|&points| points > 0).collect()
}

#[test]
fn it_goes_round_sixteen_different_mazes_and_level_255_wins() {
    let config = Config::endless();
    let texts: std::collections::BTreeSet<_> =
        config.levels().iter().map(Maze::to_string).collect();
    assert_eq!((texts.len(), &config.levels()[..2]), (16, Config::default().levels()));
    assert_eq!(
        State::new(&config.clone().with_start_level(18).unwrap(), 1).maze(),
        &config.levels()[1]
    );

    let mut state = State::new(&endless_config(&["#Pc#", "#Pcc#"]), 1);
    ticks_until(&mut state, Some(Right), State::is_over);
    assert_eq!(
        (state.phase(), state.level(), state.score()),
        (Phase::Won, 255, 10 * (128 + 2 * 127))
    );
}

#[test]
fn ghosts_double_on_one_super_pellet_and_start_again_on_the_next() {
    let mut state = hold_ghosts(&endless("#PsABCD#\n#c######"));
    assert_eq!(points(&run(&mut state, Some(Right), 45)), [50, 200, 400, 800, 1600]);
    let mut state = hold_ghosts(&endless("#PsABsC#\n#c######"));
    assert_eq!(points(&run(&mut state, Some(Right), 45)), [50, 200, 400, 50, 200]);
}

#[test]
fn there_is_one_extra_life_at_10_000() {
    let mut state = edited(&endless("#Pcccc#"), |snapshot| snapshot.score = 9_980);
    assert!(!run(&mut state, Some(Right), 9).contains(&Event::ExtraLife));
    assert!(run(&mut state, None, 1).contains(&Event::ExtraLife));
    run(&mut state, None, 9);
    assert_eq!((state.lives(), edited(&state, |_| {}).lives()), (4, 4));
}

#[test]
fn fruit_appears_at_the_start_after_30_and_70_percent_for_ten_seconds() {
    let mut state = endless("#Pcccccccccc#");
    ticks_until(&mut state, Some(Right), |state| state.fruit().is_some());
    assert_eq!((state.pellets_left(), state.tile(Position::new(1, 0))), (7, Tile::Fruit));
    assert_eq!(points(&run(&mut state, Some(Left), 27)), [100]);
    assert_eq!(state.fruit(), None);

    ticks_until(&mut state, Some(Right), |state| state.fruit().is_some());
    assert_eq!(state.pellets_left(), 3);
    let mut state =
        edited(&state, |snapshot| (snapshot.pacman.moves_in, snapshot.pacman.wish) = (None, None));
    assert_eq!(run(&mut state, None, 599), []);
    assert_eq!(
        (run(&mut state, None, 1), row(&state, 0)),
        (vec![Event::FruitVanished], "#       Pccc#".into())
    );
}

#[test]
fn a_lost_life_takes_the_fruit_away() {
    let mut state = hold_ghosts(&endless("#ccccccPcccA#\n#c###########"));
    ticks_until(&mut state, Some(Right), |state| state.phase() == Phase::LifeLost);
    assert!(state.fruit().is_some());
    step(&mut state, None);
    assert_eq!((state.fruit(), state.tile(state.maze().start())), (None, Tile::Floor));
}

#[test]
fn fruit_and_blue_time_follow_the_arcade_machine_and_everyone_gets_faster() {
    let config = Config::endless();
    let levels: Vec<_> = (1..=255).map(|level| *config.level_rules(level).unwrap()).collect();
    let fruit =
        [100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000, 5000, 5000, 5000, 5000];
    let blue = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1];
    assert!(
        levels[..16]
            .iter()
            .map(|it| (it.fruit_points, it.power_ticks / 60))
            .eq(fruit.into_iter().zip(blue))
    );
    let periods: Vec<_> = levels.iter().map(|it| [it.pacman_period, it.red_period]).collect();
    assert!(periods.windows(2).all(|pair| pair[1][0] <= pair[0][0] && pair[1][1] <= pair[0][1]));
    assert_eq!([periods[0], periods[254]], [[9, 13], [6, 5]]);
}

#[test]
fn ghost_a_rushes_for_the_last_pellets_and_all_are_slow_near_a_gate() {
    let start = endless("#Pcccccccccc#\n#############\nG  A   B    G");
    let period = |id, x, pellets: usize| {
        let mut state = edited(&start, |snapshot| {
            roam(&mut snapshot.ghosts[id as usize], (x, 2), Right);
            snapshot.pellets.truncate(pellets);
        });
        step(&mut state, None);
        ghost(&state, id).acts_in
    };
    assert_eq!([period(A, 5, 2), period(A, 5, 1), period(B, 5, 1)], [13, 12, 13]);
    assert_eq!([period(B, 3, 2), period(B, 4, 2), period(B, 9, 2)], [19, 13, 19]);
}

#[test]
fn a_ghost_that_circles_for_ever_in_the_classic_game_hunts_him_down() {
    let map = "
        #########
        #Pc#cc#A#
        #c##cc  #
        #c#####c#
        #ccccccc#
        #########";
    let lives_after_two_minutes = |state: State| {
        let mut state = edited(&state, |snapshot| {
            roam(&mut snapshot.ghosts[0], (4, 1), Left);
            chase(snapshot);
        });
        let _ = (0..7_200).any(|_| (step(&mut state, None), state.lives() < 3).1);
        (state.lives(), state.is_hunting())
    };
    assert_eq!([game(map), endless(map)].map(lives_after_two_minutes), [(3, false), (2, true)]);
}

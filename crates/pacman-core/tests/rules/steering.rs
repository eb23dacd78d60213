use pacman_core::Direction::{Down, Left, Right, Up};
use pacman_core::GhostId::{A, B, C, D};

use super::*;

/// An open hall of 30 by 30, with Pip at (10,20).
fn hall(ghosts: &str, facing: Direction, edit: impl FnOnce(&mut Snapshot)) -> State {
    let (wall, floor) = ("#".repeat(30), format!("#{:28}#\n", ""));
    let map = format!("{wall}\n#{:28}#\n{}{wall}", format!("Pc{ghosts}-"), floor.repeat(27));
    edited(&game(&map), |snapshot| {
        (snapshot.pacman.position, snapshot.pacman.heading) = (Position::new(10, 20), facing);
        snapshot.ghosts.iter_mut().for_each(|ghost| roam(ghost, (8, 16), Up));
        chase(snapshot);
        edit(snapshot);
    })
}

fn target(state: &State, id: GhostId) -> (i32, i32) {
    xy(ghost(state, id).target.unwrap())
}

#[test]
fn chase_targets_match_the_worked_examples() {
    let state = hall("ABCD", Right, |snapshot| snapshot.ghosts[2].position = Position::new(3, 3));
    assert_eq!([A, B, C].map(|id| target(&state, id)), [(10, 20), (14, 20), (16, 24)]);
    assert_eq!(target(&hall("ABCD", Up, |_| {}), B), (10, 16));
}

#[test]
fn without_a_the_flanker_measures_from_itself() {
    let state = hall("C", Right, |snapshot| snapshot.ghosts[0].position = Position::new(12, 10));
    assert_eq!(target(&state, C), (12, 30));
}

#[test]
fn the_shy_one_chases_from_eight_tiles_away() {
    for (from, expected) in [((2, 20), (10, 20)), ((3, 20), (0, 29)), ((5, 16), (0, 29))] {
        let state = hall("D", Right, |snapshot| roam(&mut snapshot.ghosts[0], from, Up));
        assert_eq!(target(&state, D), expected);
    }
}

#[test]
fn scatter_targets_are_the_corners() {
    let state = hall("ABCD", Right, |snapshot| (snapshot.wave, snapshot.wave_left) = (0, Some(9)));
    assert_eq!(GhostId::ALL.map(|id| target(&state, id)), [(29, 0), (0, 0), (29, 29), (0, 29)]);
}

#[test]
fn it_takes_the_nearest_side_but_never_back_and_ties_go_up_left_down_right() {
    for (from, heading, expected) in [
        ((3, 19), Up, Right),
        ((13, 23), Up, Up),
        ((13, 17), Left, Left),
        ((7, 17), Right, Down),
        ((15, 20), Right, Up),
        ((10, 15), Up, Left),
    ] {
        let mut state = hall("A", Right, |snapshot| roam(&mut snapshot.ghosts[0], from, heading));
        step(&mut state, None);
        assert_eq!(ghost(&state, A).heading, expected, "from {from:?}");
    }
}

#[test]
fn across_an_edge_it_measures_from_the_tile_that_it_would_reach() {
    let start = game(
        "
        #########
         ##cP####
         A      c
        #########",
    );
    let mut state = edited(&start, |snapshot| {
        chase(snapshot);
        snapshot.pacman.position = Position::new(7, 2);
        roam(&mut snapshot.ghosts[0], (0, 2), Down);
    });
    step(&mut state, None);
    assert_eq!(xy(ghost(&state, A).position), (8, 2));
}

#[test]
fn a_blue_ghost_picks_by_the_seed_among_the_sides_ahead() {
    let start =
        hall("A", Right, |snapshot| (snapshot.power_left, snapshot.ghosts[0].blue) = (100, true));
    let mut counts = [0; 4];
    for seed in 0..900 {
        let mut state = start.clone();
        state.reseed(seed);
        step(&mut state, None);
        counts[ghost(&state, A).heading as usize] += 1;
    }
    assert_eq!(counts[Down as usize], 0);
    assert!(
        [Up, Left, Right].iter().all(|&side| (250..350).contains(&counts[side as usize])),
        "{counts:?}"
    );
}

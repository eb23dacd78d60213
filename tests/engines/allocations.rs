use allocation_counter::measure;
use arcade_core::{Direction, Game, Rng};

/// Plays many games to their end, copying the state at each step.
fn allocations<G: Game>(config: &G::Config, mut play: impl FnMut(&mut G, Direction)) -> u64 {
    let (mut game, mut copy, mut rng) = (G::new(config, 0), G::new(config, 1), Rng::new(0));
    let counted = measure(|| {
        for seed in 0..50 {
            game.reset(seed);
            while !game.is_over() {
                play(&mut game, Direction::ALL[rng.below(4) as usize]);
                copy.clone_from(&game);
            }
        }
    });
    counted.count_total
}

#[test]
fn playing_resetting_and_copying_do_not_allocate() {
    use pacman_core::{Config, Maze, State, advance, step};
    // A small level first, so that a larger one follows.
    let levels = [&[Maze::parse("#Ps A#").unwrap()], Config::default().levels()].concat();
    let (config, mut board) = (Config::default().with_levels(levels).unwrap(), [0; 1024]);
    assert_eq!(allocations(&config, |state: &mut State, side| _ = step(state, Some(side))), 0);
    // Standing still, he is hunted.
    let mut hunts = 0;
    let stand_still = |state: &mut State, _| {
        step(state, None);
        hunts += u32::from(state.is_hunting());
    };
    let far_ghost = Maze::parse(&format!("#cP{:100}A#", "")).unwrap();
    let endless = Config::endless().with_levels(vec![far_ghost]).unwrap();
    assert_eq!((allocations(&endless, stand_still), hunts > 0), (0, true));
    assert_eq!(
        allocations(&config, |state: &mut State, side| _ =
            (advance(state, Some(side)), state.observe(&mut board))),
        0
    );

    let both =
        |duel: &mut pacman_core::Duel, side: Direction| _ = duel.step([Some(side), Some(side)]);
    assert_eq!(allocations(&Default::default(), both), 0);

    assert_eq!(
        allocations(&Default::default(), |state: &mut snake_core::State, side| _ =
            state.step(side.into())),
        0
    );

    let puzzle = "puzzle\nP.*@\n.C.o\n@S>M".parse().unwrap();
    assert_eq!(
        allocations(&puzzle, |state: &mut puzzle_core::State, side| _ = state.step(Some(side))),
        0
    );

    let roster = kart_core::Roster::default();
    let race = kart_core::Config::new(&roster.racers()[0], &roster.racers()[1]).with_items(true);
    assert_eq!(
        allocations(&race, |state: &mut kart_core::State, _| _ =
            state.step(kart_core::Input::Roll)),
        0
    );
}

#[test]
fn the_counter_notices_an_allocation() {
    assert!(
        allocations(&Default::default(), |state: &mut pacman_core::State, _| {
            pacman_core::advance(state, None);
            std::hint::black_box(state.snapshot());
        }) > 0
    );
}

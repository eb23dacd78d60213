use arcade_bots::{GhostPilot, PacmanPilot, SnakePilot};
use pacman_core::{Config, Direction, Duel, DuelConfig, GhostMode, Phase, Seat, State, advance};

fn played_out(config: &Config, seed: u64) -> State {
    let (mut state, mut pilot) = (State::new(config, seed), PacmanPilot::new());
    for _ in 0..5_000 {
        let direction = pilot.choose(&state);
        advance(&mut state, direction);
    }
    state
}

#[test]
fn the_pacman_pilot_wins_at_least_90_of_100() {
    let wins = (0..100).filter(|&seed| played_out(&Config::default(), seed).phase() == Phase::Won);
    assert_eq!(wins.take(90).count(), 90);
}

#[test]
fn the_pacman_pilot_does_not_peek_at_the_luck() {
    let (mut state, mut pilot) = (State::new(&Config::default(), 1), PacmanPilot::new());
    let mut blue_turns = 0;
    for turn in 0..300 {
        let (direction, mut other) = (pilot.choose(&state), state.clone());
        other.reseed(turn);
        assert_eq!(PacmanPilot::new().choose(&other), direction);
        blue_turns += u32::from(state.ghosts().any(|ghost| ghost.blue));
        advance(&mut state, direction);
    }
    assert!(blue_turns > 30, "luck must have mattered");
}

#[test]
fn the_pacman_pilot_does_not_search_into_the_next_level() {
    let first = pacman_core::Maze::parse("#ABCDsP            c#").unwrap();
    let config =
        Config::default().with_levels(vec![first, Config::default().levels()[0].clone()]).unwrap();
    assert_eq!(played_out(&config, 1).level(), 2);
}

#[test]
fn the_snake_pilot_survives_a_median_of_200_steps() {
    let lasts = |&seed: &u64| {
        let (mut state, mut pilot) =
            (snake_core::State::new(&Default::default(), seed), SnakePilot::new());
        for _ in 0..200 {
            let input = pilot.choose(&state);
            snake_core::step(&mut state, input);
        }
        !state.is_over()
    };
    assert_eq!((0..25).filter(lasts).take(13).count(), 13);
}

#[test]
fn in_endless_the_pacman_pilot_goes_far_and_hunts_fruit_and_chains() {
    use pacman_core::Event;
    let (mut state, mut pilot) = (State::new(&Config::endless(), 1), PacmanPilot::new());
    let (mut offered, mut eaten, mut chains) = (0, 0, 0);
    while state.level() <= 8 && !state.is_over() {
        let direction = pilot.choose(&state);
        for event in advance(&mut state, direction) {
            offered += u32::from(matches!(event, Event::FruitAppeared { .. }));
            eaten += u32::from(matches!(event, Event::FruitEaten { .. }));
            chains += u32::from(matches!(event, Event::GhostEaten { points: 800, .. }));
        }
    }
    assert!(
        !state.is_over() && 4 * eaten >= 3 * offered && chains >= 3,
        "{eaten} of {offered}, {chains}"
    );
}

/// The first seat's points in twenty first rounds.
fn points_against(pacman: &PacmanPilot, mut ghost: impl FnMut(&Duel) -> Option<Direction>) -> u64 {
    let round = |seed| {
        let (mut duel, mut pacman) = (Duel::new(&DuelConfig::default(), seed), pacman.clone());
        while !duel.is_round_over() {
            let is_due = duel.state().pacman().moves_in.is_none_or(|ticks| ticks == 1);
            duel.step([is_due.then(|| pacman.choose(duel.state())).flatten(), ghost(&duel)]);
        }
        duel.score(Seat::First)
    };
    (0..20).map(round).sum()
}

#[test]
fn the_ghost_pilot_costs_the_casual_pacman_a_tenth_of_his_points() {
    let (casual, mut pilot) = (PacmanPilot::casual(), GhostPilot::new());
    let unsteered = points_against(&casual, |_| None);
    let steered = points_against(&casual, |duel| pilot.choose(duel));
    assert!(unsteered > 20 * 3_500 && steered * 10 < unsteered * 9, "{steered} and {unsteered}");
}

#[test]
fn the_ghost_pilot_counts_the_way_round_and_flees_while_blue() {
    // He is just behind it. Round the small block is the shortest way that needs no turning back.
    let map = "###########\n#c      ###\n# # ### ###\n#sPA     ##\n###########";
    let game = Config::default().with_levels(vec![map.parse().unwrap()]).unwrap();
    let config = DuelConfig::new(game).unwrap();
    let choice = |is_blue: bool| {
        let mut snapshot = Duel::new(&config, 1).snapshot();
        snapshot.round.power_left = 100;
        let ghost = &mut snapshot.round.ghosts[0];
        (ghost.mode, ghost.heading) = (GhostMode::Roaming, Direction::Right);
        (ghost.blue, ghost.acts_in) = (is_blue, 1);
        GhostPilot::new().choose(&Duel::restore(&config, &snapshot).unwrap())
    };
    assert_eq!([false, true].map(choice), [Some(Direction::Up), Some(Direction::Right)]);
}

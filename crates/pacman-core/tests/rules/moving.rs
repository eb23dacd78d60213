use pacman_core::Direction::{Down, Left, Right, Up};
use pacman_core::{ConfigError, Difficulty, Periods, Phase, advance};

use super::*;

#[test]
fn he_crosses_a_tile_each_period_and_eats_as_he_goes() {
    let mut state = game("#Pcs c#");
    for (ticks, board, score) in
        [(1, "# Ps c#", 10), (8, "# Ps c#", 10), (1, "#  P c#", 60), (9, "#   Pc#", 60)]
    {
        run(&mut state, Some(Right), ticks);
        assert_eq!((row(&state, 0).as_str(), state.score()), (board, score));
    }
}

#[test]
fn he_starts_standing_and_goes_on_the_first_open_direction() {
    let mut state = game("#ccPcc#");
    run(&mut state, None, 20);
    run(&mut state, Some(Up), 20);
    assert_eq!((row(&state, 0).as_str(), state.pacman().motion), ("#ccPcc#", None));
    step(&mut state, Some(Left));
    assert_eq!(row(&state, 0), "#cP cc#");
}

#[test]
fn a_wall_stops_him_and_then_he_needs_no_period_to_set_off() {
    let mut state = game("#cP #");
    run(&mut state, Some(Right), 14);
    assert_eq!((row(&state, 0).as_str(), state.pacman().moves_in), ("#c P#", None));
    step(&mut state, Some(Left));
    assert_eq!(row(&state, 0), "#cP #");
}

#[test]
fn an_early_turn_is_remembered() {
    let mut state = game(
        "
        #######
        #P   c#
        ###c###
        #######",
    );
    step(&mut state, Some(Right));
    step(&mut state, Some(Down));
    run(&mut state, None, 17);
    assert_eq!(xy(state.pacman().position), (3, 2));
}

#[test]
fn a_door_is_closed_to_him() {
    let mut state = game("#cP- #");
    run(&mut state, Some(Right), 30);
    assert_eq!(row(&state, 0), "#cP- #");
    assert_eq!(state.legal_moves().iter().collect::<Vec<_>>(), [Left]);
}

#[test]
fn motion_tells_how_far_the_period_has_run() {
    let mut state = game("#Pcc#");
    run(&mut state, Some(Right), 4);
    let motion = state.pacman().motion.unwrap();
    assert_eq!((xy(motion.from), motion.direction, motion.crossing), ((1, 0), Right, None));
    assert_eq!((motion.elapsed, motion.period), (3, 9));
}

#[test]
fn meeting_head_on_is_a_catch_whatever_the_timing() {
    for gap in 1..=4 {
        for delay in 1..=22 {
            let map = format!("#cP{}A#", " ".repeat(gap));
            let mut state = edited(&game(&map), |snapshot| snapshot.ghosts[0].acts_in = delay);
            ticks_until(&mut state, Some(Right), |state| state.phase() == Phase::LifeLost);
            assert_eq!(state.pacman().position, ghost(&state, GhostId::A).position);
            assert!(state.steps() <= 9 * (gap as u64 + 1));
        }
    }
}

#[test]
fn two_red_ghosts_at_once_cost_one_life() {
    let mut state = edited(&hold_ghosts(&game("#cP AB#")), |snapshot| {
        snapshot.ghosts.iter_mut().for_each(|ghost| ghost.position = Position::new(3, 0));
    });
    let events = run(&mut state, Some(Right), 1);
    assert!(matches!(events[..], [Event::Caught { by: GhostId::A, .. }]));
    assert_eq!(state.lives(), 2);
}

#[test]
fn he_eats_before_he_meets_the_ghost_on_that_tile() {
    let on_the_food = |map| {
        edited(&hold_ghosts(&game(map)), |snapshot| {
            snapshot.ghosts[0].position = Position::new(3, 0)
        })
    };
    for (map, score, phase) in [
        ("#cPcA#", 10, Phase::LifeLost),
        ("#cPsA#", 150, Phase::Playing),
        ("# PcA#", 10, Phase::Won),
    ] {
        let mut state = on_the_food(map);
        step(&mut state, Some(Right));
        assert_eq!((state.score(), state.phase()), (score, phase), "{map}");
    }
}

#[test]
fn a_lost_life_is_a_phase_and_the_next_step_puts_everyone_back() {
    let mut state = hold_ghosts(&game("#cPcA#"));
    ticks_until(&mut state, Some(Right), |state| state.phase() == Phase::LifeLost);
    assert_eq!((row(&state, 0).as_str(), state.lives()), ("#c  P#", 2));
    assert_eq!(run(&mut state, Some(Left), 1), [Event::LifeStarted]);
    assert_eq!((row(&state, 0).as_str(), state.score()), ("#cP A#", 10));
    assert_eq!((state.pacman().wish, state.pacman().moves_in), (None, None));
    assert_eq!(
        (ghost(&state, GhostId::A).mode, state.snapshot().wave_left),
        (GhostMode::Waiting, Some(420))
    );
}

#[test]
fn the_third_catch_loses_and_a_finished_game_does_not_change() {
    let mut state = game("#cP A#");
    let events = run(&mut state, None, 1_000);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Caught { .. })).count(), 3);
    assert_eq!((events.last(), state.phase(), state.lives()), (Some(&Event::Lost), Phase::Lost, 0));
    let before = state.clone();
    assert!(step(&mut state, Some(Left)).is_empty() && advance(&mut state, Some(Left)).is_empty());
    assert_eq!(state, before);
}

#[test]
fn the_last_bite_stays_in_view_and_score_and_lives_carry_over() {
    let config = config(&["#Pc#", "#cP c#"]);
    let mut state = edited(&State::new(&config, 1), |snapshot| snapshot.lives = 2);
    assert_eq!(run(&mut state, Some(Right), 1)[1..], [Event::LevelCleared]);
    assert_eq!((row(&state, 0).as_str(), state.level()), ("# P#", 1));
    assert_eq!(state.legal_moves().len(), 2);
    assert_eq!(run(&mut state, Some(Right), 1), [Event::LevelStarted]);
    assert_eq!(
        (row(&state, 0).as_str(), state.level(), state.score(), state.lives()),
        ("#cP c#", 2, 10, 2)
    );
    run(&mut state, Some(Left), 1);
    assert_eq!(run(&mut state, Some(Right), 40)[1..], [Event::LevelCleared, Event::Won]);

    state.reset(1);
    assert_eq!(state, State::new(&config, 1));
}

#[test]
fn periods_follow_the_level_and_the_difficulty() {
    let levels = config(&["#cP          A#", "#cP          A#"]);
    for (difficulty, periods) in
        [(Difficulty::Easy, [14, 13]), (Difficulty::Normal, [11, 10]), (Difficulty::Hard, [10, 9])]
    {
        for (level, period) in (1..).zip(periods) {
            let config =
                levels.clone().with_difficulty(difficulty).with_start_level(level).unwrap();
            assert_eq!((config.difficulty(), config.periods().pacman), (Some(difficulty), 9));
            let mut state = State::new(&config, 1);
            ticks_until(&mut state, None, |state| ghost(state, GhostId::A).position.x == 12);
            assert_eq!(
                ticks_until(&mut state, None, |state| ghost(state, GhostId::A).position.x == 11),
                period
            );
        }
    }
}

#[test]
fn a_config_refuses_what_is_out_of_range() {
    let (config, mut periods) = (Config::default, Periods::default());
    for period in [1, 61] {
        periods.blue = period;
        assert_eq!(config().with_periods(periods), Err(ConfigError::Period(period)));
    }
    assert_eq!(config().with_lives(0), Err(ConfigError::Lives(0)));
    assert_eq!(config().with_lives(10), Err(ConfigError::Lives(10)));
    assert_eq!(config().with_start_level(3), Err(ConfigError::StartLevel(3)));
    assert_eq!(config().with_levels(vec![]), Err(ConfigError::LevelCount(0)));
    let level = config().levels()[0].clone();
    assert_eq!(config().with_levels(vec![level.clone(); 65]), Err(ConfigError::LevelCount(65)));
    assert!(config().with_levels(vec![level; 64]).is_ok());
}

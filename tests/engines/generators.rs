//! Generated mazes, configs and inputs.

use pacman_core::{Direction, Maze, MazeErrorKind, Periods};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Small and crowded, with open edges, doors, gates anywhere and walled-in ghosts.
pub fn maze() -> impl Strategy<Value = Maze> {
    let tiles = (1..12_usize, 2..10_usize)
        .prop_flat_map(|(width, height)| vec(vec(select(&b"###    cccccs-"[..]), width), height));
    let pieces = (
        select(&["", "GG"][..]),
        select(&["", "A", "C", "BD", "ABCD", "ABCD"][..]),
        vec(any::<Index>(), 7),
    );
    (tiles, pieces).prop_filter_map("it is no map", |(mut rows, (gates, ghosts, places))| {
        let (width, count) = (rows[0].len(), rows.len() * rows[0].len());
        for (piece, place) in format!("{gates}{ghosts}P").bytes().zip(places) {
            rows[place.index(count) / width][place.index(count) % width] = piece;
        }
        loop {
            match Maze::parse(&String::from_utf8(rows.join(&b'\n')).unwrap()) {
                Err(error)
                    if matches!(
                        error.kind(),
                        MazeErrorKind::UnreachablePellet | MazeErrorKind::LoneGate
                    ) =>
                {
                    let spot = error.location().unwrap();
                    rows[spot.line - 1][spot.column - 1] = b' ';
                }
                other => return other.ok(),
            }
        }
    })
}

pub fn pacman_config() -> impl Strategy<Value = pacman_core::Config> {
    let period = || prop_oneof![4 => 2..=16_u8, 1 => 2..=60_u8];
    let own = (vec(maze(), 1..=3), 1..=9_u8, [period(), period(), period(), period(), period()]);
    let own = own.prop_map(|(levels, lives, ticks)| {
        let mut periods = Periods::default();
        [
            periods.pacman,
            periods.red_first_level,
            periods.red_later_levels,
            periods.blue,
            periods.eaten,
        ] = ticks;
        pacman_core::Config::default()
            .with_levels(levels)
            .unwrap()
            .with_lives(lives)
            .unwrap()
            .with_periods(periods)
            .unwrap()
    });
    prop_oneof![9 => own, 1 => Just(pacman_core::Config::default())]
}

pub fn direction() -> impl Strategy<Value = Option<Direction>> {
    proptest::option::weighted(0.8, select(&Direction::ALL[..]))
}

/// One for each tick, in runs as a player gives them.
pub fn pacman_inputs() -> impl Strategy<Value = Vec<Option<Direction>>> {
    let runs = vec((direction(), 1..20_usize), 0..120);
    runs.prop_map(|runs| {
        runs.into_iter().flat_map(|(input, ticks)| std::iter::repeat_n(input, ticks)).collect()
    })
}

fn speed() -> impl Strategy<Value = snake_core::Speed> {
    (1..=9_u8).prop_map(|speed| snake_core::Speed::new(speed).unwrap())
}

pub fn snake_config() -> impl Strategy<Value = snake_core::Config> {
    (speed(), any::<bool>())
        .prop_map(|(speed, wrap)| snake_core::Config::default().with_speed(speed).with_wrap(wrap))
}

pub fn snake_inputs() -> impl Strategy<Value = Vec<snake_core::Input>> {
    let input = (direction(), proptest::option::weighted(0.2, speed()));
    vec(input.prop_map(|(direction, speed)| snake_core::Input::new(direction, speed)), 0..60)
}

pub fn kart_config() -> impl Strategy<Value = kart_core::Config> {
    let racer = || {
        ("[A-Zé馬\"\\\\]{1,8}", [0..=20_u8, 0..=6, 0..=6]).prop_map(
            |(name, [speed, handling, power])| {
                kart_core::Racer::new(&name, speed, handling, power).unwrap()
            },
        )
    };
    (racer(), racer(), 1..=40_u32, any::<bool>()).prop_map(|(first, second, rounds, items)| {
        kart_core::Config::new(&first, &second).with_rounds(rounds).unwrap().with_items(items)
    })
}

pub fn kart_inputs() -> impl Strategy<Value = Vec<kart_core::Input>> {
    let dice = [1..=6_u8, 1..=6].prop_map(|pips| {
        kart_core::Input::Dice(pips.map(|pips| kart_core::Die::new(pips).unwrap()))
    });
    vec(prop_oneof![Just(kart_core::Input::Roll), dice], 0..45)
}

//! Generated games. The tests that span crates use them too.

use std::sync::LazyLock;

use pacman_core::{Config, Direction, DuelConfig, DuelInput, Maze, MazeErrorKind, Periods, Seat};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

static ENDLESS: LazyLock<Config> = LazyLock::new(Config::endless);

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

pub fn config() -> impl Strategy<Value = Config> {
    let period = || prop_oneof![4 => 2..=16_u8, 1 => 2..=60_u8];
    let own = (vec(maze(), 1..=3), 1..=9_u8, [period(), period(), period(), period(), period()]);
    let own = (own, any::<bool>()).prop_map(|((levels, lives, ticks), is_endless)| {
        let mut periods = Periods::default();
        [
            periods.pacman,
            periods.red_first_level,
            periods.red_later_levels,
            periods.blue,
            periods.eaten,
        ] = ticks;
        if is_endless { ENDLESS.clone() } else { Config::default() }
            .with_levels(levels)
            .unwrap()
            .with_lives(lives)
            .unwrap()
            .with_periods(periods)
            .unwrap()
    });
    prop_oneof![9 => own, 1 => select(vec![Config::default(), ENDLESS.clone()])]
}

pub fn direction() -> impl Strategy<Value = Option<Direction>> {
    proptest::option::weighted(0.8, select(&Direction::ALL[..]))
}

/// One for each tick, in runs as a player gives them.
pub fn inputs() -> impl Strategy<Value = Vec<Option<Direction>>> {
    let runs = vec((direction(), 1..20_usize), 0..120);
    runs.prop_map(|runs| {
        runs.into_iter().flat_map(|(input, ticks)| std::iter::repeat_n(input, ticks)).collect()
    })
}

/// A config, a seed, and both seats' inputs.
pub fn duel() -> impl Strategy<Value = (DuelConfig, u64, Vec<DuelInput>)> {
    let config = (config(), any::<[bool; 2]>()).prop_filter_map("no ghost", |(game, seats)| {
        let config = DuelConfig::new(game).ok()?;
        Some(config.with_computer(Seat::First, seats[0]).with_computer(Seat::Second, seats[1]))
    });
    let inputs = (inputs(), inputs())
        .prop_map(|(first, second)| first.into_iter().zip(second).map(DuelInput::from).collect());
    (config, any::<u64>(), inputs)
}

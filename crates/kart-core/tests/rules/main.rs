//! The rules of the race, and what is worked out from them.

mod derby;
mod generators;
mod properties;
// In a checkout they are always on. A package loses the dependency on itself that sees to that.
#[cfg(all(feature = "accents", feature = "ron"))]
mod rosters;

use kart_core::{
    Block, Config, Cup, Die, Event, Input, Item, Odds, OddsTable, Player, Racer, Roster, Round,
    Settings, Simulation, Stat, State, Tally, step,
};

fn pair(first: &str, second: &str) -> Config {
    let roster = Roster::default();
    Config::new(roster.find(first).unwrap(), roster.find(second).unwrap())
}

fn dice(first: u8, second: u8) -> Input {
    Input::Dice([Die::new(first).unwrap(), Die::new(second).unwrap()])
}

/// The first round that `wanted` accepts, over all seeds, from these points.
fn round_where(
    config: &Config,
    points: [u32; 2],
    input: Input,
    wanted: impl Fn(&Round) -> bool,
) -> Round {
    let play = |seed| {
        let mut snapshot = State::new(config, seed).snapshot();
        (snapshot.rounds_played, snapshot.points) = (3, points);
        step(&mut State::restore(config, &snapshot).unwrap(), input).unwrap()
    };
    (0..1_000).map(play).find(wanted).unwrap()
}

fn finish(config: &Config, seed: u64) -> State {
    let mut state = State::new(config, seed);
    while step(&mut state, Input::Roll).is_some() {}
    state
}

#[test]
fn the_built_in_racers_have_their_stats() {
    let roster = Roster::default();
    let racers: Vec<_> = roster
        .racers()
        .iter()
        .map(|racer| (racer.name(), Stat::ALL.map(|stat| racer.stat(stat))))
        .collect();
    let expected = [
        ("Mario", [4, 3, 3]),
        ("Peach", [3, 4, 2]),
        ("Yoshi", [2, 4, 3]),
        ("Bowser", [5, 2, 5]),
        ("Luigi", [3, 4, 4]),
        ("Donkey Kong", [2, 2, 5]),
    ];
    assert_eq!(racers, expected);
}

#[test]
fn each_block_uses_its_stat_and_has_its_outcome() {
    for (block, roll, totals, points) in [
        (Block::Straight, dice(3, 3), [7, 8], [1, 2]),
        (Block::Straight, dice(4, 3), [8, 8], [1, 1]),
        (Block::Curve, dice(3, 3), [6, 5], [2, 1]),
        (Block::Clash, dice(3, 3), [6, 8], [0, 1]),
        (Block::Clash, dice(6, 1), [9, 6], [1, 0]),
        (Block::Clash, dice(5, 3), [8, 8], [1, 1]),
    ] {
        let round =
            round_where(&pair("Mario", "Bowser"), [1, 1], roll, |round| round.block() == block);
        assert_eq!(
            (round.totals(), round.points(), round.item(), round.turbo()),
            (totals, points, None, false)
        );
    }
}

#[test]
fn a_clash_that_costs_nothing_is_still_told_as_a_hit() {
    let round = round_where(&pair("Mario", "Bowser"), [0, 0], dice(1, 6), |round| {
        round.block() == Block::Clash
    });
    assert_eq!((round.winner(), round.points()), (Some(Player::Two), [0, 0]));
    assert!(matches!(
        round.iter().collect::<Vec<_>>()[..],
        [Event::Hit { player: Player::One, lost: 0, .. }]
    ));
}

#[test]
fn items_hit_the_loser_and_never_take_points_below_zero() {
    let config = pair("Mario", "Bowser").with_items(true);
    for (item, turbo, before, after) in [
        (Item::Shell, false, [3, 0], [2, 0]),
        (Item::Bomb, false, [3, 0], [1, 0]),
        (Item::Bomb, false, [1, 0], [0, 0]),
        (Item::Shell, true, [0, 0], [0, 1]),
    ] {
        let round = round_where(&config, before, dice(1, 6), |round| {
            (round.item(), round.turbo()) == (Some(item), turbo)
        });
        assert_eq!((round.block(), round.points()), (Block::Clash, after));
    }
    for seed in 0..200 {
        let round =
            step(&mut State::new(&pair("Yoshi", "Yoshi").with_items(true), seed), dice(2, 2))
                .unwrap();
        assert_eq!(
            (round.item(), round.turbo(), round.iter().next()),
            (None, false, Some(Event::Tied))
        );
    }
}

#[test]
fn equal_points_are_a_draw_and_nothing_carries_into_the_next_race() {
    let config = pair("Luigi", "Luigi");
    let mut state = State::new(&config, 1);
    let rounds: Vec<Round> = std::iter::from_fn(|| step(&mut state, dice(4, 4))).collect();
    assert_eq!((rounds.len(), state.is_over(), state.winner()), (5, true, None));
    assert!(matches!(rounds[4].iter().last(), Some(Event::Finished { winner: None, .. })));

    let mut state =
        (0..).map(|seed| finish(&config, seed)).find(|state| state.points() != [0, 0]).unwrap();
    state.reset(9);
    assert_eq!(state, State::new(&config, 9));
}

#[test]
fn the_next_block_is_the_one_raced_whatever_the_dice_and_items() {
    let (mut rolled, mut given) =
        (State::new(&pair("dk", "Peach"), 3), State::new(&pair("dk", "Peach").with_items(true), 3));
    while let Some(block) = rolled.next_block() {
        assert_eq!(step(&mut rolled, Input::Roll).unwrap().block(), block);
        assert_eq!(step(&mut given, dice(1, 1)).unwrap().block(), block);
    }
}

#[test]
fn dice_and_rounds_are_checked() {
    assert!(Die::new(0).is_err() && Die::new(7).is_err());
    let rounds = |count| Settings::default().with_rounds(count).is_ok();
    assert_eq!([0, 1, 200, 201].map(rounds), [false, true, true, false]);
    let races = |count| Simulation::new(&pair("m", "b"), count, 0).is_ok();
    assert_eq!([0, 1, 10_000_000_000, 10_000_000_001].map(races), [false, true, true, false]);
}

#[test]
fn blocks_dice_and_items_are_uniform() {
    const ROUNDS: f64 = 600_000.0;
    let config = pair("Mario", "Mario").with_items(true);
    let (mut blocks, mut rolls, mut items) = ([0.0; 3], [0.0; 36], [0.0; 4]);
    for seed in 0..ROUNDS as u64 / 5 {
        let mut state = State::new(&config, seed);
        while let Some(round) = step(&mut state, Input::Roll) {
            blocks[round.block() as usize] += 1.0;
            rolls[usize::from(6 * round.dice()[0] + round.dice()[1] - 7)] += 1.0;
            if let Some(item) = round.item() {
                items[2 * item as usize + usize::from(round.turbo())] += 1.0;
            }
        }
    }
    let chi_squared = |counts: &[f64]| {
        let expected = counts.iter().sum::<f64>() / counts.len() as f64;
        counts.iter().map(|count| (count - expected).powi(2) / expected).sum::<f64>()
    };
    // The bounds that a fair draw passes 999 times in 1,000.
    assert!(
        chi_squared(&blocks) < 13.8 && chi_squared(&rolls) < 66.6 && chi_squared(&items) < 16.3
    );
    assert!(
        chi_squared(&[0.33, 0.33, 0.34].map(|share| share * ROUNDS)) > 13.8,
        "it must notice 33/33/34"
    );
}

#[test]
fn exact_odds_match_the_worked_values() {
    for (first, second, items, expected) in [
        ("Mario", "Bowser", false, [0.290751915, 0.241485143, 0.467762942]),
        ("Mario", "Bowser", true, [0.244371637, 0.167681578, 0.587946785]),
        ("Peach", "Donkey Kong", false, [0.555471874, 0.237778769, 0.206749357]),
        ("Peach", "Donkey Kong", true, [0.403314481, 0.185735635, 0.410949884]),
    ] {
        let Odds { p1, draw, p2 } = Odds::of(&pair(first, second).with_items(items));
        assert!(
            [p1, draw, p2]
                .iter()
                .zip(expected)
                .all(|(odds, expected)| (odds - expected).abs() < 1e-9)
        );
    }
    let Odds { p1, draw, p2 } =
        Odds::of(&pair("dk", "dk").with_items(true).with_rounds(200).unwrap());
    assert!((p1 + draw + p2 - 1.0).abs() < 1e-9 && (p1 - p2).abs() < 1e-9);
}

#[test]
fn simulated_races_real_races_and_exact_odds_agree_for_every_pair() {
    let roster = Roster::default();
    for items in [false, true] {
        let settings = Settings::default().with_items(items);
        let table = OddsTable::of(&roster, settings).unwrap();
        for (first, row) in roster.racers().iter().zip(table.rows()) {
            for (second, exact) in roster.racers().iter().zip(row) {
                let config = Config::new(first, second).with_settings(settings);
                let raced = |seed| match finish(&config, seed).winner() {
                    Some(Player::One) => Tally { p1: 1, ..Tally::default() },
                    Some(Player::Two) => Tally { p2: 1, ..Tally::default() },
                    None => Tally { draw: 1, ..Tally::default() },
                };
                for tally in [
                    Simulation::new(&config, 200_000, 1).unwrap().run(),
                    (0..4_000).map(raced).sum(),
                ] {
                    for (count, chance) in
                        [(tally.p1, exact.p1), (tally.draw, exact.draw), (tally.p2, exact.p2)]
                    {
                        let races = tally.races() as f64;
                        let deviations = (count as f64 - races * chance)
                            / (races * chance * (1.0 - chance)).sqrt();
                        assert!(
                            deviations.abs() < 4.0,
                            "{first} vs {second}, items {items}: {tally:?}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn a_mean_leaves_out_the_race_against_oneself() {
    let racers =
        vec![Racer::new("Strong", 20, 20, 20).unwrap(), Racer::new("Weak", 0, 0, 0).unwrap()];
    let table = OddsTable::of(&Roster::new(racers).unwrap(), Settings::default()).unwrap();
    let means: Vec<Odds> = table.means().collect();
    // Strong wins unless all five rounds are clashes.
    assert!((means[0].p1 - 242.0 / 243.0).abs() < 1e-12 && means[1].p1 == 0.0);
}

#[test]
fn intervals_are_wilsons() {
    let [half, none, _] = Tally { p1: 50, draw: 0, p2: 50 }.intervals();
    assert!((half.start() - 0.403832).abs() < 1e-6 && (half.end() - 0.596168).abs() < 1e-6);
    assert!(*none.start() == 0.0 && (none.end() - 0.036993).abs() < 1e-6);
}

#[test]
fn in_a_cup_everyone_races_everyone_once() {
    let cup = Cup::run(&Roster::default(), Settings::default(), 7);
    assert_eq!(cup.heats().len(), 15);
    assert!(cup.heats().iter().all(|heat| finish(&heat.config, heat.seed).points() == heat.points));
    for row in cup.standings() {
        let won = |heat: &&kart_core::Heat| {
            heat.winner.map(|winner| heat.config.racer(winner)) == Some(&row.racer)
        };
        assert_eq!(row.wins as usize, cup.heats().iter().filter(won).count());
        assert_eq!((row.wins + row.draws + row.losses, row.points), (5, 3 * row.wins + row.draws));
    }
    assert!(cup.standings().is_sorted_by(|a, b| a.points >= b.points && a.place <= b.place));
}

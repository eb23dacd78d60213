//! The toys, and a cup leg by leg.

use super::*;

#[test]
fn no_toy_is_favoured_against_all_or_none_and_each_mean_lead_is_within_two_in_a_hundred() {
    let toys = Roster::toys();
    for toy in toys.racers() {
        let others = toys.racers().iter().filter(|&other| other != toy);
        let odds = others.map(|other| Odds::of(&Config::new(toy, other)));
        let leads: Vec<f64> = odds.map(|odds| odds.p1 - odds.p2).collect();
        assert!(leads.iter().any(|&it| it > 0.001) && leads.iter().any(|&it| it < -0.001), "{toy}");
        assert!((leads.iter().sum::<f64>() / 5.0).abs() < 0.02, "{toy}: {leads:?}");
    }
}

#[test]
fn the_legs_hold_every_race_once_and_nobody_twice_in_one() {
    for count in 2..=9 {
        let racers = (0..count).map(|it| Racer::new(&format!("R{it}"), it, 3, 3).unwrap());
        let cup = Cup::run(&Roster::new(racers.collect()).unwrap(), Settings::default(), 1);
        let mut races = 0;
        for leg in 0..cup.legs() {
            let racers = cup.leg(leg).flat_map(|heat| Player::ALL.map(|it| heat.config.racer(it)));
            let names: std::collections::BTreeSet<_> = racers.map(Racer::to_string).collect();
            assert_eq!([names.len(), 2 * cup.leg(leg).count()], [usize::from(count / 2 * 2); 2]);
            races += cup.leg(leg).count() as u32;
            let table = cup.standings_after(leg + 1);
            assert_eq!(
                table.iter().map(|it| it.wins + it.draws + it.losses).sum::<u32>(),
                2 * races
            );
        }
        assert_eq!(races as usize, cup.heats().len());
    }
}

#[test]
fn a_shared_top_is_played_off_among_those_who_share_it_until_one_is_left() {
    let leaders = |cup: &Cup| cup.standings().iter().filter(|it| it.place == 1).count();
    let mut play_offs = 0;
    for seed in 0..200 {
        let mut cup = Cup::run(&Roster::toys(), Settings::default(), seed);
        while let Some(play_off) = cup.play_off() {
            let sharers = &cup.standings()[..leaders(&cup)];
            assert_eq!(play_off.standings().len(), sharers.len());
            assert!(
                play_off.standings().iter().all(|it| sharers.iter().any(|s| s.racer == it.racer))
            );
            (cup, play_offs) = (play_off, play_offs + 1);
        }
        assert_eq!(leaders(&cup), 1);
    }
    assert!(play_offs > 5, "{play_offs}");
}

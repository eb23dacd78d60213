use kart_core::{Config, Die, Event, Input, Item, Player, Racer, State, step};

use super::{Dice, Digests};

#[test]
fn kart_races_play_as_released() {
    let mut digests = Digests::default();
    for game in 0..300 {
        let mut dice = Dice(game);
        let [first, second] = ["One", "Two"].map(|name| {
            let [speed, handling, power] = [21, 7, 7].map(|bound| dice.below(bound) as u8);
            Racer::new(name, speed, handling, power).unwrap()
        });
        let config = Config::new(&first, &second).with_items(game % 2 == 1);
        let mut state = State::new(&config.with_rounds(1 + dice.below(30) as u32).unwrap(), game);
        while let Some(block) = state.next_block() {
            let own = Input::Dice([0; 2].map(|_| Die::new(1 + dice.below(6) as u8).unwrap()));
            let round =
                step(&mut state, if dice.below(4) == 0 { own } else { Input::Roll }).unwrap();
            digests.game.bytes(&round.dice()).bytes(&round.totals());
            digests.add([state.checksum(), block as u64, round.block() as u64]);
            for event in round {
                let (name, player, lost) = match event {
                    Event::Tied => ("tied", None, 0),
                    Event::Scored(player) => ("scored", Some(player), 0),
                    Event::Hit { player, lost: 0, .. } => ("nothing to lose", Some(player), 0),
                    Event::Hit { player, item: None, lost, .. } => ("hit", Some(player), lost),
                    Event::Hit { player, item, lost, .. } => (
                        if item == Some(Item::Bomb) { "bomb" } else { "shell" },
                        Some(player),
                        lost,
                    ),
                    Event::Turbo(player) => ("turbo", Some(player), 0),
                    Event::Finished { winner: None, .. } => ("draw", None, 0),
                    Event::Finished { winner, .. } => ("win", winner, 0),
                    _ => panic!("an event that the digests do not know: {event:?}"),
                };
                digests.add_name(name);
                digests.add([player.map_or(0, Player::number).into(), lost.into()]);
            }
        }
        digests.end_game(format!("race {game}, {:?} points", state.points()));
    }
    digests.compare(
        "kart.digests",
        "tied, scored, nothing to lose, hit, bomb, shell, turbo, draw, win",
    );
}

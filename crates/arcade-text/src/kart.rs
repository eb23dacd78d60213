//! The words for a race.

use kart_core::{Config, Event, Item, Player, Round};

use crate::{counted, printable};

/// What the engine's shell, bomb and turbo are called.
pub type ItemNouns = [&'static str; 3];
/// As kart-cli's JSON has them.
pub const PLAIN_ITEMS: ItemNouns = ["shell", "bomb", "turbo"];
/// On the arcade's kitchen table.
pub const TABLE_ITEMS: ItemNouns = ["pea", "dollop of jam", "pat of butter"];

/// The two racers' names, told apart if a racer races itself.
pub fn names(config: &Config) -> [String; 2] {
    shortened_names(config, |name| name)
}

/// [`names`] after `shorten`, told apart also if that makes them the same.
pub fn shortened_names(config: &Config, shorten: impl Fn(String) -> String) -> [String; 2] {
    let [first, second] = Player::ALL.map(|player| shorten(printable(config.racer(player))));
    if first == second { [first + " (P1)", second + " (P2)"] } else { [first, second] }
}

/// "1 point" or "2 points".
pub fn points(count: u32) -> String {
    counted(count, "point")
}

/// What happened in a round, a sentence for each thing.
pub fn tell_round(round: &Round, names: &[String; 2], items: ItemNouns) -> Vec<String> {
    let name = |player: Player| &names[player as usize];
    let tell = |event| match event {
        Event::Tied => Some("A tie: nothing changes.".into()),
        Event::Scored(player) => {
            Some(format!("{} takes the {} and gains 1 point.", name(player), round.block()))
        }
        Event::Hit { player, item, lost, .. } => {
            let (winner, loser) = (name(player.other()), name(player));
            let weapon = item
                .map(|it| format!(" with a {}", items[usize::from(it != Item::Shell)]))
                .unwrap_or_default();
            let cost = if lost == 0 {
                "has no point to lose".into()
            } else {
                format!("loses {}", points(lost))
            };
            Some(format!("{winner} wins the clash{weapon}: {loser} {cost}."))
        }
        Event::Turbo(player) => {
            Some(format!("{} gets a {} and gains 1 point.", name(player), items[2]))
        }
        _ => None,
    };
    round.iter().filter_map(tell).collect()
}

/// How a finished race ended.
pub fn tell_result(state: &kart_core::State, names: &[String; 2]) -> String {
    let score = state.points();
    match state.winner() {
        Some(winner) => {
            let (own, other) = (score[winner as usize], score[winner.other() as usize]);
            format!("{} wins, {own} to {other}!", names[winner as usize])
        }
        None => format!("A draw, with {} each.", points(score[0])),
    }
}

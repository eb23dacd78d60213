//! What is said of a game that has just been opened.

use arcade_text::counted;

use super::offers::Offers;
use crate::library::Owner;
use crate::view::{Text, Tone};
use crate::world::World;

/// Who challenges the player, to what, with which score and from which day.
pub fn invitation(offers: &Offers, world: &World) -> Vec<Text> {
    let (game, variant) = (&offers.game, &offers.game.variant);
    let sender = match game.name() {
        _ if game.is_autopilot() => "The autopilot",
        Some(name) => name.as_str(),
        None => "A friend",
    };
    let heading = match variant.about().can_be_raced {
        _ if offers.is_of(Owner::Player) => "Your game".into(),
        true => format!("{sender} challenges you"),
        false => format!("{sender} sent you a game"),
    };
    let points = counted(game.result().score, "point");
    let result = match game.duel_in_words() {
        Some(parts) => parts.into(),
        None if variant.is_puzzle() => Vec::from_iter(game.puzzle_in_words()),
        None if game.is_over() => vec![format!("{points} to beat")],
        None => vec![format!("{points} so far")],
    };
    let day = match variant.staleness(world.today()) {
        Some(words) => Tone::Warning.of(words),
        None if variant.day.is_some() => Tone::Quiet.of("Today's Daily"),
        None => Tone::Quiet.of(format!("Played on {}", world.date(game.recording.played_at()))),
    };
    let lines = [Tone::Good.of(heading), Tone::Plain.of(variant.mode.title())].into_iter();
    lines.chain(result.into_iter().map(|line| Tone::Strong.of(line))).chain([day]).collect()
}

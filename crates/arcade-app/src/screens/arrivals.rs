//! What is pasted, dropped, picked or linked to.

use arcade_replay::{AnyRecording, CodeError, LevelCodeError, SharedLevel};
use arcade_text::counted;

use super::daily::daily;
use super::files::import;
use super::kart_picker::{Picks, picker};
use super::level::present_level;
use super::menu::Menu;
use super::overlay::{Overlay, Then, refuse, then};
use super::own_maps::add_map;
use super::replay::present;
use super::screen::Next;
use crate::library::{Arrival, Found};
use crate::modes::Mode;
use crate::world::World;

/// As many as a dialog has room for.
const MOST_CHOICES: usize = 8;

/// Shows it on top of the screen, or in its place.
pub fn receive(arrival: Arrival, name: Option<&str>, world: &mut World) -> Next {
    match arrival {
        Arrival::Games(games) => open(games, name.unwrap_or("pasted"), world),
        Arrival::Map { file, text, level } => add_map(&file, &text, level, world),
        Arrival::Level(level) => present_level(*level, world),
        Arrival::Roster(roster) => {
            world.brought.roster = Some(roster);
            let picks = Picks { items: world.settings().has_items(), ..Picks::default() };
            Next::replace(picker(picks, world))
        }
        Arrival::Export(export) => import(*export, world),
    }
}

/// For a menu into which a message is pasted.
pub fn open_message(text: &str, world: &mut World) -> Next {
    match Arrival::read(None, text) {
        Ok(arrival @ (Arrival::Games(_) | Arrival::Level(_))) => receive(arrival, None, world),
        Ok(_) => refuse(format!("pasted: {}", CodeError::NotFound), world),
        Err(error) => refuse(error.brief().join(": "), world),
    }
}

/// `fragment` is what follows the link's `#`.
pub fn follow_link(fragment: &str) -> Result<Then, String> {
    // A chat may take in the full stop after a link, or add to it.
    let word = fragment.split(|it: char| !it.is_ascii_alphanumeric()).next().unwrap_or_default();
    let dailies = [("daily", Mode::Daily), ("tiptoe", Mode::DailyPuzzle)];
    if let Some((_, mode)) = dailies.into_iter().find(|it| word.eq_ignore_ascii_case(it.0)) {
        return Ok(then(move |world| daily(mode, world)));
    }
    match SharedLevel::from_code(fragment) {
        Ok(level) => return Ok(then(|world| present_level(level, world))),
        Err(LevelCodeError::NotFound) => {}
        Err(error) => return Err(format!("link: {error}")),
    }
    let games = Found::read("link", Ok(fragment.as_bytes())).map_err(|error| error.to_string())?;
    Ok(then(|world| open(games, "link", world)))
}

/// Opens the game that was meant, and asks if that is not clear. `source` is for errors.
fn open(mut games: Vec<Found>, source: &str, world: &mut World) -> Next {
    games.retain(|game| !game.is_quoted());
    let choice = |found: &Found| {
        let (game, source) = (found.recording(), arcade_text::printable(source));
        let label = game.as_ref().map_or("A damaged one".into(), |game| {
            let name = game.name().map(|name| format!("{name}: ")).unwrap_or_default();
            match game {
                AnyRecording::Puzzle(_) => name + &counted(game.result().steps, "move"),
                _ => name + &counted(game.result().score, "point"),
            }
        });
        let open = then(move |world| match game {
            Ok(game) => present(game, source, world),
            Err(cause) => refuse(format!("{source}: {cause}"), world),
        });
        (label, open)
    };
    if let [only] = &games[..] {
        return choice(only).1(world);
    }
    let question = format!("This has {} games. Open which?", games.len());
    Next::Cover(Overlay::Question(question, Menu::new(games.iter().take(MOST_CHOICES).map(choice))))
}

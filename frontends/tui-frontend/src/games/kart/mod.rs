//! The kart race: picking two racers, and rolling the rounds.

mod cards;
mod drivers;
mod instructions;
mod picker;
mod podium;
mod race;
pub mod sounds;
mod track;

use std::path::PathBuf;
use std::rc::Rc;

use anyhow::Result;
use frontend_common::{find_racer, load_roster};
use kart_core::Roster;

pub use self::picker::{Picks, pick};
use crate::cabinet::{Cabinet, Launch, Mode, Page};
use crate::screen::World;
use crate::settings::Change;
use crate::ui::Keymap;

const ITEMS: &str = "kart.items";

fn items_choice(items: bool) -> Change {
    Change::Choice(ITEMS.into(), items.to_string())
}

#[derive(clap::Args)]
pub struct Args {
    /// The first racer
    #[arg(long, value_name = "NAME")]
    p1: Option<String>,
    /// The second racer
    #[arg(long, value_name = "NAME")]
    p2: Option<String>,
    /// Add shells, bombs and turbos to clashes
    #[arg(long)]
    items: bool,
    /// Use the racers in this CSV, TSV, JSON or RON file
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Repeat a race [default: drawn and shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Args {
    pub fn launch(self) -> Result<Launch> {
        let roster = load_roster(self.roster.as_deref())?;
        let mut picks = Picks { seed: self.seed, items: self.items, ..Picks::default() };
        for (pick, name) in picks.racers.iter_mut().zip([&self.p1, &self.p2]) {
            let racer = name.as_deref().map(|name| find_racer(&roster, name)).transpose()?;
            *pick = roster.racers().iter().position(|other| Some(other) == racer);
        }
        Ok(Launch { route: pick(roster.clone(), picks), cabinet: Rc::new(Kart { roster }) })
    }
}

#[derive(Default)]
pub struct Kart {
    roster: Roster,
}

impl Cabinet for Kart {
    fn name(&self) -> &'static str {
        "kart"
    }

    fn modes(&self, world: &mut World) -> Vec<Mode> {
        let (roster, items) =
            (self.roster.clone(), world.preferences.get().choice(ITEMS) == Some("true"));
        let start = move |_| pick(roster.clone(), Picks { items, ..Picks::default() });
        vec![Mode::plain("Kart Race", "Pick two racers and roll the dice.", start)]
    }

    fn instructions(&self, keymap: &Keymap) -> Vec<Page> {
        vec![instructions::page(keymap)]
    }
}

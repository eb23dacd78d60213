use arcade_replay::AnyRecording;
use kart_core::Roster;

use crate::games::Setup;
use crate::games::kart::Picks;
use crate::store::Entry;

/// What the main menu's games are played with: the defaults, or what the command line gave.
#[derive(Clone, Default)]
pub struct Lineup {
    pub pacman: pacman_core::Config,
    pub has_own_maps: bool,
    pub snake: snake_core::Config,
    pub roster: Roster,
    /// The entry to return to, if not the first.
    pub cursor: Option<&'static str>,
}

/// A screen to open. The app fetches what it needs, so that screens touch no disk.
pub enum Route {
    Pacman(Setup<pacman_core::Config>),
    Snake(Setup<snake_core::Config>),
    Kart(Picks),
    Race(kart_core::Config, Option<u64>),
    Instructions,
    /// The high score table with this index, counting round.
    Scores(isize),
    SavedGames,
    Continue(Entry),
    WatchStored(Entry),
    Watch(AnyRecording),
}

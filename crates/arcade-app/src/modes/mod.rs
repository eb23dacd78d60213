//! The catalogue of modes. A new one is a line in the list below, and a file that describes it.

mod day;
mod game;
mod table;
mod variant;

pub use self::day::Day;
pub use self::game::{CardOption, Game};
pub use self::table::Table;
pub use self::variant::{EARLIER_DAILY, Variant};
use crate::games::AnyConfig;
use crate::job::Progress;
use crate::settings::{Knob, Settings};

macro_rules! modes {
    ($($mode:ident: $file:ident,)*) => {
        $(mod $file;)*

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Mode { $($mode,)* }

        impl Mode {
            pub const ALL: &[Self] = &[$(Self::$mode,)*];

            pub fn about(self) -> &'static About {
                match self { $(Self::$mode => &$file::ABOUT,)* }
            }
        }
    };
}

// In the menu's order. A game is of the last mode that has it, so the special follows the general.
modes! {
    Classic: classic,
    Endless: endless,
    Daily: daily,
    Duel: duel,
    Path: path,
    DailyPuzzle: daily_puzzle,
    OwnPuzzle: own_puzzle,
    Race: race,
    Cup: cup,
    Snake: snake,
    Stages: stages,
}

pub struct About {
    /// For programs, in `verify --json`. It is frozen.
    pub id: &'static str,
    /// What the files of its tables begin with. That is frozen too.
    pub table: &'static str,
    pub game: Game,
    /// On its game's card.
    pub label: &'static str,
    /// Beside its game's title.
    pub name: &'static str,
    pub title: fn() -> String,
    /// For the menu.
    pub note: fn() -> String,
    /// An option that is set before each game, and the question for it.
    pub asks: Option<(Knob, &'static str)>,
    /// Its pace: how many steps a replay jumps, which is about five seconds.
    pub seek_steps: u64,
    /// Whether it has one score, and a best to beat.
    pub ranks: bool,
    /// Whether a game of it can run beside the player's, as a shadow.
    pub can_be_raced: bool,
    /// Whether a game of it can be played on from any step, for practice.
    pub can_be_practised: bool,
    pub door: Door,
    /// Whether a game with this config and seed is of this mode.
    pub has: fn(&AnyConfig, u64) -> bool,
}

/// How the menu leads into a mode.
#[derive(Clone, Copy)]
pub enum Door {
    /// The game begins at once.
    Straight(fn(&Settings, &Brought) -> Result<AnyConfig, String>),
    /// There is a new game each day, whose seed is the [`Day`]'s, with a screen of its own.
    Dated(fn(Day) -> AnyConfig),
    /// The racers are picked first. Such a game is not recorded.
    Picker,
    /// Likewise, one racer for many races.
    Cup,
    /// One of the path's puzzles is picked first.
    Path,
    /// One of the player's own levels is.
    Shelf,
}

/// What the command line or a dropped file brought, which the main menu goes on using.
#[derive(Default)]
pub struct Brought {
    pub maps: Vec<pacman_core::Maze>,
    pub roster: Option<kart_core::Roster>,
}

impl Brought {
    pub fn roster(&self) -> kart_core::Roster {
        self.roster.clone().unwrap_or_else(kart_core::Roster::toys)
    }
}

impl Mode {
    pub fn of(config: &AnyConfig, seed: u64) -> Self {
        let mut modes = Self::ALL.iter().rev();
        *modes.find(|mode| (mode.about().has)(config, seed)).expect("each config has a plain mode")
    }

    /// Does in slices what would take long on a day's first use.
    pub async fn prepare(self, day: Day, progress: &Progress) {
        if self == Self::DailyPuzzle {
            daily_puzzle::make(day, progress).await;
        }
    }

    pub fn title(self) -> String {
        (self.about().title)()
    }
}

//! The catalogue of modes. A new one is a line in the list below, and a file that describes it.

mod day;
mod table;
mod variant;

pub use self::day::Day;
pub use self::table::Table;
pub use self::variant::Variant;
use crate::games::AnyConfig;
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
    Snake: snake,
    Stages: stages,
    Race: race,
}

pub struct About {
    /// For programs, in `verify --json`. It is frozen.
    pub id: &'static str,
    /// What the files of its tables begin with. That is frozen too.
    pub table: &'static str,
    /// Beside its game's title.
    pub name: &'static str,
    pub title: fn() -> String,
    /// For the menu.
    pub note: fn() -> String,
    /// What left and right set in the menu.
    pub option: Option<Knob>,
    pub pace: Pace,
    /// Whether it has one score, and a best to beat.
    pub ranks: bool,
    /// Whether a game of it can run beside the player's, as a shadow.
    pub can_be_raced: bool,
    pub door: Door,
    /// Whether a game with this config and seed is of this mode.
    pub has: fn(&AnyConfig, u64) -> bool,
}

#[derive(Clone, Copy)]
pub struct Pace {
    /// If nothing does, 30 frames a second look the same as 60.
    pub glides: bool,
    /// How far a replay jumps: about five seconds.
    pub seek_steps: u64,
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
}

/// What the command line brought, which the main menu goes on using.
#[derive(Default)]
pub struct Brought {
    pub maps: Vec<pacman_core::Maze>,
    pub snake_speed: snake_core::Speed,
    pub roster: kart_core::Roster,
}

impl Mode {
    pub fn of(config: &AnyConfig, seed: u64) -> Self {
        let mut modes = Self::ALL.iter().rev();
        *modes.find(|mode| (mode.about().has)(config, seed)).expect("each config has a plain mode")
    }

    pub fn title(self) -> String {
        (self.about().title)()
    }
}

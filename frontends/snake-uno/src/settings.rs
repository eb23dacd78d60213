//! What the builder's settings file can say, and what that does.

use snake_core::Config;

use crate::uno::analog::FULL_SCALE;

pub const SETTINGS: Settings = include!(env!("SNAKE_UNO_SETTINGS"));

const _: () = assert!(SETTINGS.brightness <= 15, "the settings' brightness must be 0 to 15");

pub struct Settings {
    pub matrix: Mounting,
    pub stick: Mounting,
    pub brightness: u8,
    pub wrap: bool,
    pub stages: bool,
}

impl Settings {
    pub fn config(&self) -> Config {
        Config::default().with_wrap(self.wrap).with_stages(self.stages)
    }
}

/// One of the eight ways that a square part can lie. `x` and `y` are the player's, not the part's,
/// so each of the three can be found by looking, one after the other.
pub struct Mounting {
    pub swap_axes: bool,
    pub reverse_x: bool,
    pub reverse_y: bool,
}

impl Mounting {
    /// The rows to send to a matrix that lies this way, for it to show `picture`.
    pub fn rows_for(&self, mut picture: [u8; 8]) -> [u8; 8] {
        if self.reverse_x {
            picture = picture.map(u8::reverse_bits);
        }
        if self.reverse_y {
            picture.reverse();
        }
        let column = |x: usize| picture.iter().fold(0, |bits, row| bits << 1 | row >> (7 - x) & 1);
        if self.swap_axes { core::array::from_fn(column) } else { picture }
    }

    /// The player's `x` and `y`, from the readings of a stick that lies this way.
    pub fn axes_of(&self, first: u16, second: u16) -> (u16, u16) {
        let (x, y) = if self.swap_axes { (second, first) } else { (first, second) };
        let reversed_if = |reverse, reading| if reverse { FULL_SCALE - reading } else { reading };
        (reversed_if(self.reverse_x, x), reversed_if(self.reverse_y, y))
    }
}

//! Each racer's colour, and the sprite of its kart.

use arcade_core::Checksum;
use kart_core::{Config, Player, Racer};

use crate::ui::{Ink, Pixels};

pub const KART_LENGTH: i32 = 8;
pub const KART_HEIGHT: i32 = 6;
/// Seen from the side, below the driver.
const KART: [&str; 3] = ["#.##..w.", "########", ".kk..kk."];

/// The built-in racers. Any other gets one of these heads and colours by its name.
const DRIVERS: [(&str, Ink, [&str; 3]); 8] = [
    ("Mario", Ink::Red, [".###....", ".#####..", "..ff...."]),
    ("Peach", Ink::Door, [".y.y.y..", ".yyyyy..", "yyff...."]),
    ("Yoshi", Ink::Lime, ["..w.....", ".#####..", ".#####.."]),
    ("Bowser", Ink::Orange, [".w..w...", "g####...", "gg#fff.."]),
    ("Luigi", Ink::Jade, ["..##....", "..####..", "..ff...."]),
    ("Donkey Kong", Ink::Brown, [".###....", "##ff#...", "##fff..."]),
    ("", Ink::Cyan, ["..ww....", ".wwkk...", ".www...."]),
    ("", Ink::Purple, [".#..#...", ".####...", ".#ff...."]),
];

#[derive(Clone, Copy)]
pub struct Driver {
    pub ink: Ink,
    head: [&'static str; 3],
}

/// If the two would have one colour, the second gets another.
pub fn drivers(config: &Config) -> [Driver; 2] {
    let own = |racer: &Racer| {
        let luck = Checksum::new().bytes(racer.name().as_bytes()).fingerprint() as usize;
        let built_in = DRIVERS.iter().position(|driver| driver.0 == racer.name());
        let [colour, head] =
            [luck, luck / DRIVERS.len()].map(|it| built_in.unwrap_or(it % DRIVERS.len()));
        Driver { ink: DRIVERS[colour].1, head: DRIVERS[head].2 }
    };
    let [first, mut second] = Player::ALL.map(|player| own(config.racer(player)));
    if first.ink == second.ink {
        second.ink = if first.ink == Ink::Cyan { Ink::Red } else { Ink::Cyan };
    }
    [first, second]
}

impl Driver {
    pub fn draw(&self, pixels: &mut Pixels, at: (i32, i32), zoom: i32) {
        stamp(pixels, at, zoom, &[self.head, KART].concat(), self.ink);
    }
}

/// Draws any sprite of the race. `#` is `own`.
pub fn stamp(pixels: &mut Pixels, at: (i32, i32), zoom: i32, sprite: &[&str], own: Ink) {
    pixels.stamp(at, zoom, sprite, |key| {
        Some(match key {
            b'k' => Ink::Grey,
            b'w' => Ink::White,
            b'y' => Ink::Yellow,
            b'e' => Ink::Ember,
            b'g' => Ink::Green,
            b'f' => Ink::Skin,
            _ => own,
        })
    });
}

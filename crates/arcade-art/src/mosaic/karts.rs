use crate::scene::kart::{Driver, HEADS};
use crate::{Ink, Picture};

pub const KART_LENGTH: i32 = 8;
pub const KART_HEIGHT: i32 = 6;
/// Seen from the side, below the driver.
const KART: [&str; 3] = ["#.##..w.", "########", ".kk..kk."];

/// Robots, as in real pixels.
const DRIVERS: [[&str; 3]; HEADS] = [
    ["..y.....", ".kkkk...", ".kkyy..."],
    ["..kk....", ".kkyy...", ".kkkk..."],
    [".y..y...", ".kkkk...", ".kkyy..."],
    ["..k.....", ".kky....", "kkkkk..."],
    [".###....", "..k.....", ".kkyy..."],
    ["........", "kkyky...", "kkkkk..."],
    ["..ww....", ".wwyy...", ".www...."],
    [".kkk....", ".kyy....", ".kkk...."],
];

pub fn kart(picture: &mut Picture, at: (i32, i32), zoom: i32, driver: Driver) {
    stamp(picture, at, zoom, &[DRIVERS[driver.head], KART].concat(), driver.ink);
}

/// Draws any sprite of the race. `#` is `own`.
pub fn stamp(picture: &mut Picture, at: (i32, i32), zoom: i32, sprite: &[&str], own: Ink) {
    picture.stamp(at, zoom, sprite, |key| {
        Some(match key {
            b'k' => Ink::Grey,
            b'w' => Ink::White,
            b'y' => Ink::Yellow,
            b'e' => Ink::Ember,
            b's' => Ink::Rose,
            _ => own,
        })
    });
}

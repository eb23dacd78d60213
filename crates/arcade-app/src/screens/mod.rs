//! The screens. Each turns actions and ticks into changes, and says what is on it.

mod daily;
mod files;
mod instructions;
mod kart_picker;
mod kart_race;
mod main_menu;
mod menu;
mod name;
mod offers;
mod options;
mod own_maps;
mod play;
mod replay;
mod saved_games;
mod scores;
mod screen;
mod settings;
mod share;
mod start;

pub use daily::daily;
pub use files::receive;
pub use kart_picker::Picks;
pub use main_menu::main_menu;
pub use play::race;
pub use screen::{Next, Screen};
pub use start::{Seat, Start};

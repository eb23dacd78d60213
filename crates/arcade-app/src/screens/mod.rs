//! The screens. Each turns actions and ticks into changes, and says what is on it.

mod arrivals;
mod calendar;
mod cup;
mod daily;
mod files;
mod instructions;
mod invitation;
mod kart_picker;
mod kart_race;
mod main_menu;
mod menu;
mod name;
mod offers;
mod overlay;
mod own_maps;
mod path;
mod play;
mod puzzle;
mod replay;
mod saved_games;
mod scores;
mod screen;
mod settings;
mod share;
mod start;

pub use arrivals::{follow_link, receive};
pub use files::export;
pub use kart_picker::Picks;
pub use main_menu::{main_menu, with_saved_games};
pub use overlay::Overlay;
pub use play::race;
pub use screen::{Next, Screen};
pub use settings::unclaimed_games;
pub use start::Start;

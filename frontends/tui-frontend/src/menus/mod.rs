//! The screens around the games.

mod instructions;
mod main_menu;
mod saved_games;
mod scores;
mod settings;
mod title;

#[cfg(test)]
pub use self::{
    instructions::instructions, saved_games::saved_games, scores::scores, settings::settings,
};
pub use main_menu::main_menu;

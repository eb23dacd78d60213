//! Reversed Snake in the arcade: its command and menu entries.

mod controls;
mod instructions;
mod matrix;
mod show;
mod sounds;
mod view;

use std::rc::Rc;

use snake_core::{Config, Speed};

pub use self::show::SnakeShow;
use crate::cabinet::{self, Archive, Cabinet, Choice, Launch, Mode, Page, PlayArgs, Setup};
use crate::screen::{Route, World};
use crate::settings::Change;
use crate::ui::Keymap;

const EDGES: &str = "snake.edges";
/// Without `wrap`, and with it.
const EDGE_NAMES: [&str; 2] = ["walls", "wrap"];

#[derive(clap::Args)]
pub struct Args {
    /// Where the speed knob starts
    #[arg(long, value_name = "1-9", default_value_t, value_parser = speed)]
    speed: Speed,
    /// Join the opposite edges of the board
    #[arg(long)]
    wrap: bool,
    /// Play in stages: the snake starts sluggish, and outlasting it wins
    #[arg(long)]
    stages: bool,
    #[command(flatten)]
    play: PlayArgs,
}

fn speed(text: &str) -> Result<Speed, &'static str> {
    text.parse().ok().and_then(|speed| Speed::new(speed).ok()).ok_or("the speed is 1 to 9")
}

impl Args {
    pub fn launch(self) -> Launch {
        let config =
            Config::default().with_speed(self.speed).with_wrap(self.wrap).with_stages(self.stages);
        let setup = Setup::from_args(config, &self.play);
        let route = Route::new(move |world| {
            world
                .preferences
                .assume(Change::Choice(EDGES.into(), EDGE_NAMES[usize::from(self.wrap)].into()));
            cabinet::start::<SnakeShow>(setup).open(world)
        });
        Launch { cabinet: Rc::new(Snake { speed: self.speed }), route }
    }
}

#[derive(Default)]
pub struct Snake {
    speed: Speed,
}

impl Cabinet for Snake {
    fn name(&self) -> &'static str {
        "snake"
    }

    fn modes(&self, _: &mut World) -> Vec<Mode> {
        let mode = |label, hint: &str, config: Config| Mode {
            label,
            hint: hint.into(),
            choice: Some(Choice {
                key: EDGES,
                values: EDGE_NAMES.map(Into::into).into(),
                default: 0,
            }),
            start: Box::new(move |edges| {
                cabinet::start::<SnakeShow>(Setup::new(config.with_wrap(edges == 1)))
            }),
        };
        let classic = Config::default().with_speed(self.speed);
        vec![
            mode("Reversed Snake", "You are the food. How long can you last?", classic),
            mode(
                "Snake in Stages",
                "It starts sluggish. Outlast it, and you win.",
                classic.with_stages(true),
            ),
        ]
    }

    fn instructions(&self, keymap: &Keymap) -> Vec<Page> {
        instructions::pages(keymap)
    }

    fn archive(&self) -> Option<Archive> {
        Some(Archive::of::<SnakeShow>())
    }
}

use arcade_core::Position;
use arcade_replay::AnyRecording;

use super::overlay::Overlay;
use crate::input::{Action, Key};
use crate::view::View;
use crate::world::World;

pub trait Screen {
    fn act(&mut self, action: Action, world: &mut World) -> Next;

    /// Selects an entry of one of its lists, or an answer of its dialog while it has one.
    fn point(&mut self, _list: usize, _entry: usize) {}

    /// While this is true, keys come to [`press`](Self::press) and are not turned into actions.
    fn wants_raw_keys(&self) -> bool {
        false
    }

    fn press(&mut self, _: Key, _: &mut World) -> Next {
        Next::Stay
    }

    /// While this is true, a key's action for duels comes before its other one.
    fn wants_duel_keys(&self) -> bool {
        false
    }

    fn paste(&mut self, _text: &str, _: &mut World) -> Next {
        Next::Stay
    }

    /// The whole text of its dialog's field.
    fn submit(&mut self, _text: &str, _: &mut World) -> Next {
        Next::Stay
    }

    /// A tile of its scene is pressed, or a press is dragged onto it. `None` is beside the scene.
    fn touch(&mut self, _tile: Option<Position>, _is_drag: bool, _: &mut World) -> Next {
        Next::Stay
    }

    /// Goes to a step of its timeline.
    fn seek(&mut self, _step: u64) {}

    /// Goes back, for a button that must lead out in the end, and never into a game.
    fn retreat(&mut self, world: &mut World) -> Next {
        self.act(Action::Back, world)
    }

    /// How often it has to [`retreat`](Self::retreat) to close.
    fn depth(&self) -> usize {
        1
    }

    /// The screen on top of it has closed, and may have changed the stored games.
    fn come_back(&mut self, _: &mut World) -> Next {
        Next::Stay
    }

    /// The app adds the notice, and the hints that every screen has.
    fn view(&self, world: &World) -> View<'_>;

    /// While this is false, no ticks come and the program sleeps.
    fn is_moving(&self) -> bool {
        false
    }

    fn tick(&mut self, _: &mut World) -> Next {
        Next::Stay
    }

    /// The player has looked away, or is leaving: pause, and save.
    fn interrupt(&mut self, _: &mut World) {}
}

#[must_use]
pub enum Next {
    Stay,
    /// Ask or work first.
    Cover(Overlay),
    /// Show a screen on top of this one.
    Open(Box<dyn Screen>),
    /// Show a screen instead of this one.
    Replace(Box<dyn Screen>),
    /// The one, and then the other.
    Both(Box<[Next; 2]>),
    /// Return to the screen below, or else to the main menu.
    Back,
    MainMenu,
    /// Close every screen, and race this game.
    Race(Box<AnyRecording>),
    /// Show the main menu, and why another screen could not be opened.
    Failed(String),
    Quit,
}

impl Next {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }
}

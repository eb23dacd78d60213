mod pages;

use self::pages::{Page, pages};
use super::screen::{Next, Screen};
use crate::input::Action;
use crate::view::{Hint, Layout, Tabs, View};
use crate::world::World;

struct Instructions {
    pages: Vec<Page>,
    page: usize,
}

pub fn instructions(world: &mut World) -> Next {
    Next::replace(Instructions { pages: pages(&world.settings().keymap, world.can()), page: 0 })
}

impl Screen for Instructions {
    fn act(&mut self, action: Action, _: &mut World) -> Next {
        let by = match action {
            Action::LEFT | Action::UP => self.pages.len() - 1,
            Action::RIGHT | Action::DOWN => 1,
            Action::Back | Action::Confirm => return Next::Back,
            _ => 0,
        };
        self.page = (self.page + by) % self.pages.len();
        Next::Stay
    }

    fn view(&self, _: &World) -> View<'_> {
        let names = self.pages.iter().map(|page| page.name.into()).collect();
        View {
            layout: Layout::Prose,
            title: "HELP".into(),
            hints: vec![Hint::of(Action::LEFT_RIGHT, "page"), Action::Back.does("menu")],
            tabs: Some(Tabs { names, chosen: self.page }),
            text: self.pages[self.page].paragraphs.clone(),
            ..View::default()
        }
    }
}

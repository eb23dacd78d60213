mod pages;

use arcade_art::Scene;

use self::pages::{Page, pages};
use super::screen::{Next, Screen};
use crate::input::Action;
use crate::view::{Hint, Layout, Tabs, Text, Tone, View};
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
        let paragraphs = self.pages[self.page].paragraphs.iter();
        let ghosts = Scene::Ghosts(["chases", "ambushes", "flanks", "is shy"]);
        View {
            layout: Layout::Prose,
            title: "INSTRUCTIONS".into(),
            hints: vec![Hint::of(Action::LEFT_RIGHT, "page"), Action::Back.does("menu")],
            tabs: Some(Tabs { names, chosen: self.page }),
            text: paragraphs
                .map(|(label, words)| Text { label, ..Tone::Plain.of(words) })
                .collect(),
            scene: (self.page == 0).then_some(ghosts),
            ..View::default()
        }
    }
}

//! Where a draft goes: into a file, or to a friend.

use arcade_text::{Level, printable};
use pacman_core::Legend;

use super::panel::{Command, Panel};
use super::screen::Editor;
use crate::library::levels::{credited, name_of};
use crate::library::{LevelFile, maps};
use crate::modes::Game;
use crate::screens::name::ask_for_name_and;
use crate::screens::screen::Next;
use crate::screens::share::share_level;
use crate::view::Tone;
use crate::world::{Errand, World};

impl Editor {
    /// Why the player must be asked before the file is written over.
    fn doubt(&self, file: &LevelFile) -> Option<&'static str> {
        let text = file.read();
        let is_garden = self.desk.grid().game == Game::Garden;
        match text {
            _ if file.checksum() != self.desk.stored.origin.1 => {
                Some("Its file has changed meanwhile.")
            }
            Ok(text) if is_garden && Legend::of(text.text()) != Legend::Arcade => {
                Some("Its file is in another program's letters.")
            }
            _ => None,
        }
    }

    pub(super) fn save(&mut self, command: Command, level: &Level, world: &mut World) {
        let file = self.file.clone().filter(|_| command != Command::SaveACopy);
        if let (Command::Save, Some(doubt)) = (command, file.as_ref().and_then(|it| self.doubt(it)))
        {
            let answers = [
                ("Save a copy", Command::SaveACopy),
                ("Replace it", Command::Replace),
                ("Cancel", Command::Close),
            ];
            self.panel =
                Some(Panel::menu(Tone::Warning.of(doubt), &answers.map(|it| (true, it.0, it.1))));
            return;
        }
        let (draft, maps) = (self.desk.signed(world), world.library.maps());
        let text = draft.text();
        let saved = match file {
            Some(file) => file.write(&text).map(|()| file),
            None => maps.keep(level, &text).map(|name| maps.file(&name)),
        };
        match saved {
            Ok(file) => {
                self.desk.drop_the_draft(draft, &file, world);
                world.remember(maps::naming(
                    level,
                    &name_of(file.name.rsplit('/').next().unwrap_or_default(), &text),
                ));
                let place = if file.storage.is_in_reach() {
                    printable(file.storage.place_of(&file.name))
                } else {
                    "this browser".into()
                };
                self.remark = Some(Tone::Good.of(format!("Saved in {place}")));
                self.file = Some(file);
            }
            Err(error) => world.notice = Some(format!("Could not save it: {error}")),
        }
    }

    pub(super) fn download(&self, level: &Level, world: &mut World) {
        let name = format!("level-{:012x}.txt", maps::fingerprint(level));
        let bytes = self.desk.signed(world).text().into();
        world.errands.push(Errand::Download { name, bytes });
    }

    pub(super) fn share(&self, level: Level, world: &mut World) -> Next {
        let shared = credited(level, &self.desk.signed(world).text());
        let asks = shared.maker().is_none() && !world.settings().was_asked_for_a_name;
        let send = move |world: &mut World| {
            let maker = shared.maker().or(world.settings().name.as_ref()).cloned();
            share_level(&shared.with_maker(maker), world)
        };
        Next::Open(match asks {
            true => {
                ask_for_name_and("Sign it? What is your name?", world, |it| Next::Replace(send(it)))
            }
            false => send(world),
        })
    }
}

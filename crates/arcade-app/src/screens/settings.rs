//! Sound, look, name and keys, and the games that the player may claim.

use arcade_replay::PlayerName;
use arcade_text::counted;

use super::menu::Menu;
use super::name::ask_for_name;
use super::overlay::{confirm, look_up};
use super::screen::{Next, Screen};
use crate::input::{Action, Key, Keymap};
use crate::settings::{Change, Look};
use crate::view::{Dialog, Entry, Hint, Layout, Tone, View};
use crate::world::World;

const LOOKS: [(Look, &str); 3] =
    [(Look::Auto, "automatic"), (Look::Unicode, "Unicode"), (Look::Ascii, "ASCII")];

#[derive(Clone)]
enum Setting {
    Sound,
    Look,
    Name,
    /// So many games of unknown owner bear this name.
    Claim(Option<PlayerName>, usize),
    Keys(Action),
    UsualKeys,
}

#[derive(Clone)]
struct SettingsScreen {
    menu: Menu<Setting>,
    is_waiting_for_a_key: bool,
    /// What came of the last change.
    remark: Option<String>,
}

/// Such as `2 games here are by "Ana"`.
pub fn unclaimed_games(name: &Option<PlayerName>, count: usize) -> String {
    let by = name.as_ref().map_or("someone with no name".into(), |name| format!("\"{name}\""));
    format!("{} here {} by {by}", counted(count, "game"), if count == 1 { "is" } else { "are" })
}

pub fn settings(world: &World) -> Next {
    look_up(
        world,
        async |games| games.unclaimed(),
        |unclaimed, world| {
            world.warn_of_the_settings();
            let mut all = vec![("Sound".to_owned(), Setting::Sound)];
            all.extend(world.can().looks.then(|| ("Look".into(), Setting::Look)));
            all.push(("Name".into(), Setting::Name));
            all.extend(
                unclaimed
                    .into_iter()
                    .map(|(name, count)| ("Claim games".into(), Setting::Claim(name, count))),
            );
            let actions = Keymap::actions().filter(|action| action.is_among(world.can()));
            all.extend(
                actions.map(|action| (format!("Key: {}", action.words()), Setting::Keys(action))),
            );
            all.push(("Back to the usual keys".into(), Setting::UsualKeys));
            Next::replace(SettingsScreen {
                menu: Menu::new(all),
                is_waiting_for_a_key: false,
                remark: None,
            })
        },
    )
}

fn claim(name: Option<PlayerName>, world: &World) -> Next {
    look_up(
        world,
        async move |games| games.claim(name.as_ref()),
        |claimed, world| {
            world.notice = claimed.err().map(|error| format!("Could not claim them: {error}"));
            settings(world)
        },
    )
}

impl SettingsScreen {
    fn setting(&self) -> Setting {
        self.menu.selected().cloned().unwrap_or(Setting::Sound)
    }

    fn add_key(&mut self, key: Key, world: &mut World) {
        let Setting::Keys(action) = self.setting() else { return };
        let before = world.settings().keymap.rival(key, action).filter(|&before| before != action);
        self.remark = before.map(|before| format!("{key} no longer means `{}`.", before.words()));
        self.change(Change::AddKey(action, key), world);
    }

    fn change(&mut self, change: Change, world: &mut World) {
        if let Some(refusal) = world.remember(change) {
            self.remark = Some(format!("Nothing changed: {refusal}."));
        }
    }

    fn help(&self) -> &'static str {
        match self.setting() {
            Setting::Sound | Setting::UsualKeys => "",
            Setting::Look => "Choose ASCII if the lines are garbled or too wide.",
            Setting::Name => "Your earlier games keep the name that they have.",
            Setting::Claim(..) => "They were copied in, and count as a friend's.",
            Setting::Keys(Action::Duel(..)) => {
                "For a duel of two people. It may have another use too."
            }
            Setting::Keys(Action::Quit) => "Ctrl-C always quits.",
            Setting::Keys(_) => "Hints show the first key. Removing takes the first.",
        }
    }

    fn hints(&self) -> Vec<Hint> {
        let own = match self.setting() {
            _ if self.is_waiting_for_a_key => return Vec::new(),
            Setting::Keys(_) => vec![Action::Confirm.does("add"), Action::Discard.does("remove")],
            Setting::Sound | Setting::Look => vec![Hint::of(Action::LEFT_RIGHT, "change")],
            _ => vec![Action::Confirm.does("select")],
        };
        [Hint::choose()].into_iter().chain(own).chain([Action::Back.does("menu")]).collect()
    }
}

impl Screen for SettingsScreen {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        self.remark = None;
        let turns = matches!(action, Action::Confirm | Action::LEFT | Action::RIGHT);
        let settings = world.settings();
        match (self.setting(), action) {
            // Only a tap gets here, and it gives up.
            _ if self.is_waiting_for_a_key => self.is_waiting_for_a_key = false,
            (_, Action::Back) => return Next::Back,
            (Setting::Sound, _) if turns => self.change(Change::Muted(!settings.is_muted), world),
            (Setting::Look, _) if turns => {
                let by = if action == Action::LEFT { LOOKS.len() - 1 } else { 1 };
                let (look, _) = LOOKS[(settings.look as usize + by) % LOOKS.len()];
                self.change(Change::Look(look), world);
            }
            (Setting::Name, Action::Confirm) => return ask_for_name("What is your name?", world),
            (Setting::Claim(name, count), Action::Confirm) => {
                let question = format!("{}. Is that you?", unclaimed_games(&name, count));
                return confirm(question, ["No", "Yes, claim them"], |world| claim(name, world));
            }
            (Setting::Keys(_), Action::Confirm) => self.is_waiting_for_a_key = true,
            (Setting::Keys(bound), Action::Discard) => {
                let first = settings.keymap.keys(bound).next();
                first.into_iter().for_each(|key| self.change(Change::RemoveKey(bound, key), world));
            }
            (Setting::UsualKeys, Action::Confirm) => {
                return confirm("Forget all your keys?", ["Keep them", "Forget them"], |world| {
                    world.remember(Change::UsualKeys);
                    Next::Stay
                });
            }
            _ => _ = self.menu.act(action),
        }
        Next::Stay
    }

    fn point(&mut self, _: usize, entry: usize) {
        if !self.is_waiting_for_a_key {
            self.menu.select(entry);
        }
    }

    fn wants_raw_keys(&self) -> bool {
        self.is_waiting_for_a_key
    }

    fn press(&mut self, key: Key, world: &mut World) -> Next {
        self.is_waiting_for_a_key = false;
        if key != Key::Esc {
            self.add_key(key.in_lower_case(), world);
            return Next::Stay;
        }
        // It is a key like any other, and also what people press to get out.
        let mut screen = self.clone();
        confirm("Use Esc as the key?", ["No", "Yes"], |world| {
            screen.add_key(Key::Esc, world);
            Next::replace(screen)
        })
    }

    fn view(&self, world: &World) -> View<'_> {
        let (settings, mut list) = (world.settings(), self.menu.list());
        for (Entry { option, details, can_discard, .. }, setting) in
            list.entries.iter_mut().zip(self.menu.values())
        {
            match setting {
                Setting::Sound => *option = Some(if settings.is_muted { "off" } else { "on" }),
                Setting::Look => *option = Some(LOOKS[settings.look as usize].1),
                Setting::Keys(action) => {
                    let labels: Vec<String> =
                        settings.keymap.keys(*action).map(Key::label).collect();
                    (*details, *can_discard) = (vec![labels.join(" ")], !labels.is_empty());
                }
                Setting::Name => details.extend(settings.name.clone().map(Into::into)),
                Setting::Claim(name, count) => {
                    details.push(format!(
                        "{count} by {}",
                        name.as_ref().map_or("no name", PlayerName::as_str)
                    ));
                }
                Setting::UsualKeys => {}
            }
        }
        let dialog = match self.setting() {
            Setting::Keys(action) if self.is_waiting_for_a_key => {
                let lines = vec![Tone::Info.of(format!("Press a key for `{}`", action.words()))];
                let answers = Menu::new(world.can().touch.then_some(("Cancel", ()))).list();
                Some(Dialog { lines, answers, ..Dialog::default() })
            }
            _ => None,
        };
        let remark = self.remark.as_ref().map(|remark| Tone::Warning.of(remark));
        View {
            layout: Layout::Form,
            title: "SETTINGS".into(),
            lists: vec![list],
            note: remark.or_else(|| Some(Tone::Quiet.of(self.help()))),
            dialog,
            hints: self.hints(),
            ..View::default()
        }
    }
}

//! Sound, look, name and keys.

use super::menu::{Menu, Question};
use super::name::ask_for_name;
use super::screen::{Next, Screen};
use crate::input::{Action, Hints};
use crate::input::{Key, Keymap};
use crate::settings::{Change, Look};
use crate::view::{Dialog, Tone, View};
use crate::world::World;

const LOOKS: [(Look, &str); 3] =
    [(Look::Auto, "automatic"), (Look::Unicode, "Unicode"), (Look::Ascii, "ASCII")];

#[derive(Clone, Copy)]
enum Setting {
    Sound,
    Look,
    Name,
    Keys(Action, &'static str),
    UsualKeys,
}

enum Stage {
    Choosing,
    WaitingForKey,
    /// Esc is a key like any other, and also what people press to get out.
    AskingAboutEsc(Question),
    AskingAboutUsualKeys(Question),
}

struct SettingsScreen {
    menu: Menu<Setting>,
    stage: Stage,
    /// What came of the last change.
    remark: Option<String>,
}

pub fn settings(world: &mut World) -> Next {
    world.set_notice(world.settings_problem().map(Into::into));
    let keys =
        Keymap::actions().map(|(it, name)| (format!("Key: {name}"), Setting::Keys(it, name)));
    let first = [("Sound", Setting::Sound), ("Look", Setting::Look), ("Name", Setting::Name)];
    let first = first.map(|(label, setting)| (label.to_owned(), setting));
    let last = ("Back to the usual keys".into(), Setting::UsualKeys);
    let applies = |(_, setting): &(String, Setting)| {
        !(world.host().is_browser()
            && matches!(setting, Setting::Look | Setting::Keys(Action::Quit, _)))
    };
    let menu = Menu::new(first.into_iter().chain(keys).chain([last]).filter(applies));
    Next::replace(SettingsScreen { menu, stage: Stage::Choosing, remark: None })
}

impl SettingsScreen {
    fn setting(&self) -> Setting {
        self.menu.selected().copied().unwrap_or(Setting::Sound)
    }

    fn add_key(&mut self, key: Key, world: &mut World) {
        let Setting::Keys(action, _) = self.setting() else { return };
        let meaning = world.settings().keymap.rival(key, action).filter(|&before| before != action);
        let before = Keymap::actions().find(|it| Some(it.0) == meaning);
        self.remark = before.map(|(_, name)| format!("{key} no longer means `{name}`."));
        self.change(Change::AddKey(action, key), world);
    }

    fn change(&mut self, change: Change, world: &mut World) {
        if let Some(refusal) = world.remember(change) {
            self.remark = Some(format!("Nothing changed: {refusal}."));
        }
    }

    fn choose(&mut self, action: Action, world: &mut World) {
        let turns = matches!(action, Action::Confirm | Action::LEFT | Action::RIGHT);
        let settings = world.settings();
        match (self.setting(), action) {
            (Setting::Sound, _) if turns => self.change(Change::Muted(!settings.is_muted), world),
            (Setting::Look, _) if turns => {
                let by = if action == Action::LEFT { LOOKS.len() - 1 } else { 1 };
                let (look, _) = LOOKS[(settings.look as usize + by) % LOOKS.len()];
                self.change(Change::Look(look), world);
            }
            (Setting::Keys(..), Action::Confirm) => self.stage = Stage::WaitingForKey,
            (Setting::Keys(bound, _), Action::Discard) => {
                let first = settings.keymap.keys(bound).next();
                first.into_iter().for_each(|key| self.change(Change::RemoveKey(bound, key), world));
            }
            (Setting::UsualKeys, Action::Confirm) => {
                let question = Question::new("Forget all your keys?", ["Keep them", "Forget them"]);
                self.stage = Stage::AskingAboutUsualKeys(question);
            }
            _ => _ = self.menu.act(action),
        }
    }

    fn help(&self) -> &'static str {
        match self.setting() {
            Setting::Sound | Setting::UsualKeys => "",
            Setting::Look => "Choose ASCII if the lines are garbled or too wide.",
            Setting::Name => "Your earlier games keep the name that they have.",
            Setting::Keys(Action::Duel(..), _) => {
                "For a duel of two people. It may have another use too."
            }
            Setting::Keys(Action::Quit, _) => "Ctrl-C always quits.",
            Setting::Keys(..) => "Hints show the first key. Removing takes the first.",
        }
    }
}

impl Screen for SettingsScreen {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        self.remark = None;
        match &mut self.stage {
            Stage::AskingAboutEsc(question) | Stage::AskingAboutUsualKeys(question) => {
                let Some(is_yes) = question.act(action) else { return Next::Stay };
                match std::mem::replace(&mut self.stage, Stage::Choosing) {
                    _ if !is_yes => {}
                    Stage::AskingAboutEsc(_) => self.add_key(Key::Esc, world),
                    _ => self.change(Change::UsualKeys, world),
                }
            }
            // Only a tap gets here, and it gives up.
            Stage::WaitingForKey => self.stage = Stage::Choosing,
            Stage::Choosing if action == Action::Back => return Next::Back,
            Stage::Choosing
                if action == Action::Confirm
                    && matches!(self.menu.selected(), Some(Setting::Name)) =>
            {
                return ask_for_name("What is your name?", world);
            }
            Stage::Choosing => self.choose(action, world),
        }
        Next::Stay
    }

    fn point(&mut self, _: usize, entry: usize) {
        match &mut self.stage {
            Stage::Choosing => self.menu.select(entry),
            Stage::AskingAboutEsc(it) | Stage::AskingAboutUsualKeys(it) => it.select(entry),
            Stage::WaitingForKey => {}
        }
    }

    fn wants_raw_keys(&self) -> bool {
        matches!(self.stage, Stage::WaitingForKey)
    }

    fn press(&mut self, key: Key, world: &mut World) -> Next {
        if key == Key::Esc {
            self.stage = Stage::AskingAboutEsc(Question::new("Use Esc as the key?", ["No", "Yes"]));
        } else {
            self.stage = Stage::Choosing;
            self.add_key(key.in_lower_case(), world);
        }
        Next::Stay
    }

    fn view(&self, world: &World) -> View<'_> {
        let (settings, mut list) = (world.settings(), self.menu.list());
        for (entry, setting) in list.entries.iter_mut().zip(self.menu.values()) {
            match *setting {
                Setting::Sound => {
                    entry.option = Some(if settings.is_muted { "off" } else { "on" }.into())
                }
                Setting::Look => entry.option = Some(LOOKS[settings.look as usize].1.into()),
                Setting::Keys(action, _) => {
                    let labels: Vec<String> =
                        settings.keymap.keys(action).map(Key::label).collect();
                    (entry.details, entry.can_discard) =
                        (vec![labels.join(" ")], !labels.is_empty());
                }
                Setting::Name => entry.details.extend(settings.name().map(Into::into)),
                Setting::UsualKeys => {}
            }
        }
        let dialog = match (&self.stage, self.setting()) {
            (Stage::WaitingForKey, Setting::Keys(_, name)) => {
                let lines = vec![Tone::Info.of(format!("Press a key for `{name}`"))];
                Some(Dialog { lines, ..Dialog::default() })
            }
            (Stage::AskingAboutEsc(it) | Stage::AskingAboutUsualKeys(it), _) => Some(it.dialog()),
            _ => None,
        };
        let remark = self.remark.as_ref().map(|remark| Tone::Warning.of(remark));
        let note = remark.or_else(|| Some(Tone::Quiet.of(self.help())));
        View { title: "SETTINGS", lists: vec![list], note, dialog, ..View::default() }
    }

    fn hints(&self) -> Hints {
        let own: Hints = match (&self.stage, self.setting()) {
            (Stage::WaitingForKey, _) => return Vec::new(),
            (Stage::AskingAboutEsc(_) | Stage::AskingAboutUsualKeys(_), _) => {
                return Question::hints();
            }
            (_, Setting::Keys(..)) => {
                vec![(&[Action::Confirm], "add"), (&[Action::Discard], "remove")]
            }
            (_, Setting::UsualKeys | Setting::Name) => vec![(&[Action::Confirm], "select")],
            _ => vec![(Action::LEFT_RIGHT, "change")],
        };
        [vec![(Action::UP_DOWN, "choose")], own, vec![(&[Action::Back], "menu")]].concat()
    }
}

//! Sound, look and keys.

use crate::screen::{Context, Request, Route, Screen};
use crate::settings::{Change, Settings};
use crate::ui::{Action, Canvas, Hints, Ink, Key, Keymap, Look, Menu, Question, Region, fit};

const WIDTH: i32 = 60;
const LOOKS: [(Look, &str); 3] =
    [(Look::Auto, "automatic"), (Look::Unicode, "Unicode"), (Look::Ascii, "ASCII")];

#[derive(Clone, Copy)]
enum Setting {
    Sound,
    Look,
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
    settings: Settings,
    menu: Menu<Setting>,
    stage: Stage,
    /// What came of the last change.
    remark: Option<String>,
}

pub fn settings() -> Route {
    Route::to(|world| {
        world.notice = world.preferences.problem().map(Into::into);
        let settings = world.preferences.get().clone();
        SettingsScreen { menu: menu(&settings), settings, stage: Stage::Choosing, remark: None }
    })
}

fn menu(Settings { is_muted, look, keymap, .. }: &Settings) -> Menu<Setting> {
    let keys = Keymap::actions().map(|(action, name)| {
        let labels: Vec<String> = keymap.keys(action).map(Key::label).collect();
        (format!("Key: {name}"), labels.join(" "), Setting::Keys(action, name))
    });
    let options = [
        ("Sound".into(), format!("◄ {} ►", if *is_muted { "off" } else { "on" }), Setting::Sound),
        ("Look".into(), format!("◄ {} ►", LOOKS[*look as usize].1), Setting::Look),
    ];
    let last = ("Back to the usual keys".into(), String::new(), Setting::UsualKeys);
    let rows = options.into_iter().chain(keys).chain([last]);
    Menu::new(rows.map(|(name, value, setting)| (format!("{name:<20}{value}"), setting)))
}

impl SettingsScreen {
    fn setting(&self) -> Setting {
        self.menu.selected().copied().unwrap_or(Setting::Sound)
    }

    /// The new key comes first, so that hints show it.
    fn add_key(&mut self, key: Key, context: &mut Context) {
        let (Setting::Keys(action, _), keymap) = (self.setting(), &self.settings.keymap) else {
            return;
        };
        let keys: Vec<Key> = [key].into_iter().chain(keymap.keys(action)).collect();
        let before =
            Keymap::actions().find(|it| it.0 != action && Some(it.0) == keymap.action(key));
        self.remark = before.map(|(_, name)| format!("{key} no longer means `{name}`."));
        self.set_keys(action, &keys, context);
    }

    fn set_keys(&mut self, action: Action, keys: &[Key], context: &mut Context) {
        match self.settings.keymap.with_keys(action, keys) {
            Ok(keymap) => context.request(Request::Remember(Change::Keys(keymap))),
            Err(refusal) => self.remark = Some(format!("Nothing changed: {refusal}.")),
        }
    }

    fn choose(&mut self, action: Action, context: &mut Context) {
        let turns = matches!(action, Action::Confirm | Action::LEFT | Action::RIGHT);
        match (self.setting(), action) {
            (_, Action::Back) => context.request(Request::Back),
            (Setting::Sound, _) if turns => {
                context.request(Request::Remember(Change::Muted(!self.settings.is_muted)));
            }
            (Setting::Look, _) if turns => {
                let by = if action == Action::LEFT { LOOKS.len() - 1 } else { 1 };
                let (look, _) = LOOKS[(self.settings.look as usize + by) % LOOKS.len()];
                context.request(Request::Remember(Change::Look(look)));
            }
            (Setting::Keys(..), Action::Confirm) => self.stage = Stage::WaitingForKey,
            (Setting::Keys(bound, _), Action::Discard) => {
                let rest: Vec<Key> = self.settings.keymap.keys(bound).skip(1).collect();
                self.set_keys(bound, &rest, context);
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
            Setting::Keys(Action::Quit, _) => "Ctrl-C always quits.",
            Setting::Keys(..) => "Hints show the first key. Removing takes the first.",
        }
    }
}

impl Screen for SettingsScreen {
    fn act(&mut self, action: Action, context: &mut Context) {
        self.remark = None;
        let (Stage::AskingAboutEsc(question) | Stage::AskingAboutUsualKeys(question)) =
            &mut self.stage
        else {
            return self.choose(action, context);
        };
        let Some(is_yes) = question.act(action) else { return };
        match std::mem::replace(&mut self.stage, Stage::Choosing) {
            _ if !is_yes => {}
            Stage::AskingAboutEsc(_) => self.add_key(Key::Esc, context),
            _ => context.request(Request::Remember(Change::Keys(Keymap::default()))),
        }
    }

    fn wants_raw_keys(&self) -> bool {
        matches!(self.stage, Stage::WaitingForKey)
    }

    fn press(&mut self, key: Key, context: &mut Context) {
        if key == Key::Esc {
            self.stage = Stage::AskingAboutEsc(Question::new("Use Esc as the key?", ["No", "Yes"]));
        } else {
            self.stage = Stage::Choosing;
            self.add_key(key, context);
        }
    }

    fn settings_changed(&mut self, settings: &Settings) {
        let selected = self.menu.index();
        (self.menu, self.settings) = (menu(settings), settings.clone());
        self.menu.select(selected);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let frame = canvas.region().centre(WIDTH, canvas.region().height.min(self.menu.rows() + 5));
        canvas.titled_frame(frame, "SETTINGS");
        let list = Region::new(frame.x + 2, frame.y + 2, frame.width - 5, frame.height - 5);
        self.menu.draw(canvas, list, Ink::Yellow);
        let (note, ink) =
            self.remark.as_deref().map_or((self.help(), Ink::Grey), |it| (it, Ink::Rose));
        canvas.centred(frame, frame.bottom() - 2, &fit(note, frame.width - 2), ink);
        match (&self.stage, self.setting()) {
            (Stage::WaitingForKey, Setting::Keys(_, name)) => {
                canvas.dialog(frame, &[(format!("Press a key for `{name}`"), Ink::Cyan.bold())], 0);
            }
            (Stage::AskingAboutEsc(question) | Stage::AskingAboutUsualKeys(question), _) => {
                question.draw(canvas);
            }
            _ => {}
        }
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
            (_, Setting::UsualKeys) => vec![(&[Action::Confirm], "select")],
            _ => vec![(Action::LEFT_RIGHT, "change")],
        };
        [vec![(Action::UP_DOWN, "choose")], own, vec![(&[Action::Back], "menu")]].concat()
    }
}

//! The one table that turns keys into actions.

use std::collections::BTreeMap;

use pacman_core::{Direction, Seat};

use super::action::Action;
use super::key::Key;

/// An action, its id, its words, and its usual keys. Hints show the first of them. The settings and
/// the page use the id, so that is frozen. One with no keys cannot be given any.
const ACTIONS: [(Action, &str, &str, &str); 36] = [
    (Action::UP, "up", "up", "Up w k 8"),
    (Action::LEFT, "left", "left", "Left a h 4"),
    (Action::DOWN, "down", "down", "Down s j 2"),
    (Action::RIGHT, "right", "right", "Right d l 6"),
    (Action::Confirm, "select", "select", "Enter Space"),
    (Action::Back, "back", "back", "Esc Backspace"),
    (Action::Pause, "pause", "pause", "p"),
    (Action::Faster, "faster", "faster", "+ ="),
    (Action::Slower, "slower", "slower", "- _"),
    (Action::Watch, "replay", "replay", "r"),
    (Action::Again, "new game", "new game", "n"),
    (Action::Undo, "undo", "undo", "z u"),
    (Action::Redo, "redo", "redo", "y"),
    (Action::Hint, "hint", "hint", "t ?"),
    (Action::Items, "items", "items", "i"),
    (Action::Discard, "delete", "delete", "x Delete"),
    (Action::StepBack, "step back", "step back", ", <"),
    (Action::StepForward, "step forward", "step forward", ". >"),
    (Action::ToStart, "to start", "to start", "Home"),
    (Action::ToEnd, "to end", "to end", "End"),
    (Action::Edit, "edit", "edit", "e"),
    (Action::Practise, "practise", "play from here", "g"),
    (Action::Film, "film", "film", "f"),
    (Action::Share, "share", "share", "c"),
    (Action::Mute, "mute", "mute", "m"),
    (Action::Quit, "quit", "quit", "q"),
    (Action::Duel(Seat::First, Direction::Up), "player 1 up", "player 1 up", "w"),
    (Action::Duel(Seat::First, Direction::Left), "player 1 left", "player 1 left", "a"),
    (Action::Duel(Seat::First, Direction::Down), "player 1 down", "player 1 down", "s"),
    (Action::Duel(Seat::First, Direction::Right), "player 1 right", "player 1 right", "d"),
    (Action::Duel(Seat::Second, Direction::Up), "player 2 up", "player 2 up", "Up"),
    (Action::Duel(Seat::Second, Direction::Left), "player 2 left", "player 2 left", "Left"),
    (Action::Duel(Seat::Second, Direction::Down), "player 2 down", "player 2 down", "Down"),
    (Action::Duel(Seat::Second, Direction::Right), "player 2 right", "player 2 right", "Right"),
    (Action::Download, "download", "download", ""),
    (Action::Export, "export", "export", ""),
];

impl Action {
    pub fn id(self) -> &'static str {
        ACTIONS.iter().find(|it| it.0 == self).map_or("", |it| it.1)
    }

    pub fn with_id(id: &str) -> Option<Self> {
        ACTIONS.iter().find(|it| it.1 == id).map(|it| it.0)
    }

    pub(crate) fn words(self) -> &'static str {
        ACTIONS.iter().find(|it| it.0 == self).map_or("", |it| it.2)
    }
}

/// A key has at most one action for duels, and one other.
#[derive(Clone, Debug)]
pub struct Keymap(Vec<(Key, Action)>);

impl PartialEq for Keymap {
    fn eq(&self, other: &Self) -> bool {
        Self::actions().all(|action| self.keys(action).eq(other.keys(action)))
    }
}

impl Default for Keymap {
    fn default() -> Self {
        let bindings = ACTIONS.iter().flat_map(|&(action, .., keys)| {
            keys.split(' ').filter_map(Key::named).map(move |key| (key, action))
        });
        Self(bindings.collect())
    }
}

impl Keymap {
    /// Those that can have keys.
    pub fn actions() -> impl Iterator<Item = Action> {
        ACTIONS.iter().filter(|it| !it.3.is_empty()).map(|it| it.0)
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        self.rival(key, Action::Confirm)
    }

    pub fn duel_action(&self, key: Key) -> Option<Action> {
        self.rival(key, Action::Duel(Seat::First, Direction::Up))
    }

    /// The action that would lose this key to `action`.
    pub fn rival(&self, key: Key, action: Action) -> Option<Action> {
        let mut meanings = self.0.iter().filter(|it| it.0 == key.in_lower_case()).map(|it| it.1);
        meanings.find(|meaning| meaning.is_for_duels() == action.is_for_duels())
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |binding| binding.1 == action).map(|binding| binding.0)
    }

    /// The first key of each action, as a hint shows them. Empty if none has a key.
    pub fn label(&self, actions: &[Action]) -> String {
        let keys = actions.iter().filter_map(|&action| self.keys(action).next());
        let labels: Vec<String> = keys.map(Key::label).collect();
        match &labels[..] {
            [] if actions == [Action::Quit] => "Ctrl-C".into(),
            _ if labels.iter().all(|label| label.chars().count() == 1) => labels.concat(),
            _ => labels.join("/"),
        }
    }

    /// An action's first key, for a sentence.
    pub fn word(&self, action: Action) -> String {
        Some(self.label(&[action])).filter(|label| !label.is_empty()).unwrap_or("(no key)".into())
    }

    /// All the ways to steer, for a sentence.
    pub fn steering(&self) -> String {
        let usual = Self::default();
        if Action::STEER.iter().all(|&action| self.keys(action).eq(usual.keys(action))) {
            "Arrows, WASD, hjkl or the keypad".into()
        } else {
            self.label(Action::STEER)
        }
    }

    /// Gives an action exactly these keys, and takes them from any other. It refuses to leave the
    /// menus without a key, since the player could then not undo it.
    pub fn with_keys(&self, action: Action, keys: &[Key]) -> Result<Self, String> {
        self.rebound(action, keys).checked()
    }

    fn rebound(&self, action: Action, keys: &[Key]) -> Self {
        let mut changed = self.clone();
        let is_taken = |key, old| keys.contains(&key) && self.rival(key, action) == Some(old);
        changed.0.retain(|&(key, old)| old != action && !is_taken(key, old));
        for &key in keys {
            changed.0.extend(changed.rival(key, action).is_none().then_some((key, action)));
        }
        changed
    }

    fn checked(self) -> Result<Self, String> {
        let is_vital = |action| matches!(action, Action::Move(_) | Action::Confirm | Action::Back);
        let is_stranded = |action| is_vital(action) && self.keys(action).next().is_none();
        match Self::actions().find(|&action| is_stranded(action)) {
            Some(action) => Err(format!("`{}` must keep a key", action.words())),
            None => Ok(self),
        }
    }

    /// The actions that were given other keys, and have not just lost some to those.
    fn chosen(&self) -> Vec<Action> {
        let usual = Self::default();
        let is_chosen = |&action: &Action| {
            let is_left = |&key: &Key| self.rival(key, action).is_none_or(|it| it == action);
            !self.keys(action).eq(usual.keys(action).filter(is_left))
        };
        Self::actions().filter(is_chosen).collect()
    }

    /// Takes the keys that `other` has chosen, unless they clash with a choice here. Returns each
    /// action that differed, and whether its keys were taken.
    pub fn merge(&mut self, other: &Self) -> Vec<(Action, bool)> {
        let (own, mut merged) = (self.chosen(), self.clone());
        let differs = |&action: &Action| !self.keys(action).eq(other.keys(action));
        let take = |action: Action| {
            let keys: Vec<Key> = other.keys(action).collect();
            let mut losers = keys.iter().filter_map(|&key| self.rival(key, action));
            let fits = !own.contains(&action) && !losers.any(|loser| own.contains(&loser));
            merged = if fits { merged.rebound(action, &keys) } else { merged.clone() };
            (action, fits)
        };
        let outcome: Vec<_> = other.chosen().into_iter().filter(differs).map(take).collect();
        let is_usable = merged.checked().map(|merged| *self = merged).is_ok();
        outcome.into_iter().map(|(action, fits)| (action, fits && is_usable)).collect()
    }

    /// The keys of the actions that differ from the default.
    pub fn changes_by_id(&self) -> BTreeMap<String, Vec<String>> {
        let usual = Self::default();
        let changed = Self::actions().filter(|&action| !self.keys(action).eq(usual.keys(action)));
        let names = |action| self.keys(action).map(|key| key.to_string()).collect();
        changed.map(|action| (action.id().into(), names(action))).collect()
    }

    pub fn from_ids(changes: &BTreeMap<String, Vec<String>>) -> Result<Self, String> {
        let (mut keymap, mut taken) = (Self::default(), Vec::new());
        for (id, keys) in changes {
            let known = Self::actions().find(|known| known.id() == id);
            let action = known.ok_or_else(|| format!("there is no action `{id}`"))?;
            let key =
                |name: &String| Key::named(name).ok_or_else(|| format!("there is no key `{name}`"));
            let keys = keys.iter().map(key).collect::<Result<Vec<_>, _>>()?;
            if let Some(key) =
                keys.iter().find(|&&key| taken.contains(&(key, action.is_for_duels())))
            {
                return Err(format!("the key `{key}` has two actions"));
            }
            keymap = keymap.rebound(action, &keys);
            taken.extend(keys.into_iter().map(|key| (key, action.is_for_duels())));
        }
        keymap.checked()
    }
}

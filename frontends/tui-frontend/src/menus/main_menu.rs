use arcade_core::Direction;

use super::instructions::instructions;
use super::saved_games::{saved_games, summary};
use super::scores::scores;
use super::settings::settings;
use super::title;
use crate::cabinet::Mode;
use crate::games::{self, Games};
use crate::screen::{Context, Request, Route, Screen, World};
use crate::settings::Change;
use crate::ui::{Action, Canvas, Hints, Ink, Menu, Region, fit};

const MENU_WIDTH: i32 = 22;

struct Item {
    mode: Mode,
    /// The index of its option's value.
    chosen: usize,
    /// Back from a game that may be unfinished, Continue is the likely choice, and not this item.
    is_returned_to: bool,
}

pub struct MainMenu {
    /// `None` is Quit.
    menu: Menu<Option<Item>>,
}

pub fn main_menu(games: &Games, world: &mut World) -> MainMenu {
    world.notice = world.preferences.problem().map(Into::into);
    let newest = world.look_up(|games| games.saved(1)).pop();
    let has_saved_games = newest.is_some();
    let mut items = Vec::new();
    if let Some(row) = newest {
        items.push(plain("Continue", &summary(&row, world), move || games::resume(row.clone())));
    }
    for cabinet in &games.0 {
        for mode in cabinet.modes(world) {
            let chosen =
                mode.choice.as_ref().map_or(0, |choice| choice.chosen(world.preferences.get()));
            items.push(Item { mode, chosen, is_returned_to: cabinet.archive().is_none() });
        }
    }
    items
        .push(plain("High Scores", "The best ten of each game, all ready to watch.", || scores(0)));
    if has_saved_games {
        items.push(plain("Saved Games", "The games that you have left unfinished.", saved_games));
    }
    let games = games.clone();
    items.push(plain("Instructions", "Rules, points and keys.", move || {
        instructions(games.clone())
    }));
    items.push(plain("Settings", "Sound, look and keys.", settings));

    let cursor = items.iter().position(|item| Some(item.mode.label) == world.menu_cursor);
    let items = items.into_iter().map(|item| (item.mode.label, Some(item)));
    let mut menu = Menu::new(items.chain([("Quit", None)]));
    menu.select(cursor.unwrap_or(0));
    MainMenu { menu }
}

fn plain(label: &'static str, hint: &str, route: impl Fn() -> Route + 'static) -> Item {
    Item { mode: Mode::plain(label, hint, move |_| route()), chosen: 0, is_returned_to: true }
}

impl MainMenu {
    fn item(&self) -> Option<&Item> {
        self.menu.selected()?.as_ref()
    }

    /// The selected game's option, as it is set.
    fn option(&self) -> Option<&str> {
        let Item { mode, chosen, .. } = self.item()?;
        Some(&mode.choice.as_ref()?.values[*chosen])
    }

    fn change_option(&mut self, forward: bool, context: &mut Context) {
        let Some(Item { mode: Mode { choice: Some(choice), .. }, chosen, .. }) = self.item() else {
            return;
        };
        let (key, count) = (choice.key, choice.values.len());
        let next = (chosen + if forward { 1 } else { count - 1 }) % count;
        context.request(Request::Remember(Change::Choice(key.into(), choice.values[next].clone())));
        // Several modes of a game may share the option.
        let shares_it =
            |item: &&mut Item| item.mode.choice.as_ref().is_some_and(|it| it.key == key);
        self.menu.values_mut().flatten().filter(shares_it).for_each(|item| item.chosen = next);
    }
}

impl Screen for MainMenu {
    fn act(&mut self, action: Action, context: &mut Context) {
        if let Action::Move(side @ (Direction::Left | Direction::Right)) = action {
            return self.change_option(side == Direction::Right, context);
        }
        let Some(item) = self.menu.act(action) else { return };
        let Some(Item { mode, chosen, is_returned_to }) = item else {
            return context.request(Request::Quit);
        };
        let (cursor, route) = (is_returned_to.then_some(mode.label), (mode.start)(*chosen));
        context.request(Request::Replace(Route::new(move |world| {
            world.menu_cursor = cursor;
            route.open(world)
        })));
    }

    fn draw(&self, canvas: &mut Canvas) {
        // Rather than lose the picture for its last row, the menu scrolls.
        let room = canvas.region().height - title::ROWS - 2;
        let rows = if room + 1 == self.menu.rows() { room } else { self.menu.rows() };
        let below = title::draw(canvas, canvas.region(), rows + 2);
        let list = Region { y: below.y, ..below.centre(MENU_WIDTH, rows) };
        let row = self.menu.draw(canvas, list, Ink::Yellow);
        if let Some(option) = self.option() {
            canvas.text(list.right() + 2, row, &format!("◄ {option} ►"), Ink::Cyan);
        }
        let hint = self.item().map_or("", |item| &item.mode.hint);
        canvas.centred(below, below.bottom() - 1, &fit(hint, below.width), Ink::Grey);
    }

    fn hints(&self) -> Hints {
        let option = self.option().map(|_| (Action::LEFT_RIGHT, "option"));
        let hints = [Some((Action::UP_DOWN, "choose")), option, Some((&[Action::Confirm], "open"))];
        hints.into_iter().flatten().collect()
    }
}

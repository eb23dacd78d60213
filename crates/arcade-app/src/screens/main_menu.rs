//! A card for each game, with its modes from the catalogue. Continue stands above them, and all else
//! below.

use arcade_replay::PlayedBy;
use arcade_text::words::{ARCADE, GARDEN};

use super::arrivals::open_message;
use super::cup::enter_the_cup;
use super::daily::daily;
use super::files::files;
use super::instructions::instructions;
use super::kart_picker::{Picks, picker};
use super::menu::Menu;
use super::overlay::{Overlay, look_up, then};
use super::own_maps::own_maps;
use super::path::path;
use super::play;
use super::saved_games::{saved_games, summary};
use super::scores::scores;
use super::screen::{Next, Screen};
use super::settings::{settings, unclaimed_games};
use crate::input::Action;
use crate::library::{Catalogue, Row};
use crate::modes::{About, Door, Game, Mode};
use crate::settings::Change;
use crate::view::{Entry, Hint, Layout, List, Tone, View};
use crate::world::{Place, World};

struct MainMenu {
    /// The view's lists: Continue, the cards, and the rest.
    groups: Vec<Vec<Place>>,
    /// All of them in a row.
    menu: Menu<Place>,
    newest: Option<Row>,
}

/// Without the saved games, which may take long to check.
pub fn main_menu(world: &mut World) -> Box<dyn Screen> {
    world.refresh();
    world.notice = world.preferences.problem().map(Into::into);
    Box::new(MainMenu::new(None, world))
}

/// In place of the menu without them.
pub fn with_saved_games(world: &World) -> Next {
    // Settings that have never asked for a name are new, and the games here may be the player's.
    let is_new = !world.settings().was_asked_for_a_name;
    let ask = async move |games: &mut Catalogue| {
        let unclaimed = is_new.then(|| games.unclaimed()).and_then(|mut it| it.pop_last());
        (games.saved(1).await.pop(), unclaimed)
    };
    look_up(world, ask, |(newest, unclaimed), world| {
        let hint = |(name, count)| {
            format!("{}. If that is you, Settings can claim them.", unclaimed_games(&name, count))
        };
        world.notice = world.notice.take().or(unclaimed.map(hint));
        Next::replace(MainMenu::new(newest, world))
    })
}

fn card(game: Game) -> Vec<Place> {
    let modes =
        Mode::ALL.iter().filter(|mode| mode.about().game == game).map(|&it| Place::Mode(it));
    modes
        .chain((game == Game::Garden).then_some(Place::OwnMaps))
        .chain(game.option().map(Place::Option))
        .collect()
}

fn entry(place: Place, newest: Option<&Row>, world: &World) -> Entry {
    let has_brought_maps = |mode: Mode| {
        let About { game, door, .. } = mode.about();
        *game == Game::Garden && matches!(door, Door::Straight(_)) && !world.brought.maps.is_empty()
    };
    let (label, note): (&str, &str) = match place {
        Place::Continue => ("Continue", &newest.map(|it| summary(it, world)).unwrap_or_default()),
        Place::Mode(mode) if has_brought_maps(mode) => {
            (mode.about().label, "On the maps from the command line.")
        }
        Place::Mode(mode) => (mode.about().label, &(mode.about().note)()),
        Place::Option(option) => (option.label, option.note),
        Place::OwnMaps => ("Maps", &format!("{GARDEN} on maps of your own.")),
        Place::Scores => ("Scores", "Watch, race or share one. Paste a friend's code here."),
        Place::SavedGames => ("Saved", "The games that you have left unfinished."),
        Place::Instructions => ("Help", "Who is who, rules, points and controls."),
        Place::Settings => ("Settings", "Your name, your keys and more."),
        Place::Files => ("Files", "Open a friend's code or a file, or export all your games."),
        Place::Quit => ("Quit", ""),
    };
    Entry { note: note.into(), ..label.into() }
}

fn start(mode: Mode, world: &mut World) -> Next {
    match mode.about().door {
        Door::Straight(config) => match config(world.settings(), &world.brought) {
            Ok(config) => play::start(config, None, PlayedBy::Player, world),
            Err(cause) => Next::Failed(cause),
        },
        Door::Dated(_) => daily(mode, world),
        Door::Picker => {
            let picks = Picks { items: world.settings().has_items(), ..Picks::default() };
            Next::replace(picker(picks, world))
        }
        Door::Cup => enter_the_cup(world),
        Door::Path => path(world),
        Door::Shelf => own_maps(mode.about().game, world),
    }
}

fn ask_and_start(mode: Mode, world: &mut World) -> Next {
    let Some((knob, question)) = mode.about().asks else { return start(mode, world) };
    let answer = |(position, words): (usize, &str)| {
        let go_on = then(move |world| {
            world.remember(Change::Turn(knob, position));
            start(mode, world)
        });
        (Entry::from(words), go_on)
    };
    let answers = Menu::new(knob.words().enumerate().map(answer));
    Next::Cover(Overlay::Question(question.into(), answers.at(world.settings().position(knob))))
}

impl MainMenu {
    fn new(newest: Option<Row>, world: &World) -> Self {
        let mut rest = vec![Place::Scores];
        rest.extend(newest.is_some().then_some(Place::SavedGames));
        rest.extend([Place::Instructions, Place::Settings]);
        rest.extend(world.can().transfers.then_some(Place::Files));
        rest.extend(world.can().quit.then_some(Place::Quit));
        let mut groups = vec![Vec::from_iter(newest.is_some().then_some(Place::Continue))];
        groups.extend(Game::ALL.map(card).into_iter().chain([rest]));
        let places = groups.concat();
        let cursor = places.iter().position(|&place| Some(place) == world.menu_cursor);
        let menu = Menu::new(places.into_iter().map(|it| (entry(it, newest.as_ref(), world), it)));
        Self { groups, menu: menu.at(cursor.unwrap_or(0)), newest }
    }

    /// The selection's list, and its place in that.
    fn selection(&self) -> (usize, usize) {
        let find = |(list, group): (usize, &Vec<Place>)| {
            Some((list, group.iter().position(|place| Some(place) == self.menu.selected())?))
        };
        self.groups.iter().enumerate().find_map(find).unwrap_or_default()
    }

    /// From card to card, or along the last row.
    fn step_aside(&mut self, is_forward: bool) {
        let (list, entry) = self.selection();
        let next = |at: usize, count: usize| (at + if is_forward { 1 } else { count - 1 }) % count;
        match list {
            0 => self.point(1, 0),
            _ if list > Game::ALL.len() => self.point(list, next(entry, self.groups[list].len())),
            _ => self.point(next(list - 1, Game::ALL.len()) + 1, 0),
        }
    }

    fn open(&self, place: Place, world: &mut World) -> Next {
        world.menu_cursor = Some(place);
        match place {
            Place::Continue => {
                self.newest.clone().map_or(Next::Stay, |row| play::resume(row, world))
            }
            Place::Mode(mode) => ask_and_start(mode, world),
            Place::Option(option) => {
                world.remember(world.settings().turned(option.knob));
                Next::Stay
            }
            Place::OwnMaps => own_maps(Game::Garden, world),
            Place::Scores => scores(world),
            Place::SavedGames => saved_games(world),
            Place::Instructions => instructions(world),
            Place::Settings => settings(world),
            Place::Files => files(world),
            Place::Quit => Next::Quit,
        }
    }
}

impl Screen for MainMenu {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        if let Action::LEFT | Action::RIGHT = action {
            self.step_aside(action == Action::RIGHT);
        }
        self.menu.act(action).copied().map_or(Next::Stay, |place| self.open(place, world))
    }

    fn point(&mut self, list: usize, entry: usize) {
        self.menu.select(self.groups.iter().take(list).map(Vec::len).sum::<usize>() + entry);
    }

    fn depth(&self) -> usize {
        0
    }

    fn paste(&mut self, text: &str, world: &mut World) -> Next {
        open_message(text, world)
    }

    fn view(&self, world: &World) -> View<'_> {
        let (all, (active, selected)) = (self.menu.list(), self.selection());
        let note = Tone::Quiet.of(&all.entries[all.selected].note);
        let mut entries = all.entries.into_iter();
        let list = |(index, group): (usize, &Vec<Place>)| {
            let with_option = |(place, entry): (&Place, Entry)| match place {
                Place::Option(option) => {
                    Entry { option: Some(world.settings().words_for(option.knob)), ..entry }
                }
                _ => entry,
            };
            let game = index.checked_sub(1).and_then(|index| Game::ALL.get(index));
            List {
                title: game.map_or("", |game| game.title()).into(),
                picture: game.map(|game| game.poster()),
                entries: group.iter().zip(entries.by_ref()).map(with_option).collect(),
                selected: if index == active { selected } else { 0 },
                is_idle: index != active,
                ..List::default()
            }
        };
        let is_an_option = matches!(self.menu.selected(), Some(Place::Option(_)));
        View {
            layout: Layout::Home,
            title: ARCADE.to_uppercase(),
            picture: Some(arcade_art::Poster::Title),
            note: Some(note),
            hints: vec![
                Hint::of(Action::STEER, "choose"),
                Action::Confirm.does(if is_an_option { "change" } else { "open" }),
            ],
            lists: self.groups.iter().enumerate().map(list).collect(),
            ..View::default()
        }
    }
}

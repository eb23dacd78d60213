//! The player's own levels of one game, with their drafts and the ways to begin another.

use arcade_replay::PlayedBy;
use arcade_text::Level;

use super::arrivals::open_message;
use super::editor::{self, draft_name};
use super::menu::Menu;
use super::overlay::{confirm, refuse};
use super::screen::{Next, Screen};
use super::{play, puzzle};
use crate::input::Action;
use crate::library::levels::name_of;
use crate::library::{StoredDraft, brief, maps};
use crate::modes::{Brought, Door, Game, Mode};
use crate::view::{Entry, Hint, Layout, Tabs, Tone, View};
use crate::world::World;

/// What a garden can be played as.
const MODES: [Mode; 2] = [Mode::Classic, Mode::Endless];

#[derive(Clone)]
enum Item {
    /// Its name, and its file's.
    Level(String, String),
    Draft(StoredDraft),
    New(fn(Game, &mut World) -> Next),
}

struct OwnMaps {
    game: Game,
    menu: Menu<Item>,
    mode: usize,
}

pub fn own_maps(game: Game, world: &mut World) -> Next {
    with_selected(game, "", world)
}

/// One that cannot be stored is played at once.
pub fn add_map(file: &str, text: &str, level: Level, world: &mut World) -> Next {
    let (game, name) = (
        if let Level::Puzzle(_) = level { Game::Puzzle } else { Game::Garden },
        name_of(file, text),
    );
    match world.library.maps().add(file, text) {
        Ok((file, _)) => {
            let next = with_selected(game, &file, world);
            warn_of(&level, &name_of(&file, text), world);
            next
        }
        Err(error) => {
            let next = play_level(level, &name, Mode::Classic, world);
            world.notice = Some(format!("Could not keep the map: {error}"));
            next
        }
    }
}

fn warn_of(level: &Level, name: &str, world: &mut World) {
    let Level::Garden(maze) = level else { return };
    let lines = maze.warnings().iter().map(|warning| format!("{name}: {warning}"));
    world.notice =
        world.notice.take().or(Some(Vec::from_iter(lines).join("\n")).filter(|it| !it.is_empty()));
}

fn with_selected(game: Game, file: &str, world: &mut World) -> Next {
    // The screen tells the player to save maps there.
    let failure = world.library.maps().make_folder().err();
    world.notice = failure.map(|error| format!("Could not make the folder for maps: {error}"));
    let (levels, can_discard) =
        (world.library.maps().of_game(game), world.library.maps().folder().is_none());
    let selected = levels.iter().position(|it| it.1 == file).unwrap_or(0);
    let level = |(name, file): (String, String)| {
        (Entry { can_discard, can_edit: true, ..name.clone().into() }, Item::Level(name, file))
    };
    let draft =
        |it: StoredDraft| (Entry { can_discard: true, ..draft_name(&it).into() }, Item::Draft(it));
    let drafts = world.library.drafts().all().into_iter().filter(|it| it.draft.grid.game == game);
    let new = [
        ("New, from an empty board", editor::begin_empty as fn(_, &mut _) -> _),
        ("New, from a generated one", editor::begin_generated),
    ];
    let new = new.map(|(label, begin)| (label.into(), Item::New(begin)));
    let menu = Menu::new(levels.into_iter().map(level).chain(drafts.map(draft)).chain(new));
    Next::replace(OwnMaps { game, menu: menu.at(selected), mode: 0 })
}

/// `name` is for its table. A puzzle has no `mode`.
pub fn play_level(level: Level, name: &str, mode: Mode, world: &mut World) -> Next {
    world.remember(maps::naming(&level, name));
    let (maze, config) = match (level, mode.about().door) {
        (Level::Puzzle(puzzle), _) => return puzzle::play(puzzle, 0, world),
        (Level::Garden(maze), Door::Straight(config)) => (maze, config),
        _ => return Next::Stay,
    };
    let config = config(world.settings(), &Brought { maps: vec![maze], ..Brought::default() });
    config.map_or_else(Next::Failed, |config| play::start(config, None, PlayedBy::Player, world))
}

impl Screen for OwnMaps {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        let (game, maps) = (self.game, world.library.maps());
        match (action, self.menu.selected().cloned()) {
            (Action::Back, _) => return Next::Back,
            (Action::LEFT | Action::RIGHT, _) => self.mode = (self.mode + 1) % MODES.len(),
            (Action::Confirm, Some(Item::New(begin))) => return begin(game, world),
            (Action::Confirm | Action::Edit, Some(Item::Draft(draft))) => {
                return editor::resume(draft, world);
            }
            (Action::Edit, Some(Item::Level(_, file))) => {
                return editor::edit_file(maps.file(&file), world);
            }
            (Action::Discard, Some(Item::Draft(mut draft))) => {
                return confirm("Delete this draft?", ["Keep it", "Delete it"], move |world| {
                    world.library.drafts().remove(&mut draft);
                    own_maps(game, world)
                });
            }
            (Action::Discard, Some(Item::Level(name, file))) if maps.folder().is_none() => {
                return confirm(
                    format!("Delete the map {name}?"),
                    ["Keep it", "Delete it"],
                    move |world| match world.library.maps().remove(&file) {
                        Ok(()) => own_maps(game, world),
                        Err(error) => refuse(format!("Could not delete the map: {error}"), world),
                    },
                );
            }
            (Action::Confirm, Some(Item::Level(name, file))) => {
                return match maps.text(&file).and_then(|text| Level::parse(&text)) {
                    Ok(level) => play_level(level, &name, MODES[self.mode], world),
                    Err(error) => {
                        refuse(format!("{}. Edit it to see where.", brief(&error)), world)
                    }
                };
            }
            _ => _ = self.menu.act(action),
        }
        Next::Stay
    }

    fn point(&mut self, _: usize, entry: usize) {
        self.menu.select(entry);
    }

    fn paste(&mut self, text: &str, world: &mut World) -> Next {
        open_message(text, world)
    }

    fn come_back(&mut self, world: &mut World) -> Next {
        let file = if let Some(Item::Level(_, file)) = self.menu.selected() { file } else { "" };
        with_selected(self.game, file, world)
    }

    fn view(&self, world: &World) -> View<'_> {
        let is_garden = self.game == Game::Garden;
        let advice = match world.library.maps().folder() {
            Some(folder) => format!("Paste a friend's level here, or put files in {folder}"),
            None => "Open a friend's link, or drop a file on this page.".into(),
        };
        let mut hints = vec![Hint::choose()];
        hints.extend(is_garden.then(|| Hint::of(Action::LEFT_RIGHT, "mode")));
        hints.extend(match self.menu.selected() {
            Some(Item::Level(..)) => vec![Action::Confirm.does("play"), Action::Edit.does("edit")],
            Some(Item::Draft(_)) => {
                vec![Action::Confirm.does("edit"), Action::Discard.does("delete")]
            }
            _ => vec![Action::Confirm.does("begin")],
        });
        hints.push(Action::Back.does("menu"));
        let names = MODES.map(|it| it.about().name.into()).into();
        View {
            layout: Layout::Shelf,
            title: if is_garden { "OWN MAPS" } else { "OWN PUZZLES" }.into(),
            tabs: is_garden.then_some(Tabs { names, chosen: self.mode }),
            lists: vec![self.menu.list()],
            text: vec![Tone::Quiet.of(advice)],
            hints,
            ..View::default()
        }
    }
}

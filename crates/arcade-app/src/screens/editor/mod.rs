//! The ways into the editor. Each opens it on top of the screen that asks for it.

mod desk;
mod panel;
mod saving;
mod screen;

use arcade_text::Level;
use pacman_core::Maze;
use puzzle_core::{Generator, Grade};

use self::screen::Editor;
use super::menu::Menu;
use super::overlay::{Overlay, after, refuse, then};
use super::screen::Next;
use crate::drafts::Draft;
use crate::job::Job;
use crate::library::levels::name_of;
use crate::library::{LevelFile, StoredDraft, brief, maps};
use crate::modes::Game;
use crate::world::World;

const GARDEN_SIZE: (usize, usize) = (23, 19);

pub fn draft_name(StoredDraft { draft, origin, .. }: &StoredDraft) -> String {
    let ((across, down), file) = (draft.grid.size(), origin.0.rsplit(['/', '\\']).next());
    let name = draft.credits().0.or(file.filter(|it| !it.is_empty()).map(maps::stem));
    format!("Draft: {}", name.unwrap_or_else(|| format!("{across} x {down}")))
}

fn open(draft: Draft, file: Option<LevelFile>, world: &mut World) -> Next {
    let origin = file.as_ref().map(|it| (it.place(), it.checksum())).unwrap_or_default();
    Next::open(Editor::new(StoredDraft { name: None, draft, origin }, file, world))
}

pub fn begin_empty(game: Game, world: &mut World) -> Next {
    open(Draft::empty(game), None, world)
}

pub fn begin_generated(game: Game, world: &mut World) -> Next {
    let seed = world.fresh_seed();
    let job = Job::new(async move |progress| {
        if game != Game::Puzzle {
            return Maze::garden(GARDEN_SIZE.0, GARDEN_SIZE.1, seed).ok().map(Level::Garden);
        }
        let mut generator = Generator::new(seed, Grade::of_seed(seed));
        loop {
            match generator.step() {
                Some(puzzle) => return Some(Level::Puzzle(puzzle)),
                None => progress.pause().await,
            }
        }
    });
    after("Making it", job, edit_a_copy)
}

pub fn edit_a_copy(level: Option<Level>, world: &mut World) -> Next {
    level.map_or(Next::Stay, |level| edit_text(&level.to_string(), world))
}

pub fn edit_text(text: &str, world: &mut World) -> Next {
    match Draft::read(text) {
        Ok(draft) => open(draft, None, world),
        Err(cause) => refuse(format!("It cannot be edited: {cause}."), world),
    }
}

/// It is saved in its own place if that is among the player's maps.
pub fn resume(stored: StoredDraft, world: &mut World) -> Next {
    let maps = world.library.maps();
    let file = maps.files().iter().map(|it| maps.file(it)).find(|it| it.place() == stored.origin.0);
    Next::open(Editor::new(stored, file, world))
}

fn draft_of(file: &LevelFile, world: &World) -> Option<StoredDraft> {
    world.library.drafts().all().into_iter().find(|it| it.origin.0 == file.place())
}

/// Or the draft that was left of it.
pub fn edit_file(file: LevelFile, world: &mut World) -> Next {
    if let Some(stored) = draft_of(&file, world) {
        return Next::open(Editor::new(stored, Some(file), world));
    }
    let text = match file.read() {
        Ok(text) => text,
        Err(error) => return refuse(brief(&error), world),
    };
    // So that the table of its earlier form keeps its name.
    let name = name_of(file.name.rsplit('/').next().unwrap_or_default(), text.text());
    Level::parse(&text)
        .into_iter()
        .for_each(|level| _ = world.remember(maps::naming(&level, &name)));
    match Draft::read(text.text()) {
        Ok(draft) => open(draft, Some(file), world),
        Err(cause) => refuse(format!("{name} cannot be edited: {cause}."), world),
    }
}

pub fn edit_from_the_command_line(file: Option<LevelFile>, text: &str, world: &mut World) -> Next {
    match file {
        Some(file) if !text.trim().is_empty() || draft_of(&file, world).is_some() => {
            edit_file(file, world)
        }
        None if !text.is_empty() => edit_text(text, world),
        _ => {
            let begin = |(label, game): (&str, Game)| {
                let file = file.clone();
                (label.to_owned(), then(move |world| open(Draft::empty(game), file, world)))
            };
            let new = [("A garden", Game::Garden), ("A puzzle", Game::Puzzle)].map(begin);
            let drafts =
                world.library.drafts().all().into_iter().filter(|_| file.is_none()).take(6);
            let drafts = drafts.map(|it| (draft_name(&it), then(|world| resume(it, world))));
            Next::Cover(Overlay::Question(
                "Make what?".into(),
                Menu::new(new.into_iter().chain(drafts)),
            ))
        }
    }
}

//! A friend's level, from its link or from a game on it.

use arcade_art::Scene;
use arcade_art::scene::grounds::Grounds;
use arcade_replay::SharedLevel;
use arcade_text::Level;

use super::editor::edit_text;
use super::menu::Menu;
use super::overlay::{confirm, refuse};
use super::own_maps::play_level;
use super::screen::{Next, Screen};
use crate::drafts::{Draft, Grid, try_out};
use crate::input::Action;
use crate::job::{Job, SLICE_MILLIS};
use crate::library::levels::{byline, credited, level_of};
use crate::library::{Played, maps};
use crate::modes::Mode;
use crate::view::{Dialog, Hint, Layout, Text, Tone, View};
use crate::world::World;

#[derive(Clone, Copy)]
enum Choice {
    Play,
    Keep,
    Edit,
}

struct Gift {
    shared: SharedLevel,
    level: Level,
    grid: Grid,
    /// A puzzle's par is proved here.
    proving: Option<Job<Text>>,
    verdict: Option<Text>,
    menu: Menu<Choice>,
}

/// On top of the screen that asks for it.
pub fn present_level(shared: SharedLevel, world: &mut World) -> Next {
    let (Some(level), Ok(draft)) = (level_of(&shared), Draft::read(&shared.to_string())) else {
        return refuse("This level needs a newer release.".into(), world);
    };
    let prove = || try_out(level.clone(), Default::default()).map(|it| it.0);
    let proving = shared.puzzle().map(|_| prove());
    let (verdict, menu) = (
        proving.as_ref().map(|_| Tone::Quiet.of("Still looking...")),
        menu(world.library.maps().has(&level)),
    );
    let mut gift = Gift { shared, level, grid: draft.grid, proving, verdict, menu };
    let _ = gift.tick(world);
    Next::open(gift)
}

fn menu(is_kept: bool) -> Menu<Choice> {
    Menu::new([
        ("Play", Choice::Play),
        (if is_kept { "Kept" } else { "Keep" }, Choice::Keep),
        ("Edit", Choice::Edit),
    ])
}

/// What tables call it.
fn name(level: &SharedLevel) -> String {
    level.title().map_or_else(|| byline(level), Into::into)
}

fn keep(shared: &SharedLevel, world: &mut World) -> Result<(), String> {
    let Some(level) = level_of(shared).filter(|it| !world.library.maps().has(it)) else {
        return Ok(());
    };
    let kept = world.library.maps().keep(&level, &shared.to_string());
    kept.map_err(|error| format!("Could not keep the level: {error}"))?;
    world.remember(maps::naming(&level, &name(shared)));
    Ok(())
}

/// After a game is kept. Its code has its levels, but not their titles.
pub fn offer_its_levels(game: &Played, world: &World) -> Next {
    let (mut levels, friend) = (game.variant.own_levels(), game.name().cloned());
    levels.retain(|level| !world.library.maps().has(level));
    let question = match levels.len() {
        0 => return Next::Stay,
        1 => "Keep its level too?".into(),
        count => format!("Keep its {count} levels too?"),
    };
    let title = format!("From {}", friend.as_ref().map_or("a friend", |name| name.as_str()));
    confirm(question, ["Only the game", "The level too"], move |world| {
        let mut all = levels.into_iter().map(|level| credited(level, "").with_title(&title));
        all.try_for_each(|level| keep(&level, world))
            .map_or_else(|it| refuse(it, world), |()| Next::Stay)
    })
}

impl Screen for Gift {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        match self.menu.act(action) {
            Some(Choice::Play) => {
                play_level(self.level.clone(), &name(&self.shared), Mode::Classic, world)
            }
            Some(Choice::Keep) => {
                let kept = keep(&self.shared, world);
                self.menu = menu(kept.is_ok());
                kept.map_or_else(|cause| refuse(cause, world), |()| Next::Stay)
            }
            Some(Choice::Edit) => edit_text(&self.shared.to_string(), world),
            None if action == Action::Back => Next::Back,
            None => Next::Stay,
        }
    }

    fn point(&mut self, _: usize, entry: usize) {
        self.menu.select(entry);
    }

    fn is_moving(&self) -> bool {
        self.proving.is_some()
    }

    fn tick(&mut self, world: &mut World) -> Next {
        if let Some(verdict) =
            self.proving.as_mut().and_then(|job| world.run_for(SLICE_MILLIS, job))
        {
            (self.proving, self.verdict) = (None, Some(verdict));
        }
        Next::Stay
    }

    fn view(&self, _: &World) -> View<'_> {
        let mut scene = self.grid.scene();
        // With its sheds and ponds.
        self.shared.maze().inspect(|maze| scene.grounds = Grounds::of(maze));
        let lines = [Tone::Good.of(byline(&self.shared))].into_iter().chain(self.verdict.clone());
        View {
            layout: Layout::Puzzle,
            title: self.grid.game.title().to_uppercase(),
            scene: Some(Scene::Puzzle(scene)),
            dialog: Some(Dialog {
                lines: lines.collect(),
                answers: self.menu.list(),
                is_aside: true,
                ..Dialog::default()
            }),
            hints: vec![Hint::choose(), Action::Confirm.does("select"), Action::Back.does("back")],
            ..View::default()
        }
    }
}

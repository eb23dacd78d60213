//! Painting a level, by touch, mouse or keys.

use arcade_art::Scene;
use arcade_art::scene::puzzle::Marker;
use arcade_core::Position;
use arcade_replay::SharedLevel;
use arcade_text::Level;
use pacman_core::Config;

use super::desk::Desk;
use super::panel::{Command, Panel};
use crate::drafts::{Brush, Grid, palette};
use crate::input::{Action, Key};
use crate::library::{LevelFile, StoredDraft, maps};
use crate::screens::menu::Menu;
use crate::screens::overlay::confirm;
use crate::screens::practice::try_a_garden;
use crate::screens::puzzle::{solution_of, try_a_puzzle};
use crate::screens::replay::watch;
use crate::screens::screen::{Next, Screen};
use crate::view::{Entry, Hint, Layout, Text, Tone, View};
use crate::world::World;

pub(super) struct Editor {
    pub desk: Desk,
    /// Where it is saved, once it has a place.
    pub file: Option<LevelFile>,
    pub panel: Option<Panel>,
    /// What came of the last command.
    pub remark: Option<Text>,
    brushes: Menu<Brush>,
    cursor: Position,
    /// The grid as the stroke under way found it.
    stroke: Option<Grid>,
    /// The keys drag the cursor.
    is_pen_down: bool,
    /// The finger or the mouse is beside the board, so its stroke goes on from where it comes in.
    is_astray: bool,
    /// The grid as Size found it, so that what is cut off comes back when it grows again.
    unresized: Grid,
}

impl Editor {
    pub fn new(stored: StoredDraft, file: Option<LevelFile>, world: &mut World) -> Self {
        let entry =
            |&brush: &Brush| (Entry { picture: Some(brush.poster), ..brush.name.into() }, brush);
        let (mut desk, (panel, remark, stroke)) = (Desk::new(stored), Default::default());
        let (brushes, (across, down)) =
            (Menu::new(palette(desk.grid().game).iter().map(entry)), desk.grid().size());
        desk.tick(world);
        let cursor = Position::new(across / 2, down / 2);
        let (unresized, (is_pen_down, is_astray)) = (desk.grid().clone(), Default::default());
        Self {
            desk,
            file,
            panel,
            remark,
            brushes,
            cursor,
            stroke,
            is_pen_down,
            is_astray,
            unresized,
        }
    }

    fn brush(&self) -> Brush {
        *self.brushes.selected().expect("it has brushes")
    }

    fn press_at(&mut self, tile: Position, world: &mut World) {
        let brush = self.brush();
        (self.cursor, self.stroke, self.is_astray) = (tile, Some(self.desk.grid().clone()), false);
        self.desk.change(|grid| grid.paint(tile, brush), world);
    }

    fn drag_to(&mut self, tile: Position) {
        let (from, brush) = (std::mem::replace(&mut self.cursor, tile), self.brush());
        let comes_in = std::mem::take(&mut self.is_astray);
        if let Some(before) = self.stroke.as_ref().filter(|_| comes_in || from != tile) {
            self.desk.drag(brush, [if comes_in { tile } else { from }, tile], before);
        }
    }

    fn lift_the_pen(&mut self) {
        (self.stroke, self.is_pen_down) = (None, false);
    }

    fn keep_the_cursor_inside(&mut self) {
        let (across, down) = self.desk.grid().size();
        self.cursor = Position::new(self.cursor.x.min(across - 1), self.cursor.y.min(down - 1));
    }

    fn title(&self) -> Option<String> {
        let name = self.file.as_ref().and_then(|it| it.name.rsplit('/').next());
        self.desk.stored.draft.credits().0.or(name.map(maps::stem))
    }

    fn menu(&self, world: &World) -> Panel {
        let entries = [
            (true, "Save", Command::Save),
            (true, "Share", Command::Share),
            (true, "Title", Command::Title),
            (true, "Size", Command::Size),
            (self.desk.solution.is_some(), "Solution", Command::Solution),
            (self.file.is_some(), "Save a copy", Command::SaveACopy),
            (world.can().transfers, "Download", Command::Download),
            (true, "Close", Command::Close),
        ];
        Panel::menu(Tone::Info.of("This level"), &entries)
    }

    fn play(&mut self, world: &mut World) -> Next {
        self.desk.store_what_waits(world);
        match self.desk.level(world) {
            Ok(Level::Puzzle(puzzle)) => try_a_puzzle(puzzle, self.desk.solution.clone()),
            Ok(Level::Garden(maze)) => {
                let config = Config::garden().with_levels(vec![maze]).expect("one is enough");
                let heading = self.desk.grid().game.title().to_uppercase();
                try_a_garden(&config.with_difficulty(world.settings().difficulty()), heading, world)
            }
            Err(fault) => self.object(fault),
        }
    }

    fn object(&mut self, fault: String) -> Next {
        self.cursor = self
            .desk
            .faults()
            .first()
            .and_then(|it| it.tiles.first().copied())
            .unwrap_or(self.cursor);
        self.remark = Some(Tone::Bad.of(format!("Not yet. {fault}")));
        Next::Stay
    }

    fn run(&mut self, command: Command, world: &mut World) -> Next {
        let selected =
            if let Some(Panel::Menu(_, menu)) = self.panel.take() { menu.index() } else { 0 };
        let is_a_new_file =
            command == Command::SaveACopy || command == Command::Save && self.file.is_none();
        let needs_a_title = self.desk.stored.draft.credits().0.is_none()
            && (is_a_new_file || command == Command::Share);
        match (command, self.desk.level(world)) {
            (Command::Close, _) => {}
            (Command::Size, _) => {
                (self.panel, self.unresized) = (Some(Panel::sizes(0)), self.desk.grid().clone())
            }
            (Command::Resize(wider, taller), _) => {
                let (across, down) = self.desk.grid().size();
                let resized = self.unresized.resized((across + wider, down + taller));
                self.desk.change(|grid| *grid = resized, world);
                self.panel = Some(Panel::sizes(selected));
            }
            (Command::Title, _) => {
                self.panel = Some(Panel::Title(self.title().unwrap_or_default(), Command::Close))
            }
            (_, Err(fault)) => return self.object(fault),
            _ if needs_a_title => {
                self.panel = Some(Panel::Title(self.title().unwrap_or_default(), command))
            }
            (Command::Share, Ok(level)) => return self.share(level, world),
            (Command::Download, Ok(level)) => self.download(&level, world),
            (Command::Solution, Ok(level)) => {
                if let (Level::Puzzle(puzzle), Some(moves)) = (level, &self.desk.solution) {
                    return watch(solution_of(&puzzle, 0, moves, world), world);
                }
            }
            (_, Ok(level)) => self.save(command, &level, world),
        }
        Next::Stay
    }

    fn edit(&mut self, action: Action, world: &mut World) -> Next {
        if !matches!(action, Action::Move(_) | Action::Items) {
            self.lift_the_pen();
        }
        match action {
            Action::Back => {
                self.desk.store_what_waits(world);
                let question = "The draft could not be kept. Leave it, and lose it?";
                return match self.desk.is_in_danger {
                    true => confirm(question, ["Stay", "Leave"], |_| Next::Back),
                    false => Next::Back,
                };
            }
            Action::Move(side) => {
                let next =
                    Some(self.cursor.toward(side)).filter(|&it| self.desk.grid().get(it).is_some());
                self.stroke.take_if(|_| !self.is_pen_down);
                self.drag_to(next.unwrap_or(self.cursor));
            }
            Action::Confirm => self.press_at(self.cursor, world),
            Action::Items if self.is_pen_down => self.lift_the_pen(),
            Action::Items => {
                self.press_at(self.cursor, world);
                self.is_pen_down = true;
            }
            Action::Discard => self.desk.change(|grid| grid.set(self.cursor, grid.path()), world),
            Action::StepBack => _ = self.brushes.act(Action::UP),
            Action::StepForward => _ = self.brushes.act(Action::DOWN),
            Action::Undo => self.desk.undo(world),
            Action::Redo => self.desk.redo(world),
            Action::Pause => return self.play(world),
            Action::Edit => self.panel = Some(self.menu(world)),
            Action::Share => return self.run(Command::Share, world),
            Action::Hint if self.desk.solution.is_some() => {
                return self.run(Command::Solution, world);
            }
            _ => {}
        }
        Next::Stay
    }

    fn hints(&self, world: &World) -> Vec<Hint> {
        let by_keys = [
            Hint::of(Action::STEER, "move"),
            Action::Confirm.does("paint"),
            Action::Items.does(if self.is_pen_down { "lift" } else { "drag" }),
            Hint::of(&[Action::StepBack, Action::StepForward], "brush"),
        ];
        let others = [
            Action::Pause.does("play"),
            Action::Undo.does("undo"),
            Action::Redo.does("redo"),
            Action::Edit.does("more"),
            Action::Back.does("back"),
        ];
        match self.panel {
            Some(Panel::Title(..)) => Vec::new(),
            Some(_) => {
                vec![Hint::choose(), Action::Confirm.does("select"), Action::Back.does("back")]
            }
            None => by_keys.into_iter().filter(|_| !world.can().touch).chain(others).collect(),
        }
    }
}

impl Screen for Editor {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        self.remark = None;
        let next = match (&mut self.panel, action) {
            (None, _) => self.edit(action, world),
            (Some(_), Action::Back) | (Some(Panel::Title(..)), _) => {
                self.run(Command::Close, world)
            }
            (Some(Panel::Menu(_, menu)), _) => {
                menu.act(action).copied().map_or(Next::Stay, |it| self.run(it, world))
            }
        };
        self.keep_the_cursor_inside();
        next
    }

    fn touch(&mut self, tile: Option<Position>, is_drag: bool, world: &mut World) -> Next {
        match (tile, is_drag) {
            _ if self.panel.is_some() => return Next::Stay,
            (Some(tile), true) => self.drag_to(tile),
            (Some(tile), false) => self.press_at(tile, world),
            (None, true) => self.is_astray = true,
            (None, false) => (self.stroke, self.is_astray) = (Some(self.desk.grid().clone()), true),
        }
        (self.remark, self.is_pen_down) = (None, false);
        Next::Stay
    }

    fn point(&mut self, _: usize, entry: usize) {
        self.lift_the_pen();
        match &mut self.panel {
            Some(Panel::Menu(_, menu)) => menu.select(entry),
            Some(Panel::Title(..)) => {}
            None => self.brushes.select(entry),
        }
    }

    fn wants_raw_keys(&self) -> bool {
        matches!(self.panel, Some(Panel::Title(..)))
    }

    fn press(&mut self, key: Key, world: &mut World) -> Next {
        match (key, &mut self.panel) {
            (Key::Enter, Some(Panel::Title(text, _))) => {
                let text = text.clone();
                return self.submit(&text, world);
            }
            (Key::Esc, _) => self.panel = None,
            (Key::Backspace, Some(Panel::Title(text, _))) => _ = text.pop(),
            (Key::Char(letter), Some(panel)) => panel.type_in(&letter.to_string()),
            _ => {}
        }
        Next::Stay
    }

    fn paste(&mut self, text: &str, _: &mut World) -> Next {
        self.panel.iter_mut().for_each(|panel| panel.type_in(text.trim()));
        Next::Stay
    }

    fn submit(&mut self, text: &str, world: &mut World) -> Next {
        let (Some(title), &Some(Panel::Title(_, command))) =
            (SharedLevel::title_from(text), &self.panel)
        else {
            return Next::Stay;
        };
        self.desk.stored.draft.set_title(&title);
        self.desk.store(world);
        self.run(command, world)
    }

    fn depth(&self) -> usize {
        1 + usize::from(self.panel.is_some())
    }

    fn is_moving(&self) -> bool {
        self.desk.is_busy()
    }

    fn tick(&mut self, world: &mut World) -> Next {
        self.desk.tick(world);
        Next::Stay
    }

    fn interrupt(&mut self, world: &mut World) {
        self.desk.store_what_waits(world);
    }

    fn view(&self, world: &World) -> View<'_> {
        let (grid, mut scene) = (self.desk.grid(), self.desk.grid().scene());
        let faulty = self.desk.faults().iter().flat_map(|fault| &fault.tiles);
        scene
            .markers
            .extend(faulty.filter(|&&at| grid.get(at).is_some()).map(|&at| (at, Marker::Fault)));
        scene.markers.push((self.cursor, Marker::Cursor));
        let ((across, down), is_a_draft) = (grid.size(), self.desk.stored.name.is_some());
        let title = self.title().map(|title| title + ", ").unwrap_or_default();
        View {
            layout: Layout::Editor,
            title: "EDITOR".into(),
            subtitle: format!(
                "{title}{across} x {down}{}",
                if is_a_draft { ", a draft" } else { "" }
            ),
            scene: Some(Scene::Puzzle(scene)),
            lists: vec![self.brushes.list()],
            note: Some(self.remark.clone().unwrap_or_else(|| self.desk.status(self.cursor))),
            dialog: self.panel.as_ref().map(|panel| panel.dialog(world.can().touch)),
            hints: self.hints(world),
            ..View::default()
        }
    }
}

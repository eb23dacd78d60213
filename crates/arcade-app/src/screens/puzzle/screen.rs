//! Solving a puzzle.

use arcade_art::scene::puzzle::Marker;
use arcade_art::sound::puzzle::{BUMP, UNDO};
use arcade_art::{Animation, Ink, Scene};
use arcade_replay::{Recorder, Status};
use arcade_text::words::PELLET;
use arcade_text::{counted, printable};
use puzzle_core::{Direction, Input, Phase, Position, Puzzle, State, Verdict};

use super::advice::{Advice, advise};
use super::{Brief, Request, open, price_of_giving_up, solution_of, words};
use crate::games::puzzle::par_of;
use crate::games::{Cabinet, Driver, Feed, Live, Story};
use crate::input::Action;
use crate::job::{Job, SLICE_MILLIS};
use crate::library::Played;
use crate::library::maps::fingerprint;
use crate::modes::Day;
use crate::screens::editor::edit_a_copy;
use crate::screens::menu::Menu;
use crate::screens::offers::Offer;
use crate::screens::overlay::{confirm, refuse};
use crate::screens::replay::watch;
use crate::screens::screen::{Next, Screen};
use crate::screens::share::share;
use crate::view::{Dialog, Figure, Hint, Layout, Text, Tone, View};
use crate::world::World;

#[derive(Clone, Copy)]
enum Choice {
    NextPuzzle,
    Again,
    Share,
    Watch,
    WatchTheFriend,
    KeepTheFriend,
    Edit,
    Leave,
}

pub(super) struct Solving {
    brief: Brief,
    game: Live<State>,
    driver: Driver<State>,
    is_saved: bool,
    /// Any move drops it, and the advice too.
    thinking: Option<Job<Advice>>,
    advice: Option<Advice>,
    /// Once it is solved.
    ending: Option<Menu<Choice>>,
}

impl Solving {
    pub fn new(brief: Brief, recorder: Recorder<State>) -> Self {
        let (game, driver) = (Live::new(recorder, Story::default()), Driver::still());
        Self { brief, game, driver, is_saved: true, thinking: None, advice: None, ending: None }
    }

    fn state(&self) -> &State {
        self.game.state()
    }

    fn par(&self) -> Option<u64> {
        par_of(&self.brief.verdict)
    }

    /// A try that has ended in a catch is stored as it was a move before.
    fn so_far(&self, now: u64) -> Played {
        let mut game = Live::new(self.game.recorder.clone(), Story::default());
        if self.state().phase() == Phase::Caught {
            Driver::still().undo(&mut game, 1);
        }
        Played { par: self.par(), ..Played::so_far(&game, &self.brief.variant, now) }
    }

    fn save(&mut self, world: &mut World) {
        let game = self.so_far(world.now());
        match (game.result().steps, game.recording.hints()) {
            _ if self.brief.is_trial() || std::mem::replace(&mut self.is_saved, true) => {}
            (0, 0) => world.library.abandon(),
            _ => {
                // Continue is the likely choice after one that is left.
                world.menu_cursor = world.menu_cursor.filter(|_| game.is_over());
                world.save_game(game);
            }
        }
    }

    /// A game that is over, as it was saved.
    fn played(&self, world: &World) -> Played {
        world
            .library
            .current()
            .filter(|_| !self.brief.is_trial())
            .cloned()
            .unwrap_or_else(|| self.so_far(world.now()))
    }

    fn step(&mut self, input: Input, world: &mut World) {
        if self.state().is_over()
            || input.is_some_and(|it| !self.state().legal_moves().contains(it))
        {
            return world.sounds.push(BUMP);
        }
        self.driver.play(&mut self.game, input, &mut world.sounds);
        self.note_a_change(world);
    }

    fn undo(&mut self, moves: u64, world: &mut World) {
        let advice = self.advice;
        world.sounds.push(if self.state().steps() > 0 { UNDO } else { BUMP });
        self.driver.undo(&mut self.game, moves);
        self.note_a_change(world);
        if let Some(Advice::Undo(lost)) = advice {
            self.advice = (lost > moves).then(|| Advice::Undo(lost - moves));
        }
    }

    fn note_a_change(&mut self, world: &mut World) {
        (self.is_saved, self.thinking, self.advice) = (false, None, None);
        if self.state().is_solved() {
            self.save(world);
            self.ending = Some(self.last_menu());
        }
    }

    fn think(&mut self, world: &mut World) {
        let Some(job) = &mut self.thinking else { return };
        let Some(advice) = world.run_for(SLICE_MILLIS, job) else { return };
        (self.thinking, self.advice) = (None, Some(advice));
        if matches!(advice, Advice::Play(..) | Advice::Undo(_)) {
            self.game.recorder.add_hints(1);
            self.is_saved = false;
            self.save(world);
        }
    }

    /// It shows the friend's solution, or else the shortest.
    fn give_up(&self, world: &mut World) -> Next {
        let (brief, mut recorder) = (self.brief.clone(), self.game.recorder.clone());
        let shortest = || {
            let Verdict::Solvable(moves) = &brief.verdict else { return None };
            Some(solution_of(recorder.state().config(), recorder.seed(), moves, world))
        };
        let friends = brief.friend.as_ref().map(|it| it.game.recording.clone());
        let friends = friends.filter(|game| game.result().status == Status::Won);
        let Some(solution) = friends.or_else(shortest) else {
            return refuse("No solution to this puzzle is known.".into(), world);
        };
        let price = price_of_giving_up(self.par(), brief.friend.as_ref()) as u32;
        recorder.add_hints(price.saturating_sub(recorder.hints()));
        let question = format!("Watch a solution? It counts as {}.", counted(price, "hint"));
        confirm(question, ["Keep trying", "Give up"], move |world| {
            let mut screen = Self { is_saved: false, ..Self::new(brief, recorder) };
            screen.save(world);
            Next::Both(Box::new([Next::replace(screen), watch(solution, world)]))
        })
    }

    fn next_puzzle(&self) -> Option<Puzzle> {
        Puzzle::path().nth(self.brief.variant.stop?)
    }

    fn last_menu(&self) -> Menu<Choice> {
        let (friend, is_at_par) =
            (self.brief.friend.as_ref(), Some(self.state().steps()) == self.par());
        if self.brief.is_trial() {
            return Menu::new([("Back to the editor", Choice::Leave)]);
        }
        let choices = [
            (self.next_puzzle().is_some() && friend.is_none(), "Next puzzle", Choice::NextPuzzle),
            (true, if friend.is_some() { "Share my reply" } else { "Share" }, Choice::Share),
            (!is_at_par, "Try for fewer", Choice::Again),
            (true, "Watch mine", Choice::Watch),
            (friend.is_some(), "Watch theirs", Choice::WatchTheFriend),
            (friend.is_some_and(|it| it.can_keep()), "Keep theirs", Choice::KeepTheFriend),
            (true, "Edit it", Choice::Edit),
            (true, "Back", Choice::Leave),
        ];
        Menu::new(choices.into_iter().filter(|it| it.0).map(|(_, label, choice)| (label, choice)))
    }

    fn choose(&mut self, choice: Choice, world: &mut World) -> Next {
        let (puzzle, seed) = (self.state().config().clone(), self.game.recorder.seed());
        let request = Request { puzzle, seed, saved: None, friend: None };
        match (choice, &mut self.brief.friend) {
            (Choice::NextPuzzle, _) => match self.next_puzzle() {
                Some(puzzle) => open(Request { puzzle, ..request }, Next::Replace, world),
                None => Next::Stay,
            },
            (Choice::Again, friend) => {
                open(Request { friend: friend.clone(), ..request }, Next::Replace, world)
            }
            (Choice::Edit, _) => edit_a_copy(self.state().level_in_play(), world),
            (Choice::Share, _) => share(self.played(world), world),
            (Choice::Watch, _) => watch(self.played(world).recording, world),
            (Choice::WatchTheFriend, Some(friend)) => watch(friend.game.recording.clone(), world),
            (Choice::KeepTheFriend, Some(friend)) => {
                let next = friend.take(Offer::Keep, world);
                self.ending = Some(self.last_menu());
                next
            }
            _ => Next::Back,
        }
    }

    fn result(&self, world: &World) -> Vec<Text> {
        let game = self.played(world);
        let verdict =
            if game.is_at_par() { Tone::Good.of("SOLVED AT PAR!") } else { self.state().verdict() };
        let own = game.puzzle_in_words().map(|words| Tone::Strong.of(words));
        let friends = self.brief.friend.as_ref().map(|it| Tone::Info.of(it.game.outcome()));
        [verdict].into_iter().chain(own).chain(friends).collect()
    }

    fn subtitle(&self, world: &World) -> String {
        let variant = &self.brief.variant;
        match (&self.brief.friend, variant.day, variant.stop) {
            (Some(friend), ..) if friend.game.name().is_some() => friend.game.outcome(),
            (Some(friend), ..) => format!("A friend: {}", friend.game.outcome()),
            (_, Some(day), _) => format!("{} {day}", Day::WEEKDAYS[day.weekday()]),
            (.., Some(stop)) => format!("Puzzle {stop} of {}", Puzzle::path().count()),
            _ => world
                .settings()
                .map_names
                .get(&fingerprint(self.state().config()))
                .map(printable)
                .unwrap_or_default(),
        }
    }

    fn note(&self, world: &World) -> Text {
        let (state, keys) = (self.state(), &world.settings().keymap);
        let undo = match world.can().touch {
            true => "Tap Undo.".into(),
            false => format!("Press {} to undo.", keys.word(Action::Undo)),
        };
        let how = if world.can().touch { "Swipe or tap to step." } else { "Step with the arrows." };
        match (self.advice, words::catch(state)) {
            (Some(advice), _) => words::advice(advice),
            _ if self.thinking.is_some() => Tone::Quiet.of("Thinking..."),
            _ if state.is_solved() => Tone::Quiet.of(""),
            (_, Some(catch)) => Tone::Bad.of(format!("{catch} {undo}")),
            _ if self.brief.verdict == Verdict::Impossible => words::advice(Advice::Hopeless),
            _ if state.doze_left() > 0 => {
                Tone::Info.of(format!("They doze for {} more.", counted(state.doze_left(), "move")))
            }
            _ if state.steps() > 0 => Tone::Quiet.of(""),
            _ if let Some(day) = self.brief.variant.staleness(world.today()) => {
                Tone::Warning.of(day)
            }
            _ if state.machines().count() == 0 => {
                Tone::Good.of(format!("Drink every {PELLET}. {how}"))
            }
            _ => Tone::Good.of(format!("Drink every {PELLET}, and keep off the red tiles.")),
        }
    }

    fn figures(&self) -> Vec<Vec<Figure>> {
        let or_a_dash = |moves: Option<u64>| moves.map_or("-".into(), |it| it.to_string());
        vec![vec![
            Figure::words("MOVES", self.state().steps(), Ink::Soot),
            Figure::words("PAR", or_a_dash(self.par()), Ink::Leaf),
            Figure::words("BEST", or_a_dash(self.brief.best), Ink::Soot),
            Figure::words("HINTS", self.game.recorder.hints(), Ink::Soot),
        ]]
    }

    /// The menu waits until the last move has been seen.
    fn has_menu(&self) -> bool {
        self.ending.is_some() && !self.driver.animation.is_holding()
    }
}

impl Screen for Solving {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        let has_menu = self.has_menu();
        match (&mut self.ending, action) {
            (_, Action::Back) => {
                self.save(world);
                return Next::Back;
            }
            (Some(_), _) if !has_menu => {}
            (Some(_), Action::Share | Action::Watch | Action::Again) if self.brief.is_trial() => {}
            (Some(_), Action::Share) => return self.choose(Choice::Share, world),
            (Some(_), Action::Watch) => return self.choose(Choice::Watch, world),
            (Some(_), Action::Again) => return self.choose(Choice::Again, world),
            (Some(menu), _) => {
                return menu.act(action).copied().map_or(Next::Stay, |it| self.choose(it, world));
            }
            (None, Action::Move(side)) => self.step(Some(side), world),
            (None, Action::Confirm) => self.step(None, world),
            (None, Action::Undo) => self.undo(1, world),
            (None, Action::Again) => self.undo(u64::MAX, world),
            (None, Action::Redo) if self.game.undone().is_some() => {
                self.driver.redo(&mut self.game, &mut world.sounds);
                self.note_a_change(world);
            }
            (None, Action::Hint) if self.advice.is_none() && self.thinking.is_none() => {
                self.thinking = Some(advise(self.game.recorder.clone()));
                self.think(world);
            }
            (None, Action::Discard) => return self.give_up(world),
            _ => {}
        }
        Next::Stay
    }

    /// Pip's own tile is a wait.
    fn touch(&mut self, tile: Option<Position>, is_drag: bool, world: &mut World) -> Next {
        let pip = self.state().pip();
        let side = Direction::ALL.into_iter().find(|&side| Some(pip.toward(side)) == tile);
        if !is_drag && self.ending.is_none() && (side.is_some() || tile == Some(pip)) {
            self.step(side, world);
        }
        Next::Stay
    }

    /// If a puzzle was begun above it, a save from here would take that one's place.
    fn come_back(&mut self, world: &mut World) -> Next {
        let is_stale = self.brief.game_number.is_some_and(|it| it != world.library.games_begun());
        if is_stale { Next::Back } else { Next::Stay }
    }

    fn point(&mut self, _: usize, entry: usize) {
        self.ending.iter_mut().for_each(|menu| menu.select(entry));
    }

    fn tick(&mut self, world: &mut World) -> Next {
        self.driver.animation.animate(self.game.state(), &mut world.sounds);
        self.think(world);
        Next::Stay
    }

    fn is_moving(&self) -> bool {
        self.driver.animation.is_moving() || self.thinking.is_some()
    }

    fn interrupt(&mut self, world: &mut World) {
        self.save(world);
    }

    fn view(&self, world: &World) -> View<'_> {
        let mut scene = self.driver.animation.board(self.state());
        if let Some(Advice::Play(input, _)) = self.advice {
            let pip = self.state().pip();
            scene.markers.push((input.map_or(pip, |side| pip.toward(side)), Marker::Hint));
        }
        let ending = self.ending.as_ref().filter(|_| self.has_menu());
        let hints = match ending {
            Some(_) => vec![Hint::choose(), Action::Confirm.does("select")],
            None => vec![
                Action::Undo.does("undo"),
                Action::Redo.does("redo"),
                Action::Confirm.does("wait"),
                Action::Again.does("restart"),
                Action::Hint.does("hint"),
                Action::Discard.does("give up"),
            ],
        };
        View {
            layout: Layout::Puzzle,
            title: self.brief.variant.heading(),
            badge: if self.brief.is_trial() { "PRACTICE" } else { "" },
            subtitle: self.subtitle(world),
            scene: Some(Scene::Puzzle(scene)),
            figures: self.figures(),
            text: words::legend(self.state().config()),
            note: Some(self.note(world)),
            dialog: ending.map(|menu| Dialog {
                lines: self.result(world),
                answers: menu.list(),
                ..Dialog::default()
            }),
            hints: hints.into_iter().chain([Action::Back.does("back")]).collect(),
            ..View::default()
        }
    }
}

use arcade_core::Direction;
use pacman_core::Difficulty;

use super::{Context, Request, Screen, title};
use crate::app::{Lineup, Route};
use crate::games::kart::Picks;
use crate::games::{Setup, snake};
use crate::store::Row;
use crate::ui::{Action, Canvas, Ink, Keys, Menu, Region, fit};

const MENU_WIDTH: i32 = 22;

#[derive(Clone)]
enum Choice {
    Continue(Row),
    Pacman,
    Snake,
    Kart,
    Scores,
    SavedGames,
    Instructions,
    Quit,
}

pub struct MainMenu {
    lineup: Lineup,
    menu: Menu<(&'static str, Choice)>,
}

impl MainMenu {
    pub fn new(lineup: Lineup, newest_saved: Option<Row>, saved_count: usize) -> Self {
        let items = [
            newest_saved.map(|row| ("Continue", Choice::Continue(row))),
            Some(("Pac-Man", Choice::Pacman)),
            Some(("Reversed Snake", Choice::Snake)),
            Some(("Kart Race", Choice::Kart)),
            Some(("High Scores", Choice::Scores)),
            (saved_count > 1).then_some(("Saved Games", Choice::SavedGames)),
            Some(("Instructions", Choice::Instructions)),
            Some(("Quit", Choice::Quit)),
        ];
        let cursor = items.iter().flatten().position(|(label, _)| Some(*label) == lineup.cursor);
        let mut menu =
            Menu::new(items.into_iter().flatten().map(|(label, choice)| (label, (label, choice))));
        menu.select(cursor.unwrap_or(0));
        Self { lineup, menu }
    }

    fn choice(&self) -> Option<&Choice> {
        self.menu.selected().map(|(_, choice)| choice)
    }

    /// The selected game's option, as it is set.
    fn option(&self) -> Option<String> {
        match self.choice()? {
            Choice::Pacman => {
                self.lineup.pacman.difficulty().map(|difficulty| difficulty.to_string())
            }
            Choice::Snake => Some(snake::options(&self.lineup.snake)),
            _ => None,
        }
    }

    fn change_option(&mut self, forward: bool, context: &mut Context) {
        let choice = self.choice().cloned();
        let Lineup { pacman, snake, .. } = &mut self.lineup;
        match choice {
            Some(Choice::Pacman) => {
                let all = Difficulty::ALL;
                let index =
                    all.iter().position(|&known| Some(known) == pacman.difficulty()).unwrap_or(0);
                let next = (index + if forward { 1 } else { all.len() - 1 }) % all.len();
                *pacman = pacman.clone().with_difficulty(all[next]);
            }
            Some(Choice::Snake) => *snake = snake.with_wrap(!snake.wrap()),
            _ => return,
        }
        context.request(Request::Choose(self.lineup.clone()));
    }

    fn hint(&self) -> String {
        match self.choice() {
            Some(Choice::Continue(row)) => row.summary(),
            Some(Choice::Pacman) if self.lineup.has_own_maps => {
                "On the maps from the command line.".into()
            }
            Some(Choice::Pacman) => "Eat every pellet, and keep away from the red ghosts.".into(),
            Some(Choice::Snake) => "You are the food. How long can you last?".into(),
            Some(Choice::Kart) => "Pick two racers and roll the dice.".into(),
            Some(Choice::Scores) => "The best ten of each game, all ready to watch.".into(),
            Some(Choice::SavedGames) => "The games that you have left unfinished.".into(),
            Some(Choice::Instructions) => "Rules, points and keys.".into(),
            Some(Choice::Quit) | None => String::new(),
        }
    }
}

impl Screen for MainMenu {
    fn act(&mut self, action: Action, context: &mut Context) {
        if let Action::Move(side @ (Direction::Left | Direction::Right)) = action {
            return self.change_option(side == Direction::Right, context);
        }
        let Some((label, choice)) = self.menu.act(action) else { return };
        // Back from a game that may be unfinished, Continue is the likely choice.
        let cursor = (!matches!(choice, Choice::Pacman | Choice::Snake)).then_some(*label);
        context.request(Request::Choose(Lineup { cursor, ..self.lineup.clone() }));
        context.request(Request::Replace(match choice {
            Choice::Continue(row) => Route::Continue(row.entry.clone()),
            Choice::Pacman => Route::Pacman(Setup::new(self.lineup.pacman.clone())),
            Choice::Snake => Route::Snake(Setup::new(self.lineup.snake)),
            Choice::Kart => Route::Kart(Picks::default()),
            Choice::Scores => Route::Scores(0),
            Choice::SavedGames => Route::SavedGames,
            Choice::Instructions => Route::Instructions,
            Choice::Quit => return context.request(Request::Quit),
        }));
    }

    fn draw(&self, canvas: &mut Canvas) {
        let below = title::draw(canvas, canvas.region(), self.menu.rows() + 2);
        let list = Region { y: below.y, ..below.centre(MENU_WIDTH, self.menu.rows()) };
        let row = self.menu.draw(canvas, list, Ink::Yellow);
        if let Some(option) = self.option() {
            canvas.text(list.right() + 2, row, &format!("◄ {option} ►"), Ink::Cyan);
        }
        canvas.centred(below, below.bottom() - 1, &fit(&self.hint(), below.width), Ink::Grey);
    }

    fn keys(&self) -> Keys {
        let option = self.option().map(|_| ("←→", "option"));
        [Some(("↑↓", "choose")), option, Some(("Enter", "open"))].into_iter().flatten().collect()
    }
}

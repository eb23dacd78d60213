use arcade_core::Direction;

use crate::cabinet::Page;
use crate::games::Games;
use crate::screen::{Context, Request, Route, Screen};
use crate::ui::{Action, Canvas, Hints, Ink, Keymap, width_of, wrap};

const WIDTH: i32 = 64;
const HEIGHT: i32 = 19;
const LABEL_WIDTH: i32 = 8;

struct Instructions {
    pages: Vec<Page>,
    page: usize,
}

pub fn instructions(games: Games) -> Route {
    Route::to(move |world| {
        let keymap = &world.preferences.keymap;
        let pages = games.0.iter().flat_map(|cabinet| cabinet.instructions(keymap));
        Instructions { pages: pages.chain([arcade_page(keymap)]).collect(), page: 0 }
    })
}

fn arcade_page(_: &Keymap) -> Page {
    let saves = "Leaving Pac-Man or Snake in any way saves the game, and Continue picks it up on that very tick.";
    let replays = "Watch the game just played, or any high score. p pauses, left and right seek, up and down set the speed, and , and . go one step.";
    let keys = "Esc goes back, m mutes and q quits, on every screen.";
    let paragraphs =
        vec![("Saves", saves.into()), ("Replays", replays.into()), ("Keys", keys.into())];
    Page { name: "Arcade", paragraphs, picture: None }
}

impl Screen for Instructions {
    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Move(Direction::Left | Direction::Up) => {
                self.page = (self.page + self.pages.len() - 1) % self.pages.len()
            }
            Action::Move(_) => self.page = (self.page + 1) % self.pages.len(),
            Action::Back | Action::Confirm => context.request(Request::Back),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let frame = canvas.region().centre(WIDTH, HEIGHT);
        canvas.frame(frame, Ink::Blue);
        canvas.centred(frame, frame.y, " INSTRUCTIONS ", Ink::Yellow.bold());
        let tabs_width = self.pages.iter().map(|page| width_of(page.name) + 3).sum::<i32>() - 1;
        let mut x = frame.centre(tabs_width, 1).x;
        for (index, Page { name, .. }) in self.pages.iter().enumerate() {
            let paint =
                if index == self.page { Ink::Black.on(Ink::Yellow) } else { Ink::Grey.into() };
            x = canvas.text(x, frame.y + 2, &format!(" {name} "), paint) + 1;
        }
        let mut y = frame.y + 4;
        for (label, text) in &self.pages[self.page].paragraphs {
            canvas.text(frame.x + 2, y, label, Ink::Cyan.bold());
            for line in wrap(text, WIDTH - 4 - LABEL_WIDTH) {
                canvas.text(frame.x + 2 + LABEL_WIDTH, y, &line, Ink::White);
                y += 1;
            }
            y += 1;
        }
        if let Some((label, draw)) = self.pages[self.page].picture {
            canvas.text(frame.x + 2, y, label, Ink::Cyan.bold());
            draw(canvas, frame.x + 2 + LABEL_WIDTH, y);
        }
    }

    fn hints(&self) -> Hints {
        vec![(Action::LEFT_RIGHT, "page"), (&[Action::Back], "menu")]
    }
}

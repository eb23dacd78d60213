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
        let keymap = &world.preferences.get().keymap;
        let pages = games.0.iter().flat_map(|cabinet| cabinet.instructions(keymap));
        Instructions { pages: pages.chain([arcade_page(keymap)]).collect(), page: 0 }
    })
}

fn arcade_page(keymap: &Keymap) -> Page {
    use Action::{Back, Mute, Pause, Quit, StepBack, StepForward, Watch};
    let [back, mute, pause, quit, step_back, step_forward, watch] =
        [Back, Mute, Pause, Quit, StepBack, StepForward, Watch].map(|action| keymap.word(action));
    let saves = "Leaving a game that has points saves it, and Continue picks it up on that very \
                 tick. A kart race is not saved.";
    let replays = format!(
        "{watch} replays the game just played, or any high score. {pause} pauses, left and right \
         seek, up and down set the speed, and {step_back} and {step_forward} go one step."
    );
    let keys =
        format!("{back} goes back, {mute} mutes and {quit} quits. Settings can change every key.");
    let paragraphs = vec![("Saves", saves.into()), ("Replays", replays), ("Keys", keys)];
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
        canvas.titled_frame(frame, "INSTRUCTIONS");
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

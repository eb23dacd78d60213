use arcade_core::Direction;

use super::{Context, Request, Screen};
use crate::ui::{Action, Canvas, Ink, Keys, width_of, wrap};

const WIDTH: i32 = 64;
const HEIGHT: i32 = 19;
const LABEL_WIDTH: i32 = 8;

type Page = (&'static str, [(&'static str, &'static str); 3]);

const PAGES: [Page; 4] = [
    (
        "Pac-Man",
        [
            (
                "Rules",
                "Eat every pellet of each level to win. A red ghost costs one of your 3 lives. A super pellet turns the ghosts blue for 5 seconds, and then you can eat them. A gate leads to the other gate.",
            ),
            ("Points", "Pellet 10, super pellet 50, blue ghost 100."),
            (
                "Keys",
                "Arrows, WASD or hjkl steer. Press early: a turn waits for its opening. p pauses.",
            ),
        ],
    ),
    (
        "Reversed Snake",
        [
            (
                "Rules",
                "You are the food: the red light, or ring. The snake always heads for you, and grows on every 12th step. You keep going until you turn; walls and its body stop you. The game ends when it catches you. Trap it with no way to go, and you win. With wrap, the edges join.",
            ),
            ("Points", "Each step survived scores the speed, 1 to 9. Trapping the snake adds 500."),
            ("Keys", "Arrows, WASD or hjkl steer. + and - turn the speed knob. p pauses."),
        ],
    ),
    (
        "Kart Race",
        [
            (
                "Rules",
                "Two racers, 5 rounds. Each round is a straight (speed), a curve (handling) or a clash (power). Both roll a die and add that stat. Most points wins.",
            ),
            (
                "Points",
                "The higher total gains 1 on a straight or curve. The lower loses 1 in a clash, but never goes below 0. With items, it loses 1 to a shell or 2 to a bomb, and the winner may gain 1 by a turbo.",
            ),
            ("Keys", "Arrows pick the racers, i turns items on, and Enter or Space rolls."),
        ],
    ),
    (
        "Arcade",
        [
            (
                "Saves",
                "Leaving Pac-Man or Snake in any way saves the game, and Continue picks it up on that very tick.",
            ),
            (
                "Replays",
                "Watch the game just played, or any high score. p pauses, left and right seek, up and down set the speed, and , and . go one step.",
            ),
            ("Keys", "Esc goes back, m mutes and q quits, on every screen."),
        ],
    ),
];

#[derive(Default)]
pub struct Instructions {
    page: usize,
}

impl Screen for Instructions {
    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Move(Direction::Left | Direction::Up) => {
                self.page = (self.page + PAGES.len() - 1) % PAGES.len()
            }
            Action::Move(_) => self.page = (self.page + 1) % PAGES.len(),
            Action::Back | Action::Confirm => context.request(Request::Back),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let frame = canvas.region().centre(WIDTH, HEIGHT);
        canvas.frame(frame, Ink::Blue);
        canvas.centred(frame, frame.y, " INSTRUCTIONS ", Ink::Yellow.bold());
        let tabs_width = PAGES.iter().map(|(name, _)| width_of(name) + 3).sum::<i32>() - 1;
        let mut x = frame.centre(tabs_width, 1).x;
        for (index, (name, _)) in PAGES.iter().enumerate() {
            let paint =
                if index == self.page { Ink::Black.on(Ink::Yellow) } else { Ink::Grey.into() };
            x = canvas.text(x, frame.y + 2, &format!(" {name} "), paint) + 1;
        }
        let mut y = frame.y + 4;
        for (label, text) in PAGES[self.page].1 {
            canvas.text(frame.x + 2, y, label, Ink::Cyan.bold());
            for line in wrap(text, WIDTH - 4 - LABEL_WIDTH) {
                canvas.text(frame.x + 2 + LABEL_WIDTH, y, &line, Ink::White);
                y += 1;
            }
            y += 1;
        }
        if self.page == 0 {
            canvas.text(frame.x + 2, y, "Ghosts", Ink::Cyan.bold());
            crate::games::pacman::draw_key(canvas, frame.x + 2 + LABEL_WIDTH, y);
        }
    }

    fn keys(&self) -> Keys {
        vec![("←→", "page"), ("Esc", "menu")]
    }
}

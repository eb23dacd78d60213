//! What is drawn around every screen: its keys, the sound's state and notices.

use super::{App, MIN_SIZE};
use crate::ui::{Action, Canvas, Frame, Ink, KeyLabels, Region, Theme, fit, width_of, wrap};

const NOTICE_ROWS: usize = 4;
const SIZE_OF_A_GUESS: (u16, u16) = (40, 6);

impl App {
    /// `detected` is what the terminal seems able to show.
    pub fn draw(&self, detected: Theme) -> Frame {
        let settings = self.world.preferences.get();
        let size = if self.has_no_size() { SIZE_OF_A_GUESS } else { self.size };
        let mut canvas = Canvas::new(size, detected.with_look(settings.look));
        let window = canvas.region();
        match self.screens.last() {
            Some(_) if self.is_too_small() => self.draw_too_small(&mut canvas),
            Some(screen) => {
                canvas.clipped(window.without_last_rows(1), |canvas| screen.draw(canvas));
                let mut hints = screen.hints();
                if !screen.wants_raw_keys() {
                    hints
                        .push((&[Action::Mute], if settings.is_muted { "unmute" } else { "mute" }));
                    hints.push((&[Action::Quit], "quit"));
                }
                let keys =
                    hints.into_iter().map(|(keys, what)| (settings.keymap.label(keys), what));
                self.draw_footer(&mut canvas, &keys.filter(|(key, _)| !key.is_empty()).collect());
                self.draw_notice(&mut canvas);
            }
            None => {}
        }
        canvas.into_frame()
    }

    /// A serial line or a container may not pass its size on.
    fn has_no_size(&self) -> bool {
        self.size.0 == 0 || self.size.1 == 0
    }

    fn draw_footer(&self, canvas: &mut Canvas, keys: &KeyLabels) {
        let window = canvas.region();
        let mut row = Region::new(0, window.bottom() - 1, window.width, 1);
        let status = if self.has_speaker || self.is_muted() { "" } else { "  no sound device " };
        let room = row.width - width_of(status);
        if Canvas::keys_width(keys, 2) <= room {
            canvas.text(room, row.y, status, Ink::Faint);
            // The keys stay in the middle unless the two would meet.
            row.width = row.width.min(2 * room - Canvas::keys_width(keys, 3)).max(room);
        }
        canvas.keys(row, keys);
    }

    fn draw_notice(&self, canvas: &mut Canvas) {
        let (window, paint) = (canvas.region(), Ink::Black.on(Ink::Rose));
        let Some(notice) = self.world.notice.as_deref().or(self.world.saves.problem()) else {
            return;
        };
        for (y, line) in (0..).zip(wrap(notice, window.width).iter().take(NOTICE_ROWS)) {
            canvas.fill(Region::new(0, y, window.width, 1), ' ', paint);
            canvas.centred(window, y, &fit(line, window.width), paint);
        }
    }

    fn draw_too_small(&self, canvas: &mut Canvas) {
        let (window, (columns, rows)) = (canvas.region(), MIN_SIZE);
        let sizes = format!("Needs {columns}x{rows}, has {}x{}", self.size.0, self.size.1);
        let quit = self.world.preferences.get().keymap.word(Action::Quit) + " quits";
        let lines = if self.has_no_size() {
            vec![
                "The terminal does not tell its size",
                &sizes,
                "Set it: stty cols 80 rows 24",
                &quit,
            ]
        } else {
            vec!["Window too small", &sizes, &quit]
        };
        let lines: Vec<String> = lines.into_iter().flat_map(|it| wrap(it, window.width)).collect();
        for (y, line) in (window.centre(0, lines.len() as i32).y.max(0)..).zip(lines) {
            canvas.text(window.centre(width_of(&line), 1).x.max(0), y, &line, Ink::Yellow);
        }
    }
}

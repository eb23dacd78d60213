//! What is drawn around every screen: its keys, the sound's state and notices.

use ratatui::buffer::Buffer;

use super::{App, MIN_SIZE};
use crate::ui::{Action, Canvas, Ink, KeyLabels, Region, Theme, fit, width_of, wrap};

const NOTICE_ROWS: usize = 3;

impl App {
    pub fn draw(&self, theme: Theme) -> Buffer {
        let mut canvas = Canvas::new(self.size, theme);
        let window = canvas.region();
        match self.screens.last() {
            Some(_) if self.is_too_small() => self.draw_too_small(&mut canvas),
            Some(screen) => {
                canvas.clipped(window.without_last_rows(1), |canvas| screen.draw(canvas));
                let (mut hints, keymap) = (screen.hints(), &self.world.preferences.keymap);
                hints.push((&[Action::Mute], if self.muted { "unmute" } else { "mute" }));
                hints.push((&[Action::Quit], "quit"));
                let keys = hints.into_iter().map(|(actions, what)| (keymap.label(actions), what));
                self.draw_footer(&mut canvas, &keys.collect());
                self.draw_notice(&mut canvas);
            }
            None => {}
        }
        canvas.into_buffer()
    }

    fn draw_footer(&self, canvas: &mut Canvas, keys: &KeyLabels) {
        let window = canvas.region();
        let mut row = Region::new(0, window.bottom() - 1, window.width, 1);
        let status = if self.has_speaker || self.muted { "" } else { "  no sound device " };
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
        let Some(notice) = self.world.notice.as_deref().or(self.saves().problem()) else { return };
        for (y, line) in (0..).zip(wrap(notice, window.width).iter().take(NOTICE_ROWS)) {
            canvas.fill(Region::new(0, y, window.width, 1), ' ', paint);
            canvas.centred(window, y, &fit(line, window.width), paint);
        }
    }

    fn draw_too_small(&self, canvas: &mut Canvas) {
        let (window, (columns, rows)) = (canvas.region(), MIN_SIZE);
        let sizes = format!("Needs {columns}x{rows}, has {}x{}", window.width, window.height);
        let lines =
            ["Window too small", &sizes, "q quits"].map(|line| wrap(line, window.width)).concat();
        for (y, line) in (window.centre(0, lines.len() as i32).y.max(0)..).zip(lines) {
            canvas.text(window.centre(width_of(&line), 1).x.max(0), y, &line, Ink::Yellow);
        }
    }
}

//! Keys and raw mode on Windows, which has no signals and no job control.

mod key_events;

use std::sync::mpsc::Sender;
use std::{io, thread};

use ratatui::crossterm::event::{self, Event};
use ratatui::crossterm::{ansi_support, terminal};

use super::Message;

pub fn take_keys_from_the_terminal() {}

pub fn size() -> (u16, u16) {
    terminal::size().unwrap_or_default()
}

pub fn cell_size() -> (i32, i32) {
    (0, 0)
}

/// The console's events would hand an answer over as keys.
pub fn may_have_pixels() -> bool {
    false
}

pub fn make_raw() -> io::Result<()> {
    // Asking also turns escape sequences on.
    if !ansi_support::supports_ansi() {
        return Err(io::Error::other("this console has no escape sequences; use Windows Terminal"));
    }
    terminal::enable_raw_mode()
}

pub fn restore_mode() {
    let _ = terminal::disable_raw_mode();
}

pub fn watch_keys(messages: Sender<Message>) {
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            let message = match event {
                Event::Key(key) => key_events::message(key),
                Event::Resize(..) => Some(Message::Resized),
                Event::FocusLost => Some(Message::FocusLost),
                _ => None,
            };
            message.map(|message| messages.send(message));
        }
        messages.send(Message::Stop)
    });
}

pub fn is_in_the_foreground() -> bool {
    true
}

pub fn wait_for_the_foreground() {}

pub fn drop_unsent_output() {}

pub fn suspend_the_job() -> bool {
    false
}

pub fn stop_until_continued() -> bool {
    false
}

pub fn watch_signals(_: Sender<Message>) -> io::Result<()> {
    Ok(())
}

//! Threads that wait for keys and signals, so that the loop can sleep on one channel.
//!
//! They are never joined: once the terminal has closed, crossterm's read may never return.

use std::sync::mpsc::{Receiver, Sender};
use std::{io, thread};

use ratatui::crossterm::event::{self, Event};

use super::key_events;
use crate::ui::Key;

pub enum Message {
    Key(Key),
    Suspend,
    Resized,
    FocusLost,
    /// The process was stopped, and runs again.
    Continued,
    NoSpeaker,
    /// Told to end, or the terminal has closed.
    Stop,
}

pub fn watch_keys(sender: Sender<Message>) {
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            let message = match event {
                Event::Key(key) => key_events::message(key),
                Event::Resize(..) => Some(Message::Resized),
                Event::FocusLost => Some(Message::FocusLost),
                _ => None,
            };
            message.map(|message| sender.send(message));
        }
        sender.send(Message::Stop)
    });
}

#[cfg(unix)]
pub fn watch_signals(sender: &Sender<Message>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGTERM, SIGINT, SIGQUIT, SIGHUP, SIGCONT, SIGXFSZ])?;
    let (for_signals, for_hangup) = (sender.clone(), sender.clone());
    thread::spawn(move || {
        // Catching SIGXFSZ turns a file size limit into a failed save, and not a kill.
        signals.forever().filter(|&signal| signal != SIGXFSZ).try_for_each(|signal| {
            for_signals.send(if signal == SIGCONT { Message::Continued } else { Message::Stop })
        })
    });
    // No SIGHUP comes if the shell outlives its terminal, and a paused game writes nothing that could fail.
    thread::spawn(move || {
        let stdout = io::stdout();
        let mut watched = [PollFd::new(&stdout, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        watched[0].revents().contains(PollFlags::HUP).then(|| for_hangup.send(Message::Stop))
    });
    Ok(())
}

/// What Ctrl-Z does outside raw mode. It returns `Continued` after `fg`, or `Stop` after `kill`.
#[cfg(unix)]
pub fn suspend(messages: &Receiver<Message>) -> Message {
    use rustix::process::{Signal, getpgrp, kill_current_process_group};

    loop {
        let _ = kill_current_process_group(Signal::TSTP);
        if rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|group| group == getpgrp()) {
            return Message::Continued;
        }
        // Woken in the background, where it must leave the terminal alone. `kill` does that too.
        let next = || messages.recv_timeout(std::time::Duration::from_millis(100)).ok();
        if std::iter::from_fn(next).any(|message| matches!(message, Message::Stop)) {
            return Message::Stop;
        }
    }
}

#[cfg(not(unix))]
pub fn watch_signals(_: &Sender<Message>) -> io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
pub fn suspend(_: &Receiver<Message>) -> Message {
    Message::Continued
}

//! The one loop that owns the terminal, the clock and the speaker.

mod clock;
mod key_events;
mod modes;
mod output;
mod sources;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use anyhow::{Context, Result};
use frontend_common::{BadUsage, report};
use ratatui::crossterm::terminal;

use self::clock::Clock;
use self::output::Output;
use self::sources::Message;
use crate::app::App;
use crate::sound::Speaker;
use crate::ui::Theme;

/// Runs the app until it quits or its terminal is gone. Either way the game in play is saved.
pub fn run(mut app: App, theme: Theme) -> Result<()> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        let message = "playing needs a terminal, and the input or output is not one\n\
                       help: run it in a terminal window; `verify`, `scores` and `check-map` work without";
        return Err(BadUsage(message.into()).into());
    }
    // Signals are caught before the terminal changes, so that none can leave it changed.
    let (sender, messages) = mpsc::channel();
    sources::watch_signals(&sender).context("cannot watch for signals")?;
    modes::restore_on_panic();
    modes::enter().context("cannot set up the terminal")?;
    sources::watch_keys(sender.clone());
    // A failed write means that the terminal has closed, and then nobody is left to tell.
    let _ = play(&mut app, theme, &sender, &messages);
    app.quit();
    modes::leave();
    if let Some(problem) = app.saves().problem() {
        report("error", problem);
    } else if app.saves().can_continue() {
        let _ = writeln!(
            io::stdout(),
            "Your game is saved. Choose Continue in the main menu to go on."
        );
    }
    Ok(())
}

fn play(
    app: &mut App,
    theme: Theme,
    sender: &Sender<Message>,
    messages: &Receiver<Message>,
) -> io::Result<()> {
    let (mut output, mut speaker, mut clock) = (Output::default(), None, Clock::default());
    app.resize(terminal::size()?);
    while !app.has_quit() {
        output.show(app.draw(theme))?;
        if !app.is_muted() && speaker.is_none() {
            let sender = sender.clone();
            speaker = Some(Speaker::open(move || _ = sender.send(Message::NoSpeaker)));
        }
        let first = match clock.wait(app.is_moving(), Instant::now()) {
            Some(wait) => messages.recv_timeout(wait + app.frame_slack()).ok(),
            None => messages.recv().ok(),
        };
        // Ticks first, so that a key lands on the tick at which it was pressed.
        for _ in 0..clock.due_ticks(Instant::now()) {
            app.tick();
        }
        for message in first.into_iter().chain(messages.try_iter()) {
            handle(message, app, &mut output, messages)?;
        }

        let Some(speaker) = &speaker else { continue };
        speaker.set_muted(app.is_muted());
        for sound in app.take_sounds() {
            if app.has_speaker() {
                speaker.play(sound);
            } else if sound.rings_bell {
                output.ring_bell()?;
            }
        }
    }
    Ok(())
}

fn handle(
    message: Message,
    app: &mut App,
    output: &mut Output,
    messages: &Receiver<Message>,
) -> io::Result<()> {
    match message {
        _ if app.has_quit() => {}
        Message::Suspend => {
            app.interrupt();
            modes::leave();
            return handle(sources::suspend(messages), app, output, messages);
        }
        Message::Key(key) => app.press(key),
        Message::FocusLost => app.interrupt(),
        Message::Continued => {
            app.interrupt();
            // The shell has had the terminal, and may have changed anything.
            modes::leave();
            modes::enter()?;
            return handle(Message::Resized, app, output, messages);
        }
        Message::Resized => {
            *output = Output::default();
            app.resize(terminal::size()?);
        }
        Message::NoSpeaker => app.lose_speaker(),
        Message::Stop => app.quit(),
    }
    Ok(())
}

//! Taking the terminal over, and giving it back. Nothing here prints a complaint, since the
//! terminal may be gone.

use std::io::{self, Write};
use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{panic, thread};

use super::pictures::DELETE_ALL;
use super::questions::{self, Question};
use super::writer::Writer;
use super::{Message, system};

/// The alternate screen, no wrapping, no cursor, reports of focus, and pastes in brackets.
const ENTER: &[u8] = b"\x1b[?1049h\x1b[?7l\x1b[?25l\x1b[?1004h\x1b[?2004h";
/// Ends a frame that was cut short, and undoes [`ENTER`] and the mouse. It clears the screen first, for terminals
/// that have no alternate one.
const LEAVE: &[u8] =
    b"\x1b[?2026l\x1b[r\x1b[?1002l\x1b[?1006l\x1b[?2004l\x1b[?1004l\x1b[0m\x1b[H\x1b[J\x1b[?7h\x1b[?1049l\x1b[?25h";
/// Leaving waits for the terminal at most two and a half times this.
const PATIENCE: Duration = Duration::from_millis(400);

/// For how long after the question an answer is kept from the shell.
const ANSWER_PATIENCE: Duration = Duration::from_secs(3);

/// Before [`LEAVE`] it ends a picture that was cut short, and deletes them all.
fn leave() -> Vec<u8> {
    let pictures = questions::has_asked().then(|| format!("\x1b\\{DELETE_ALL}"));
    [pictures.unwrap_or_default().as_bytes(), LEAVE].concat()
}

pub struct Terminal {
    writer: Writer,
    is_taken: bool,
}

impl Terminal {
    pub fn new(messages: Sender<Message>) -> Self {
        restore_on_panic();
        Self { writer: Writer::new(messages), is_taken: false }
    }

    pub fn take(&mut self) -> io::Result<()> {
        system::make_raw()?;
        self.writer.send(ENTER.into());
        self.is_taken = true;
        Ok(())
    }

    /// Returns whether it could.
    pub fn ask(&self, question: Question) -> bool {
        self.is_taken.then(|| self.writer.send(questions::ask(question).into())).is_some()
    }

    pub fn give_back(&mut self) {
        if !std::mem::take(&mut self.is_taken) {
            return;
        }
        // Frames that a stalled terminal has not read make way, so that it is restored once it reads.
        if !self.writer.finishes_within(PATIENCE / 2) {
            for _ in (0..50).take_while(|_| !self.writer.finishes_within(PATIENCE / 50)) {
                system::drop_unsent_output();
            }
        }
        self.writer.send(leave());
        self.writer.finishes_within(PATIENCE);
        questions::wait_for_answers(ANSWER_PATIENCE);
        system::restore_mode();
    }

    /// Whether it is ours, and has read all that was sent.
    pub fn is_ready(&self) -> bool {
        self.is_taken && self.writer.is_idle()
    }

    pub fn send(&self, bytes: Vec<u8>) {
        self.writer.send(bytes);
    }
}

/// Only for this thread: if the sound thread dies, the game goes on.
fn restore_on_panic() {
    let (owner, report) = (thread::current().id(), panic::take_hook());
    panic::set_hook(Box::new(move |panic| {
        if thread::current().id() == owner {
            let _ = io::stdout().write_all(&leave()).and_then(|()| io::stdout().flush());
            questions::wait_for_answers(ANSWER_PATIENCE);
            system::restore_mode();
        }
        report(panic);
    }));
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    /// Runs itself again in a pseudo-terminal, and panics there.
    #[test]
    fn a_panic_restores_the_terminal_and_is_shown() {
        const CHILD: &str = "PANIC_IN_THIS_TERMINAL";
        if std::env::var_os(CHILD).is_some() {
            let mut terminal = super::Terminal::new(std::sync::mpsc::channel().0);
            terminal.take().unwrap();
            while !terminal.is_ready() {}
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let before = pty.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_restores_the_terminal", "--nocapture"]);
        command.env(CHILD, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut bytes = Vec::new();
        let _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut bytes);
        assert!(!child.wait().unwrap().success());

        let mut terminal = vt100::Parser::default();
        terminal.process(&bytes);
        assert!(String::from_utf8_lossy(&bytes).contains("\x1b[?1049h"));
        assert!(!terminal.screen().alternate_screen() && !terminal.screen().hide_cursor());
        assert!(terminal.screen().contents().contains("on purpose"));
        assert_eq!(pty.master.get_termios(), before);
    }
}

//! Taking the terminal over, and giving it back. Nothing here prints a complaint, since the
//! terminal may be gone.

use std::{io, panic, thread};

use ratatui::crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use ratatui::crossterm::{cursor, event, execute, style};

pub fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    stderr::divert();
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        DisableLineWrap,
        cursor::Hide,
        event::EnableFocusChange
    )
    .inspect_err(|_| leave())
}

pub fn leave() {
    stderr::restore();
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(
            io::stdout(),
            event::DisableFocusChange,
            style::ResetColor,
            EnableLineWrap,
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}

/// Only for this thread: if the sound thread dies, the game goes on.
pub fn restore_on_panic() {
    let (owner, report) = (thread::current().id(), panic::take_hook());
    panic::set_hook(Box::new(move |panic| {
        if thread::current().id() == owner {
            leave();
        }
        report(panic);
    }));
}

/// Sound libraries write to standard error, which would land on top of the game. Our own errors
/// are reported after it is restored.
#[cfg(unix)]
mod stderr {
    use std::fs::File;
    use std::os::fd::{AsFd, OwnedFd};
    use std::sync::{Mutex, PoisonError};

    use rustix::stdio::dup2_stderr;

    static ORIGINAL: Mutex<Option<OwnedFd>> = Mutex::new(None);

    pub fn divert() {
        let original = std::io::stderr().as_fd().try_clone_to_owned();
        if let (Ok(original), Ok(null)) = (original, File::options().write(true).open("/dev/null"))
        {
            ORIGINAL.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(original);
            let _ = dup2_stderr(null);
        }
    }

    pub fn restore() {
        if let Some(original) = ORIGINAL.lock().unwrap_or_else(PoisonError::into_inner).take() {
            let _ = dup2_stderr(original);
        }
    }
}

#[cfg(not(unix))]
mod stderr {
    pub fn divert() {}
    pub fn restore() {}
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
            super::restore_on_panic();
            super::enter().unwrap();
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

//! Keys, signals, job control and raw mode on Unix.

mod decoder;
mod keys;

use std::fs::File;
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::sync::mpsc::Sender;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;
use std::{env, io, thread};

use filedescriptor::{POLLHUP, POLLIN, poll, pollfd};
use rustix::io::Errno;
use rustix::process::{self, Signal};
use rustix::stdio::{dup2_stderr, dup2_stdin, stdin, stdout};
use rustix::termios::{self, Action, OptionalActions, QueueSelector, Termios};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};

use self::decoder::Decoder;
use super::{Message, questions};

static SHELLS_MODE: OnceLock<Termios> = OnceLock::new();
static REAL_STDERR: Mutex<Option<OwnedFd>> = Mutex::new(None);

/// For when the input was a pipe with a message in it. Without a terminal, it stays as it is.
pub fn take_keys_from_the_terminal() {
    let terminal = File::options().read(true).write(true).open("/dev/tty");
    let _ = terminal.map(dup2_stdin);
}

/// Columns and rows; 0 where the terminal does not say.
pub fn size() -> (u16, u16) {
    termios::tcgetwinsize(stdout()).map_or((0, 0), |size| (size.ws_col, size.ws_row))
}

/// In pixels; 0 where the terminal does not say.
pub fn cell_size() -> (i32, i32) {
    let each = |pixels: u16, cells: u16| i32::from(pixels.checked_div(cells).unwrap_or(0));
    let size = termios::tcgetwinsize(stdout());
    size.map_or((0, 0), |it| (each(it.ws_xpixel, it.ws_col), each(it.ws_ypixel, it.ws_row)))
}

/// tmux and screen may claim sixel, whatever the terminal around them shows. The Linux console
/// would print the question.
pub fn may_have_pixels() -> bool {
    let term = env::var("TERM").unwrap_or_default();
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    !["tmux", "screen", "linux"].iter().any(|name| term.starts_with(name))
        && !["TMUX", "STY"].into_iter().any(is_set)
}

/// A job in the background is stopped if it reads from the terminal or changes its mode.
pub fn is_in_the_foreground() -> bool {
    termios::tcgetpgrp(stdin()).map_or(true, |group| group == process::getpgrp())
}

/// A job that starts in the background stops here. No signal is caught yet, so `kill` ends it.
pub fn wait_for_the_foreground() {
    if !is_in_the_foreground() {
        let _ = termios::tcdrain(stdin());
    }
}

/// Sound libraries write to standard error, which would land on top of the game. So that goes
/// nowhere while the terminal is raw.
pub fn make_raw() -> io::Result<()> {
    let current = termios::tcgetattr(stdin())?;
    let mut mode = SHELLS_MODE.get_or_init(|| current).clone();
    mode.make_raw();
    termios::tcsetattr(stdin(), OptionalActions::Now, &mode)?;
    let real = io::stderr().as_fd().try_clone_to_owned();
    if let (Ok(real), Ok(null)) = (real, File::options().write(true).open("/dev/null")) {
        REAL_STDERR.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(real);
        let _ = dup2_stderr(null);
    }
    Ok(())
}

pub fn restore_mode() {
    if let Some(real) = REAL_STDERR.lock().unwrap_or_else(PoisonError::into_inner).take() {
        let _ = dup2_stderr(real);
    }
    if let Some(mode) = SHELLS_MODE.get().filter(|_| is_in_the_foreground()) {
        let _ = termios::tcsetattr(stdin(), OptionalActions::Now, mode);
    }
}

pub fn drop_unsent_output() {
    if is_in_the_foreground() {
        let _ = termios::tcflush(stdout(), QueueSelector::OFlush);
        // That makes room, but does not wake a write that waits for room. Restarting the output does.
        let _ = [Action::OOff, Action::OOn].map(|action| termios::tcflow(stdout(), action));
    }
}

/// In the session's first job there is no shell to continue it.
fn has_job_control() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
}

/// What Ctrl-Z does outside raw mode. Returns whether [`Message::Suspend`] follows.
pub fn suspend_the_job() -> bool {
    has_job_control() && process::kill_current_process_group(Signal::TSTP).is_ok()
}

/// Returns whether it did stop, and so whether [`Message::Continued`] follows.
pub fn stop_until_continued() -> bool {
    has_job_control() && signal_hook::low_level::emulate_default_handler(SIGTSTP).is_ok()
}

pub fn watch_signals(messages: Sender<Message>) -> io::Result<()> {
    let caught = [SIGTERM, SIGINT, SIGQUIT, SIGHUP, SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ];
    let mut signals = signal_hook::iterator::Signals::new(caught)?;
    let message = |signal| match signal {
        // Catching it turns a file size limit into a failed save, and not a kill.
        SIGXFSZ => None,
        SIGTSTP => Some(Message::Suspend),
        SIGCONT => Some(Message::Continued),
        SIGWINCH => Some(Message::Resized),
        _ => Some(Message::Stop),
    };
    thread::spawn(move || {
        signals.forever().filter_map(message).try_for_each(|it| messages.send(it))
    });
    Ok(())
}

/// It also notices a closed terminal, for which no SIGHUP comes if the shell outlives it.
pub fn watch_keys(messages: Sender<Message>) {
    thread::spawn(move || {
        let mut decoder = Decoder::default();
        while let Some(decoded) = next_keys(&mut decoder) {
            for message in decoded {
                let answer =
                    if let Message::Answer(answer) = message { Some(answer) } else { None };
                let _ = messages.send(message);
                answer.into_iter().for_each(questions::hear);
            }
        }
        questions::expect_no_answer();
        messages.send(Message::Stop)
    });
}

/// `None` once the terminal has closed.
fn next_keys(decoder: &mut Decoder) -> Option<Vec<Message>> {
    // This `poll` is `select` on macOS, whose own cannot watch /dev/tty.
    let mut watched = [pollfd { fd: stdin().as_raw_fd(), events: POLLIN | POLLHUP, revents: 0 }];
    match poll(&mut watched, decoder.patience()) {
        Ok(0) => return Some(decoder.give_up()),
        Ok(_) if is_in_the_foreground() => {}
        Ok(_) => {
            // Those keys are the shell's.
            thread::sleep(Duration::from_millis(50));
            return Some(Vec::new());
        }
        Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error)) => {
            return (error.kind() == io::ErrorKind::Interrupted).then(Vec::new);
        }
        Err(_) => return None,
    }
    let mut bytes = [0; 4096];
    match rustix::io::read(stdin(), &mut bytes) {
        Ok(count @ 1..) => Some(decoder.feed(&bytes[..count])),
        Err(Errno::INTR | Errno::AGAIN) => Some(Vec::new()),
        _ => None,
    }
}

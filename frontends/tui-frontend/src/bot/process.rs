//! A bot's program while it plays one game. A new one for each game remembers nothing of the last.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use arcade_referee::{Fault, Forfeit, Program};
use arcade_replay::PlayerName;
use arcade_text::{fit, printable};

use super::console::{Console, Relay};
use super::system::{Family, Pipes};

const LONGEST_ANSWER: usize = 1024;
/// For a bot to exit by itself, once its input is closed.
const GRACE: Duration = Duration::from_secs(1);

/// A bot as the command line gives it.
pub struct Entrant {
    /// The program and its arguments. It is never empty.
    pub command: Vec<OsString>,
    pub name: PlayerName,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub timeout: Duration,
    /// What the first answer may take on top of that.
    pub startup: Duration,
}

pub struct Process {
    family: Family,
    pipes: Pipes,
    relay: Relay,
    timeout: Duration,
    /// For the coming answer.
    allowed: Duration,
    answer: Vec<u8>,
}

impl Process {
    /// It gets our own environment, with nothing added.
    pub fn start(entrant: &Entrant, limits: Limits, console: &Console) -> Result<Self> {
        let (program, arguments) = entrant.command.split_first().expect("it is never empty");
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let failure = || format!("cannot run {}", printable(program.display()));
        let mut family = Family::start(&mut command).with_context(failure)?;
        let leader = &mut family.leader;
        let pipes = leader.stdin.take().zip(leader.stdout.take()).zip(leader.stderr.take());
        let ((input, output), errors) = pipes.expect("all three are piped");
        Ok(Self {
            family,
            pipes: Pipes::new(input, output).with_context(failure)?,
            relay: console.relay(&entrant.name, errors),
            timeout: limits.timeout,
            allowed: limits.timeout + limits.startup,
            answer: Vec::new(),
        })
    }

    /// Lets each exit, ends whatever is left of them, and passes on their last words.
    pub fn dismiss(mut all: Vec<Self>) {
        all.iter_mut().for_each(|it| it.pipes.close_input());
        let deadline = Instant::now() + GRACE;
        all.iter_mut().for_each(|it| _ = it.exit_by(deadline));
        let relays: Vec<Relay> = all.into_iter().map(|it| it.relay).collect();
        relays.into_iter().for_each(Relay::finish);
    }

    fn exit_by(&mut self, deadline: Instant) -> Option<ExitStatus> {
        let start = Instant::now();
        loop {
            match self.family.leader.try_wait() {
                // Most exit at once, and even a millisecond would be much of a short game.
                Ok(None) if Instant::now() < deadline => thread::sleep(start.elapsed() / 8),
                status => return status.ok().flatten(),
            }
        }
    }

    /// Why a pipe has failed. `undone` is what the bot has not done, such as "answer".
    fn blame(&mut self, error: &io::Error, undone: &str, pipe: &str) -> Forfeit {
        let is_late = error.kind() == ErrorKind::TimedOut;
        // A pipe closes a moment before its process is gone, or stays open in that one's child.
        match self.exit_by(Instant::now() + if is_late { Duration::ZERO } else { GRACE }) {
            Some(status) => Fault::Crashed.because(format!("it ended in the game, with {status}")),
            None if is_late => {
                let millis = self.allowed.as_millis();
                let has_answered = self.allowed == self.timeout;
                let help = if has_answered { "" } else { "; does it flush a whole line?" };
                Fault::Late.because(format!("it did not {undone} within {millis} ms{help}"))
            }
            None => Fault::Crashed.because(format!("it closed its standard {pipe}")),
        }
    }

    /// Returns the length of the line, without its line feed.
    fn read_line(&mut self, deadline: Instant) -> Result<usize, Forfeit> {
        self.answer.clear();
        loop {
            match self.pipes.receive(&mut self.answer, deadline) {
                Ok(0) => Err(ErrorKind::UnexpectedEof.into()),
                other => other,
            }
            .map_err(|error| self.blame(&error, "answer", "output"))?;
            match self.answer.iter().position(|&byte| byte == b'\n') {
                Some(length) if length + 1 == self.answer.len() => return Ok(length),
                Some(_) => {
                    let shown = fit(&printable(String::from_utf8_lossy(&self.answer)), 40);
                    let reason = format!("it wrote more than one line for a turn: \"{shown}\"");
                    return Err(Fault::Flooded.because(reason));
                }
                None if self.answer.len() > LONGEST_ANSWER => {
                    let reason = format!("it wrote a line of over {LONGEST_ANSWER} bytes");
                    return Err(Fault::Flooded.because(reason));
                }
                None => {}
            }
        }
    }
}

impl Program for Process {
    fn timeout(&self) -> Duration {
        self.timeout
    }

    fn tell(&mut self, line: &[u8]) {
        let _ = self.pipes.send(line, Instant::now() + GRACE);
    }

    fn ask(&mut self, line: &[u8]) -> Result<&[u8], Forfeit> {
        let deadline = Instant::now() + self.allowed;
        let sent = self.pipes.send(line, deadline);
        sent.map_err(|error| self.blame(&error, "read its turn", "input"))?;
        let length = self.read_line(deadline)?;
        self.allowed = self.timeout;
        Ok(&self.answer[..length])
    }
}

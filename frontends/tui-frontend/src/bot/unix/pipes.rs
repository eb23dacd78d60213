//! Pipes with deadlines. They need no thread, whose wake-ups would cost as much as the bot's own.

use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsRawFd;
use std::process::{ChildStdin, ChildStdout};
use std::time::Instant;

use filedescriptor::{POLLIN, POLLOUT, poll, pollfd};

pub struct Pipes {
    input: Option<ChildStdin>,
    output: ChildStdout,
}

impl Pipes {
    pub fn new(input: ChildStdin, output: ChildStdout) -> io::Result<Self> {
        rustix::io::ioctl_fionbio(&input, true)?;
        Ok(Self { input: Some(input), output })
    }

    pub fn send(&mut self, mut bytes: &[u8], deadline: Instant) -> io::Result<()> {
        let input = self.input.as_mut().ok_or(ErrorKind::BrokenPipe)?;
        while !bytes.is_empty() {
            match input.write(bytes) {
                Ok(count) => bytes = &bytes[count..],
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    wait_for(input, POLLOUT, deadline)?
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Adds what it has written to `bytes`. Returns how much that is, which is 0 at the end.
    pub fn receive(&mut self, bytes: &mut Vec<u8>, deadline: Instant) -> io::Result<usize> {
        wait_for(&self.output, POLLIN, deadline)?;
        let mut chunk = [0; 256];
        self.output.read(&mut chunk).inspect(|&count| bytes.extend(&chunk[..count]))
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }
}

/// It looks once more after the deadline, so that a referee that was stopped blames no bot for it.
fn wait_for(pipe: &impl AsRawFd, events: i16, deadline: Instant) -> io::Result<()> {
    loop {
        let left = deadline.saturating_duration_since(Instant::now());
        match poll(&mut [pollfd { fd: pipe.as_raw_fd(), events, revents: 0 }], Some(left)) {
            Ok(0) if left.is_zero() => return Err(ErrorKind::TimedOut.into()),
            Ok(0) => {}
            Ok(_) => return Ok(()),
            Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error))
                if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(io::Error::other(error)),
        }
    }
}

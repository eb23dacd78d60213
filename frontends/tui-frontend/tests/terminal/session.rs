//! A program in a pseudo-terminal, and the screen that it draws there.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtyPair, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

/// Only a guard against hanging: nothing here measures speed.
const PATIENCE: Duration = Duration::from_secs(60);
pub const ARCADE: &str = env!("CARGO_BIN_EXE_arcade");

pub fn eventually(what: impl Fn() -> String, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {}", what());
        thread::sleep(Duration::from_millis(10));
    }
}

/// The recordings in a data folder.
pub fn recordings(folder: &Path) -> Vec<PathBuf> {
    let files = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path());
    files.filter(|path| path.extension().is_some_and(|extension| extension == "ron")).collect()
}

/// Runs a shell script in a new 80x24 terminal. `$ARCADE` is the program.
pub fn spawn(
    script: &str,
    folder: &Path,
) -> (Box<dyn MasterPty + Send>, Box<dyn Child + Send + Sync>) {
    let PtyPair { master, slave } = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new("sh");
    command.args(["-c", script]);
    command.cwd(folder);
    command.env("ARCADE", ARCADE);
    command.env("ARCADE_DATA_DIR", folder);
    command.env("TERM", "xterm-256color");
    command.env("LANG", "C.UTF-8");
    for name in ["NO_COLOR", "COLORTERM", "LC_ALL", "LC_CTYPE", "TMUX", "STY"] {
        command.env_remove(name);
    }
    (master, slave.spawn_command(command).unwrap())
}

pub struct Session {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Arc<Mutex<Box<dyn Write + Send>>>,
    seen: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
}

impl Session {
    pub fn arcade(args: &str, folder: &Path) -> Self {
        Self::script(&format!("exec \"$ARCADE\" --mute {args}"), folder)
    }

    pub fn script(script: &str, folder: &Path) -> Self {
        Self::answering(script, folder, "\x1b[?1;2c")
    }

    /// `answer` is what the terminal says when it is asked about pixels.
    pub fn answering(script: &str, folder: &Path, answer: &'static str) -> Self {
        let (master, child) = spawn(script, folder);
        let keys = Arc::new(Mutex::new(master.take_writer().unwrap()));
        let answers = Arc::downgrade(&keys);
        let (mut output, seen) =
            (master.try_clone_reader().unwrap(), Arc::<Mutex<(vt100::Parser, Vec<u8>)>>::default());
        let shared = Arc::clone(&seen);
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                let (screen, all) = &mut *shared.lock().unwrap();
                screen.process(&bytes[..count]);
                let from = all.len().saturating_sub(2);
                all.extend(&bytes[..count]);
                let is_asked = all[from..].windows(3).any(|it| it == b"\x1b[c");
                if let Some(answers) = answers.upgrade().filter(|_| is_asked) {
                    let _ = answers.lock().unwrap().write_all(answer.as_bytes());
                }
            }
        });
        Self { keys, master, child, seen }
    }

    pub fn screen(&self) -> vt100::Screen {
        self.seen.lock().unwrap().0.screen().clone()
    }

    /// Everything that it has written.
    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.seen.lock().unwrap().1).into_owned()
    }

    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        eventually(
            || format!("{text:?} on:\n{}", self.screen().contents()),
            || self.screen().contents().contains(text),
        );
        self
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.lock().unwrap().write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Moves down a menu to this entry, a frame at a time.
    pub fn go_to(&mut self, entry: &str) -> &mut Self {
        let selected = |session: &Self| {
            let is_whole = session.output().ends_with("\x1b[?2026l");
            let text = session.screen().contents();
            let row = text.lines().find_map(|line| {
                // An option's arrows are no cursor.
                line.split('◄').next()?.split_once(" ► ").map(|(_, entry)| entry)
            });
            row.filter(|_| is_whole).map(str::to_owned)
        };
        self.wait_for(entry);
        let mut last = None;
        eventually(
            || entry.into(),
            || {
                let row = selected(self).filter(|row| Some(row) != last.as_ref());
                let is_there = row.as_ref().is_some_and(|row| row.starts_with(entry));
                if row.is_some() && !is_there {
                    last = row;
                    self.press("s");
                }
                is_there
            },
        );
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.seen
            .lock()
            .unwrap()
            .0
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { cols, rows, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal)
            .unwrap();
        self
    }

    pub fn exit_code(&mut self) -> u32 {
        eventually(|| "the program to end".into(), || self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap().exit_code()
    }

    /// Waits until the terminal is as a shell expects it.
    pub fn expect_restored(&self) {
        let fresh = native_pty_system().openpty(PtySize::default()).unwrap().master.get_termios();
        eventually(
            || "the terminal to be restored".into(),
            || {
                let screen = self.screen();
                !screen.alternate_screen()
                    && !screen.hide_cursor()
                    && self.master.get_termios() == fresh
            },
        );
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

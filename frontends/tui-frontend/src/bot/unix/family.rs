//! A bot with all that it starts, as a process group.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::{fs, io, mem, thread};

use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

use super::orphans::Orphans;

struct Living {
    groups: Vec<Pid>,
    orphans: Orphans,
}

fn living() -> MutexGuard<'static, Living> {
    static LIVING: LazyLock<Mutex<Living>> =
        LazyLock::new(|| Mutex::new(Living { groups: Vec::new(), orphans: Orphans::adopt() }));
    LIVING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Dropping it ends them all.
pub struct Family {
    pub leader: Child,
}

impl Family {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let mut living = living();
        let leader = command.process_group(0).spawn()?;
        living.groups.push(Pid::from_child(&leader));
        Ok(Self { leader })
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        let (mut living, group) = (living(), Pid::from_child(&self.leader));
        let _ = kill_process_group(group, Signal::KILL);
        // It may have left its own group.
        let _ = self.leader.kill().and_then(|()| self.leader.wait());
        living.groups.retain(|&it| it != group);
        // An orphan may be the other bot's.
        if living.groups.is_empty() {
            living.orphans.end();
        }
    }
}

/// For the way out. A thread that then starts or drops a family waits for good, and so cannot report
/// these bots as crashed.
pub fn end_all() {
    let living = living();
    living.groups.iter().for_each(|&group| _ = kill_process_group(group, Signal::KILL));
    living.orphans.end();
    mem::forget(living);
}

/// A terminal's Ctrl-C does not reach other groups.
pub fn end_all_at_a_signal() -> io::Result<()> {
    let fatal = [SIGINT, SIGTERM, SIGQUIT, SIGHUP].into_iter().filter(|&it| !is_ignored(it));
    let mut signals = Signals::new(fatal)?;
    thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            end_all();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}

/// As under `nohup`. Only Linux tells without `unsafe`.
fn is_ignored(signal: i32) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|it| u64::from_str_radix(it.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}

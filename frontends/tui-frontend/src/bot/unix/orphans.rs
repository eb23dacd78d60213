//! Processes that have left their bot's group, as a daemon does. Linux hands them to us once their
//! parents are gone. Other systems do not, and have no such /proc, so there this finds none.

use std::fs;

use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, WaitOptions, getpid, kill_process, waitid, waitpid,
};

pub struct Orphans {
    /// Children from before any bot, such as the `tee` of `arcade bot > >(tee log)`.
    spared: Vec<Pid>,
}

impl Orphans {
    pub fn adopt() -> Self {
        #[cfg(any(target_os = "linux", target_os = "android"))]
        let _ = rustix::process::set_child_subreaper(Some(getpid()));
        Self { spared: children().collect() }
    }

    /// Each that ends hands us its own children.
    pub fn end(&self) {
        loop {
            let orphans = children().filter(|pid| !self.spared.contains(pid));
            let killed: Vec<Pid> =
                orphans.filter(|&pid| kill_process(pid, Signal::KILL).is_ok()).collect();
            if killed.is_empty() {
                return;
            }
            killed.into_iter().for_each(|pid| _ = waitpid(Some(pid), WaitOptions::empty()));
        }
    }
}

fn children() -> impl Iterator<Item = Pid> {
    let pid = |digits: &str| Pid::from_raw(digits.parse().ok()?);
    // As a rule there is none, and reading /proc would take longer than a short game.
    let any = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    let processes = waitid(WaitId::All, any).ok().and_then(|_| fs::read_dir("/proc").ok());
    processes.into_iter().flatten().flatten().filter_map(move |entry| {
        let process = pid(entry.file_name().to_str()?)?;
        // Its name is in brackets, and may hold anything. Its state and its parent follow.
        let stat = fs::read(entry.path().join("stat")).ok()?;
        let fields = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        (pid(fields.split_whitespace().nth(1)?)? == getpid()).then_some(process)
    })
}

//! A bot with all that it starts, as a job. Windows ends a job when its handle closes, however we exit.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command};

use win32job::{ExtendedLimitInfo, Job};

/// Dropping it ends them all.
pub struct Family {
    pub leader: Child,
    _job: Job,
}

impl Family {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut leader = command.spawn()?;
        match job.assign_process(leader.as_raw_handle() as isize) {
            // One that has exited already cannot join.
            Err(error) if leader.try_wait()?.is_none() => leader.kill().and(Err(error.into())),
            _ => Ok(Self { leader, _job: job }),
        }
    }
}

pub fn end_all() {}

pub fn end_all_at_a_signal() -> io::Result<()> {
    Ok(())
}

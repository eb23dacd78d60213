//! A file that a command writes. It replaces only one of its own kind.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, bail};
use arcade_text::printable;

use crate::folder::{check_writable, write_whole};

pub struct Destination<'a> {
    path: &'a Path,
    /// Such as "a GIF".
    kind: &'static str,
    is_of_its_kind: fn(File) -> bool,
}

impl<'a> Destination<'a> {
    /// Fails now if writing would, so that no work is in vain.
    pub fn new(
        path: &'a Path,
        kind: &'static str,
        is_of_its_kind: fn(File) -> bool,
    ) -> Result<Self> {
        let destination = Self { path, kind, is_of_its_kind };
        destination.check().map(|()| destination)
    }

    pub fn name(&self) -> String {
        printable(self.path.display())
    }

    /// A device or a pipe is written to, and not replaced.
    pub fn is_a_stream(&self) -> bool {
        fs::metadata(self.path).is_ok_and(|found| !found.is_file() && !found.is_dir())
    }

    fn check(&self) -> Result<()> {
        let (name, kind) = (self.name(), self.kind);
        match fs::metadata(self.path) {
            _ if self.is_a_stream() => return Ok(()),
            Ok(found) if found.is_dir() => bail!("{name} is a folder; name a file in it"),
            // An empty one, as from `mktemp`, has nothing to lose.
            Ok(found)
                if found.len() > 0 && !File::open(self.path).is_ok_and(self.is_of_its_kind) =>
            {
                bail!(
                    "{name} is there already, and is not {kind}; it is left alone\nhelp: give {kind} another name"
                )
            }
            _ => {}
        }
        check_writable(self.path).with_context(|| format!("cannot write {name}"))
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        self.check()?;
        let written = if self.is_a_stream() {
            fs::write(self.path, bytes)
        } else {
            write_whole(self.path, bytes)
        };
        written.with_context(|| format!("cannot write {}", self.name()))
    }
}

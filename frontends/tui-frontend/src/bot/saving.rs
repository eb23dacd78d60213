//! The folder of `--save`.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, Result};
use arcade_referee::Outcome;
use arcade_text::printable;

use crate::folder::{check_writable, write_whole};

pub struct Shelf(PathBuf);

impl Shelf {
    /// Fails now if saving would, so that no game is in vain.
    pub fn new(folder: PathBuf) -> Result<Self> {
        let checked =
            fs::create_dir_all(&folder).and_then(|()| check_writable(&folder.join("game")));
        checked.with_context(|| format!("cannot save in {}", printable(folder.display())))?;
        Ok(Self(folder))
    }

    /// As `Ana-7.ron`, or if that is taken `Ana-7.2.ron` and so on.
    pub fn save(&self, game: &Outcome) -> Result<PathBuf> {
        let failure =
            || format!("cannot save seed {} in {}", game.seed, printable(self.0.display()));
        let text = game.recording.to_ron().with_context(failure)?;
        let name = game.recording.name().map_or("", |name| name.as_str());
        let stem = format!("{}-{}", name.replace(|it: char| !it.is_alphanumeric(), "_"), game.seed);
        let mut path = self.0.join(format!("{stem}.ron"));
        // Creating it takes the name, even from another referee that saves here.
        for copy in 2_u64.. {
            match File::create_new(&path) {
                Ok(_) => break,
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    path.set_file_name(format!("{stem}.{copy}.ron"))
                }
                Err(error) => return Err(error).with_context(failure),
            }
        }
        let written = write_whole(&path, text.as_bytes());
        written.inspect_err(|_| _ = fs::remove_file(&path)).with_context(failure)?;
        Ok(path)
    }
}

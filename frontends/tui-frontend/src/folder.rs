//! The data folder, as the app's storage.

use std::any::Any;
use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, thread};

use arcade_app::Storage;

const LOCK: &str = ".lock";
/// A copy that is stopped while it holds the lock must not hang the others.
const LOCK_TRIES: u32 = 200;
const LOCK_PAUSE: Duration = Duration::from_millis(10);
/// As many as Linux follows.
const MAX_LINKS: usize = 40;

pub struct Folder(pub PathBuf);

impl Folder {
    pub fn for_data() -> Self {
        let chosen = env::var_os("ARCADE_DATA_DIR").filter(|it| !it.is_empty()).map(PathBuf::from);
        let usual =
            || Some(directories::ProjectDirs::from("", "", "step-arcade")?.data_dir().to_owned());
        Self(chosen.or_else(usual).unwrap_or_else(|| "step-arcade".into()))
    }

    fn path(&self, name: &str) -> PathBuf {
        name.split_terminator('/').fold(self.0.clone(), |path, part| path.join(part))
    }
}

impl Storage for Folder {
    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let is_folder = |entry: &fs::DirEntry| {
            let is_plain = entry.file_type().is_ok_and(|kind| kind.is_file());
            !is_plain && entry.path().is_dir()
        };
        let files = fs::read_dir(self.path(folder))?.flatten().filter(|entry| !is_folder(entry));
        Ok(files.map(|file| file.file_name().to_string_lossy().into_owned()).collect())
    }

    fn read(&self, name: &str) -> io::Result<Box<dyn Read>> {
        let path = self.path(name);
        match fs::metadata(&path) {
            Ok(found) if found.is_file() => Ok(Box::new(File::open(path)?)),
            // Opening a pipe would wait for a writer.
            Ok(_) => Err(io::Error::other("it is not a plain file")),
            Err(error) if error.kind() == ErrorKind::NotADirectory => {
                Err(ErrorKind::NotFound.into())
            }
            Err(error) => Err(error),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path(name);
        make_private_folder(path.parent().unwrap_or(&path))?;
        write_whole(&path, bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path(name))
    }

    fn place_of(&self, name: &str) -> String {
        self.path(name).display().to_string()
    }

    fn make_folder(&self, folder: &str) -> io::Result<()> {
        make_private_folder(&self.path(folder))
    }

    /// Where it cannot be had, a change is still better stored than not.
    fn lock(&self) -> Option<Box<dyn Any>> {
        make_private_folder(&self.0).ok()?;
        // Opening a pipe for both reading and writing does not wait.
        let file =
            File::options().read(true).append(true).create(true).open(self.path(LOCK)).ok()?;
        let is_held = |_: &u32| matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        (0..LOCK_TRIES).take_while(is_held).for_each(|_| thread::sleep(LOCK_PAUSE));
        Some(Box::new(file))
    }
}

fn make_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// A new file that can take another's place. Returns it, its path, and that place.
fn stand_in_for(path: &Path) -> io::Result<(File, PathBuf, PathBuf)> {
    // A rename would replace a link, and get round a file's permissions.
    let target = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let links = std::iter::successors(Some(path.to_owned()), target).take(MAX_LINKS);
    let path = links.last().unwrap_or_default();
    let permissions = fs::metadata(&path).ok().map(|found| found.permissions());
    if permissions.as_ref().is_some_and(|it| it.readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let temporary = path.with_extension(format!("{:08x}.tmp", frontend_common::fresh_seed()));
    let file = File::create_new(&temporary)?;
    // Some file systems have no permissions to keep.
    permissions.map(|permissions| file.set_permissions(permissions));
    Ok((file, temporary, path))
}

/// Whether [`write_whole`] could begin.
pub fn check_writable(path: &Path) -> io::Result<()> {
    let (_, temporary, _) = stand_in_for(path)?;
    fs::remove_file(temporary)
}

/// Writes under another name, and then renames. So whenever it is stopped, the file is whole or as
/// it was. Once it returns, the file outlasts a power cut.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (mut file, temporary, path) = stand_in_for(path)?;
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    drop(file);
    written
        .and_then(|()| fs::rename(&temporary, &path))
        .inspect_err(|_| _ = fs::remove_file(&temporary))?;
    // Windows and some file systems cannot flush a folder.
    let _ = File::open(path.parent().unwrap_or(&path)).and_then(|folder| folder.sync_all());
    Ok(())
}

//! What a frontend lends the app: a place for files, a clock and luck.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::rc::Rc;

use jiff::Timestamp;
use jiff::tz::TimeZone;

/// Files by name, such as `settings.json` or `maps/mine.txt`. Other running copies may share them.
pub trait Storage {
    /// The names in a folder, without the folder's. The top one is `""`.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// Fails with [`NotFound`](io::ErrorKind::NotFound) exactly if there is no such file.
    fn read(&self, name: &str) -> io::Result<Box<dyn Read>>;

    /// Writes all of it, or leaves the file as it was.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn remove(&self, name: &str) -> io::Result<()>;

    /// Whether the player can get at its files, and so copy a friend's in or move a bad one out.
    fn is_in_reach(&self) -> bool {
        true
    }

    /// Whether it keeps a game as its code, which takes a sixteenth of the room of its file.
    fn keeps_codes(&self) -> bool {
        false
    }

    /// Where the player finds a file or a folder.
    fn place_of(&self, name: &str) -> String {
        name.into()
    }

    /// Makes a folder that the player is asked to put files in.
    fn make_folder(&self, _folder: &str) -> io::Result<()> {
        Ok(())
    }

    /// Makes other copies wait here until the result is dropped.
    fn lock(&self) -> Option<Box<dyn Any>> {
        None
    }
}

/// Its copies share their files.
#[derive(Clone, Default)]
pub struct MemoryStorage(Rc<RefCell<BTreeMap<String, Vec<u8>>>>);

impl Storage for MemoryStorage {
    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let files = self.0.borrow();
        let places = files.keys().map(|name| name.rsplit_once('/').unwrap_or(("", name)));
        Ok(places.filter(|place| place.0 == folder).map(|place| place.1.into()).collect())
    }

    fn read(&self, name: &str) -> io::Result<Box<dyn Read>> {
        let bytes = self.0.borrow().get(name).cloned().ok_or(io::ErrorKind::NotFound)?;
        Ok(Box::new(Cursor::new(bytes)))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().insert(name.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.borrow_mut().remove(name).map(drop).ok_or(io::ErrorKind::NotFound.into())
    }
}

/// What a frontend can do.
#[derive(Clone, Copy, Default)]
pub struct Abilities {
    pub quit: bool,
    /// Draw with a [`Look`](crate::Look) that the player chooses.
    pub looks: bool,
    /// Hand files over, and let the player pick one.
    pub transfers: bool,
    /// Open a link to itself.
    pub links: bool,
    /// Take taps and swipes, and have no keys.
    pub touch: bool,
}

#[derive(Clone)]
pub struct Host {
    pub can: Abilities,
    pub storage: Rc<dyn Storage>,
    /// Seconds since 1970.
    pub now: fn() -> u64,
    /// Milliseconds since any moment. While it stands still, each job is done in one go.
    pub stopwatch: fn() -> f64,
    pub fresh_seed: fn() -> u64,
    /// The one in force at a time. Asked for only when a date is shown, since that may read files.
    pub time_zone: fn(u64) -> TimeZone,
}

impl Host {
    /// With a terminal's abilities, no stopwatch, and dates in UTC.
    pub fn new(storage: impl Storage + 'static, now: fn() -> u64, fresh_seed: fn() -> u64) -> Self {
        let can = Abilities { quit: true, looks: true, ..Abilities::default() };
        let storage = Rc::new(storage);
        Self { can, storage, now, stopwatch: || 0.0, fresh_seed, time_zone: |_| TimeZone::UTC }
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.storage.read(name).err().is_none_or(|error| error.kind() != io::ErrorKind::NotFound)
    }

    pub(crate) fn date(&self, seconds: u64) -> String {
        let time = seconds.try_into().ok().and_then(|seconds| Timestamp::from_second(seconds).ok());
        let show = |time: Timestamp| {
            let local = (self.time_zone)(seconds).to_datetime(time);
            format!("{} {:02}:{:02}", local.date(), local.hour(), local.minute())
        };
        time.map_or_else(|| "?".into(), show)
    }
}

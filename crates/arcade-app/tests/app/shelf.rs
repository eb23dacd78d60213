//! Storage in memory that can run full, and that is a folder's or a browser's.

use std::cell::Cell;
use std::io::{self, Read};
use std::rc::Rc;

use arcade_app::{MemoryStorage, Storage};

#[derive(Clone, Default)]
pub struct Shelf {
    files: MemoryStorage,
    pub is_full: Rc<Cell<bool>>,
    pub is_browser: bool,
}

impl Shelf {
    pub fn of_a_browser() -> Self {
        Self { is_browser: true, ..Self::default() }
    }

    pub fn text(&self, name: &str) -> String {
        io::read_to_string(self.read(name).unwrap()).unwrap()
    }

    pub fn put(&self, name: &str, text: &str) {
        self.files.write(name, text.as_bytes()).unwrap();
    }

    pub fn rename(&self, old: &str, new: &str) {
        self.put(new, &self.text(old));
        self.remove(old).unwrap();
    }

    /// The files of its games.
    pub fn games(&self) -> Vec<String> {
        self.list("").unwrap().into_iter().filter(|name| name != "settings.json").collect()
    }

    /// Each game, map and setting, with its text.
    pub fn everything(&self) -> Vec<(String, String)> {
        let maps = self.list("maps").unwrap().into_iter().map(|name| format!("maps/{name}"));
        let names = self.list("").unwrap().into_iter().chain(maps);
        names.map(|name| (name.clone(), self.text(&name))).collect()
    }
}

impl Storage for Shelf {
    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.files.list(folder)
    }

    fn read(&self, name: &str) -> io::Result<Box<dyn Read>> {
        self.files.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.is_full.get() {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.files.write(name, bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.remove(name)
    }

    fn is_in_reach(&self) -> bool {
        !self.is_browser
    }

    fn keeps_codes(&self) -> bool {
        self.is_browser
    }
}

//! What the browser lends the app: its local storage, its clock and its luck.

use std::io::{self, Cursor, Read};

use arcade_app::{Abilities, Host, Storage};
use jiff::tz::{Offset, TimeZone};
use wasm_bindgen::prelude::*;

/// Before each file's name. Other pages of the same site share the storage.
const PREFIX: &str = "step-arcade/";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = localStorage)]
    fn key(index: u32) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    fn set_item(key: &str, value: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn stopwatch() -> f64;

    type Date;
    #[wasm_bindgen(static_method_of = Date)]
    fn now() -> f64;
    #[wasm_bindgen(constructor)]
    fn new(millis: f64) -> Date;
    #[wasm_bindgen(method, js_name = getTimezoneOffset)]
    fn minutes_behind_utc(this: &Date) -> i32;
}

pub fn host(is_touched: bool) -> Host {
    let time_zone = |seconds: u64| {
        let minutes = Date::new(seconds as f64 * 1000.0).minutes_behind_utc();
        TimeZone::fixed(Offset::from_seconds(-60 * minutes).unwrap_or(Offset::UTC))
    };
    let fresh_seed = || (random() * f64::from(u32::MAX)) as u64;
    let host = Host::new(LocalStorage, || (Date::now() / 1000.0) as u64, fresh_seed);
    let can = Abilities { transfers: true, links: true, touch: is_touched, ..Abilities::default() };
    Host { can, stopwatch, time_zone, ..host }
}

/// Unlike IndexedDB, it has written by the time that a closing tab's last event returns. Where it
/// is forbidden, it reads as empty.
struct LocalStorage;

fn refusal(_: JsValue) -> io::Error {
    io::Error::other(if key(0).is_ok() {
        "its storage is full"
    } else {
        "its storage is forbidden"
    })
}

impl Storage for LocalStorage {
    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let in_folder = |key: String| {
            let name = key.strip_prefix(PREFIX)?;
            let (place, file) = name.rsplit_once('/').unwrap_or(("", name));
            (place == folder).then(|| file.into())
        };
        Ok((0..).map_while(|index| key(index).ok()?).filter_map(in_folder).collect())
    }

    fn read(&self, name: &str) -> io::Result<Box<dyn Read>> {
        let text = get_item(&format!("{PREFIX}{name}")).ok().flatten();
        Ok(Box::new(Cursor::new(text.ok_or(io::ErrorKind::NotFound)?)))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let text = str::from_utf8(bytes).map_err(io::Error::other)?;
        set_item(&format!("{PREFIX}{name}"), text).map_err(refusal)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        remove_item(&format!("{PREFIX}{name}")).map_err(refusal)
    }

    fn is_in_reach(&self) -> bool {
        false
    }

    /// It has 5 MB.
    fn keeps_codes(&self) -> bool {
        true
    }

    fn place_of(&self, name: &str) -> String {
        if name.is_empty() { "this browser" } else { name }.into()
    }
}

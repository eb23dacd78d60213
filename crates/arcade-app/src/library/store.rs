//! Writing a game.

use std::io;

use super::label::Label;
use super::owners;
use super::played::Played;
use crate::host::Host;

/// The names that a game could be stored under, from a number on.
pub fn names(host: &Host, label: Label, first: u32) -> io::Result<impl Iterator<Item = String>> {
    let mark = if label.is_kept { 0 } else { u64::from(owners::mark(host)?) << 32 };
    Ok((0..=u32::MAX)
        .map(move |tries| label.file_name(mark | u64::from(first.wrapping_add(tries)))))
}

pub fn write(host: &Host, name: &str, game: &Played) -> io::Result<()> {
    let text = match host.storage.keeps_codes() {
        true => game.recording.to_code().map_err(io::Error::other)?,
        false => game.recording.to_ron().map_err(io::Error::other)?,
    };
    host.storage.write(name, text.as_bytes())
}

/// Writes a new file, and only then removes the game's `earlier` one. So whenever it is stopped, at
/// least one of the two is whole. Returns the new name.
pub fn save(
    host: &Host,
    game: &Played,
    is_kept: bool,
    earlier: Option<&str>,
) -> io::Result<String> {
    let label = Label::of_played(game).kept(is_kept);
    // An earlier file that has vanished is still removed below, so its name is not free.
    let is_free = |name: &String| Some(&name[..]) != earlier && host.storage.read(name).is_err();
    let name = names(host, label, (host.fresh_seed)() as u32)?.find(is_free).unwrap_or_default();
    write(host, &name, game)?;
    if let Some(earlier) = earlier {
        // Another running copy may have continued the same game, and removed it already.
        let _ = host.storage.remove(earlier);
    }
    Ok(name)
}

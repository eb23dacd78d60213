//! Whose a stored game is. It is told by files in `owner/` that are written once and never changed,
//! so no setting and no other running copy can disown a game.
//!
//! Each such file is named by a mark, which the names of the games that are saved here bear. Its
//! lines claim other games: those that were here before the first mark, and those that the player
//! says are theirs.

use std::collections::HashMap;
use std::io::{self, Read};

use arcade_replay::PlayerName;

use super::label::Label;
use crate::host::Host;
use crate::settings;

const FOLDER: &str = "owner";
/// Claims the games that were the player's by their names.
const EARLIER: &str = "earlier.txt";
const EXPLANATION: &str =
    "# The files in this folder say which games are yours. Keep them with the games.\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Player,
    /// It was kept as a friend's.
    Friend,
    /// It was copied in, and counts as a friend's unless the player claims it.
    Unknown,
}

pub type Claim = (Label, Option<PlayerName>);

#[derive(Default)]
pub struct Owners {
    /// Where the player cannot copy a file in, its label says it all.
    is_in_reach: bool,
    marks: Vec<u32>,
    /// The names on the claimed games, by their dates and scores.
    claims: HashMap<(u64, u64), Vec<Option<PlayerName>>>,
    /// Until the earlier games are claimed, a game with none of these names is another's.
    own_names: Option<Vec<PlayerName>>,
    /// Damaged settings may be mended, so the earlier games must wait.
    can_settle: bool,
}

fn marks(host: &Host) -> Vec<u32> {
    let files = host.storage.list(FOLDER).unwrap_or_default();
    files.iter().filter_map(|it| u32::from_str_radix(it.strip_suffix(".txt")?, 16).ok()).collect()
}

fn write(host: &Host, file: &str, claims: &[Claim]) -> io::Result<()> {
    let line = |(label, name): &Claim| {
        format!(
            "{} {} {}\n",
            label.played_at,
            label.score,
            name.as_ref().map_or("", |it| it.as_str())
        )
    };
    let text = EXPLANATION.to_owned() + &claims.iter().map(line).collect::<String>();
    host.storage.write(&format!("{FOLDER}/{file}"), text.as_bytes())
}

/// Makes these games the player's, and returns the mark of the new file.
pub fn claim(host: &Host, claims: &[Claim]) -> io::Result<u32> {
    let (taken, first) = (marks(host), (host.fresh_seed)() as u32);
    let mut fresh = (0..).map(|tries| first.wrapping_add(tries));
    let mark = fresh.find(|mark| *mark > 0 && !taken.contains(mark)).unwrap_or_default();
    write(host, &format!("{mark:x}.txt"), claims).map(|()| mark)
}

/// What the name of one of the player's games must bear.
pub fn mark(host: &Host) -> io::Result<u32> {
    match marks(host).into_iter().min() {
        _ if !host.storage.is_in_reach() => Ok(0),
        Some(mark) => Ok(mark),
        None => claim(host, &[]),
    }
}

pub fn are_settled(host: &Host) -> bool {
    !host.storage.is_in_reach() || host.has(&format!("{FOLDER}/{EARLIER}"))
}

impl Owners {
    pub fn read(host: &Host) -> Self {
        let is_in_reach = host.storage.is_in_reach();
        let mut owners = Self { is_in_reach, marks: marks(host), ..Self::default() };
        for file in host.storage.list(FOLDER).unwrap_or_default() {
            let mut bytes = Vec::new();
            let opened = host.storage.read(&format!("{FOLDER}/{file}"));
            // What cannot be read claims nothing, and its games can be claimed again.
            let _ = opened.and_then(|mut it| it.read_to_end(&mut bytes));
            String::from_utf8_lossy(&bytes).lines().for_each(|line| _ = owners.add_claim(line));
        }
        if !are_settled(host) {
            let settings = settings::read(host);
            owners.can_settle = settings.is_ok();
            let settings = settings.unwrap_or_default();
            owners.own_names =
                Some(settings.name.into_iter().chain(settings.earlier_names).collect());
        }
        owners
    }

    fn add_claim(&mut self, line: &str) -> Option<()> {
        let mut parts = line.splitn(3, ' ');
        let game = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
        self.claims.entry(game).or_default().push(parts.next().and_then(|it| it.parse().ok()));
        Some(())
    }

    pub fn can_settle(&self) -> bool {
        self.can_settle
    }

    /// Where it fails, the names go on deciding.
    pub fn settle(host: &Host, earlier: &[Claim]) {
        let _ = write(host, EARLIER, earlier);
    }

    /// `name` looks into the file, and so is called only where it matters.
    pub fn of(
        &self,
        file: &str,
        label: &Label,
        name: impl FnOnce() -> Option<PlayerName>,
    ) -> Owner {
        let mark = Label::unique_in(file).map(|unique| (unique >> 32) as u32);
        let claimed = self.claims.get(&(label.played_at, label.score));
        if label.is_kept {
            return Owner::Friend;
        } else if !self.is_in_reach || mark.is_some_and(|mark| self.marks.contains(&mark)) {
            return Owner::Player;
        } else if claimed.is_none() && self.own_names.is_none() {
            return Owner::Unknown;
        }
        let name = name();
        let has_own_name = |names: &Vec<_>| name.as_ref().is_none_or(|name| names.contains(name));
        let is_own = claimed.is_some_and(|names| names.contains(&name))
            || self.own_names.as_ref().is_some_and(has_own_name);
        if is_own { Owner::Player } else { Owner::Unknown }
    }
}

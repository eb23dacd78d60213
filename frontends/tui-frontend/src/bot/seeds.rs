//! The seeds to play.

use std::collections::HashSet;
use std::str::FromStr;

const MOST: usize = 1_000_000;
const USUAL_COUNT: u64 = 20;

/// At least one, and none twice, since a repeated game would narrow the interval for nothing.
#[derive(Clone)]
pub struct Seeds(pub Vec<u64>);

impl Seeds {
    /// Too many starts for a bot to try each against what it sees, yet few enough for JSON's doubles.
    pub fn drawn() -> Self {
        let first = frontend_common::fresh_seed() << 20 ^ frontend_common::fresh_seed();
        Self((first..first + USUAL_COUNT).collect())
    }
}

impl FromStr for Seeds {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = |text: &str| {
            text.trim().parse::<u64>().map_err(|_| "seeds look like 0..20, 1..=20, 7 or 3,5,8")
        };
        let mut seeds = Vec::new();
        for part in text.split(',') {
            let (first, last) = match (part.split_once("..="), part.split_once("..")) {
                (Some((first, last)), _) => (number(first)?, Some(number(last)?)),
                (_, Some((first, end))) => (number(first)?, number(end)?.checked_sub(1)),
                _ => (number(part)?, Some(number(part)?)),
            };
            let last = last.filter(|&last| last >= first);
            let last = last.ok_or_else(|| format!("{first} is not before its range's end"))?;
            seeds.extend((first..=last).take(MOST + 1));
            if seeds.len() > MOST {
                return Err(format!("that is over {MOST} games"));
            }
        }
        let mut seen = HashSet::new();
        match seeds.iter().find(|&&seed| !seen.insert(seed)) {
            Some(seed) => Err(format!("seed {seed} is there twice")),
            None => Ok(Self(seeds)),
        }
    }
}

/// As the flag takes them.
impl std::fmt::Display for Seeds {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let run = |run: &[u64]| match (run, run[run.len() - 1].checked_add(1)) {
            ([only], _) => only.to_string(),
            (_, Some(end)) => format!("{}..{end}", run[0]),
            (_, None) => format!("{}..={}", run[0], u64::MAX),
        };
        let runs = self.0.chunk_by(|one, next| one.checked_add(1) == Some(*next));
        f.write_str(&runs.map(run).collect::<Vec<_>>().join(","))
    }
}

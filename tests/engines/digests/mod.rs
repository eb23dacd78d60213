//! Hundreds of games of each engine, as released. A line in `golden/*.digests` sums up all that one
//! game showed on every step. The players and configs here are as frozen as those files.

mod duel;
mod kart;
mod pacman;
mod puzzle;
mod snake;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use arcade_core::{Checksum, Direction, Position};

/// The players' luck, which owes nothing to the engines' generator.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    fn direction(&mut self) -> Direction {
        Direction::ALL[self.below(4)]
    }
}

/// The games so far, and which rules they have reached.
#[derive(Default)]
struct Digests {
    game: Checksum,
    lines: Vec<String>,
    reached: BTreeSet<&'static str>,
}

impl Digests {
    fn add<const N: usize>(&mut self, numbers: [u64; N]) {
        numbers.into_iter().for_each(|number| _ = self.game.number(number));
    }

    fn add_name(&mut self, name: &'static str) {
        self.game.bytes(name.as_bytes());
        self.reached.insert(name);
    }

    fn add_position(&mut self, Position { x, y }: Position) {
        self.add([x as u64, y as u64]);
    }

    fn reach(&mut self, rule: &'static str, is_reached: bool) {
        self.reached.extend(is_reached.then_some(rule));
    }

    fn end_game(&mut self, summary: String) {
        self.lines.push(format!("{summary}: {:016x}", std::mem::take(&mut self.game).value()));
    }

    /// `rules` is all that the games must reach, between commas.
    fn compare(self, file: &str, rules: &str) {
        assert_eq!(self.reached, rules.split(',').map(str::trim).collect());
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("golden").join(file);
        let Ok(released) = fs::read_to_string(&path) else {
            let new = Path::new(env!("CARGO_TARGET_TMPDIR")).join(file);
            fs::write(&new, self.lines.join("\n") + "\n").unwrap();
            panic!("{} is missing. For new rules, copy {} there.", path.display(), new.display());
        };
        assert_eq!(self.lines.len(), released.lines().count());
        self.lines.iter().zip(released.lines()).for_each(|(now, then)| assert_eq!(now, then));
    }
}

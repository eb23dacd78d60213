//! What was played: a mode with its options.

use arcade_core::Checksum;
use arcade_text::words::CHASER;
use arcade_text::{Level, counted};
use pacman_core::{Config, Difficulty, GhostId, Maze, Periods, Seat, Tile};
use puzzle_core::{Grade, Puzzle};

use super::{About, Day, Door, Mode, Table};
use crate::games::AnyConfig;
use crate::job::Progress;

/// What the tables of the Dailies on the earlier levels begin with.
pub const EARLIER_DAILY: &str = "pacman.daily";

/// What a game in a garden is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Levels {
    Gardens,
    /// Those of the engine's default config, its Endless and its Daily.
    Earlier,
    Own,
}

impl Levels {
    fn of(config: &Config, day: Option<Day>) -> Self {
        let is_on = |classic: fn() -> Config, endless: fn() -> Config| {
            let usual = if config.is_endless() { endless() } else { classic() };
            are_the_same_but_for_chasers(usual.levels(), config.levels())
        };
        match day {
            // Only a garden has two doors.
            Some(_) if config.levels()[0].count(Tile::Door) == 2 => Self::Gardens,
            Some(_) => Self::Earlier,
            None if is_on(Config::garden, Config::endless_garden) => Self::Gardens,
            None if is_on(Config::default, Config::endless) => Self::Earlier,
            None => Self::Own,
        }
    }

    /// For programs, in JSON. It is frozen.
    pub fn id(self) -> &'static str {
        ["gardens", "earlier", "own"][self as usize]
    }
}

fn chasers_in(maze: &Maze) -> usize {
    GhostId::ALL.iter().filter_map(|&id| maze.home(id)).count()
}

/// A learner's environment can leave every maze only its first so many chasers.
fn are_the_same_but_for_chasers(usual: &[Maze], played: &[Maze]) -> bool {
    let dropped = &GhostId::ALL.map(GhostId::letter)[chasers_in(&played[0])..];
    let thinned = usual.iter().map(|maze| maze.to_string().replace(dropped, " "));
    usual == played || !dropped.is_empty() && thinned.eq(played.iter().map(Maze::to_string))
}

/// Finding the mode can take milliseconds, so it is found once.
#[derive(Clone, Debug)]
pub struct Variant {
    pub mode: Mode,
    pub config: AnyConfig,
    /// For a dated mode.
    pub day: Option<Day>,
    pub levels: Option<Levels>,
    /// Its number on the path.
    pub stop: Option<usize>,
    /// Of a puzzle that its seed generates, once [`find_the_grade`](Self::find_the_grade) has looked.
    pub grade: Option<Grade>,
}

impl Variant {
    pub fn of(config: AnyConfig, seed: u64) -> Self {
        let mode = Mode::of(&config, seed);
        let is_dated = matches!(mode.about().door, Door::Dated(_));
        let day = Day::from_seed(seed).filter(|_| is_dated);
        let (levels, stop) =
            (config.mazes().map(|it| Levels::of(it, day)), super::path::stop_of(&config));
        Self { mode, config, day, levels, stop, grade: None }
    }

    /// The same in slices.
    pub(crate) async fn find(config: AnyConfig, seed: u64, progress: &Progress) -> Self {
        if let (AnyConfig::Puzzle(_), Some(day)) = (&config, Day::from_seed(seed)) {
            Mode::DailyPuzzle.prepare(day, progress).await;
        }
        Self::of(config, seed)
    }

    /// Tells a seed's puzzle from one that only claims the seed. That generates up to seven, which is too
    /// slow for a list of games.
    pub fn find_the_grade(&mut self, seed: u64) {
        if let (AnyConfig::Puzzle(puzzle), Mode::OwnPuzzle) = (&self.config, self.mode) {
            let mut grades: Vec<Grade> = (1..).map_while(|it| Grade::new(it).ok()).collect();
            grades.sort_by_key(|&grade| grade != Grade::of_seed(seed));
            self.grade = grades.into_iter().find(|&it| Puzzle::generate(seed, it) == *puzzle);
        }
    }

    pub fn is_puzzle(&self) -> bool {
        matches!(self.config, AnyConfig::Puzzle(_))
    }

    pub fn about(&self) -> &'static About {
        self.mode.about()
    }

    /// Its game's title.
    pub fn game(&self) -> String {
        match self.config {
            AnyConfig::Duel(_) => Mode::Duel.title(),
            AnyConfig::Pacman(_) | AnyConfig::Snake(_) | AnyConfig::Puzzle(_) => {
                self.about().game.title().into()
            }
        }
    }

    fn earlier(&self) -> Option<String> {
        (self.levels == Some(Levels::Earlier)).then(|| "earlier levels".into())
    }

    /// If it is a Daily of another day.
    pub fn staleness(&self, today: Day) -> Option<String> {
        self.day.filter(|&day| day != today).map(|day| format!("The Daily of {day}, not today's"))
    }

    /// What a screen calls it.
    pub fn heading(&self) -> String {
        self.mode.title().to_uppercase()
    }

    pub fn table(&self) -> Table {
        match self.day {
            Some(day) if self.earlier().is_some() => Table::of_day(EARLIER_DAILY, day),
            Some(day) => Table::of_day(self.about().table, day),
            None => {
                let options =
                    self.stop.map_or_else(|| self.config.fingerprint(), |stop| stop as u64);
                Table { game: self.about().table.into(), options }
            }
        }
    }

    /// The mode whose rules it follows. A duel is two rounds of another.
    pub fn rules_mode(&self) -> Mode {
        match &self.config {
            AnyConfig::Duel(duel) => Mode::of(&AnyConfig::Pacman(duel.game().clone()), 0),
            AnyConfig::Pacman(_) | AnyConfig::Snake(_) | AnyConfig::Puzzle(_) => self.mode,
        }
    }

    /// `None` also for speeds that are none of the three. The engine's looks only at the chasers'.
    pub fn difficulty(&self) -> Option<Difficulty> {
        let (config, others) = (self.config.mazes()?, |it: Periods| (it.pacman, it.blue, it.eaten));
        config.difficulty().filter(|_| others(config.periods()) == others(Periods::default()))
    }

    /// Its mazes, unless we ship them.
    pub fn own_maps(&self) -> Option<&[Maze]> {
        self.config.mazes().map(Config::levels).filter(|_| self.levels == Some(Levels::Own))
    }

    /// How it differs from its mode as we ship it, but for the difficulty. JSON has a word of its own
    /// for a `chaser`.
    pub fn changes(&self, chaser: &str) -> Vec<String> {
        let mut changes = self.changed_numbers();
        changes.extend(self.own_maps().map(|mazes| counted(mazes.len(), "own map")));
        changes.extend(self.fewer_chasers(chaser));
        let wraps = matches!(self.config, AnyConfig::Snake(config) if config.wrap());
        changes.extend(self.seating().or(wraps.then_some("wrap")).map(Into::into));
        changes
    }

    fn fewer_chasers(&self, chaser: &str) -> Option<String> {
        let fewest = self.config.mazes()?.levels().iter().map(chasers_in).min()?;
        (fewest < GhostId::ALL.len()).then(|| counted(fewest, chaser))
    }

    /// For programs. It stands for the mazes or the puzzle, whatever the rules on them, and is frozen.
    pub fn board_id(&self) -> Option<String> {
        let mut checksum = Checksum::new();
        let id = match &self.config {
            AnyConfig::Puzzle(puzzle) => puzzle.fingerprint(),
            config => {
                for maze in config.mazes()?.levels() {
                    checksum.bytes(format!("{maze}\n").as_bytes());
                }
                checksum.fingerprint()
            }
        };
        Some(format!("{id:012x}"))
    }

    /// Such as "Daily 2027-01-31, normal".
    pub fn rules(&self) -> String {
        if let Some(grade) = self.grade {
            return format!("its seed's puzzle of grade {}", grade.get());
        }
        let name = self.rules_mode().about().name;
        let mut parts = vec![self.day.map_or(name.into(), |day| format!("{name} {day}"))];
        parts.extend(
            self.difficulty().map(|it| it.to_string()).into_iter().chain(self.changes(CHASER)),
        );
        parts.extend(self.earlier());
        parts.extend(self.stop.map(|stop| format!("puzzle {stop}")));
        parts.join(", ")
    }

    /// What tables and saved games call it. `name_maps` must give no two sets of mazes one name, and
    /// then no two tables have one title.
    pub fn title(&self, name_maps: impl FnOnce(&[Level]) -> Option<String>) -> String {
        if self.day.is_some() || self.stop.is_some() {
            return self.mode.title()
                + &self.earlier().map_or(String::new(), |it| format!(" ({it})"));
        }
        let mut options = Vec::from_iter(self.difficulty().map(|it| it.to_string()));
        options.extend(self.changed_numbers());
        options.extend(self.fewer_chasers(CHASER).filter(|_| self.own_maps().is_none()));
        let own = Some(self.own_levels()).filter(|it| !it.is_empty());
        options.extend(own.map(|it| name_maps(&it).unwrap_or_else(|| self.unnamed(&it))));
        options.extend(self.earlier());
        options.extend(self.seating().map(Into::into));
        if let AnyConfig::Snake(config) = self.config {
            options.push(if config.wrap() { "wrap" } else { "walls" }.into());
        }
        let rounds =
            Some(self.rules_mode()).filter(|mode| ![self.mode, Mode::Classic].contains(mode));
        let rounds = rounds.map(|mode| format!("{} ", mode.about().name)).unwrap_or_default();
        format!("{rounds}{} ({})", self.mode.title(), options.join(", "))
    }

    /// Its mazes or its puzzle, unless we ship them.
    pub fn own_levels(&self) -> Vec<Level> {
        match &self.config {
            AnyConfig::Puzzle(puzzle) if self.mode == Mode::OwnPuzzle => {
                vec![Level::Puzzle(puzzle.clone())]
            }
            _ => self.own_maps().unwrap_or_default().iter().cloned().map(Level::Garden).collect(),
        }
    }

    /// The start of the config's fingerprint tells similar ones apart.
    fn unnamed(&self, levels: &[Level]) -> String {
        let id = self.config.mazes().map_or(self.config.fingerprint(), Config::fingerprint) >> 32;
        match levels {
            [Level::Garden(it)] => format!("unnamed {}x{} map {id:04x}", it.width(), it.height()),
            [Level::Puzzle(it)] => {
                format!("unnamed {}x{} puzzle {id:04x}", it.width(), it.height())
            }
            _ => format!("{} unnamed maps {id:04x}", levels.len()),
        }
    }

    fn changed_numbers(&self) -> Vec<String> {
        let Some(config) = self.config.mazes() else { return Vec::new() };
        let Periods { pacman, red_first_level, red_later_levels, blue, eaten, .. } =
            config.periods();
        let (lives, start, usual) = (config.lives(), config.start_level(), Config::default());
        let speeds =
            format!("own speeds {pacman}/{red_first_level}/{red_later_levels}/{blue}/{eaten}");
        let changes = [
            (self.difficulty().is_none(), speeds),
            (
                lives != usual.lives(),
                format!("{lives} {}", if lives == 1 { "life" } else { "lives" }),
            ),
            (start != usual.start_level(), format!("from level {start}")),
        ];
        changes.into_iter().filter_map(|(is_changed, words)| is_changed.then_some(words)).collect()
    }

    fn seating(&self) -> Option<&'static str> {
        let AnyConfig::Duel(config) = &self.config else { return None };
        match Seat::ALL.map(|seat| config.is_computer(seat)) {
            [false, false] => None,
            [true, false] => Some("computer first"),
            [false, true] => Some("computer second"),
            [true, true] => Some("two computers"),
        }
    }
}

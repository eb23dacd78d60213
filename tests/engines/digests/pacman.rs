use std::collections::{BTreeSet, VecDeque};

use pacman_core::{
    Config, Crossing, Difficulty, Direction, Event, Events, GhostMode, Maze, MazeSizeError, Motion,
    Periods, Position, State, advance, step,
};

use super::{Dice, Digests};

const TURNS: usize = 900;
/// Pip, red on level 1, red later, blue and eaten.
const PERIODS: [[u8; 5]; 6] = [
    [9, 11, 10, 16, 5],
    [4, 13, 12, 30, 2],
    [9, 3, 2, 4, 60],
    [2, 40, 60, 60, 7],
    [20, 23, 9, 9, 3],
    [60, 45, 17, 2, 16],
];

pub fn mazes() -> Vec<Maze> {
    let texts = include_str!("../../golden/digest-mazes.txt").split("\n\n");
    texts.map(|text| Maze::parse(text).unwrap()).collect()
}

/// One to three of the mazes, with each set of periods in turn.
pub fn config(base: &Config, mazes: &[Maze], game: usize, dice: &mut Dice) -> Config {
    let levels = (0..=dice.below(3)).map(|level| mazes[(game + 5 * level) % mazes.len()].clone());
    let mut periods = Periods::default();
    [
        periods.pacman,
        periods.red_first_level,
        periods.red_later_levels,
        periods.blue,
        periods.eaten,
    ] = PERIODS[game / mazes.len() % PERIODS.len()];
    let config = base.clone().with_levels(levels.collect()).unwrap().with_periods(periods).unwrap();
    let config = config.with_lives(1 + dice.below(9) as u8).unwrap();
    match dice.below(8) {
        0 => config.with_difficulty(Difficulty::Easy),
        1 => config.with_difficulty(Difficulty::Hard),
        2 => config.clone().with_start_level(config.levels().len() as u8).unwrap(),
        _ => config,
    }
}

/// The way to the nearest blue ghost, or else the nearest pellet, that no red ghost blocks.
pub fn hungry_move(state: &State) -> Option<Direction> {
    let blue: Vec<Position> = state.ghosts().filter(|it| it.blue).map(|it| it.position).collect();
    let is_goal = |at| blue.contains(&at) || (blue.is_empty() && state.tile(at).is_pellet());
    let mut seen: BTreeSet<_> =
        state.ghosts().filter(|it| it.is_red()).map(|it| it.position).collect();
    let mut queue = VecDeque::from([(state.pacman().position, None)]);
    while let Some((at, first)) = queue.pop_front() {
        if is_goal(at) && first.is_some() {
            return first;
        }
        for side in Direction::ALL {
            let next = state.maze().neighbour(at, side).filter(|&next| seen.insert(next));
            queue.extend(next.map(|next| (next, first.or(Some(side)))));
        }
    }
    None
}

impl Digests {
    fn add_event(&mut self, event: Event) {
        let (name, ghost, at) = match event {
            Event::LevelStarted => ("level", None, None),
            Event::LifeStarted => ("life", None, None),
            Event::PelletEaten { at, .. } => ("pellet", None, Some(at)),
            Event::SuperPelletEaten { at, .. } => ("super pellet", None, Some(at)),
            Event::PowerEnded => ("power ended", None, None),
            Event::GhostEaten { ghost, at, .. } => ("ghost eaten", Some(ghost), Some(at)),
            Event::GhostRevived { ghost, .. } => ("revived", Some(ghost), None),
            Event::Caught { by, .. } => ("caught", Some(by), None),
            Event::LevelCleared => ("cleared", None, None),
            Event::Won => ("won", None, None),
            Event::Lost => ("lost", None, None),
            Event::FruitAppeared { at, .. } => ("fruit", None, Some(at)),
            Event::FruitEaten { at, .. } => ("fruit eaten", None, Some(at)),
            Event::FruitVanished => ("fruit vanished", None, None),
            Event::ExtraLife => ("extra life", None, None),
            Event::TimeUp => ("time up", None, None),
            _ => panic!("an event that the digests do not know: {event:?}"),
        };
        self.add_name(name);
        self.add([event.points(), ghost.map_or(9, |ghost| ghost as u64)]);
        self.add_position(at.unwrap_or_default());
    }

    fn add_motion(&mut self, motion: Option<Motion>, [by_gate, by_edge]: [&'static str; 2]) {
        let Some(Motion { from, direction, elapsed, period, crossing, .. }) = motion else {
            return;
        };
        self.add_position(from);
        self.add([direction as u64, elapsed.into(), period.into()]);
        match crossing {
            Some(Crossing::Gate) => self.add_name(by_gate),
            Some(_) => self.add_name(by_edge),
            None => {}
        }
    }

    pub fn add_pacman(&mut self, state: &State, events: Events) {
        events.iter().for_each(|event| self.add_event(event));
        self.add([state.checksum(), events.points(), state.legal_moves().bits().into()]);
        let mut board = vec![0; state.maze().width() * state.maze().height()];
        state.observe(&mut board).unwrap();
        self.game.bytes(&board);

        self.add_motion(state.pacman().motion, ["his gate", "his edge"]);
        for ghost in state.ghosts() {
            self.add_position(ghost.target.unwrap_or(Position::new(-999, 0)));
            self.add_motion(ghost.motion, ["its gate", "its edge"]);
            self.reach("red during power", ghost.is_red() && state.power_left() > 0);
            self.reach("blue at home", ghost.blue && ghost.mode == GhostMode::Waiting);
            let is_away = Some(ghost.position) != state.maze().home(ghost.id);
            self.reach("resting", ghost.mode == GhostMode::Resting && !is_away);
            let exits = state.maze().exits(ghost.position).len();
            self.reach("walled in", ghost.mode == GhostMode::Roaming && exits == 0);
            self.reach("dead end", ghost.mode == GhostMode::Roaming && exits == 1);
        }
        let eaten = events.iter().filter(|event| matches!(event, Event::GhostEaten { .. }));
        self.reach("two ghosts at once", eaten.count() > 1);
        self.reach("hunt", state.is_hunting());
        self.reach("last wave", state.snapshot().wave == 7);
    }
}

/// Every third game is played tick by tick, and the others with `advance`.
fn digests_of(base: &Config, games: usize) -> Digests {
    let (mut digests, mazes) = (Digests::default(), mazes());
    for game in 0..games {
        let mut dice = Dice(game as u64);
        let config = config(base, &mazes, game, &mut dice);
        let (mut state, mistakes) = (State::new(&config, game as u64), [3, 10, 100][dice.below(3)]);
        // Few games last long enough for the later waves.
        if dice.below(3) == 0 {
            let mut snapshot = state.snapshot();
            (snapshot.wave, snapshot.wave_left) = (dice.below(7) as u8, Some(200));
            state = State::restore(&config, &snapshot).unwrap();
        }
        let by_ticks = dice.below(3) == 0;
        for _ in 0..TURNS {
            let input = match dice.below(mistakes) {
                0 => Some(dice.direction()),
                1 => None,
                _ => hungry_move(&state),
            };
            for _ in 0..if by_ticks { 1 + dice.below(8) } else { 1 } {
                let events = if by_ticks { step } else { advance }(&mut state, input);
                digests.add_pacman(&state, events);
            }
            if state.is_over() {
                break;
            }
        }
        let (steps, score) = (state.steps(), state.score());
        digests.end_game(format!("game {game}, {steps} steps, {score} points"));
    }
    digests
}

#[test]
fn classic_pacman_plays_as_released() {
    digests_of(&Config::default(), 432).compare(
        "pacman.digests",
        "level, life, pellet, super pellet, power ended, ghost eaten, revived, caught, cleared, won,
         lost, his gate, his edge, its gate, its edge, red during power, blue at home, resting,
         walled in, dead end, two ghosts at once, last wave",
    );
}

#[test]
fn endless_pacman_plays_as_released() {
    let mut digests = digests_of(&Config::endless(), 144);
    let endless = Config::endless();
    for level in 1..=u8::MAX {
        let mut state = State::new(&endless.clone().with_start_level(level).unwrap(), level.into());
        for _ in 0..if level < 24 { 400 } else { 5 } {
            let input = hungry_move(&state);
            let events = advance(&mut state, input);
            digests.add_pacman(&state, events);
        }
        if level < 24 || level == u8::MAX {
            digests.end_game(format!("from level {level}, {} points", state.score()));
        }
    }
    digests.compare(
        "pacman-endless.digests",
        "level, life, pellet, super pellet, power ended, ghost eaten, revived, caught, cleared,
         lost, his gate, his edge, its gate, its edge, red during power, blue at home, resting,
         walled in, dead end, two ghosts at once, last wave, fruit, fruit eaten, fruit vanished,
         extra life, hunt",
    );
}

fn digests_of_mazes(generate: fn(usize, usize, u64) -> Result<Maze, MazeSizeError>) -> Digests {
    let mut digests = Digests::default();
    for (width, height) in [(23, 19), (41, 31), (28, 31), (15, 13), (16, 14), (101, 60)] {
        for seed in (0..100).chain([u64::MAX]) {
            digests.game.bytes(generate(width, height, seed).unwrap().to_string().as_bytes());
        }
        digests.end_game(format!("{width}x{height}"));
    }
    digests
}

#[test]
fn generated_mazes_are_as_released() {
    let mut digests = digests_of_mazes(Maze::generate);
    (20261201..=20261231).for_each(|day| digests.add([Config::daily(day).fingerprint()]));
    digests.add_name("daily");
    digests.end_game("a month of daily games".into());
    digests.compare("mazes.digests", "daily");
}

#[test]
fn gardens_are_as_released() {
    let mut digests = digests_of_mazes(Maze::garden);
    digests.add([Config::garden(), Config::endless_garden()].map(|it| it.fingerprint()));
    digests.end_game("the classic game and Endless".into());
    (20270101..=20270131).for_each(|day| digests.add([Config::daily_garden(day).fingerprint()]));
    digests.add_name("daily");
    digests.end_game("a month of daily games".into());
    digests.compare("gardens.digests", "daily");
}

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use arcade_core::Rng;

use crate::ghost::{GhostState, Hunt};
use crate::level::Level;
use crate::maze::TileId;
use crate::pacman::PacmanState;
use crate::timers::{NEVER, Tick};
use crate::{
    Config, Direction, Directions, Event, Events, GhostId, LevelRules, Maze, Position, Snapshot,
    Tile, step,
};

/// Where a game stands. A frontend can hold and animate any phase for as long as it likes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Phase {
    /// Ticks are played.
    Playing,
    /// Pip was just caught. The next step puts everyone back.
    LifeLost,
    /// The last pellet was just eaten. The next step sets up the next level.
    LevelCleared,
    /// The last level is cleared.
    Won,
    /// The last life is lost.
    Lost,
}

/// A game of Pip's Garden. It holds its own generator, so a copy plays out the same.
///
/// Copies share the config. `clone_from` a state of the same config does not allocate.
pub struct State {
    pub(crate) config: Config,
    pub(crate) game: Progress,
    /// What each tile holds now. It is as long as the largest level, with walls past this one.
    pub(crate) board: Vec<Tile>,
    pub(crate) hunt: Hunt,
}

/// All that changes in play, but for the board.
#[derive(Clone, Copy)]
pub(crate) struct Progress {
    pub now: Tick,
    pub phase: Phase,
    pub level: u8,
    pub lives: u8,
    pub score: u64,
    pub pellets_left: u32,
    /// Stands for the pellets that are gone, in a position's key.
    pub eaten_key: u64,
    pub pacman: PacmanState,
    pub ghosts: [GhostState; 4],
    pub wave: u8,
    pub wave_ends: Tick,
    pub power_ends: Tick,
    /// The ghosts eaten on this super pellet.
    pub chain: u8,
    pub fruit_vanishes: Tick,
    /// Every pellet puts it off.
    pub hunt_begins: Tick,
    /// The earliest of `wave_ends`, `power_ends`, `fruit_vanishes` and the ghosts' `revives`.
    pub next_timer: Tick,
    pub rng: Rng,
}

impl Progress {
    pub fn ghost(&self, id: GhostId) -> &GhostState {
        &self.ghosts[id as usize]
    }

    pub fn ghost_mut(&mut self, id: GhostId) -> &mut GhostState {
        &mut self.ghosts[id as usize]
    }

    fn before_set_up(config: &Config, seed: u64) -> Self {
        Self {
            now: 0,
            phase: Phase::Playing,
            level: config.start_level(),
            lives: config.lives(),
            score: 0,
            pellets_left: 0,
            eaten_key: 0,
            pacman: PacmanState::standing(TileId::default()),
            ghosts: [GhostState::absent(); 4],
            wave: 0,
            wave_ends: NEVER,
            power_ends: NEVER,
            chain: 0,
            fruit_vanishes: NEVER,
            hunt_begins: NEVER,
            next_timer: NEVER,
            rng: Rng::new(seed),
        }
    }
}

impl State {
    /// Starts a game.
    pub fn new(config: &Config, seed: u64) -> Self {
        let largest = config.levels().iter().map(|level| level.0.tiles.len()).max().unwrap_or(0);
        let mut state = Self {
            config: config.clone(),
            game: Progress::before_set_up(config, seed),
            board: vec![Tile::Wall; largest],
            hunt: Hunt::with_room_for(if config.is_endless() { largest } else { 0 }),
        };
        state.start_level(config.start_level());
        state
    }

    /// The same as [`State::new`] with this config, without allocating.
    pub fn reset(&mut self, seed: u64) {
        self.game = Progress::before_set_up(&self.config, seed);
        self.start_level(self.config.start_level());
    }

    /// Replaces the draws to come (blue ghosts' turns, and the waits of later lives) and nothing
    /// else, so that a search on a copy cannot learn the real game's luck.
    #[inline]
    pub fn reseed(&mut self, seed: u64) {
        self.game.rng = Rng::new(seed);
    }

    pub(crate) fn start_level(&mut self, level: u8) {
        let maze = &self.config.level(level).maze.0;
        let (used, spare) = self.board.split_at_mut(maze.tiles.len());
        used.copy_from_slice(&maze.tiles);
        spare.fill(Tile::Wall);
        (self.game.level, self.game.pellets_left) = (level, maze.pellet_count);
        self.game.eaten_key = 0;
        self.start_life();
    }

    pub(crate) fn start_life(&mut self) {
        let (Level { maze, rules, .. }, game) =
            (self.config.level(self.game.level), &mut self.game);
        game.phase = Phase::Playing;
        game.pacman = PacmanState::standing(maze.0.start);
        for (index, home) in maze.0.homes.into_iter().enumerate() {
            let wait = rules.wait_ticks[index] + game.rng.below(rules.wait_jitter_ticks + 1);
            // It stands for that many ticks, and moves in the next.
            let due = game.after(Some(wait + 1));
            game.ghosts[index] =
                home.map_or(GhostState::absent(), |home| GhostState::waiting(home, due));
        }
        (game.wave, game.chain) = (0, 0);
        self.board[maze.0.start.index()] = Tile::Floor;
        (game.fruit_vanishes, game.hunt_begins) = (NEVER, game.after(rules.hunt_after_ticks()));
        game.set_clocks(0, rules.wave_length(0));
    }

    /// The config that it was started with.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// This level's map, as it was before play.
    #[inline]
    pub fn maze(&self) -> &Maze {
        &self.config.level(self.game.level).maze
    }

    /// This level's points, periods and times.
    #[inline]
    pub fn level_rules(&self) -> &LevelRules {
        &self.config.level(self.game.level).rules
    }

    /// Where the game stands.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.game.phase
    }

    /// Whether the game is won or lost.
    #[inline]
    pub fn is_over(&self) -> bool {
        matches!(self.game.phase, Phase::Won | Phase::Lost)
    }

    /// The points so far.
    #[inline]
    pub fn score(&self) -> u64 {
        self.game.score
    }

    /// The lives left, with the one in play.
    #[inline]
    pub fn lives(&self) -> u8 {
        self.game.lives
    }

    /// The level, counted from 1.
    #[inline]
    pub fn level(&self) -> u8 {
        self.game.level
    }

    /// The steps played, set-up steps included.
    #[inline]
    pub fn steps(&self) -> u64 {
        self.game.now
    }

    /// The pellets and super pellets left on this level.
    #[inline]
    pub fn pellets_left(&self) -> u32 {
        self.game.pellets_left
    }

    /// Where those are, in reading order.
    pub fn pellets(&self) -> impl Iterator<Item = Position> {
        self.pellet_tiles().map(|tile| self.maze().0.position(tile))
    }

    pub(crate) fn pellet_tiles(&self) -> impl Iterator<Item = TileId> {
        let tiles = self.board.iter().enumerate();
        tiles.filter(|(_, tile)| tile.is_pellet()).map(|(index, _)| TileId::new(index))
    }

    /// The ticks until blue ghosts turn red; 0 without power.
    pub fn power_left(&self) -> u32 {
        self.game.power_left()
    }

    /// The changes between scatter and chase in this life, 0 to 7.
    #[inline]
    pub fn wave(&self) -> u8 {
        self.game.wave
    }

    /// The ticks until the next such change, not counting those with power; `None` in the last wave.
    #[inline]
    pub fn wave_left(&self) -> Option<u32> {
        self.game.wave_left()
    }

    /// The ticks until the ghosts [hunt](Self::is_hunting), which is 0 while they do; `None` outside
    /// Endless.
    #[inline]
    pub fn hunt_in(&self) -> Option<u32> {
        self.game.until(self.game.hunt_begins.max(self.game.now))
    }

    /// The ghosts eaten on this super pellet, counted up to 3.
    #[inline]
    pub fn chain(&self) -> u8 {
        self.game.chain
    }

    /// Whether roaming ghosts head for their corners, and not for Pip.
    pub fn is_scattering(&self) -> bool {
        self.game.is_scattering()
    }

    /// Whether red, roaming ghosts take the shortest path to him, as they do in Endless once he has
    /// eaten no pellet for a while.
    pub fn is_hunting(&self) -> bool {
        self.game.is_hunting()
    }

    /// What the next blue ghost scores.
    pub fn next_ghost_points(&self) -> u16 {
        self.level_rules().ghost_points[usize::from(self.game.chain)]
    }

    /// What a tile holds now. Everything off the map is a wall.
    #[inline]
    pub fn tile(&self, position: Position) -> Tile {
        self.maze().0.tile_id(position).map_or(Tile::Wall, |tile| self.board[tile.index()])
    }

    /// What every tile of this level holds now, row by row.
    #[inline]
    pub fn board(&self) -> &[Tile] {
        &self.board[..self.maze().0.tiles.len()]
    }

    /// The open sides of the tile that Pip's next move starts from: his start tile if a set-up
    /// is pending, which [`settle`](crate::settle) would show. None once the game is over.
    #[inline]
    pub fn legal_moves(&self) -> Directions {
        match self.game.phase {
            Phase::Playing => self.maze().0.node(self.game.pacman.body.tile).exits,
            _ => self.moves_after_a_set_up(),
        }
    }

    /// Apart, so that the usual case is small enough to inline.
    #[cold]
    fn moves_after_a_set_up(&self) -> Directions {
        let start_exits = |maze: &Maze| maze.0.node(maze.0.start).exits;
        match self.game.phase {
            Phase::LifeLost => start_exits(self.maze()),
            Phase::LevelCleared => start_exits(&self.config.level(self.game.level + 1).maze),
            _ => Directions::NONE,
        }
    }
}

impl Clone for State {
    fn clone(&self) -> Self {
        Self {
            config: self.config.clone(),
            game: self.game,
            board: self.board.clone(),
            hunt: self.hunt.clone(),
        }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        // Counting a reference would cost as much as all the rest.
        if !Arc::ptr_eq(&self.config.0, &source.config.0) {
            self.config = source.config.clone();
            self.hunt = source.hunt.clone();
        }
        self.game = source.game;
        self.board.clone_from(&source.board);
    }
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.config == other.config
            && self.board == other.board
            && self.snapshot_without_pellets() == other.snapshot_without_pellets()
    }
}

impl Eq for State {}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("State").field(&self.snapshot()).finish()
    }
}

arcade_core::__engine::impl_game!(Option<Direction>, Events, Events::into_iter);

//! The border where an edited snapshot is checked, so that nothing behind it can fail.

use arcade_core::__engine::check;
use arcade_core::Rng;

use super::{
    CLASSIC_VERSION, ENDLESS_VERSION, EndlessSnapshot, GhostSnapshot, LastMove, PacmanSnapshot,
    Snapshot,
};
use crate::actor::Body;
use crate::collision::LONGEST_CHAIN;
use crate::ghost::GhostState;
use crate::level::Level;
use crate::maze::{Layout, TileId};
use crate::pacman::PacmanState;
use crate::position_key::pellet_key;
use crate::timers::NEVER;
use crate::{Config, Direction, GhostId, GhostMode, Phase, Position, RestoreError, State, Tile};

/// Leaves the clock more room than any machine can use up.
const MAX_STEPS: u64 = 1 << 62;

impl State {
    /// The state that a snapshot stands for. It is refused if it was taken with another config, or
    /// a value is out of range or contradicts another. Whatever is accepted is safe to step, though
    /// play need not be able to reach it.
    pub fn restore(config: &Config, snapshot: &Snapshot) -> Result<Self, RestoreError> {
        let version = if snapshot.endless.is_some() { ENDLESS_VERSION } else { CLASSIC_VERSION };
        if snapshot.version != version {
            return Err(RestoreError::UnknownVersion(snapshot.version));
        }
        if snapshot.config != config.fingerprint() {
            return Err(RestoreError::OtherConfig);
        }
        check_progress(config, snapshot)?;

        let mut state = Self::new(config, snapshot.seed);
        state.start_level(snapshot.level);
        let maze = &config.level(snapshot.level).maze.0;
        let game = &mut state.game;
        (game.now, game.phase) = (snapshot.steps, snapshot.phase);
        (game.lives, game.score, game.wave) = (snapshot.lives, snapshot.score, snapshot.wave);
        game.rng = Rng::resume(snapshot.seed, snapshot.rng_position);
        game.ghosts = [GhostState::absent(); 4];

        state.restore_pellets(maze, &snapshot.pellets)?;
        state.restore_pacman(maze, &snapshot.pacman)?;
        for ghost in &snapshot.ghosts {
            let powerless = ghost.blue && snapshot.power_left == 0;
            check(!powerless, "ghosts.blue", "is set with no power left")?;
            state.restore_ghost(maze, ghost)?;
        }
        if let Some(endless) = snapshot.endless {
            state.restore_endless(maze, endless)?;
        }
        state.game.set_clocks(snapshot.power_left, snapshot.wave_left);
        Ok(state)
    }

    fn restore_endless(
        &mut self,
        maze: &Layout,
        endless: EndlessSnapshot,
    ) -> Result<(), RestoreError> {
        let (EndlessSnapshot { chain, fruit_left, hunt_in }, rules) = (endless, self.level_rules());
        check(chain <= LONGEST_CHAIN, "endless.chain", "is more than 3")?;
        check(
            fruit_left <= rules.fruit_ticks,
            "endless.fruit_left",
            "is longer than a fruit stays",
        )?;
        let in_range = Some(hunt_in) <= rules.hunt_after_ticks();
        check(in_range, "endless.hunt_in", "is longer than the ghosts hold back")?;
        (self.game.chain, self.game.hunt_begins) = (chain, self.game.after(Some(hunt_in)));
        if fruit_left > 0 {
            self.board[maze.start.index()] = Tile::Fruit;
            self.game.fruit_vanishes = self.game.after(Some(fruit_left));
        }
        Ok(())
    }

    fn restore_pellets(
        &mut self,
        maze: &Layout,
        positions: &[Position],
    ) -> Result<(), RestoreError> {
        self.board.iter_mut().filter(|tile| tile.is_pellet()).for_each(|tile| *tile = Tile::Floor);
        for &position in positions {
            let tile = maze.tile_id(position).filter(|tile| maze.tiles[tile.index()].is_pellet());
            let problem = "has a tile where the map has no pellet";
            let index = tile.ok_or(RestoreError::Invalid { field: "pellets", problem })?.index();
            self.board[index] = maze.tiles[index];
        }
        self.game.pellets_left = self.pellet_tiles().count() as u32;
        let eaten = (0..maze.tiles.len()).filter(|&index| maze.tiles[index] != self.board[index]);
        self.game.eaten_key = eaten.fold(0, |key, index| key ^ pellet_key(TileId::new(index)));
        Ok(())
    }

    fn restore_pacman(
        &mut self,
        maze: &Layout,
        pacman: &PacmanSnapshot,
    ) -> Result<(), RestoreError> {
        let body = body(maze, pacman.position, pacman.heading, pacman.last_move)
            .filter(|body| maze.tiles[body.tile.index()] != Tile::Door)
            .ok_or(RestoreError::Invalid {
                field: "pacman.position",
                problem: "is not open to him",
            })?;
        let period = self.level_rules().pacman_period.into();
        let in_range = pacman.moves_in.is_none_or(|ticks| self.is_timer(ticks, period));
        check(in_range, "pacman.moves_in", "is not within his period")?;
        let due = self.game.after(pacman.moves_in);
        self.game.pacman = PacmanState { body, wish: pacman.wish, due };
        Ok(())
    }

    fn restore_ghost(&mut self, maze: &Layout, ghost: &GhostSnapshot) -> Result<(), RestoreError> {
        let index = ghost.id as usize;
        check(self.game.ghosts[index].mode.is_none(), "ghosts.id", "appears twice")?;
        check(maze.homes[index].is_some(), "ghosts.id", "is not on this level")?;
        let body = body(maze, ghost.position, ghost.heading, ghost.last_move).ok_or(
            RestoreError::Invalid { field: "ghosts.position", problem: "is a wall or off the map" },
        )?;
        let (rules, is_resting) = (self.level_rules(), ghost.mode == GhostMode::Resting);
        let longest_wait = rules.wait_ticks[GhostId::D as usize] + rules.wait_jitter_ticks + 1;
        let longest = if is_resting { rules.rest_ticks } else { longest_wait };
        let in_range = self.is_timer(ghost.acts_in, longest);
        check(in_range, "ghosts.acts_in", "is 0, or longer than a ghost waits")?;

        let acts = self.game.after(Some(ghost.acts_in));
        let (due, revives) = if is_resting { (NEVER, acts) } else { (acts, NEVER) };
        let GhostSnapshot { mode, blue, turns_back, .. } = *ghost;
        let restored = GhostState { body, mode: Some(mode), blue, turns_back, due, revives };
        check(!blue || restored.is_alive(), "ghosts.blue", "is set on an eaten ghost")?;
        let may_turn = !turns_back || mode == GhostMode::Roaming;
        check(may_turn, "ghosts.turns_back", "is set on a ghost that is not roaming")?;
        self.game.ghosts[index] = restored;
        Ok(())
    }

    /// A catch or a cleared level cuts a tick short, and can leave a move due in 0 steps.
    fn is_timer(&self, ticks: u32, longest: u32) -> bool {
        ticks <= longest && (ticks > 0 || self.game.phase != Phase::Playing)
    }
}

fn check_progress(config: &Config, snapshot: &Snapshot) -> Result<(), RestoreError> {
    let Snapshot { phase, lives, wave, wave_left, .. } = *snapshot;
    check(snapshot.steps <= MAX_STEPS, "steps", "is too large")?;
    check(config.level_rules(snapshot.level).is_some(), "level", "is not one of the config's")?;
    let Level { rules, is_last, .. } = config.level(snapshot.level);
    let has_its_part = snapshot.endless.is_some() == config.is_endless();
    check(has_its_part, "endless", "must be set exactly when the config is Endless")?;
    let has_extra_life = rules.extra_life_score.is_some_and(|goal| snapshot.score >= goal);
    check(
        lives <= config.lives() + u8::from(has_extra_life),
        "lives",
        "is more than the config gives",
    )?;
    check(
        (lives == 0) == (phase == Phase::Lost),
        "lives",
        "must be 0 exactly when the game is lost",
    )?;
    let is_cleared = matches!(phase, Phase::LevelCleared | Phase::Won);
    let problem = "must be empty exactly when the level is cleared";
    check(snapshot.pellets.is_empty() == is_cleared, "pellets", problem)?;
    let problem = "must be `Won` exactly when the last level is cleared";
    check((phase == Phase::Won) == (is_cleared && *is_last), "phase", problem)?;
    check(snapshot.power_left <= rules.power_ticks, "power_left", "is longer than power lasts")?;
    check(usize::from(wave) <= rules.wave_ticks.len(), "wave", "is past the last one")?;
    let fits = match (wave_left, rules.wave_length(wave)) {
        (Some(left), Some(length)) => (1..=length).contains(&left),
        (left, length) => left == length,
    };
    check(fits, "wave_left", "does not fit the wave's length")
}

/// `None` in a wall or off the map.
fn body(
    maze: &Layout,
    position: Position,
    heading: Direction,
    last: Option<LastMove>,
) -> Option<Body> {
    let tile = maze.tile_id(position).filter(|tile| maze.tiles[tile.index()] != Tile::Wall)?;
    let moved = last.and_then(|LastMove { from, direction, period }| {
        let from = maze.tile_id(from)?;
        let entered = maze.node(from).next(direction);
        let leads_here =
            entered != from && (entered == tile || maze.graph.landing(entered) == tile);
        leads_here.then_some(Body { tile, heading, from, went: direction, period })
    });
    Some(moved.unwrap_or(Body::standing(tile, heading)))
}

use crate::maze::{Layout, Node, TileId};
use crate::pellets::Pellets;
use crate::state::Progress;
use crate::{Direction, Event, Events, GhostId, Periods, Phase, State};

/// Plays one tick, 1/60 s. `input` is a direction to remember; `None` keeps the last one.
///
/// After a lost life or a cleared level, the next call only sets up what follows. Once the game is
/// over it changes nothing. It never panics and never allocates.
pub fn step(state: &mut State, input: Option<Direction>) -> Events {
    let mut events = Events::default();
    match state.phase() {
        Phase::Playing => Turn::new(state, &mut events).tick(input),
        Phase::LifeLost | Phase::LevelCleared => set_up_what_follows(state, &mut events),
        Phase::Won | Phase::Lost => {}
    }
    events
}

impl Turn<'_> {
    /// The rules of one tick: timers, then Pac-Man, then the ghosts from A to D.
    #[inline(never)]
    pub fn tick(&mut self, input: Option<Direction>) {
        let wish = self.ask(input);
        self.game.now += 1;
        self.run_timers();
        if self.is_playing() && self.game.pacman.due == self.game.now {
            self.move_pacman(wish);
        }
        for ghost in GhostId::ALL {
            if self.is_playing() && self.game.ghosts[ghost as usize].due == self.game.now {
                self.move_ghost(ghost);
            }
        }
    }
}

#[cold]
pub(crate) fn set_up_what_follows(state: &mut State, events: &mut Events) {
    state.game.now += 1;
    if state.phase() == Phase::LevelCleared {
        state.start_level(state.level() + 1);
        events.push(Event::LevelStarted);
    } else {
        state.start_life();
        events.push(Event::LifeStarted);
    }
}

/// A state opened for play. Each stage of a tick is a method in the file of its noun.
pub(crate) struct Turn<'a> {
    pub maze: &'a Layout,
    /// The maze's, one pointer nearer.
    nodes: &'a [Node],
    pub periods: Periods,
    pub red_period: u8,
    pub is_last_level: bool,
    pub game: &'a mut Progress,
    pub pellets: &'a mut Pellets,
    pub events: &'a mut Events,
}

impl<'a> Turn<'a> {
    #[inline(always)]
    pub fn new(state: &'a mut State, events: &'a mut Events) -> Self {
        let State { config, game, pellets } = state;
        let (levels, periods) = (&config.0.levels, config.0.periods);
        let level = usize::from(game.level);
        Self {
            maze: &levels[level - 1].0,
            nodes: levels[level - 1].0.graph.nodes(),
            periods,
            red_period: if level == 1 { periods.red_first_level } else { periods.red_later_levels },
            is_last_level: level == levels.len(),
            game,
            pellets,
            events,
        }
    }

    /// The same turn, to hand to a rare stage. If the turn itself were lent to a function that is
    /// not inlined, the common stages would have to read it from memory again after every write.
    #[inline(always)]
    pub fn rarely(&mut self) -> Turn<'_> {
        core::hint::cold_path();
        Turn { game: self.game, pellets: self.pellets, events: self.events, ..*self }
    }

    pub fn node(&self, tile: TileId) -> &'a Node {
        &self.nodes[tile.index()]
    }

    pub fn is_playing(&self) -> bool {
        self.game.phase == Phase::Playing
    }

    /// Tells of an event, and scores it.
    #[inline(always)]
    pub fn report(&mut self, event: Event) {
        self.game.score = self.game.score.saturating_add(event.points());
        self.events.push(event);
    }
}

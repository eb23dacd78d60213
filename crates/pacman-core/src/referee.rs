use crate::ghost::Hunt;
use crate::level::Level;
use crate::maze::{Layout, Node, TileId};
use crate::state::Progress;
use crate::{Direction, Directions, Event, Events, Ghost, LevelRules, Phase, State, Tile};

/// Steers roaming ghosts in place of the rules.
pub(crate) type Chooser<'a> = dyn FnMut(Ghost, Directions) -> Direction + 'a;

/// Applies the rules to a state, and reports what happens. Each stage of a tick is one of its
/// methods, in the file of its noun.
pub(crate) struct Referee<'a> {
    pub maze: &'a Layout,
    /// The maze's, one load nearer.
    nodes: &'a [Node],
    pub rules: &'a LevelRules,
    pub is_last_level: bool,
    pub game: &'a mut Progress,
    pub board: &'a mut [Tile],
    pub hunt: &'a mut Hunt,
    pub chooser: Option<&'a mut Chooser<'a>>,
    events: &'a mut Events,
}

impl<'a> Referee<'a> {
    #[inline]
    pub fn new(state: &'a mut State, events: &'a mut Events) -> Self {
        let State { config, game, board, hunt } = state;
        let Level { maze, rules, is_last } = config.level(game.level);
        Self {
            maze: &maze.0,
            nodes: maze.0.graph.nodes(),
            rules,
            is_last_level: *is_last,
            game,
            board,
            hunt,
            chooser: None,
            events,
        }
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
        let before = self.game.score;
        self.game.score = before.saturating_add(event.points());
        self.events.push(event);
        if self.rules.extra_life_score.is_some_and(|goal| before < goal && goal <= self.game.score)
        {
            self.game.lives += 1;
            self.events.push(Event::ExtraLife);
        }
    }
}

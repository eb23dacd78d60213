//! The ghost that a player steers in a duel.

use crate::maze::Node;
use crate::referee::Referee;
use crate::{Direction, GhostId, GhostMode};

/// What a steered red ghost's period is cut by. At the others' pace, steering well would hardly
/// change the score.
const LEAD_TICKS: u8 = 2;

pub(crate) struct Steered {
    pub id: GhostId,
    /// The remembered direction.
    pub wish: Direction,
}

impl Referee<'_> {
    /// The twin of [`tick`](Self::tick), so that a game for one pays nothing for duels.
    pub fn tick_with_steered(&mut self, input: Option<Direction>, steered: &mut Steered) {
        self.remember(input);
        self.game.now += 1;
        self.run_timers();
        if self.is_playing() && self.game.pacman.due == self.game.now {
            self.move_pacman();
        }
        for id in GhostId::ALL {
            let ghost = self.game.ghost(id);
            if !self.is_playing() || ghost.due != self.game.now {
                continue;
            }
            let here = self.node(ghost.body.tile);
            let roams = ghost.mode == Some(GhostMode::Roaming) && !here.exits.is_empty();
            if id == steered.id && roams { self.steer(steered, here) } else { self.move_ghost(id) }
        }
    }

    fn steer(&mut self, Steered { id, wish }: &mut Steered, here: &Node) {
        let (side, period) = (self.steered_side(*id, *wish, here), self.steered_period(*id, here));
        self.roam_toward(*id, here, side, period);
        let heading = self.game.ghost(*id).body.heading;
        if heading != side {
            // A gate turned it, and the direction that led in would lead straight back.
            *wish = heading;
        }
    }

    /// It tries the remembered direction, then its heading, and otherwise goes by the rules.
    fn steered_side(&mut self, id: GhostId, wish: Direction, here: &Node) -> Direction {
        let ghost = self.game.ghost_mut(id);
        // Waves and super pellets do not take the wheel from a player.
        ghost.turns_back = false;
        let heading = ghost.body.heading;
        // A red ghost that could turn back would pace over the last pellet for good.
        let open = if ghost.blue { here.exits } else { here.exits.without(heading.opposite()) };
        let own = [wish, heading].into_iter().find(|&side| open.contains(side));
        own.unwrap_or_else(|| self.choose_side(id, here))
    }

    fn steered_period(&self, id: GhostId, here: &Node) -> u8 {
        let is_blue = self.game.ghost(id).blue;
        let period = match &self.rules.pursuit {
            Some(pursuit) => self.pursuit_period(id, is_blue, here, pursuit),
            None if is_blue => self.rules.blue_period,
            None => self.rules.red_period,
        };
        // Nobody escapes a ghost that is both steered and faster.
        let led = period.saturating_sub(LEAD_TICKS).max(self.rules.pacman_period);
        if is_blue { period } else { period.min(led) }
    }
}

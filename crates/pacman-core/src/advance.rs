//! The tuned twin of [`step`](crate::step), which tests hold it equal to. It calls the same stages,
//! but jumps from move to move and does not ask each actor in each tick whether it is due.

use crate::step::{Turn, set_up_what_follows};
use crate::timers::Tick;
use crate::{Direction, Events, GhostId, Phase, State};

/// Plays a bot's turn: the same as calling [`step`](crate::step) with `input` once for any pending
/// set-up, then for one Pac-Man period, stopping early at a lost life or a cleared level.
///
/// Pac-Man makes at most one move in it.
pub fn advance(state: &mut State, input: Option<Direction>) -> Events {
    let mut events = Events::default();
    match state.phase() {
        Phase::Playing => {}
        Phase::LifeLost | Phase::LevelCleared => set_up_what_follows(state, &mut events),
        Phase::Won | Phase::Lost => return events,
    }
    let mut turn = Turn::new(state, &mut events);
    let end = turn.game.now + Tick::from(turn.periods.pacman);
    while turn.game.now < end && turn.is_playing() {
        let quiet_until = end.min(turn.game.next_timer - 1).min(turn.game.now + Agenda::TICKS);
        if quiet_until > turn.game.now {
            turn.play_moves_until(quiet_until, input);
        } else {
            turn.tick(input);
        }
    }
    events
}

impl Turn<'_> {
    /// Plays up to and including the tick `end`. No timer may run out by then.
    #[inline(always)]
    fn play_moves_until(&mut self, end: Tick, input: Option<Direction>) {
        self.ask(input);
        let mut agenda = Agenda::new(self.game.now + 1, end);
        agenda.add(PACMAN, self.game.pacman.due);
        for (ghost, slot) in self.game.ghosts.iter().zip(1..) {
            agenda.add(slot, ghost.due);
        }
        while let Some((tick, slot)) = agenda.pop() {
            self.game.now = tick;
            if slot == PACMAN {
                self.move_pacman();
                if self.game.pacman.wish.is_none() && input.is_some() {
                    // A gate made him forget, so the next tick must ask again.
                    agenda.end_with(tick);
                }
            } else {
                let ghost = GhostId::ALL[(slot as usize - 1) & 3];
                // Being eaten at home cancels a move.
                if self.game.ghosts[ghost as usize].due == tick {
                    self.move_ghost(ghost);
                    let due = self.game.ghosts[ghost as usize].due;
                    if due <= agenda.end {
                        core::hint::cold_path();
                        agenda.add(slot, due);
                    }
                }
            }
            if !self.is_playing() {
                return;
            }
        }
        self.game.now = agenda.end;
    }
}

const PACMAN: u32 = 0;
const SLOTS: u32 = 5;

/// The moves of the next few ticks, one bit for each tick and actor, in the order of play.
struct Agenda {
    first: Tick,
    end: Tick,
    moves: u64,
}

impl Agenda {
    const TICKS: Tick = (u64::BITS / SLOTS) as Tick;

    fn new(first: Tick, end: Tick) -> Self {
        Self { first, end, moves: 0 }
    }

    fn add(&mut self, slot: u32, due: Tick) {
        let bit = ((due - self.first) as u32).wrapping_mul(SLOTS).wrapping_add(slot);
        self.moves |= u64::from(due <= self.end).wrapping_shl(bit);
    }

    fn end_with(&mut self, tick: Tick) {
        self.end = tick;
        self.moves &= (1 << ((tick + 1 - self.first) as u32 * SLOTS)) - 1;
    }

    fn pop(&mut self) -> Option<(Tick, u32)> {
        if self.moves == 0 {
            return None;
        }
        let bit = self.moves.trailing_zeros();
        self.moves &= self.moves - 1;
        Some((self.first + Tick::from(bit / SLOTS), bit % SLOTS))
    }
}

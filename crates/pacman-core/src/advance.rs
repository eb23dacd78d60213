//! The tuned twin of [`step`](crate::step), which tests hold it equal to. It calls the same stages,
//! but jumps from move to move and does not ask each actor in each tick whether it is due. That
//! makes it two to three times as fast. Inlining Pip's move and keeping the maze's nodes at hand
//! together add 7%.

use crate::referee::{Chooser, Referee};
use crate::step::set_up_what_follows;
use crate::timers::Tick;
use crate::{Direction, Directions, Events, Ghost, GhostId, Phase, State};

/// Plays a bot's turn: the same as calling [`step`](crate::step) with `input` once for any pending
/// set-up, then for one of Pip's periods, stopping early at a lost life or a cleared level.
///
/// Pip makes at most one move in it.
#[inline]
pub fn advance(state: &mut State, input: Option<Direction>) -> Events {
    // Made here, in the caller, the list is not copied on the way back.
    let mut events = Events::default();
    play_turn(state, input, None, &mut events);
    events
}

/// [`advance`] in which `choose` steers the roaming ghosts, red and blue, for expectimax or for
/// ghosts of your own.
///
/// It is asked whenever one has two or more sides to choose from, which are never the way back. If
/// its answer is not among them, the ghost chooses by the rules. Hunting ghosts in Endless do not
/// ask. A game that was steered cannot be recorded.
#[inline]
pub fn advance_with(
    state: &mut State,
    input: Option<Direction>,
    mut choose: impl FnMut(Ghost, Directions) -> Direction,
) -> Events {
    let mut events = Events::default();
    play_turn(state, input, Some(&mut choose), &mut events);
    events
}

fn play_turn(
    state: &mut State,
    input: Option<Direction>,
    chooser: Option<&mut Chooser>,
    events: &mut Events,
) {
    match state.phase() {
        Phase::Playing => {}
        Phase::LifeLost | Phase::LevelCleared => set_up_what_follows(state, events),
        Phase::Won | Phase::Lost => return,
    }
    let mut referee = Referee::new(state, events);
    referee.chooser = chooser.map(|chooser| chooser as _);
    let end = referee.game.now + Tick::from(referee.rules.pacman_period);
    while referee.game.now < end && referee.is_playing() {
        let (now, next_timer) = (referee.game.now, referee.game.next_timer);
        let quiet_until = end.min(next_timer - 1).min(now + Agenda::TICKS);
        if quiet_until > now {
            referee.play_moves_until(quiet_until, input);
        } else {
            referee.tick(input);
        }
    }
}

impl Referee<'_> {
    /// Plays up to and including the tick `end`. No timer may run out by then, and Pip may be
    /// due only once.
    #[inline(always)]
    fn play_moves_until(&mut self, mut end: Tick, input: Option<Direction>) {
        // Reading it back just after it is stored stalls the processor, for a twentieth of `advance`.
        let wish = input.or(self.game.pacman.wish);
        self.remember(input);
        let mut agenda = Agenda { first: self.game.now + 1, moves: 0 };
        for ghost in GhostId::ALL {
            agenda.add(ghost, self.game.ghost(ghost).due);
        }
        let pacman_due = self.game.pacman.due;
        if pacman_due <= end {
            self.move_ghosts(&mut agenda, pacman_due - 1);
            if !self.is_playing() {
                return;
            }
            self.game.now = pacman_due;
            self.move_pacman_with(wish);
            if self.game.pacman.wish.is_none() && input.is_some() {
                // A gate made him forget, so the next tick must ask again.
                end = pacman_due;
            }
        }
        self.move_ghosts(&mut agenda, end);
        if self.is_playing() {
            self.game.now = end;
        }
    }

    /// Makes the agenda's moves up to and including the tick `end`.
    #[inline(always)]
    fn move_ghosts(&mut self, agenda: &mut Agenda, end: Tick) {
        let in_time = agenda.moves_until(end);
        while agenda.moves & in_time != 0 && self.is_playing() {
            let (tick, ghost) = agenda.pop();
            // Being eaten at home cancels a move.
            if self.game.ghost(ghost).due == tick {
                self.game.now = tick;
                self.move_ghost(ghost);
                let due = self.game.ghost(ghost).due;
                if due < agenda.first + Tick::from(self.rules.pacman_period) {
                    // Only a ghost that is faster than Pip moves twice.
                    agenda.add(ghost, due);
                }
            }
        }
    }
}

/// The ghosts' moves of the next few ticks: four bits a tick, in the order of play.
struct Agenda {
    first: Tick,
    moves: u64,
}

impl Agenda {
    /// One less than fit, so that a mask can cover them all.
    const TICKS: Tick = 15;

    /// Moves that lie further ahead all land in the spare tick, which is never played.
    fn add(&mut self, ghost: GhostId, due: Tick) {
        self.moves |= 1 << (4 * (due - self.first).min(Self::TICKS) + ghost as u64);
    }

    fn moves_until(&self, end: Tick) -> u64 {
        (1 << (4 * (end + 1 - self.first))) - 1
    }

    fn pop(&mut self) -> (Tick, GhostId) {
        let bit = self.moves.trailing_zeros();
        self.moves &= self.moves - 1;
        (self.first + Tick::from(bit / 4), GhostId::from_index(bit as usize))
    }
}

use crate::referee::Referee;
use crate::{Direction, Event, Events, GhostId, Phase, State};

/// Plays one tick, 1/60 s. `input` is a direction to remember; `None` keeps the last one.
///
/// After a lost life or a cleared level, the next call only sets up what follows. Once the game is
/// over it changes nothing. It never panics and never allocates.
pub fn step(state: &mut State, input: Option<Direction>) -> Events {
    let mut events = Events::default();
    match state.phase() {
        Phase::Playing => Referee::new(state, &mut events).tick(input),
        Phase::LifeLost | Phase::LevelCleared => set_up_what_follows(state, &mut events),
        Phase::Won | Phase::Lost => {}
    }
    events
}

/// Plays the set-up that is pending after a lost life or a cleared level, if one is. The board then
/// shows the position that the next move starts from. It does not change how the game goes on.
#[inline]
pub fn settle(state: &mut State) -> Events {
    let mut events = Events::default();
    if matches!(state.phase(), Phase::LifeLost | Phase::LevelCleared) {
        set_up_what_follows(state, &mut events);
    }
    events
}

impl Referee<'_> {
    /// The rules of one tick: timers, then Pip, then the ghosts from A to D.
    pub fn tick(&mut self, input: Option<Direction>) {
        self.remember(input);
        self.game.now += 1;
        self.run_timers();
        if self.is_playing() && self.game.pacman.due == self.game.now {
            self.move_pacman();
        }
        for ghost in GhostId::ALL {
            if self.is_playing() && self.game.ghost(ghost).due == self.game.now {
                self.move_ghost(ghost);
            }
        }
    }
}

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

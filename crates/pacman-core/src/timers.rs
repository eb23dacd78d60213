//! Power, the waves of scatter and chase, and the rest of eaten ghosts.

use crate::ghost::Stage;
use crate::state::Progress;
use crate::step::Turn;
use crate::{Event, GhostId};

/// A moment, in steps since the game began. Timers hold the tick at which they run out, so that
/// nothing has to count down.
pub(crate) type Tick = u64;
pub(crate) const NEVER: Tick = Tick::MAX;

/// How many steps make a second of play.
pub const TICKS_PER_SECOND: u32 = 60;
/// How long a super pellet lasts.
pub const POWER_TICKS: u32 = 5 * TICKS_PER_SECOND;
pub(crate) const REST_TICKS: u32 = TICKS_PER_SECOND;

/// Scatter and chase in turn. After the last, the ghosts chase for good.
pub(crate) const WAVE_SECONDS: [u32; 7] = [7, 20, 7, 20, 5, 20, 5];

/// How long a wave lasts; `None` for the endless chase.
pub(crate) fn wave_ticks(wave: u8) -> Option<u32> {
    WAVE_SECONDS.get(usize::from(wave)).map(|seconds| seconds * TICKS_PER_SECOND)
}

impl Progress {
    /// The tick that lies `ticks` ahead; never for `None`.
    pub fn after(&self, ticks: Option<u32>) -> Tick {
        ticks.map_or(NEVER, |ticks| self.now + Tick::from(ticks))
    }

    /// How far ahead a tick lies; `None` for never.
    pub fn until(&self, tick: Tick) -> Option<u32> {
        (tick != NEVER).then(|| (tick - self.now) as u32)
    }

    pub fn is_scattering(&self) -> bool {
        self.wave.is_multiple_of(2)
    }

    pub fn power_left(&self) -> u32 {
        self.until(self.power_ends).unwrap_or(0)
    }

    /// The wave's clock stands still while power lasts.
    pub fn wave_left(&self) -> Option<u32> {
        self.until(self.wave_ends).map(|ticks| ticks - self.power_left())
    }

    pub fn set_clocks(&mut self, power_left: u32, wave_left: Option<u32>) {
        self.power_ends = self.after((power_left > 0).then_some(power_left));
        self.wave_ends = self.after(wave_left.map(|ticks| ticks + power_left));
        self.find_next_timer();
    }

    pub fn drop_power(&mut self) {
        self.set_clocks(0, self.wave_left());
        for ghost in &mut self.ghosts {
            ghost.blue = false;
        }
    }

    pub fn find_next_timer(&mut self) {
        let revivals = self.ghosts.iter().map(|ghost| ghost.revives);
        self.next_timer = revivals.fold(self.power_ends.min(self.wave_ends), Tick::min);
    }
}

impl Turn<'_> {
    pub fn run_timers(&mut self) {
        let now = self.game.now;
        if now != self.game.next_timer {
            return;
        }
        if now == self.game.power_ends {
            self.game.drop_power();
            self.report(Event::PowerEnded);
        }
        if now == self.game.wave_ends {
            self.start_next_wave();
        }
        for ghost in GhostId::ALL {
            if self.is_playing() && now == self.game.ghosts[ghost as usize].revives {
                self.revive(ghost);
            }
        }
        self.game.find_next_timer();
    }

    #[cold]
    pub fn start_power(&mut self) {
        self.game.set_clocks(POWER_TICKS, self.game.wave_left());
        for ghost in self.game.ghosts.iter_mut().filter(|ghost| ghost.is_alive()) {
            ghost.blue = true;
            ghost.turns_back = ghost.stage == Stage::Roaming;
        }
    }

    fn start_next_wave(&mut self) {
        self.game.wave += 1;
        self.game.wave_ends = self.game.after(wave_ticks(self.game.wave));
        for ghost in &mut self.game.ghosts {
            ghost.turns_back = ghost.stage == Stage::Roaming;
        }
    }
}

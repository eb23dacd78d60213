//! Power, the waves of scatter and chase, the rest of eaten ghosts, and the fruit's time.

use crate::referee::Referee;
use crate::state::Progress;
use crate::{Event, GhostId};

/// A moment, in steps since the game began. Timers hold the tick at which they run out, so that
/// nothing has to count down.
pub(crate) type Tick = u64;
pub(crate) const NEVER: Tick = Tick::MAX;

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

    pub fn is_hunting(&self) -> bool {
        self.now >= self.hunt_begins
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
        self.chain = 0;
        for ghost in &mut self.ghosts {
            ghost.blue = false;
        }
    }

    pub fn find_next_timer(&mut self) {
        let revivals = self.ghosts.iter().map(|ghost| ghost.revives);
        self.next_timer =
            revivals.fold(self.power_ends.min(self.wave_ends).min(self.fruit_vanishes), Tick::min);
    }
}

impl Referee<'_> {
    pub fn run_timers(&mut self) {
        let now = self.game.now;
        if now != self.game.next_timer {
            return;
        }
        if now == self.game.power_ends {
            self.game.drop_power();
            self.report(Event::PowerEnded);
        }
        if now == self.game.fruit_vanishes {
            self.remove_fruit();
            self.report(Event::FruitVanished);
        }
        if now == self.game.wave_ends {
            self.start_next_wave();
        }
        for ghost in GhostId::ALL {
            if self.is_playing() && now == self.game.ghost(ghost).revives {
                self.revive(ghost);
            }
        }
        self.game.find_next_timer();
    }

    pub fn start_power(&mut self) {
        self.game.set_clocks(self.rules.power_ticks, self.game.wave_left());
        self.game.chain = 0;
        for ghost in self.game.ghosts.iter_mut().filter(|ghost| ghost.is_alive()) {
            ghost.blue = true;
            ghost.turn_back_if_roaming();
        }
    }

    fn start_next_wave(&mut self) {
        self.game.wave += 1;
        self.game.wave_ends = self.game.after(self.rules.wave_length(self.game.wave));
        for ghost in &mut self.game.ghosts {
            ghost.turn_back_if_roaming();
        }
    }
}

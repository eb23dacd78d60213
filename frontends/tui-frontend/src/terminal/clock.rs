use std::time::{Duration, Instant};

use arcade_app::TICK;

/// Being later than this is a stall, and the lost time is dropped. Less is slow drawing, and is
/// made up so that the pace holds.
const STALL: Duration = Duration::from_millis(150);

/// A fixed time step that runs only while something moves.
#[derive(Default)]
pub struct Clock {
    next_tick: Option<Instant>,
}

impl Clock {
    /// How long until the next tick; `None` if there is none to wait for.
    pub fn wait(&mut self, is_moving: bool, now: Instant) -> Option<Duration> {
        self.next_tick = is_moving.then(|| self.next_tick.unwrap_or(now + TICK));
        self.next_tick.map(|next| next.saturating_duration_since(now))
    }

    pub fn due_ticks(&mut self, now: Instant) -> u32 {
        let Some(next) = self.next_tick.filter(|&next| next <= now) else { return 0 };
        let next = if now - next > STALL { now } else { next };
        let ticks = 1 + ((now - next).as_nanos() / TICK.as_nanos()) as u32;
        self.next_tick = Some(next + TICK * ticks);
        ticks
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks_in_frames(frames: u32, millis: u64) -> u32 {
        let (mut clock, start) = (Clock::default(), Instant::now());
        clock.wait(true, start);
        (1..=frames)
            .map(|frame| clock.due_ticks(start + Duration::from_millis(millis) * frame))
            .sum()
    }

    #[test]
    fn the_pace_does_not_depend_on_the_frame_rate() {
        for millis in [1, 10, 40, 125] {
            assert_eq!(ticks_in_frames(10_000 / millis as u32, millis), 600);
        }
    }

    #[test]
    fn a_stall_is_not_made_up() {
        assert_eq!(ticks_in_frames(3, 2_000), 3);
    }

    #[test]
    fn a_pause_needs_no_waking_and_owes_no_ticks() {
        let (mut clock, start) = (Clock::default(), Instant::now());
        clock.wait(true, start);
        assert_eq!(clock.wait(false, start), None);
        assert_eq!(clock.due_ticks(start + TICK * 5), 0);
    }
}

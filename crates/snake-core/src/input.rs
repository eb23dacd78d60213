use core::fmt;

use crate::Direction;

const ANALOG_STEPS: u16 = 1024;
/// Cheap joysticks rest well off centre, so the middle half of each axis means no direction.
const DEAD_ZONE: u16 = ANALOG_STEPS / 4;

/// The knob: 1 (500 ms a step) to 9 (100 ms). The default is 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "u8", try_from = "u8")
)]
pub struct Speed(u8);

/// A speed outside 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the speed is 1 to 9, not {0}")]
pub struct SpeedError(u8);

impl Speed {
    /// The slowest.
    pub const MIN: Self = Self(1);
    /// The fastest.
    pub const MAX: Self = Self(9);

    /// Checks a speed.
    pub const fn new(speed: u8) -> Result<Self, SpeedError> {
        if speed >= Self::MIN.0 && speed <= Self::MAX.0 {
            Ok(Self(speed))
        } else {
            Err(SpeedError(speed))
        }
    }

    /// The speed for a 10-bit potentiometer reading, in nine equal bands. More than 1023 counts as 1023.
    pub fn from_analog(reading: u16) -> Self {
        Self(1 + (reading.min(ANALOG_STEPS - 1) * 9 / ANALOG_STEPS) as u8)
    }

    /// The number, which is also the points for each step survived.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// How long a frontend waits between steps.
    pub const fn step_millis(self) -> u32 {
        550 - 50 * self.0 as u32
    }

    /// One faster, up to the fastest.
    #[must_use]
    pub fn faster(self) -> Self {
        Self(self.0 + 1).min(Self::MAX)
    }

    /// One slower, down to the slowest.
    #[must_use]
    pub fn slower(self) -> Self {
        Self(self.0 - 1).max(Self::MIN)
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self(4)
    }
}

impl From<Speed> for u8 {
    fn from(speed: Speed) -> u8 {
        speed.0
    }
}

impl TryFrom<u8> for Speed {
    type Error = SpeedError;

    fn try_from(speed: u8) -> Result<Self, SpeedError> {
        Self::new(speed)
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The game's two controls, the joystick and the knob. The default touches neither.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Input {
    /// A new direction for the food.
    pub direction: Option<Direction>,
    /// A new speed, which counts from this step on.
    pub speed: Option<Speed>,
}

impl Input {
    /// Both controls; `None` leaves one as it is.
    pub const fn new(direction: Option<Direction>, speed: Option<Speed>) -> Self {
        Self { direction, speed }
    }

    /// The input for 10-bit readings of a joystick and a potentiometer.
    ///
    /// `x` runs from 0 (left) to 1023 (right) and `y` from 0 (up) to 1023 (down); pass `1023 - y`
    /// for a stick mounted the other way. The axis that is pushed further wins, and 256 to 767
    /// counts as centred.
    pub fn from_analog(x: u16, y: u16, knob: u16) -> Self {
        let axis = |reading: u16, low, high| {
            let reading = reading.min(ANALOG_STEPS - 1);
            let mirrored = ANALOG_STEPS - 1 - reading;
            (reading, low).min((mirrored, high))
        };
        let vertical = axis(y, Direction::Up, Direction::Down);
        let (from_the_end, direction) = vertical.min(axis(x, Direction::Left, Direction::Right));
        Self {
            direction: (from_the_end < DEAD_ZONE).then_some(direction),
            speed: Some(Speed::from_analog(knob)),
        }
    }
}

impl From<Direction> for Input {
    fn from(direction: Direction) -> Self {
        Self { direction: Some(direction), speed: None }
    }
}

impl From<Speed> for Input {
    fn from(speed: Speed) -> Self {
        Self { direction: None, speed: Some(speed) }
    }
}

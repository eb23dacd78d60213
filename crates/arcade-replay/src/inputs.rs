//! A recording's inputs, and their text: words such as `12L`, `3@7`, `1U@5` and `4L/D`.

use std::fmt::{self, Write};

use arcade_core::Direction;
use snake_core::Speed;

use crate::{FormatError, MAX_STEPS, Recordable};

const LETTERS: [char; 4] = ['U', 'L', 'D', 'R'];
const WORDS_PER_LINE: usize = 20;

/// The seal's byte for the second seat's "up". Those below it are Snake's speeds.
const SECOND_SEAT_UP: u8 = 10;

/// What any game's players can change in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Presses {
    pub direction: Option<Direction>,
    pub extra: Option<Extra>,
}

/// A control that only one game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extra {
    Speed(Speed),
    SecondSeat(Direction),
}

impl Presses {
    /// As the seal has them. Each is 0 for a control that is not touched.
    pub fn bytes(self) -> [u8; 2] {
        let extra = self.extra.map_or(0, |extra| match extra {
            Extra::Speed(speed) => speed.into(),
            Extra::SecondSeat(side) => SECOND_SEAT_UP + side as u8,
        });
        [self.direction.map_or(0, |side| side as u8 + 1), extra]
    }

    /// As a game code has them.
    pub fn number(self) -> u8 {
        let [direction, extra] = self.bytes();
        direction + 5 * extra
    }

    /// `None` for a number that no word has.
    pub fn from_number(number: u8) -> Option<Self> {
        let side = |byte: u8, up: u8| Direction::try_from(byte.checked_sub(up)?).ok();
        let speed = Speed::new(number / 5).ok().map(Extra::Speed);
        let extra = speed.or(side(number / 5, SECOND_SEAT_UP).map(Extra::SecondSeat));
        let controls = Self { direction: side(number % 5, 1), extra };
        (number > 0 && controls.number() == number).then_some(controls)
    }
}

/// The inputs that changed something, each with the number of its step, from 1 and rising.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Inputs(Vec<(u32, Presses)>);

impl Inputs {
    pub fn with_capacity(words: usize) -> Self {
        Self(Vec::with_capacity(words))
    }

    pub fn push(&mut self, step: u64, controls: Presses) {
        // A longer game can be played on, but not written.
        if controls != Presses::default() && step <= MAX_STEPS {
            self.0.push((step as u32, controls));
        }
    }

    /// The input of each step after the first `done`, without end.
    pub fn after<G: Recordable>(&self, done: u64) -> impl Iterator<Item = G::Input> {
        let first = self.0.partition_point(|&(step, _)| u64::from(step) <= done);
        let mut rest = self.0[first..].iter().peekable();
        (done + 1..).map(move |now| {
            let entry = rest.next_if(|&&(step, _)| u64::from(step) == now);
            entry.and_then(|&(_, controls)| G::input(controls)).unwrap_or_default()
        })
    }

    pub fn up_to(&self, last: u64) -> Self {
        Self(self.0.iter().copied().take_while(|&(step, _)| u64::from(step) <= last).collect())
    }

    pub fn last_step(&self) -> u64 {
        self.0.last().map_or(0, |&(step, _)| step.into())
    }

    pub fn parse<G: Recordable>(text: &str) -> Result<Self, FormatError> {
        let mut step = 0_u64;
        let entries = (1..).zip(text.split_ascii_whitespace()).map(move |(number, word)| {
            let (gap, controls) = parse_word(word)
                .filter(|&(gap, controls)| gap > 0 && G::input(controls).is_some())
                .ok_or(FormatError::BadInput { number })?;
            step = step.saturating_add(gap);
            if step > MAX_STEPS { Err(FormatError::TooLong) } else { Ok((step as u32, controls)) }
        });
        // Checked before any is kept, so that refusing a huge list takes no memory.
        entries.clone().try_for_each(|entry| entry.map(drop))?;
        entries.collect::<Result<_, _>>().map(Self)
    }

    /// Each input as the steps since the last one, and its controls.
    pub fn gaps(&self) -> impl Iterator<Item = (u32, Presses)> {
        self.0.iter().scan(0, |last, &(step, controls)| {
            Some((step - std::mem::replace(last, step), controls))
        })
    }
}

fn parse_word(word: &str) -> Option<(u64, Presses)> {
    let (word, extra) = if let Some((word, speed)) = word.split_once('@') {
        (word, Some(Extra::Speed(Speed::new(speed.parse().ok()?).ok()?)))
    } else if let Some((word, letter)) = word.split_once('/') {
        (word, Some(Extra::SecondSeat(last_direction(letter).filter(|_| letter.len() == 1)?)))
    } else {
        (word, None)
    };
    let direction = last_direction(word);
    let gap = word[..word.len() - usize::from(direction.is_some())].parse().ok()?;
    let controls = Presses { direction, extra };
    (controls != Presses::default()).then_some((gap, controls))
}

fn last_direction(text: &str) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&side| text.ends_with(LETTERS[side as usize]))
}

impl fmt::Display for Inputs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (gap, Presses { direction, extra })) in self.gaps().enumerate() {
            let separator = if index % WORDS_PER_LINE == 0 { '\n' } else { ' ' };
            write!(f, "{separator}{gap}")?;
            if let Some(direction) = direction {
                f.write_char(LETTERS[direction as usize])?;
            }
            match extra {
                Some(Extra::Speed(speed)) => write!(f, "@{speed}")?,
                Some(Extra::SecondSeat(side)) => write!(f, "/{}", LETTERS[side as usize])?,
                None => {}
            }
        }
        Ok(())
    }
}

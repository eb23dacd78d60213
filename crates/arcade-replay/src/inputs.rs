//! A recording's inputs, and their text: words such as `12L`, `3@7` and `1U@5`.

use std::fmt::{self, Write};

use arcade_core::Direction;
use snake_core::Speed;

use crate::{FormatError, MAX_STEPS, Recordable};

const LETTERS: [char; 4] = ['U', 'L', 'D', 'R'];
const WORDS_PER_LINE: usize = 20;

/// What either game's player can change in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Controls {
    pub direction: Option<Direction>,
    pub speed: Option<Speed>,
}

impl Controls {
    /// As the seal has them. Each is 0 for a control that is not touched.
    pub fn bytes(self) -> [u8; 2] {
        [self.direction.map_or(0, |side| side as u8 + 1), self.speed.map_or(0, u8::from)]
    }

    /// As a game code has them.
    pub fn number(self) -> u8 {
        let [direction, other] = self.bytes();
        direction + 5 * other
    }

    /// `None` for a number that no word has.
    pub fn from_number(number: u8) -> Option<Self> {
        let side = |byte: u8| Direction::ALL.get(usize::from(byte.checked_sub(1)?)).copied();
        let controls = Self { direction: side(number % 5), speed: Speed::new(number / 5).ok() };
        (number > 0 && controls.number() == number).then_some(controls)
    }
}

/// The inputs that changed something, each with the number of its step, from 1 and rising.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Inputs(Vec<(u32, Controls)>);

impl Inputs {
    pub fn with_capacity(words: usize) -> Self {
        Self(Vec::with_capacity(words))
    }

    pub fn push(&mut self, step: u64, controls: Controls) {
        // A longer game can be played on, but not written.
        if controls != Controls::default() && step <= MAX_STEPS {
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
    pub fn gaps(&self) -> impl Iterator<Item = (u32, Controls)> {
        self.0.iter().scan(0, |last, &(step, controls)| {
            Some((step - std::mem::replace(last, step), controls))
        })
    }
}

fn parse_word(word: &str) -> Option<(u64, Controls)> {
    let (word, speed) = match word.split_once('@') {
        Some((word, speed)) => (word, Some(Speed::new(speed.parse().ok()?).ok()?)),
        None => (word, None),
    };
    let direction = Direction::ALL.into_iter().find(|&side| word.ends_with(LETTERS[side as usize]));
    let gap = word[..word.len() - usize::from(direction.is_some())].parse().ok()?;
    let controls = Controls { direction, speed };
    (controls != Controls::default()).then_some((gap, controls))
}

impl fmt::Display for Inputs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (gap, Controls { direction, speed })) in self.gaps().enumerate() {
            let separator = if index % WORDS_PER_LINE == 0 { '\n' } else { ' ' };
            write!(f, "{separator}{gap}")?;
            if let Some(direction) = direction {
                f.write_char(LETTERS[direction as usize])?;
            }
            if let Some(speed) = speed {
                write!(f, "@{speed}")?;
            }
        }
        Ok(())
    }
}

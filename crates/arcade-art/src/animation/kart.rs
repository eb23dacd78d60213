use kart_core::{Round, State};

use crate::scene::kart::{Lineup, Race};
use crate::sound::{Sound, kart as tunes};

const ROLL_TICKS: u32 = 36;
const DRIVE_TICKS: u32 = 54;
const PARTY_TICKS: u32 = 240;
const TICKS_PER_FACE: u32 = 4;
/// Any order will do that never shows one face twice in a row.
const FACES: [u8; 6] = [3, 6, 2, 5, 1, 4];

/// The dice roll, the toys run, and at the end the winner celebrates. A race waits for a key and
/// not for a clock, so this is no [`Animation`](crate::Animation).
#[derive(Default)]
pub struct RaceAnimation {
    rounds: Vec<Round>,
    /// How long the latest round has been playing out; `None` once it has.
    ticks: Option<u32>,
    /// How long the winner has been celebrating.
    party: Option<u32>,
}

impl RaceAnimation {
    pub fn react(&mut self, round: Round, sounds: &mut Vec<Sound>) {
        self.rounds.push(round);
        self.ticks = Some(0);
        sounds.push(tunes::DICE);
    }

    pub fn animate(&mut self, state: &State, sounds: &mut Vec<Sound>) {
        [self.ticks, self.party] = [self.ticks, self.party].map(|ticks| Some(ticks? + 1));
        if self.ticks == Some(ROLL_TICKS + DRIVE_TICKS) {
            self.finish_round(state, sounds);
        }
    }

    pub fn finish_round(&mut self, state: &State, sounds: &mut Vec<Sound>) {
        self.ticks = None;
        if state.is_over() {
            self.party = Some(0);
            sounds.push(tunes::FINISH);
        }
    }

    /// Whether a round is playing out.
    pub fn is_holding(&self) -> bool {
        self.ticks.is_some()
    }

    pub fn is_moving(&self) -> bool {
        self.is_holding() || self.party.is_some_and(|ticks| ticks < PARTY_TICKS)
    }

    pub fn scene<'a>(&'a self, state: &State, lineup: &'a Lineup) -> Race<'a> {
        let rolled = self.ticks.filter(|&ticks| ticks < ROLL_TICKS);
        let tumbling = |ticks| [1, 5].map(|by| FACES[(ticks / TICKS_PER_FACE) as usize * by % 6]);
        let driven = |ticks: u32| ticks.saturating_sub(ROLL_TICKS) as f32 / DRIVE_TICKS as f32;
        Race {
            lineup,
            rounds: &self.rounds,
            next: state.next_block().filter(|_| !self.is_holding()),
            dice: rolled.map(tumbling).or(self.rounds.last().map(Round::dice)),
            is_rolling: rolled.is_some(),
            driven: self.ticks.map_or(1.0, driven),
            party: self.party,
            winner: state.winner(),
        }
    }
}

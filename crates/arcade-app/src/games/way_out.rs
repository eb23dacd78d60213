//! The last moment before a lost life from which a search finds a way to live on.

use arcade_art::scene::Arrow;
use arcade_core::{Direction, Position};
use arcade_replay::Playback;

use super::practised::Practised;
use crate::job::Progress;

/// A way out lives so long past the loss, unless it clears the level or wins.
const MARGIN_SECONDS: u64 = 3;
const LOOK_BACK_SECONDS: u64 = 10;
/// For each moment.
const MOST_MOVES: u32 = 3000;

/// It was played out on the game's own luck, so following it works.
pub struct Way {
    /// The step at which it begins.
    pub start: u64,
    /// For each step from then: the player's tile before it, and the move that it makes, if any.
    steps: Vec<(Position, Option<Direction>)>,
}

impl Way {
    pub fn end(&self) -> u64 {
        self.start + self.steps.len() as u64
    }

    /// Whether a game that was on it a step ago still is.
    pub fn holds(&self, state: &impl Practised) -> bool {
        let step = state.clock().checked_sub(self.start).and_then(|it| self.steps.get(it as usize));
        step.is_none_or(|step| step.0 == state.place())
    }

    /// What is left of it at that step, the nearest last.
    pub fn arrows(&self, now: u64) -> impl Iterator<Item = Arrow> {
        let left = self.steps.iter().skip(now.saturating_sub(self.start) as usize).rev();
        left.filter_map(|&(at, turn)| Some(Arrow { at, heading: turn?, is_the_way_out: true }))
    }
}

/// `loss` is the step on which the life was lost.
pub async fn find_a_way_out<G: Practised>(
    game: &mut Playback<G>,
    loss: u64,
    progress: &Progress,
) -> Option<Way> {
    let (reach, until) = (LOOK_BACK_SECONDS * G::SECOND, loss + MARGIN_SECONDS * G::SECOND);
    for start in (loss.saturating_sub(reach)..loss).rev() {
        game.seek(start);
        if !game.state().is_chased() {
            break;
        } else if !game.state().choices().is_empty() {
            let mut search = Search { until, moves_left: MOST_MOVES, steps: Vec::new() };
            if search.lives_on(game.state().clone(), None) {
                return Some(Way { start, steps: search.steps });
            }
            progress.reach(loss - start, reach).await;
        }
    }
    None
}

/// Depth first. It never stands still, and turns back only at its start or a dead end, so that a person
/// can read the way and keep to it.
struct Search {
    until: u64,
    moves_left: u32,
    steps: Vec<(Position, Option<Direction>)>,
}

impl Search {
    fn lives_on<G: Practised>(&mut self, mut state: G, last: Option<Direction>) -> bool {
        while state.is_chased() && state.clock() < self.until && state.choices().is_empty() {
            self.steps.push((state.place(), None));
            state.step(G::steered(None));
        }
        if !state.is_chased() || state.clock() >= self.until {
            return !state.is_caught();
        }
        let onward = last.map_or(state.choices(), |last| state.choices().without(last.opposite()));
        let mut turns: Vec<_> =
            if onward.is_empty() { state.choices() } else { onward }.iter().collect();
        turns.sort_by_key(|&turn| Some(turn) != last);
        let length = self.steps.len();
        turns.into_iter().any(|turn| {
            let Some(left) = self.moves_left.checked_sub(1) else { return false };
            self.moves_left = left;
            self.steps.truncate(length);
            self.steps.push((state.place(), Some(turn)));
            let mut next = state.clone();
            next.step(G::steered(Some(turn)));
            self.lives_on(next, Some(turn))
        })
    }
}

//! Pip's step, and then the machines' turn. The player never waits for either.

use puzzle_core::{Direction, Event, Events, Phase, Position, State};

use super::Animation;
use crate::Scene;
use crate::scene::pacman::Spot;
use crate::scene::puzzle::{self, spot};
use crate::sound::{Sound, pacman as garden, puzzle as tunes};

const STEP_TICKS: u32 = 7;
/// The machines set off a little before he has arrived.
const MACHINES_FROM: u32 = 5;
const MACHINES_TICKS: u32 = 9;
const MOVE_TICKS: u32 = MACHINES_FROM + MACHINES_TICKS;
/// A moment to see how it has ended.
const END_TICKS: u32 = 50;

#[derive(Default)]
pub struct PuzzleAnimation {
    /// The game at the latest tick.
    seen: Option<State>,
    latest: Option<Move>,
    facing: Option<Direction>,
}

struct Move {
    before: State,
    /// Where Pip stepped to, which is not where he stands if it is a burrow.
    onto: Position,
    ticks: u32,
    is_last: bool,
}

fn between(from: Spot, to: Spot, ticks: u32, length: u32) -> Spot {
    let done = (ticks as f32 / length as f32).min(1.0);
    (from.0 + (to.0 - from.0) * done, from.1 + (to.1 - from.1) * done)
}

impl PuzzleAnimation {
    pub fn is_moving(&self) -> bool {
        self.latest.as_ref().is_some_and(|it| it.ticks < MOVE_TICKS) || self.is_holding()
    }

    pub fn board(&self, state: &State) -> puzzle::Scene {
        let mut scene = puzzle::Scene::of(state);
        let pip = &mut scene.pips[0];
        pip.heading = self.facing.unwrap_or(pip.heading);
        let Some(Move { before, onto, ticks, .. }) = &self.latest else { return scene };
        if *ticks < STEP_TICKS {
            pip.at = between(spot(before.pip()), spot(*onto), *ticks, STEP_TICKS);
            pip.stride = *ticks / 2 % 2 == 0;
        }
        pip.upset = pip.upset.and(ticks.checked_sub(MOVE_TICKS));
        let is_caught = state.phase() == Phase::Caught;
        for (machine, old) in scene.machines.iter_mut().zip(before.machines()) {
            let gone = ticks.saturating_sub(MACHINES_FROM);
            machine.at = between(spot(old.position), machine.at, gone, MACHINES_TICKS);
            machine.heading =
                old.heading.filter(|_| *ticks < MOVE_TICKS).unwrap_or(machine.heading);
        }
        // After a catch it stays, to show why.
        if is_caught || *ticks < MOVE_TICKS && state.doze_left() == 0 {
            scene.show_threats(before.machines());
        }
        scene
    }
}

impl Animation for PuzzleAnimation {
    type Game = State;

    fn get_ready(&mut self) {}

    fn react(&mut self, state: &State, events: Events, sounds: &mut Vec<Sound>) {
        let Some(before) = self.seen.take() else { return };
        let mut onto = state.pip();
        for event in events.iter() {
            sounds.push(match event {
                Event::Drank => garden::dewdrop(state.steps() as usize),
                Event::Pollen => garden::POLLEN,
                Event::Burrowed { from, .. } => {
                    onto = from;
                    tunes::BURROW
                }
                Event::Solved => tunes::SOLVED,
                _ => garden::CAUGHT,
            });
        }
        if events == Events::default() {
            sounds.push(if onto == before.pip() { tunes::WAIT } else { tunes::STEP });
        }
        let way = Direction::ALL.into_iter().find(|&side| before.pip().toward(side) == onto);
        self.facing = way.or(self.facing);
        self.latest = Some(Move { before, onto, ticks: 0, is_last: state.is_over() });
    }

    fn animate(&mut self, state: &State, _: &mut Vec<Sound>) {
        self.seen = Some(state.clone());
        self.latest.iter_mut().for_each(|it| it.ticks = END_TICKS.min(it.ticks + 1));
    }

    fn is_holding(&self) -> bool {
        self.latest.as_ref().is_some_and(|it| it.is_last && it.ticks < END_TICKS)
    }

    fn scene<'a>(&self, state: &'a State) -> Scene<'a> {
        Scene::Puzzle(self.board(state))
    }
}

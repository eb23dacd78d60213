//! Two rounds in the garden, and who is who in them.

use pacman_core::{Direction, Duel, DuelConfig, Events, Seat};

use super::{Animation, PacmanAnimation};
use crate::Scene;
use crate::scene::pacman::{self, Spot};
use crate::sound::Sound;

/// Time to read that the round is over, and to let go of the keys.
const INTERLUDE_TICKS: u32 = 120;

#[derive(Default)]
pub struct DuelAnimation {
    round: PacmanAnimation,
    /// The ticks that are left of it. It follows the round's own ceremonies.
    interlude: u32,
}

/// Who has a seat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    /// Against the computer.
    Player,
    /// Against a person.
    Computer,
    /// Against their like.
    OneOfTwo(Seat),
}

impl Side {
    pub fn of(config: &DuelConfig, seat: Seat) -> Self {
        match [seat, seat.other()].map(|seat| config.is_computer(seat)) {
            [true, false] => Self::Computer,
            [false, true] => Self::Player,
            _ => Self::OneOfTwo(seat),
        }
    }

    /// In at most three letters.
    pub fn tag(self) -> &'static str {
        match self {
            Self::Player => "YOU",
            Self::Computer => "CPU",
            Self::OneOfTwo(seat) => ["P1", "P2"][seat as usize],
        }
    }
}

fn roles(duel: &Duel) -> &'static str {
    match Side::of(duel.config(), duel.pacman_seat()) {
        Side::Player => "YOU ARE PIP",
        Side::Computer => "YOU CHASE PIP",
        Side::OneOfTwo(Seat::First) => "P1 IS PIP - P2 CHASES",
        Side::OneOfTwo(Seat::Second) => "P2 IS PIP - P1 CHASES",
    }
}

/// Above the steered machine or else below it, where it hides nobody.
fn tag(scene: &pacman::Scene, duel: &Duel) -> Option<(Spot, &'static str)> {
    let (x, y) = scene.machines.iter().find(|it| it.id == duel.ghost())?.at;
    let others = || scene.machines.iter().map(|it| it.at).chain([scene.pip.at]);
    let is_free = |&row: &f32| {
        (0.0..=scene.state.maze().height() as f32 - 1.0).contains(&row)
            && others().all(|at| (at.0 - x).abs() >= 1.5 || (at.1 - row).abs() >= 1.0)
    };
    let row = [y - 1.1, y + 1.1].into_iter().find(is_free)?;
    Some(((x, row), Side::of(duel.config(), duel.ghost_seat()).tag()))
}

impl Animation for DuelAnimation {
    type Game = Duel;

    fn opening() -> Self {
        Self { round: PacmanAnimation::opening(), interlude: 0 }
    }

    fn get_ready(&mut self) {
        self.round.get_ready();
    }

    fn foresee(&mut self, duel: &Duel, turn: Direction) {
        self.round.foresee(duel.state(), turn);
    }

    fn react(&mut self, duel: &Duel, events: Events, sounds: &mut Vec<Sound>) {
        if duel.state().steps() == 0 {
            *self = Self::opening();
            return;
        }
        self.round.react(duel.state(), events, sounds);
        if duel.is_round_over() && (!duel.is_over() || duel.ticks_left() == 0) {
            self.interlude = INTERLUDE_TICKS;
        }
    }

    fn animate(&mut self, duel: &Duel, sounds: &mut Vec<Sound>) {
        self.round.animate(duel.state(), sounds);
        if !self.round.is_holding() {
            self.interlude = self.interlude.saturating_sub(1);
        }
    }

    fn is_holding(&self) -> bool {
        self.round.is_holding() || self.interlude > 0
    }

    fn scene<'a>(&self, duel: &'a Duel) -> Scene<'a> {
        let mut scene = self.round.maze_scene(duel.state());
        scene.tag = tag(&scene, duel);
        if duel.state().steps() == 0 {
            scene.banner = Some(roles(duel));
        } else if self.interlude > 0 && !self.round.is_holding() {
            scene.banner = Some(if duel.ticks_left() == 0 { "TIME UP!" } else { "SWAP!" });
        }
        Scene::Pacman(scene)
    }
}

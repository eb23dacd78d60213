//! Each seat is asked when its own figure is about to move.

use arcade_bots::GhostPilot;
use pacman_core::{Direction, Duel, DuelInput, Ghost, GhostMode, Phase, Seat};
use serde::Serialize;

use super::garden::{self, GardenArena, Rules};
use super::{Arena, Skill};
use crate::Steering;
use crate::protocol::{Figure, Legal, Move};

pub struct DuelArena {
    pip: GardenArena,
    pilot: GhostPilot,
}

#[derive(Serialize)]
struct View {
    role: &'static str,
    rival_score: u64,
    ticks_left: u32,
    pacman: Figure,
    #[serde(flatten)]
    garden: garden::View,
}

impl DuelArena {
    pub fn new() -> Self {
        Self { pip: GardenArena::new(), pilot: GhostPilot::new() }
    }
}

fn steered(duel: &Duel) -> Ghost {
    duel.state().ghost(duel.ghost()).expect("a duel's maze has its ghost")
}

fn ghosts_moves(duel: &Duel) -> Option<Legal> {
    let (state, ghost) = (duel.state(), steered(duel));
    let is_due = ghost.mode == GhostMode::Roaming && ghost.acts_in == 1;
    (is_due && state.phase() == Phase::Playing).then(|| {
        let exits = state.maze().exits(ghost.position);
        let onward = exits.without(ghost.heading.opposite());
        // Power that ends in this tick does so before the move.
        let is_blue = ghost.blue && state.power_left() > 1;
        Legal::new(if is_blue || onward.is_empty() { exits } else { onward }, false)
    })
}

impl Arena for DuelArena {
    type Game = Duel;

    fn rules(&self, duel: &Duel) -> impl Serialize {
        Rules::new("duel", duel.config().game())
    }

    fn legal(&self, duel: &Duel, seat: Seat) -> Option<Legal> {
        match seat == duel.pacman_seat() {
            _ if duel.is_round_over() => None,
            true => self.pip.legal(duel.state(), seat),
            false => ghosts_moves(duel),
        }
    }

    fn view(&self, duel: &Duel, seat: Seat) -> impl Serialize {
        let (state, ghost) = (duel.state(), steered(duel));
        let (role, you) = match seat == duel.pacman_seat() {
            true => ("pacman", garden::pip(state)),
            false => ("ghost", Figure::new(ghost.position, Some(ghost.heading))),
        };
        View {
            role,
            rival_score: duel.score(seat.other()),
            ticks_left: duel.ticks_left(),
            pacman: garden::pip(state),
            garden: garden::View::new(state, you),
        }
    }

    fn pilot(&mut self, duel: &Duel, seat: Seat, skill: Skill) -> Option<Direction> {
        match seat == duel.pacman_seat() {
            true => self.pip.pilot(duel.state(), seat, skill),
            false => self.pilot.choose(duel),
        }
    }

    fn steer(&mut self, duel: &Duel, moves: [Option<Move>; 2]) -> Steering {
        if duel.is_round_over() {
            self.pip.forget_the_wait();
        }
        let (pip, mut steering) = (duel.pacman_seat() as usize, moves.map(|it| it?.0));
        [steering[pip], _] = self.pip.steer(duel.state(), [moves[pip], None]);
        steering
    }

    fn input(steering: Steering) -> DuelInput {
        steering
    }

    fn score(duel: &Duel, seat: Seat) -> u64 {
        duel.score(seat)
    }

    /// Its rounds have a clock, and a ghost makes no points.
    fn patience(&self, _: &Duel) -> u64 {
        u64::MAX
    }
}

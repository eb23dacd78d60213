//! A turn is one of Pip's periods, and he moves on its first tick.

use arcade_bots::PacmanPilot;
use pacman_core::{Config, Direction, Ghost, GhostMode, Phase, Seat, State, Tile};
use serde::Serialize;

use super::{Arena, PATIENCE_TURNS, Skill};
use crate::Steering;
use crate::protocol::{Board, Chaser, Danger, Figure, Legal, Move, letters};

pub struct GardenArena {
    /// The step at which a Pip who stands is asked again.
    waits_until: u64,
    /// At `skill as usize`.
    pilots: [PacmanPilot; 2],
}

#[derive(Serialize)]
pub struct Rules {
    game: &'static str,
    endless: bool,
    difficulty: Option<String>,
}

impl Rules {
    pub fn new(game: &'static str, config: &Config) -> Self {
        let difficulty = config.difficulty().map(|it| it.to_string());
        Self { game, endless: config.is_endless(), difficulty }
    }
}

#[derive(Serialize)]
pub struct View {
    you: Figure,
    chasers: Vec<Chaser<Machine>>,
    lives: u8,
    level: u8,
    period: u8,
    power: u32,
    board: Board,
}

#[derive(Serialize)]
struct Machine {
    kind: char,
    moves_in: Option<u32>,
}

impl View {
    pub fn new(state: &State, you: Figure) -> Self {
        let letters = state.board().iter().map(|&tile| letter(tile)).collect();
        Self {
            you,
            chasers: state.ghosts().map(chaser).collect(),
            lives: state.lives(),
            level: state.level(),
            period: state.level_rules().pacman_period,
            power: state.power_left(),
            board: Board { letters, width: state.maze().width() },
        }
    }
}

pub fn pip(state: &State) -> Figure {
    Figure::new(state.pacman().position, Some(state.pacman().heading))
}

fn chaser(ghost: Ghost) -> Chaser<Machine> {
    let state = match ghost {
        _ if ghost.is_eaten() => Danger::Eaten,
        Ghost { blue: true, .. } => Danger::Blue,
        _ => Danger::Red,
    };
    // A wait is drawn from the seed, and no player sees how long it will last.
    let moves_in = (ghost.mode != GhostMode::Waiting).then_some(ghost.acts_in);
    let figure = Figure::new(ghost.position, Some(ghost.heading));
    Chaser { figure, state, more: Machine { kind: ghost.id.letter(), moves_in } }
}

fn letter(tile: Tile) -> u8 {
    match tile {
        Tile::Wall => letters::WALL,
        Tile::Pellet => letters::PELLET,
        Tile::SuperPellet => letters::SUPER_PELLET,
        Tile::Gate => letters::GATE,
        Tile::Door => letters::DOOR,
        Tile::Fruit => letters::FRUIT,
        _ => letters::PATH,
    }
}

impl GardenArena {
    pub fn new() -> Self {
        Self { waits_until: 0, pilots: [PacmanPilot::new(), PacmanPilot::casual()] }
    }

    /// For a Pip who starts afresh.
    pub fn forget_the_wait(&mut self) {
        self.waits_until = 0;
    }
}

impl Arena for GardenArena {
    type Game = State;

    fn rules(&self, state: &State) -> impl Serialize {
        Rules::new("pacman", state.config())
    }

    fn legal(&self, state: &State, _: Seat) -> Option<Legal> {
        let (pip, sides) = (state.pacman(), state.legal_moves());
        let is_due = pip.moves_in.map_or(state.steps() >= self.waits_until, |ticks| ticks == 1);
        // As for a player, only a hedge stops him.
        let can_wait = pip.moves_in.is_none() || !sides.contains(pip.heading);
        (is_due && state.phase() == Phase::Playing).then(|| Legal::new(sides, can_wait))
    }

    fn view(&self, state: &State, _: Seat) -> impl Serialize {
        View::new(state, pip(state))
    }

    fn pilot(&mut self, state: &State, _: Seat, skill: Skill) -> Option<Direction> {
        self.pilots[skill as usize].choose(state)
    }

    fn steer(&mut self, state: &State, [chosen, _]: [Option<Move>; 2]) -> Steering {
        if state.phase() != Phase::Playing {
            self.forget_the_wait();
        }
        let Some(Move(side)) = chosen else { return [None; 2] };
        self.waits_until = state.steps() + u64::from(state.level_rules().pacman_period);
        // To stop he asks for the hedge ahead, or he would take a turn that he remembers.
        let pip = state.pacman();
        [side.or(pip.moves_in.map(|_| pip.heading)), None]
    }

    fn input([direction, _]: Steering) -> Option<Direction> {
        direction
    }

    /// No way to a dewdrop is longer than the maze has tiles.
    fn patience(&self, state: &State) -> u64 {
        PATIENCE_TURNS.max(state.board().len() as u64)
    }
}

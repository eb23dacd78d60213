//! A garden whose tiles can be counted: Tiptoe's board, or a level in the making.

use pacman_core::GhostId;
use puzzle_core::{Direction, MachineKind, Phase, Piece, Position, State};

use super::grounds::{Ground, Grounds, Season};
use super::pacman::{Machine, Mood, Pip, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Dewdrop,
    Flower,
    Burrow,
}

/// What a tile has besides its ground and its figures.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Patch {
    pub thing: Option<Thing>,
    /// The way that a machine is about to run over it.
    pub threat: Option<Direction>,
}

/// What points a tile out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    /// Step here, or wait here.
    Hint,
    Fault,
    Cursor,
}

pub struct Scene {
    pub grounds: Grounds,
    pub season: Season,
    /// In reading order.
    pub patches: Vec<Patch>,
    /// Only a level in the making can have none, or several.
    pub pips: Vec<Pip>,
    pub machines: Vec<Machine>,
    pub markers: Vec<(Position, Marker)>,
}

/// Each habit has the figure of one of the garden's machines.
pub fn figure_of(kind: MachineKind) -> GhostId {
    match kind {
        MachineKind::Clippers => GhostId::B,
        MachineKind::Roller => GhostId::C,
        MachineKind::Sprinkler => GhostId::D,
        _ => GhostId::A,
    }
}

pub fn spot(at: Position) -> Spot {
    (at.x as f32, at.y as f32)
}

impl Scene {
    /// A still, with no animation under way.
    pub fn of(state: &State) -> Self {
        let puzzle = state.config();
        let size = (puzzle.width() as i32, puzzle.height() as i32);
        let ground = |(_, piece)| if piece == Piece::Hedge { Ground::Hedge } else { Ground::Path };
        let patch = |(at, piece)| {
            let is_left = state.dewdrops().chain(state.flowers()).any(|it| it == at);
            let thing = match piece {
                Piece::Burrow => Some(Thing::Burrow),
                Piece::Flower => is_left.then_some(Thing::Flower),
                _ => is_left.then_some(Thing::Dewdrop),
            };
            Patch { thing, threat: None }
        };
        let mood = match state.doze_left() {
            0 => Mood::Awake,
            1 => Mood::Stirring,
            _ => Mood::Dozing,
        };
        let machine = |it: puzzle_core::Machine| {
            let heading = it.heading.unwrap_or(Direction::Down);
            Machine { id: figure_of(it.kind), at: spot(it.position), heading, mood }
        };
        let upset = (state.phase() == Phase::Caught).then_some(0);
        let mut scene = Self {
            grounds: Grounds::plain(size, puzzle.pieces().map(ground).collect()),
            season: Season::Night,
            patches: puzzle.pieces().map(patch).collect(),
            pips: vec![Pip { at: spot(state.pip()), upset, ..Pip::STILL }],
            machines: state.machines().map(machine).collect(),
            markers: Vec::new(),
        };
        scene.show_threats(state.machines());
        scene
    }

    /// The cursor, or else Pip.
    pub fn focus(&self) -> Spot {
        let cursor = self.markers.iter().rfind(|it| it.1 == Marker::Cursor).map(|it| spot(it.0));
        cursor.or(self.pips.first().map(|pip| pip.at)).unwrap_or_default()
    }

    /// In place of those that it shows.
    pub(crate) fn show_threats(&mut self, machines: impl Iterator<Item = puzzle_core::Machine>) {
        self.patches.iter_mut().for_each(|patch| patch.threat = None);
        for machine in machines {
            let mut at = machine.position;
            while let Some(heading) = machine.heading.filter(|_| at != machine.destination) {
                at = at.toward(heading);
                self.patches[(at.y * self.grounds.size.0 + at.x) as usize].threat = Some(heading);
            }
        }
    }
}

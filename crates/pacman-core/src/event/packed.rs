//! An event in six bytes. A list of plain events is twice as large, and returning it costs
//! `advance` a twentieth of its speed.

use crate::{Event, GhostId, Position};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    LevelStarted,
    LifeStarted,
    PelletEaten,
    SuperPelletEaten,
    PowerEnded,
    GhostEaten,
    GhostRevived,
    Caught,
    LevelCleared,
    Won,
    Lost,
    FruitAppeared,
    FruitEaten,
    FruitVanished,
    ExtraLife,
    TimeUp,
}

/// An event leaves the fields that it lacks as they are in [`Packed::BLANK`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Packed {
    kind: Kind,
    ghost: GhostId,
    at: [u8; 2],
    points: u16,
}

impl Packed {
    pub const BLANK: Self =
        Self { kind: Kind::LevelStarted, ghost: GhostId::A, at: [0; 2], points: 0 };

    #[inline]
    pub fn of(event: Event) -> Self {
        let bare = |kind| Self { kind, ..Self::BLANK };
        let placed =
            |kind, Position { x, y }, points| Self { at: [x as u8, y as u8], points, ..bare(kind) };
        match event {
            Event::LevelStarted => bare(Kind::LevelStarted),
            Event::LifeStarted => bare(Kind::LifeStarted),
            Event::PelletEaten { at, points } => placed(Kind::PelletEaten, at, points),
            Event::SuperPelletEaten { at, points } => placed(Kind::SuperPelletEaten, at, points),
            Event::PowerEnded => bare(Kind::PowerEnded),
            Event::GhostEaten { ghost, at, points } => {
                Self { ghost, ..placed(Kind::GhostEaten, at, points) }
            }
            Event::GhostRevived { ghost } => Self { ghost, ..bare(Kind::GhostRevived) },
            Event::Caught { by } => Self { ghost: by, ..bare(Kind::Caught) },
            Event::LevelCleared => bare(Kind::LevelCleared),
            Event::Won => bare(Kind::Won),
            Event::Lost => bare(Kind::Lost),
            Event::FruitAppeared { at } => placed(Kind::FruitAppeared, at, 0),
            Event::FruitEaten { at, points } => placed(Kind::FruitEaten, at, points),
            Event::FruitVanished => bare(Kind::FruitVanished),
            Event::ExtraLife => bare(Kind::ExtraLife),
            Event::TimeUp => bare(Kind::TimeUp),
        }
    }

    #[inline]
    pub fn event(self) -> Event {
        let Self { kind, ghost, at: [x, y], points } = self;
        let at = Position::new(x.into(), y.into());
        match kind {
            Kind::LevelStarted => Event::LevelStarted,
            Kind::LifeStarted => Event::LifeStarted,
            Kind::PelletEaten => Event::PelletEaten { at, points },
            Kind::SuperPelletEaten => Event::SuperPelletEaten { at, points },
            Kind::PowerEnded => Event::PowerEnded,
            Kind::GhostEaten => Event::GhostEaten { ghost, at, points },
            Kind::GhostRevived => Event::GhostRevived { ghost },
            Kind::Caught => Event::Caught { by: ghost },
            Kind::LevelCleared => Event::LevelCleared,
            Kind::Won => Event::Won,
            Kind::Lost => Event::Lost,
            Kind::FruitAppeared => Event::FruitAppeared { at },
            Kind::FruitEaten => Event::FruitEaten { at, points },
            Kind::FruitVanished => Event::FruitVanished,
            Kind::ExtraLife => Event::ExtraLife,
            Kind::TimeUp => Event::TimeUp,
        }
    }
}

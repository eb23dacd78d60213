use std::env;

use ratatui::style::{Color, Modifier, Style};

use super::{Glyphs, Look};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Basic,
    /// True colour would only make the output longer.
    Indexed,
}

/// What the terminal can show.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub colours: Colours,
    pub glyphs: Glyphs,
}

impl Theme {
    pub fn from_environment() -> Self {
        let variable = |name: &str| {
            let value = env::var_os(name).filter(|value| !value.is_empty())?;
            Some(value.to_string_lossy().into_owned())
        };
        let (is_set, term) =
            (|name| variable(name).is_some(), variable("TERM").unwrap_or_default());
        let is_rich = ["256", "direct", "kitty", "alacritty", "foot", "ghostty"]
            .iter()
            .any(|name| term.contains(name));
        let colours = if is_set("NO_COLOR") {
            Colours::None
        } else if term.starts_with("linux") {
            // It rounds any other colour to these, and badly.
            Colours::Basic
        } else if is_rich || is_set("COLORTERM") || cfg!(windows) {
            Colours::Indexed
        } else {
            Colours::Basic
        };
        Self { colours, glyphs: Glyphs::detect(variable) }
    }

    pub fn with_look(self, look: Look) -> Self {
        Self { glyphs: self.glyphs.unless(look), ..self }
    }

    /// Whether there are half blocks, and so pixel art.
    pub fn has_pixels(self) -> bool {
        self.glyphs == Glyphs::Unicode
    }

    pub fn has_coloured_pixels(self) -> bool {
        self.has_pixels() && self.has_colour()
    }

    pub fn has_colour(self) -> bool {
        self.colours != Colours::None
    }

    /// Whether shades of one hue can be told apart.
    pub fn has_shades(self) -> bool {
        self.colours == Colours::Indexed
    }

    /// With colour, every cell gets our own dark background, so a light theme looks the same.
    /// Without, the terminal's own colours stay, and a background becomes reverse video.
    pub fn style(self, Paint { ink, ground, bold }: Paint) -> Style {
        let colour = |ink: Ink| match self.colours {
            Colours::None => Color::Reset,
            Colours::Basic => Color::Indexed(ink.shades().1),
            Colours::Indexed => Color::Indexed(ink.shades().0),
        };
        let mut modifier = Modifier::empty();
        // Sixteen-colour terminals show bold as another colour.
        modifier.set(Modifier::BOLD, bold && self.colours != Colours::Basic);
        modifier.set(Modifier::REVERSED, !self.has_colour() && ground.is_lit());
        Style::new()
            .fg(colour(ink))
            .bg(colour(ground))
            .remove_modifier(Modifier::all())
            .add_modifier(modifier)
    }
}

/// The palette, by use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Black,
    White,
    Grey,
    Faint,
    Shadow,
    Yellow,
    DarkYellow,
    Cyan,
    Wall,
    WallFill,
    WallLine,
    Door,
    Red,
    Rose,
    Ember,
    Coral,
    Brick,
    Crimson,
    Blue,
    Pupil,

    Green,
    DarkGreen,
    DarkRed,
    Road,
    Grass,

    Gold,
    Cream,
    CreamRim,
    Orange,
    Lime,
    Jade,
    Purple,
    Brown,
    Skin,
}

impl Ink {
    /// Its number among 256 colours, and among 16.
    fn shades(self) -> (u8, u8) {
        match self {
            Self::Black => (16, 0),
            Self::White => (231, 15),
            Self::Grey => (248, 7),
            Self::Faint => (240, 8),
            Self::Shadow => (234, 0),
            Self::Yellow => (226, 11),
            Self::DarkYellow => (136, 3),
            Self::Cyan => (44, 14),
            Self::Wall => (20, 4),
            Self::WallFill => (17, 4),
            Self::WallLine => (21, 12),
            Self::Door => (218, 13),
            Self::Red => (196, 9),
            Self::Rose => (210, 9),
            Self::Ember => (202, 9),
            Self::Coral => (203, 9),
            Self::Brick => (167, 9),
            Self::Crimson => (197, 9),
            Self::Blue => (33, 12),
            Self::Pupil => (19, 4),

            Self::Green => (40, 10),
            Self::DarkGreen => (28, 2),
            Self::DarkRed => (88, 1),
            Self::Road => (237, 0),
            Self::Grass => (22, 2),

            Self::Gold => (220, 11),
            Self::Cream => (230, 15),
            Self::CreamRim => (59, 8),
            Self::Orange => (208, 11),
            Self::Lime => (118, 10),
            Self::Jade => (35, 2),
            Self::Purple => (135, 5),
            Self::Brown => (137, 3),
            Self::Skin => (223, 15),
        }
    }

    /// Whether a pixel of it shows without colour.
    pub fn is_lit(self) -> bool {
        use Ink::*;
        !matches!(
            self,
            Black | Shadow | Wall | WallFill | Pupil | DarkRed | Road | Grass | CreamRim
        )
    }

    pub fn bold(self) -> Paint {
        Paint { bold: true, ..self.into() }
    }

    pub fn on(self, ground: Ink) -> Paint {
        Paint { ground, ..self.into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    pub ink: Ink,
    pub ground: Ink,
    pub bold: bool,
}

impl From<Ink> for Paint {
    fn from(ink: Ink) -> Self {
        Self { ink, ground: Ink::Black, bold: false }
    }
}

use std::env;

use arcade_app::Look;
use arcade_art::{Colours, Ink};
use ratatui::style::{Color, Modifier, Style};

use super::glyphs::Glyphs;
use super::pixels::Pixels;

/// What the terminal can show.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub colours: Colours,
    pub glyphs: Glyphs,
    pub pixels: Option<Pixels>,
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
        Self { colours, glyphs: Glyphs::detect(variable), pixels: None }
    }

    pub fn with_look(self, look: Look) -> Self {
        let pixels = self.pixels.filter(|_| look == Look::Auto);
        Self { glyphs: self.glyphs.unless(look), pixels, ..self }
    }

    /// A terminal that shows pixels has 256 colours, whatever its name.
    pub fn with_pixels(self, pixels: Option<Pixels>) -> Self {
        let pixels = pixels.filter(|_| self.has_colour());
        Self { colours: pixels.map_or(self.colours, |_| Colours::Indexed), pixels, ..self }
    }

    /// Whether there are half blocks, and so mosaics.
    pub fn has_blocks(self) -> bool {
        self.glyphs == Glyphs::Unicode
    }

    pub fn has_coloured_blocks(self) -> bool {
        self.has_blocks() && self.has_colour()
    }

    pub fn has_colour(self) -> bool {
        self.colours.has_colour()
    }

    /// Whether shades of one hue can be told apart.
    pub fn has_shades(self) -> bool {
        self.colours.has_shades()
    }

    /// With colour, every cell gets our own dark background, so a light theme looks the same.
    /// Without, the terminal's own colours stay, and a background becomes reverse video.
    pub fn style(self, Paint { ink, ground, bold }: Paint) -> Style {
        let colour = |ink: Ink| match self.colours {
            Colours::None => Color::Reset,
            Colours::Basic => Color::Indexed(shades(ink).1),
            Colours::Indexed => Color::Indexed(shades(ink).0),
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

/// An ink's number among 256 colours, and among 16. True colour would only make the output longer.
fn shades(ink: Ink) -> (u8, u8) {
    match ink {
        Ink::Black => (16, 0),
        Ink::White => (231, 15),
        Ink::Grey => (248, 7),
        Ink::Faint => (240, 8),
        Ink::Shadow => (234, 0),
        Ink::Yellow => (226, 11),
        Ink::DarkYellow => (136, 3),
        Ink::Cyan => (44, 14),
        Ink::Wall => (94, 3),
        Ink::WallFill => (235, 3),
        Ink::WallLine => (173, 3),
        Ink::Door => (218, 13),
        Ink::Red => (196, 9),
        Ink::Rose => (210, 9),
        Ink::Ember => (202, 9),
        Ink::Coral => (203, 9),
        Ink::Brick => (167, 9),
        Ink::Crimson => (197, 9),
        Ink::Blue => (33, 12),
        Ink::Green => (40, 10),
        Ink::DarkGreen => (28, 2),
        Ink::DarkRed => (88, 1),
        Ink::Road => (237, 0),
        Ink::Grass => (22, 2),
        Ink::Gold => (220, 11),
        Ink::Cream => (230, 15),
        Ink::CreamRim => (59, 8),
        Ink::Orange => (208, 11),
        Ink::Lime => (118, 10),
        Ink::Jade => (35, 2),
        Ink::Purple => (135, 5),
        Ink::Brown => (137, 3),
        Ink::Magenta => (162, 5),
        Ink::Lilac => (183, 7),
        Ink::Mint => (85, 10),
        Ink::Amber => (214, 11),
        Ink::Teal => (23, 6),
        Ink::Plum => (53, 5),
        Ink::Olive => (58, 3),
        Ink::Wine => (52, 1),
        Ink::Sky => (69, 12),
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

pub trait Painted: Into<Paint> {
    fn bold(self) -> Paint {
        Paint { bold: true, ..self.into() }
    }

    fn on(self, ground: Ink) -> Paint {
        Paint { ground, ..self.into() }
    }
}

impl Painted for Ink {}
impl Painted for Paint {}

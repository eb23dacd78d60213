use std::env;
use std::sync::LazyLock;

use arcade_app::Look;
use arcade_art::Ink;
use ratatui::style::{Color, Modifier, Style};

use super::glyphs::Glyphs;
use super::pixels::Pixels;

/// How many colours there are to draw with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Basic,
    Indexed,
}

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

    /// Whether there are half blocks.
    pub fn has_blocks(self) -> bool {
        self.glyphs == Glyphs::Unicode
    }

    pub fn has_coloured_blocks(self) -> bool {
        self.has_blocks() && self.has_colour()
    }

    pub fn has_pictures(self) -> bool {
        self.pixels.is_some() || self.has_coloured_blocks()
    }

    pub fn has_colour(self) -> bool {
        self.colours != Colours::None
    }

    /// Whether shades of one hue can be told apart.
    pub fn has_shades(self) -> bool {
        self.colours == Colours::Indexed
    }

    /// With colour, every cell gets our own light background, so a dark theme looks the same.
    /// Without, the terminal's own colours stay, and a background becomes reverse video.
    pub fn style(self, Paint { ink, ground, bold }: Paint) -> Style {
        let colour = |ink: Ink| match self.colours {
            Colours::None => Color::Reset,
            Colours::Basic => Color::Indexed(ink.basic()),
            Colours::Indexed => Color::Indexed(among_256(ink)),
        };
        let mut modifier = Modifier::empty();
        // Sixteen-colour terminals show bold as another colour.
        modifier.set(Modifier::BOLD, bold && self.colours != Colours::Basic);
        modifier.set(Modifier::REVERSED, !self.has_colour() && ground != Ink::Paper);
        Style::new()
            .fg(colour(ink))
            .bg(colour(ground))
            .remove_modifier(Modifier::all())
            .add_modifier(modifier)
    }
}

/// The nearest of the colours that no theme changes. True colour would only make the output longer.
fn among_256(ink: Ink) -> u8 {
    fn rgb(number: u8) -> [u8; 3] {
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        match number.checked_sub(232) {
            Some(grey) => [8 + 10 * grey; 3],
            None => [36, 6, 1].map(|weight| level((number - 16) / weight % 6)),
        }
    }
    static NUMBERS: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let distance = |ink: Ink, number| -> u32 {
            ink.rgb()
                .into_iter()
                .zip(rgb(number))
                .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
                .sum()
        };
        Ink::ALL.iter().flat_map(|&ink| (16..=255).min_by_key(|&it| distance(ink, it))).collect()
    });
    NUMBERS[ink as usize]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    pub ink: Ink,
    pub ground: Ink,
    pub bold: bool,
}

impl From<Ink> for Paint {
    fn from(ink: Ink) -> Self {
        Self { ink, ground: Ink::Paper, bold: false }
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

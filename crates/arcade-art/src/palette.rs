/// How many colours there are to draw with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Basic,
    Indexed,
}

impl Colours {
    pub fn has_colour(self) -> bool {
        self != Self::None
    }

    /// Whether shades of one hue can be told apart.
    pub fn has_shades(self) -> bool {
        self == Self::Indexed
    }
}

/// Keeps each ink's name and its colour on one line.
macro_rules! inks {
    ($($name:ident $rgb:literal,)*) => {
        /// The palette, by use.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Ink { $($name,)* }

        const INKS: &[(Ink, u32)] = &[$((Ink::$name, $rgb),)*];
    };
}

inks! {
    Black 0x000000,
    White 0xffffff,
    Grey 0xa8a8b0,
    Faint 0x585860,
    Shadow 0x16161c,
    Yellow 0xffe600,
    DarkYellow 0xb08c00,
    Cyan 0x00dce8,
    Wall 0x8c5a28,
    WallFill 0x3c2410,
    WallLine 0xc8904c,
    Door 0xffb0d8,
    Red 0xf02020,
    Rose 0xff8888,
    Ember 0xff6410,
    Coral 0xff4838,
    Brick 0xd83828,
    Crimson 0xf01848,
    Blue 0x2850ff,
    Green 0x20d840,
    DarkGreen 0x14962c,
    DarkRed 0x880808,
    Road 0x3a3a44,
    Grass 0x1c7c30,
    Gold 0xffc818,
    Cream 0xffe4c0,
    CreamRim 0x605850,
    Orange 0xff8800,
    Lime 0x88f020,
    Jade 0x10b060,
    Purple 0xb060ff,
    Brown 0xb08050,
    Magenta 0xe030a0,
    Lilac 0xd0a8ff,
    Mint 0x50ffb0,
    Amber 0xffa800,
    Teal 0x006060,
    Plum 0x500070,
    Olive 0x605800,
    Wine 0x700838,
    Sky 0x4c98f0,
}

impl Ink {
    /// Whether a pixel of it shows without colour.
    pub fn is_lit(self) -> bool {
        use Ink::*;
        !matches!(self, Black | Shadow | Wall | WallFill | DarkRed | Road | Grass | CreamRim)
    }

    /// From 1, the dimmest, to 4, the ink itself.
    pub const fn at(self, level: u8) -> Shade {
        Shade(if matches!(self, Self::Black) { 0 } else { self as u8 * LEVELS + level - 1 })
    }
}

const LEVELS: u8 = 4;
const PERCENT_AT_LEVEL: [u32; LEVELS as usize] = [22, 48, 74, 100];

/// An ink at one of four levels of brightness. All of them fit the 256 colours of a GIF.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shade(u8);

impl Shade {
    pub const BLACK: Self = Ink::Black.at(LEVELS);
    pub const COUNT: u8 = INKS.len() as u8 * LEVELS;

    /// Each one's colour, by [`index`](Self::index).
    pub fn palette() -> impl Iterator<Item = [u8; 3]> {
        (0..Self::COUNT).map(|index| Self(index).rgb())
    }

    pub fn index(self) -> u8 {
        self.0
    }

    pub fn ink(self) -> Ink {
        INKS[usize::from(self.0 / LEVELS)].0
    }

    pub fn rgb(self) -> [u8; 3] {
        let [_, rgb @ ..] = INKS[usize::from(self.0 / LEVELS)].1.to_be_bytes();
        let percent = PERCENT_AT_LEVEL[usize::from(self.0 % LEVELS)];
        rgb.map(|part| (u32::from(part) * percent / 100) as u8)
    }

    /// What a pixel becomes when this covers a part of it, 0 to 1, and black the rest.
    pub(crate) fn covering(self, part: f32) -> Self {
        match (f32::from(self.0 % LEVELS + 1) * part.min(1.0)).round() as u8 {
            0 => Self::BLACK,
            level => self.ink().at(level),
        }
    }
}

impl From<Ink> for Shade {
    fn from(ink: Ink) -> Self {
        ink.at(LEVELS)
    }
}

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
    /// Whether a pixel of it shows without colour.
    pub fn is_lit(self) -> bool {
        use Ink::*;
        !matches!(
            self,
            Black | Shadow | Wall | WallFill | Pupil | DarkRed | Road | Grass | CreamRim
        )
    }
}

/// Keeps each ink's name, its colour and its stand-in among a terminal's sixteen on one line.
macro_rules! inks {
    ($($name:ident $rgb:literal $basic:literal,)*) => {
        /// The palette. All of it fits a GIF.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Ink { $($name,)* }

        impl Ink {
            pub const ALL: &[Self] = &[$(Self::$name,)*];
            const COLOURS: &[(u32, u8)] = &[$(($rgb, $basic),)*];
        }
    };
}

inks! {
    // What screens are written on and with.
    Paper 0xffffd7 15,
    Soot 0x2e2418 0,
    Quiet 0x6a5f4c 8,
    Faint 0xcfc4a4 7,
    White 0xffffff 15,
    Leaf 0x146c28 2,
    Rust 0xa84800 1,
    Teal 0x006878 4,
    Ochre 0x8c6200 3,
    Berry 0xb8246c 5,
    Violet 0x7840c8 5,
    Sun 0xffd23c 11,
    Blush 0xffd0bc 11,
    // Machines, toys and lost things.
    Red 0xee1c18 9,
    DarkRed 0xa80c0c 1,
    Blue 0x2864ff 12,
    DarkBlue 0x1c44b0 4,
    Tin 0xd0d6da 7,
    Steel 0x7d8890 8,
    Brass 0xe0a820 3,
    Mint 0x8cffd2 14,
    Jade 0x14b47c 2,
    Orange 0xff8a1e 3,
    Pink 0xffa4cc 13,
    Lilac 0xc8a0ff 13,
    // The garden, and the kitchen.
    Dew 0xe4faff 15,
    DewRim 0x1c84d4 4,
    Sky 0xc4ecf8 14,
    Water 0x68c6ea 6,
    Stone 0xb0aa9a 7,
    Soil 0x6a4426 0,
    Wood 0xa8682c 3,
    Plank 0xe8c088 3,
    Earth 0xdcb078 3,
    DampEarth 0xc0925a 3,
    Frost 0xd8cfc4 7,
    DampFrost 0xb4aaa4 7,
    Lawn 0xacd468 10,
    DampLawn 0x84b450 10,
    Straw 0xc8cc6c 10,
    DampStraw 0xa0a850 10,
    Box 0x2c8c2c 2,
    YoungBox 0x54b048 2,
    Yew 0x18682c 2,
    YoungYew 0x308c48 2,
    Beech 0x8c6414 2,
    YoungBeech 0xc4901c 2,
    Fir 0x245c4c 2,
    // The garden at night.
    Dusk 0x6470a8 4,
    PaleDusk 0x707cb4 4,
    DampDusk 0x4c5688 4,
    NightHedge 0x14382c 0,
    Ember 0xf08c7c 1,
    // The LED matrix.
    Night 0x14161c 0,
    Unlit 0x32363f 8,
    Green 0x20d840 10,
    DarkGreen 0x14862c 2,
    Lime 0xa8f868 10,
    Yellow 0xffe600 11,
    Cyan 0x00dce8 14,
}

impl Ink {
    pub fn rgb(self) -> [u8; 3] {
        let [_, rgb @ ..] = Self::COLOURS[self as usize].0.to_be_bytes();
        rgb
    }

    /// Its number among a terminal's sixteen colours.
    pub fn basic(self) -> u8 {
        Self::COLOURS[self as usize].1
    }
}

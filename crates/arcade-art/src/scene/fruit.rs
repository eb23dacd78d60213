use crate::Ink;

/// The fruits of Endless, from the cheapest.
#[derive(Clone, Copy)]
pub enum Fruit {
    Cherries,
    Strawberry,
    Orange,
    Pear,
    Melon,
    Grapes,
    Banana,
    Gem,
}

const FRUITS: [(Fruit, u16, Ink); 8] = [
    (Fruit::Cherries, 100, Ink::Red),
    (Fruit::Strawberry, 300, Ink::Crimson),
    (Fruit::Orange, 500, Ink::Orange),
    (Fruit::Pear, 700, Ink::Lime),
    (Fruit::Melon, 1000, Ink::Coral),
    (Fruit::Grapes, 2000, Ink::Purple),
    (Fruit::Banana, 3000, Ink::Gold),
    (Fruit::Gem, 5000, Ink::Cyan),
];

impl Fruit {
    pub fn worth(points: u16) -> Self {
        FRUITS.iter().rfind(|fruit| fruit.1 <= points).unwrap_or(&FRUITS[0]).0
    }

    pub fn ink(self) -> Ink {
        FRUITS[self as usize].2
    }
}

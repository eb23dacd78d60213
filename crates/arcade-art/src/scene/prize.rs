/// What Endless's fruit is: things lost in a garden, from the cheapest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Button,
    Peg,
    Marble,
    Thimble,
    Teaspoon,
    Spectacles,
    Ring,
    Watch,
}

const PRIZES: [(Prize, u16); 8] = [
    (Prize::Button, 100),
    (Prize::Peg, 300),
    (Prize::Marble, 500),
    (Prize::Thimble, 700),
    (Prize::Teaspoon, 1000),
    (Prize::Spectacles, 2000),
    (Prize::Ring, 3000),
    (Prize::Watch, 5000),
];

impl Prize {
    pub fn worth(points: u16) -> Self {
        PRIZES.iter().rfind(|prize| prize.1 <= points).unwrap_or(&PRIZES[0]).0
    }
}

//! What the games and the things in them are called. Screens, messages and help texts take their
//! nouns from here. Nothing stores these words or compares them, so any of them can change.

/// All the games together.
pub const ARCADE: &str = "Step Arcade";

/// The game on `pacman-core`.
pub const GARDEN: &str = "Pip's Garden";
/// Whom the player steers.
pub const HERO: &str = "Pip";
/// The engine's ghost.
pub const CHASER: &str = "machine";
/// Its ghosts A to D: a mower, clippers, a roller and a sprinkler.
pub const MACHINES: [&str; 4] = ["Rumble", "Snip", "Trundle", "Drizzle"];
/// The engine's pellet.
pub const PELLET: &str = "dewdrop";
/// The engine's super pellet.
pub const SUPER_PELLET: &str = "flower";
/// The engine's gate.
pub const GATE: &str = "burrow";
/// The engine's fruit.
pub const PRIZE: &str = "lost thing";

/// The game on `snake-core`.
pub const SNAKE: &str = "Reversed Snake";

/// The game on `kart-core`.
pub const DERBY: &str = "Tin Derby";

/// The game on `puzzle-core`.
pub const PUZZLE: &str = "Tiptoe";
/// What each of the [`MACHINES`] does in it.
pub const HABITS: [&str; 4] = [
    "charges when it sees you.",
    "takes a step toward you.",
    "rolls to and fro.",
    "copies your last step.",
];

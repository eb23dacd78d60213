//! What the instructions say. Their numbers come from the engines.

use arcade_art::Poster;
use arcade_art::scene::pacman::Mood;
use arcade_text::kart::TABLE_ITEMS;
use arcade_text::words::{CHASER, GATE, HERO, MACHINES, PELLET, PRIZE, PUZZLE, SUPER_PELLET};
use kart_core::{Item, Settings};
use pacman_core::{Config, Duel, GhostId, Seat, State, TICKS_PER_SECOND};
use snake_core::{GOAL_LENGTH, GROWTH_STEPS, Speed, WIN_POINTS};

use crate::host::Abilities;
use crate::input::{Action, Keymap};
use crate::view::{Text, Tone};

pub struct Page {
    pub name: &'static str,
    pub paragraphs: Vec<Text>,
}

fn plain(label: &'static str, words: impl Into<String>) -> Text {
    Text { label, ..Tone::Plain.of(words) }
}

fn figure(picture: Poster, label: &'static str, words: impl Into<String>) -> Text {
    Text { picture: Some(picture), ..plain(label, words) }
}

/// `keys` is `None` for a screen that is touched.
pub fn pages(keymap: &Keymap, can: Abilities) -> Vec<Page> {
    let keys = Some(keymap).filter(|_| !can.touch);
    vec![
        garden(keys),
        machines(),
        endless(),
        puzzle(keys),
        derby(keys),
        snake(keys),
        friends(keys),
        arcade(keys, can),
    ]
}

fn steering(keys: Option<&Keymap>) -> String {
    keys.map_or("Swipe anywhere to steer, and swipe on without lifting.".into(), |keys| {
        format!("{} steer, and {} pauses.", keys.steering(), keys.word(Action::Pause))
    })
}

fn garden(keys: Option<&Keymap>) -> Page {
    let game = State::new(&Config::garden(), 0);
    let (lives, rules) = (game.lives(), game.level_rules());
    let (drop, pollen) = (rules.pellet_points, rules.super_pellet_points);
    let seconds = rules.power_ticks / TICKS_PER_SECOND;
    let paragraphs = vec![
        figure(
            Poster::Pip,
            HERO,
            format!(
                "That is you, with {lives} lives. Drink every {PELLET} and visit every {SUPER_PELLET}, and the garden blooms."
            ),
        ),
        figure(Poster::Dewdrop, "Dewdrop", format!("{drop} points, and the next note of a tune.")),
        figure(
            Poster::Flower,
            "Flower",
            format!("{pollen} points. Its pollen makes the {CHASER}s doze for {seconds} seconds."),
        ),
        figure(Poster::Burrow, "Burrow", format!("It leads to the other {GATE}.")),
        plain("Steering", format!("{} Turn early: it waits for its opening.", steering(keys))),
    ];
    Page { name: "Garden", paragraphs }
}

fn machines() -> Page {
    let points = State::new(&Config::garden(), 0).level_rules().ghost_points[0];
    let ways = [
        "The mower comes straight at you.",
        "The clippers cut you off.",
        "The roller comes round the far side.",
        "The sprinkler wanders off when close.",
    ];
    let awake = |id: GhostId| {
        figure(Poster::Machine(id, Mood::Awake), MACHINES[id as usize], ways[id as usize])
    };
    let mut paragraphs = Vec::from(GhostId::ALL.map(awake));
    paragraphs.extend([
        figure(Poster::Machine(GhostId::A, Mood::Dozing), "Dozing", format!("Red costs a life, but bump a blue one for {points} points. A ! says that it is waking.")),
        figure(Poster::Machine(GhostId::A, Mood::RunDown), "Run down", "Harmless, until it is wound up in its shed."),
    ]);
    Page { name: "Machines", paragraphs }
}

fn endless() -> Page {
    let config = Config::endless_garden();
    let game = State::new(&config, 0);
    let (first, last) = (game.level_rules(), config.level_rules(config.last_level()));
    let hunt = first.pursuit.map_or(0, |pursuit| pursuit.hunt_after_ticks / TICKS_PER_SECOND);
    let chain = first.ghost_points.map(|points| points.to_string()).join(", ");
    let (least, most) = (first.fruit_points, last.map_or(0, |rules| rules.fruit_points));
    let paragraphs = vec![
        plain(
            "Seasons",
            format!(
                "Garden after garden, ever faster, to your last life. Drink nothing for {hunt} seconds, and the {CHASER}s hunt you down."
            ),
        ),
        figure(
            Poster::Prize,
            "Finds",
            format!("Twice a level a {PRIZE} turns up where you began, worth {least} to {most}."),
        ),
        figure(
            Poster::Machine(GhostId::B, Mood::Dozing),
            "Chains",
            format!(
                "{chain} on one {SUPER_PELLET}. An extra life comes at {}.",
                first.extra_life_score.unwrap_or_default()
            ),
        ),
        plain(
            "Daily",
            "New gardens each day, the same for everyone. The day turns at midnight UTC.",
        ),
    ];
    Page { name: "Endless", paragraphs }
}

fn puzzle(keys: Option<&Keymap>) -> Page {
    let wait =
        keys.map_or("Tap him".into(), |keys| format!("Press {}", keys.word(Action::Confirm)));
    let paragraphs = vec![
        figure(
            Poster::Pip,
            HERO,
            format!(
                "Nothing moves until he does. Drink every {PELLET}, in as few moves as you can. {wait} to wait."
            ),
        ),
        figure(
            Poster::Machine(GhostId::C, Mood::Awake),
            "Red",
            format!(
                "A {CHASER} will run over that tile after your move. They get in each other's way."
            ),
        ),
        plain(
            "Par",
            "The fewest moves that solve it, as proved on your device. Undo is free, and hints are counted.",
        ),
        plain("Daily", "Easy on Monday, and hard on Sunday."),
    ];
    Page { name: PUZZLE, paragraphs }
}

fn derby(keys: Option<&Keymap>) -> Page {
    let ([pea, jam, butter], rounds) = (TABLE_ITEMS, Settings::default().rounds());
    let (light, heavy) = (Item::Shell.damage(), Item::Bomb.damage());
    let roll =
        keys.map_or("Tap Roll".into(), |keys| format!("Press {}", keys.word(Action::Confirm)));
    let paragraphs = vec![
        figure(
            Poster::Die,
            "Dice",
            format!(
                "{roll}, for each of {rounds} rounds. Both toys add a die to their speed on a straight, handling in a curve or power in a clash."
            ),
        ),
        plain(
            "Points",
            "The higher total gains 1. In a clash the lower loses 1 instead. Most points wins.",
        ),
        figure(
            Poster::Pea,
            "Items",
            format!(
                "A clash costs {light} by a {pea} or {heavy} by a {jam}, and a {butter} gains 1."
            ),
        ),
        plain("Cup", "Each races each. A shared top goes to a play-off."),
    ];
    Page { name: "Derby", paragraphs }
}

fn snake(keys: Option<&Keymap>) -> Page {
    let knob = keys.map_or("+ and -".into(), |keys| {
        format!("{} and {}", keys.word(Action::Faster), keys.word(Action::Slower))
    });
    let (slowest, fastest) = (Speed::MIN, Speed::MAX);
    let paragraphs = vec![
        figure(Poster::Food, "Food", format!("That is you. {}", steering(keys))),
        figure(
            Poster::SnakeHead,
            "Snake",
            format!(
                "It heads for you, and grows on every {GROWTH_STEPS}th step. With wrap you can trap it, and win."
            ),
        ),
        plain(
            "Points",
            format!(
                "Each step scores the speed, {slowest} to {fastest}, which {knob} set. A win adds {WIN_POINTS}."
            ),
        ),
        plain(
            "Stages",
            format!(
                "It starts sluggish, and its head dims before it rests. Outlast it until it is {GOAL_LENGTH} long."
            ),
        ),
    ];
    Page { name: "Snake", paragraphs }
}

fn friends(keys: Option<&Keymap>) -> Page {
    let minutes = Duel::ROUND_TICKS / TICKS_PER_SECOND / 60;
    let seats = keys.map_or(
        "P1 swipes on the left half of the screen, and P2 on the right.".into(),
        |keys| {
            let [first, second] = Seat::ALL.map(|seat| keys.label(&Action::duel_keys(seat)));
            format!("P1 has {first}, and P2 has {second}.")
        },
    );
    let paragraphs = vec![
        plain(
            "Share",
            "A shared game proves its score. Open or paste a friend's to race its shadow, watch it or keep it.",
        ),
        plain(
            "Duel",
            format!(
                "One is {HERO}, for {minutes} minutes at most, and one steers the {CHASER} with the label, which cannot turn back while it is awake. Then you swap, and the higher score wins."
            ),
        ),
        plain("Seats", seats),
    ];
    Page { name: "Friends", paragraphs }
}

fn arcade(keys: Option<&Keymap>, can: Abilities) -> Page {
    use Action::{Back, Film, Mute, Pause, Quit, StepBack, StepForward, Watch};
    let saves = "Leaving a game that has points saves it, and Continue picks it up on that very tick. Races and cups are not saved.";
    let mut paragraphs = vec![plain("Saves", saves)];
    let Some(keys) = keys else {
        paragraphs.push(plain("Replays", "Any score can be watched again. Drag the slider to seek. GIF saves the last 20 seconds."));
        return Page { name: "Arcade", paragraphs };
    };
    let [back, film, mute, pause, quit, step_back, step_forward, watch] =
        [Back, Film, Mute, Pause, Quit, StepBack, StepForward, Watch]
            .map(|action| keys.word(action));
    let rest = if can.quit {
        format!(", {mute} mutes and {quit} quits")
    } else {
        format!(" and {mute} mutes")
    };
    paragraphs.extend([
        plain("Replays", format!("{watch} replays the game just played, or any high score. {pause} pauses, left and right seek, up and down set the speed, and {step_back} and {step_forward} go one step. {film} saves the last 20 seconds as a GIF.")),
        plain("Keys", format!("{back} goes back{rest}. Settings can change every key.")),
    ]);
    Page { name: "Arcade", paragraphs }
}

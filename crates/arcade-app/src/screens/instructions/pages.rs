//! What the instructions say. Their numbers come from the engines.

use kart_core::{Item, Settings};
use pacman_core::{Config, Duel, Seat, State, TICKS_PER_SECOND};
use snake_core::{GOAL_LENGTH, GROWTH_STEPS, Speed, Stage, WIN_POINTS};

use crate::games::rests;
use crate::host::Abilities;
use crate::input::{Action, Keymap};

pub struct Page {
    pub name: &'static str,
    /// Each with its label.
    pub paragraphs: Vec<(&'static str, String)>,
}

pub fn pages(keymap: &Keymap, can: Abilities) -> Vec<Page> {
    let ([mut snake, stages], mut classic, mut friends) =
        (snake(keymap), classic(keymap), friends(keymap));
    if can.touch {
        let swipe =
            "Swipe anywhere to steer. Keep your finger down, and swipe on for the next turn.";
        let halves = "In a duel P1 swipes on the left half of the screen, and P2 on the right.";
        for (page, words) in [(&mut classic, swipe), (&mut snake, swipe), (&mut friends, halves)] {
            page.paragraphs.insert(2, ("Touch", words.into()));
        }
    }
    vec![classic, endless(), snake, stages, karts(keymap), friends, arcade(keymap, can)]
}

fn classic(keymap: &Keymap) -> Page {
    let game = State::new(&Config::default(), 0);
    let (lives, rules) = (game.lives(), game.level_rules());
    let seconds = rules.power_ticks / TICKS_PER_SECOND;
    let story = format!(
        "You are Pip, the beetle. Eat every pellet to win. A red ghost costs one of your {lives} \
         lives. A super pellet, the flower, turns them blue for {seconds} seconds, and then you \
         can eat them. A gate leads to the other gate."
    );
    let points = format!(
        "Pellet {}, super pellet {}, blue ghost {}.",
        rules.pellet_points, rules.super_pellet_points, rules.ghost_points[0]
    );
    let keys = format!(
        "{} steer. Press early: a turn waits for its opening. {} pauses.",
        keymap.steering(),
        keymap.word(Action::Pause)
    );
    let paragraphs =
        vec![("Rules", story), ("Points", points), ("Keys", keys), ("Ghosts", String::new())];
    Page { name: "Pac-Man", paragraphs }
}

fn endless() -> Page {
    let config = Config::endless();
    let game = State::new(&config, 0);
    let (first, last) = (game.level_rules(), config.level_rules(config.last_level()));
    let story = format!(
        "Pac-Man on {} mazes, round and round, until your last life. Everyone gets faster, and \
         blue time shrinks. Ghosts are slow near a gate. Eat no pellet for {} seconds, and they \
         hunt you down.",
        config.levels().len(),
        first.pursuit.map_or(0, |pursuit| pursuit.hunt_after_ticks / TICKS_PER_SECOND)
    );
    let points = format!(
        "Ghosts on one super pellet: {}. Twice a level a fruit appears at the start, worth {} to \
         {}. An extra life at {}.",
        first.ghost_points.map(|points| points.to_string()).join(", "),
        first.fruit_points,
        last.map_or(0, |rules| rules.fruit_points),
        first.extra_life_score.unwrap_or_default()
    );
    let daily =
        "Endless on new mazes each day, the same for everyone. The day turns at midnight UTC.";
    let paragraphs = vec![("Rules", story), ("Points", points), ("Daily", daily.into())];
    Page { name: "Endless", paragraphs }
}

fn snake(keymap: &Keymap) -> [Page; 2] {
    let story = format!(
        "You are the food: the red light, or ring. The snake always heads for you, and grows on \
         every {GROWTH_STEPS}th step. You keep going until you turn; walls and its body stop you. \
         Last as long as you can. With wrap the edges join, and you win if you trap the snake with \
         no way to go."
    );
    let points = format!(
        "Each step survived scores the speed, {} to {}. A win adds {WIN_POINTS}.",
        Speed::MIN,
        Speed::MAX
    );
    let [faster, slower, pause] =
        [Action::Faster, Action::Slower, Action::Pause].map(|it| keymap.word(it));
    let keys = format!(
        "{} steer. {faster} and {slower} turn the speed knob. {pause} pauses.",
        keymap.steering()
    );
    let classic = vec![("Rules", story), ("Points", points.clone()), ("Keys", keys)];

    let story = format!(
        "Reversed Snake that can be won. The snake starts sluggish, and wakes as it grows. Outlast \
         it until it is {GOAL_LENGTH} long. Its head dims when it is about to rest."
    );
    let rests =
        Stage::ALL.iter().map(|it| format!("from length {}, {}", it.from_length, rests(it)));
    let rests = format!("One step in so many: {}.", rests.collect::<Vec<_>>().join("; "));
    let stages = vec![("Rules", story), ("Rests", rests), ("Points", points)];
    [Page { name: "Snake", paragraphs: classic }, Page { name: "Stages", paragraphs: stages }]
}

fn karts(keymap: &Keymap) -> Page {
    let story = format!(
        "Two racers, {} rounds. Each round is a straight (speed), a curve (handling) or a clash \
         (power). Both roll a die and add that stat. Most points wins.",
        Settings::default().rounds()
    );
    let points = format!(
        "The higher total gains 1 on a straight or curve. The lower loses 1 in a clash, but never \
         goes below 0. With items, it loses {} to a shell or {} to a bomb, and the winner may gain \
         1 by a turbo.",
        Item::Shell.damage(),
        Item::Bomb.damage()
    );
    let keys = format!(
        "{} pick the racers, {} turns items on, and {} rolls.",
        keymap.label(Action::STEER),
        keymap.word(Action::Items),
        keymap.word(Action::Confirm)
    );
    let paragraphs = vec![("Rules", story), ("Points", points), ("Keys", keys)];
    Page { name: "Karts", paragraphs }
}

fn friends(keymap: &Keymap) -> Page {
    let share = format!(
        "{} copies a finished game as a code, which proves its score. Paste a friend's into the \
         menu to watch it, keep it, or race its shadow.",
        keymap.word(Action::Share)
    );
    let [first, second] = Seat::ALL.map(|seat| keymap.label(&Action::duel_keys(seat)));
    let duel = format!(
        "One eats, for {} minutes at most, and one steers the ghost with the label. Then you swap, \
         and the higher score wins. A red ghost cannot turn back.",
        Duel::ROUND_TICKS / TICKS_PER_SECOND / 60
    );
    let keys = format!("In a duel P1 has {first}, and P2 has {second}.");
    Page { name: "Friends", paragraphs: vec![("Share", share), ("Duel", duel), ("Keys", keys)] }
}

fn arcade(keymap: &Keymap, can: Abilities) -> Page {
    use Action::{Back, Film, Mute, Pause, Quit, StepBack, StepForward, Watch};
    let [back, film, mute, pause, quit, step_back, step_forward, watch] =
        [Back, Film, Mute, Pause, Quit, StepBack, StepForward, Watch]
            .map(|action| keymap.word(action));
    let saves = "Leaving a game that has points saves it, and Continue picks it up on that very \
                 tick. A kart race is not saved.";
    let replays = format!(
        "{watch} replays the game just played, or any high score. {pause} pauses, left and right \
         seek, up and down set the speed, and {step_back} and {step_forward} go one step. \
         {film} saves the last 20 seconds as a GIF."
    );
    let rest = if !can.quit {
        format!(" and {mute} mutes")
    } else {
        format!(", {mute} mutes and {quit} quits")
    };
    let keys = format!("{back} goes back{rest}. Settings can change every key.");
    let paragraphs = vec![("Saves", saves.into()), ("Replays", replays), ("Keys", keys)];
    Page { name: "Arcade", paragraphs }
}

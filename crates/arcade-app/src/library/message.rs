//! A game as a few lines to paste into a chat.

use arcade_replay::{AnyRecording, Playback, Recordable, Recording};
use arcade_text::counted;
use pacman_core::{Event, Events, Seat};

use super::facts::{Facts, level_reached};

const CLEARED: char = '🟩';
const CAUGHT: char = '🟥';
/// Between a duel's rounds.
const SWAP: char = '⬜';
const MOST_SQUARES: usize = 24;

#[derive(Clone)]
pub struct Message {
    /// What was played, and who scored what.
    pub words: [String; 2],
    pub squares: String,
    pub code: String,
}

impl Message {
    pub fn of(game: &AnyRecording) -> Result<Self, String> {
        let (facts, code) = (Facts::of(game), game.to_code().map_err(|error| error.to_string())?);
        let mut squares = squares(game);
        if squares.len() > MOST_SQUARES {
            squares.splice(..=squares.len() - MOST_SQUARES, ['…']);
        }
        let name = facts.name.as_ref().map(|name| name.as_str());
        let player = if facts.is_autopilot { Some("The autopilot") } else { name };
        let player = player.map(|player| format!("{player}: ")).unwrap_or_default();
        let words =
            [format!("Step Arcade: {}, {}", game.game(), facts.rules()), player + &outcome(game)];
        Ok(Self { words, squares: squares.into_iter().collect(), code })
    }

    /// The lines before the code.
    pub fn preamble(&self) -> String {
        let lines = self.words.iter().chain([&self.squares]);
        lines.filter(|line| !line.is_empty()).map(|line| format!("{line}\n")).collect()
    }

    pub fn text(&self) -> String {
        format!("{}{}\n", self.preamble(), self.code)
    }
}

fn outcome(game: &AnyRecording) -> String {
    let (points, status) = (counted(game.result().score, "point"), game.result().status);
    match (game, level_reached(game)) {
        (AnyRecording::Duel(it), _) => {
            let [first, second] =
                it.verify().map_or([0; 2], |duel| Seat::ALL.map(|it| duel.score(it)));
            format!("{first} to {second}, {status}")
        }
        (AnyRecording::Snake(_), Some(stage)) => format!("{points}, stage {stage}, {status}"),
        (_, Some(level)) => format!("{points}, level {level}, {status}"),
        (_, None) => format!("{points}, {status}"),
    }
}

/// A square for each level or stage that was cleared and each life that was lost, in their order.
fn squares(game: &AnyRecording) -> Vec<char> {
    let pacman = |events: Events| {
        events.into_iter().find_map(|event| match event {
            Event::LevelCleared => Some(CLEARED),
            Event::Caught { .. } => Some(CAUGHT),
            _ => None,
        })
    };
    match game {
        AnyRecording::Pacman(it) => each_step(it, |_, events| pacman(events)),
        AnyRecording::Duel(it) => {
            each_step(
                it,
                |duel, events| {
                    if duel.state().steps() == 0 { Some(SWAP) } else { pacman(events) }
                },
            )
        }
        AnyRecording::Snake(it) => {
            let mut stage = 1;
            each_step(it, |state, _| {
                let before = std::mem::replace(&mut stage, state.stage().map_or(1, |it| it.number));
                let is_cleared = stage > before || state.is_won();
                is_cleared.then_some(CLEARED).or(state.is_over().then_some(CAUGHT))
            })
        }
        _ => Vec::new(),
    }
}

fn each_step<G: Recordable>(
    recording: &Recording<G>,
    mut square: impl FnMut(&G, G::Events) -> Option<char>,
) -> Vec<char> {
    let Ok(mut playback) = Playback::new(recording.clone()) else { return Vec::new() };
    let steps =
        std::iter::from_fn(|| playback.step().map(|events| square(playback.state(), events)));
    steps.flatten().collect()
}

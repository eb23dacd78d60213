use arcade_art::{DuelAnimation, Ink, Side};
use arcade_bots::{GhostPilot, PacmanPilot};
use arcade_replay::{AnyRecording, PlayedBy, Recording};
use arcade_text::Level;
use pacman_core::{
    Direction, Duel, DuelConfig, DuelInput, Event, Events, Seat, State, TICKS_PER_SECOND,
};

use super::cabinet::{Cabinet, Controls, Ending};
use super::pacman::PacmanControls;
use super::{AnyConfig, Mark, Story};
use crate::input::Action;
use crate::view::{Figure, Hint, Text, Tone};

impl Cabinet for Duel {
    type Animation = DuelAnimation;
    type Controls = DuelControls;

    fn into_any(recording: Recording<Self>) -> AnyRecording {
        recording.into()
    }

    fn any_config(config: DuelConfig) -> AnyConfig {
        AnyConfig::Duel(config)
    }

    fn note(&self, events: Events, story: &mut Story) {
        story.marks.extend((self.state().steps() == 0).then_some(Mark::Swap));
        let known = story.losses.len();
        self.state().note(events, story);
        // A round counts its own steps.
        story.losses[known..].fill(self.steps());
    }

    fn level_in_play(&self) -> Option<Level> {
        self.state().level_in_play()
    }

    fn seats(&self) -> Option<[u64; 2]> {
        Some(Seat::ALL.map(|seat| self.score(seat)))
    }

    fn figures(&self, _: Option<&DuelControls>) -> Vec<Vec<Figure>> {
        let score = |seat| {
            let ink = if seat == self.pacman_seat() { Ink::Leaf } else { Ink::DarkRed };
            Figure::words(Side::of(self.config(), seat).tag(), self.score(seat), ink)
        };
        let seconds = self.ticks_left().div_ceil(TICKS_PER_SECOND);
        let mut figures = self.state().figures(None);
        figures[0].extend(Seat::ALL.map(score));
        figures[0].extend([
            Figure::words("ROUND", format!("{} of 2", self.pacman_seat() as u8 + 1), Ink::Soot),
            Figure::words("TIME", format!("{}:{:02}", seconds / 60, seconds % 60), Ink::Soot),
        ]);
        figures
    }

    fn points(&self) -> u64 {
        Seat::ALL.into_iter().map(|seat| self.score(seat)).sum()
    }

    fn is_milestone(events: Events) -> bool {
        State::is_milestone(events) || events.iter().any(|event| event == Event::TimeUp)
    }

    fn verdict(&self) -> Text {
        match self.winner().map(|seat| Side::of(self.config(), seat)) {
            None => Tone::Info.of("A DRAW"),
            Some(Side::Player) => Tone::Good.of("YOU WIN!"),
            Some(Side::Computer) => Tone::Bad.of("THE COMPUTER WINS"),
            Some(side @ Side::OneOfTwo(_)) => Tone::Good.of(format!("{} WINS!", side.tag())),
        }
    }

    fn score_in_words(&self) -> String {
        let score = |seat| format!("{} {}", Side::of(self.config(), seat).tag(), self.score(seat));
        Seat::ALL.map(score).join(", ")
    }

    fn ending(&self) -> Ending {
        Ending::Menu { again: "Rematch" }
    }
}

/// By role, since the seats swap.
pub struct DuelControls {
    pacman: PacmanControls,
    ghost: Option<Direction>,
    computer_pacman: PacmanControls,
    computer_ghost: GhostPilot,
}

fn people(duel: &Duel) -> impl Iterator<Item = Seat> {
    Seat::ALL.into_iter().filter(|&seat| !duel.config().is_computer(seat))
}

impl Controls<Duel> for DuelControls {
    fn new(_: PlayedBy) -> Self {
        Self {
            pacman: PacmanControls::new(PlayedBy::Player),
            ghost: None,
            computer_pacman: PacmanControls::flown_by(PacmanPilot::casual()),
            computer_ghost: GhostPilot::new(),
        }
    }

    fn act(&mut self, action: Action, duel: &Duel) {
        let (seat, direction) = match (action, people(duel).next()) {
            _ if duel.is_round_over() => return,
            (Action::Duel(seat, direction), _) => (seat, direction),
            // One person has all the usual keys.
            (Action::Move(direction), Some(seat)) if !self.has_two_players(duel) => {
                (seat, direction)
            }
            _ => return,
        };
        if duel.config().is_computer(seat) {
        } else if seat == duel.pacman_seat() {
            self.pacman.act(Action::Move(direction), duel.state());
        } else {
            self.ghost = Some(direction);
        }
    }

    fn next_input(&mut self, duel: &Duel) -> DuelInput {
        let (is_computer, mut input) = (|seat| duel.config().is_computer(seat), [None; 2]);
        if duel.is_round_over() {
            self.forget();
            return input;
        }
        let (pacman, ghost) = (duel.pacman_seat(), duel.ghost_seat());
        let controls =
            if is_computer(pacman) { &mut self.computer_pacman } else { &mut self.pacman };
        input[pacman as usize] = controls.next_input(duel.state());
        input[ghost as usize] =
            if is_computer(ghost) { self.computer_ghost.choose(duel) } else { self.ghost.take() };
        input
    }

    fn hints(&self, duel: &Duel) -> Vec<Hint> {
        let hint = |seat| match Side::of(duel.config(), seat) {
            side @ Side::OneOfTwo(_) => Hint::of(&Action::duel_keys(seat), side.tag()),
            _ => Hint::of(Action::STEER, "steer"),
        };
        people(duel).map(hint).collect()
    }

    fn forget(&mut self) {
        self.pacman.forget();
        self.ghost = None;
    }

    fn coming_turn(&self, duel: &Duel) -> Option<Direction> {
        self.pacman.coming_turn(duel.state())
    }

    fn has_two_players(&self, duel: &Duel) -> bool {
        people(duel).count() == 2
    }
}

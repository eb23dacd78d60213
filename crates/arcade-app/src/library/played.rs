//! A game that is known to be good.

use arcade_art::Side;
use arcade_replay::{
    AnyRecording, Playback, PlayedBy, PlayerName, Recording, Status, Summary, Verifier,
};
use arcade_text::counted;
use pacman_core::Seat;

use crate::games::puzzle::{par_of, prove};
use crate::games::{AnyConfig, Cabinet, Live, Story, with_cabinet};
use crate::job::Progress;
use crate::modes::Variant;

/// On the slowest maps, so many steps take a few hundredths of a second.
const STEPS_A_SLICE: u64 = 256;

/// It has been played here or verified, and has all that can be said of it without playing it again.
#[derive(Clone, Debug)]
pub struct Played {
    pub recording: AnyRecording,
    pub variant: Variant,
    pub story: Story,
    /// Its last level or stage, and the word for that.
    pub reached: Option<(&'static str, u8)>,
    /// Each seat's points, in a duel.
    pub seats: Option<[u64; 2]>,
    /// A puzzle's, if it can be proved.
    pub par: Option<u64>,
}

impl Played {
    fn new<G: Cabinet>(
        recording: Recording<G>,
        variant: Variant,
        (state, story): (&G, Story),
    ) -> Self {
        let (reached, seats) = (state.reached(), state.seats());
        Self { recording: G::into_any(recording), variant, story, reached, seats, par: None }
    }

    pub(crate) fn so_far<G: Cabinet>(game: &Live<G>, variant: &Variant, now: u64) -> Self {
        let ending = (game.recorder.state(), game.story.clone());
        Self::new(game.recorder.recording(now), variant.clone(), ending)
    }

    pub(crate) async fn verify(game: AnyRecording, progress: &Progress) -> Result<Self, String> {
        with_cabinet!(game, it => Self::with_playback(it, progress).await?.0)
    }

    /// Verifies it, and keeps what a replay needs.
    pub(crate) async fn with_playback<G: Cabinet>(
        recording: Recording<G>,
        progress: &Progress,
    ) -> Result<(Self, Playback<G>), String> {
        let (mut verifier, mut story) = (Verifier::new(recording.clone()), Story::default());
        while let Some(events) = verifier.step() {
            verifier.state().note(events, &mut story);
            if verifier.position().is_multiple_of(STEPS_A_SLICE) {
                progress.reach(verifier.position(), recording.result().steps).await;
            }
        }
        let variant =
            Variant::find(G::any_config(recording.config().clone()), recording.seed(), progress)
                .await;
        let mut played = Self::new(recording, variant, (verifier.state(), story));
        if let AnyConfig::Puzzle(puzzle) = &played.variant.config {
            played.par = par_of(&prove(&puzzle_core::State::new(puzzle, 0), progress).await);
        }
        Ok((played, verifier.finish().map_err(|mismatch| mismatch.to_string())?))
    }

    pub fn result(&self) -> Summary {
        self.recording.result()
    }

    pub fn name(&self) -> Option<&PlayerName> {
        self.recording.name()
    }

    pub fn is_autopilot(&self) -> bool {
        self.recording.played_by() != PlayedBy::Player
    }

    pub(crate) fn is_over(&self) -> bool {
        self.result().status != Status::Unfinished
    }

    /// One of the player's games, under their name unless it has one.
    pub(crate) fn signed(mut self, name: Option<&PlayerName>) -> Self {
        if self.name().is_none() && !self.is_autopilot() {
            self.recording = self.recording.with_name(name.cloned());
        }
        self
    }

    /// What was played, and by whom. A name is quoted, so that it cannot pass for our words.
    pub fn facts(&self) -> String {
        let player = match (self.name(), self.is_autopilot()) {
            (None, false) => "a person".into(),

            (None, true) => "the autopilot".into(),
            (Some(name), false) => format!("\"{name}\""),
            (Some(name), true) => format!("the autopilot, as \"{name}\""),
        };
        format!("{}, played by {player}", self.variant.rules())
    }

    /// The seat with more points, once a duel is over.
    pub fn winner(&self) -> Option<Seat> {
        let [first, second] = self.seats.filter(|it| self.is_over() && it[0] != it[1])?;
        Some(if first > second { Seat::First } else { Seat::Second })
    }

    /// Who had each seat of a duel.
    pub(crate) fn sides(&self) -> Option<[Side; 2]> {
        let AnyConfig::Duel(config) = &self.variant.config else { return None };
        Some(Seat::ALL.map(|seat| Side::of(config, seat)))
    }

    /// Whose score is whose in a duel, and who won.
    pub fn duel_in_words(&self) -> Option<[String; 3]> {
        let [first, second] = self.seats?;
        let names = self.sides()?.map(|side| match side {
            Side::Player => self.name().map_or("the player", PlayerName::as_str),
            Side::Computer => "the computer",
            Side::OneOfTwo(_) => side.tag(),
        });
        let winner = self.winner().map(|seat| format!("won by {}", names[seat as usize]));
        let end = winner.unwrap_or_else(|| self.result().status.to_string());
        Some([format!("{} {first}", names[0]), format!("{} {second}", names[1]), end])
    }

    /// A puzzle's result, such as "14 moves, par 12, no hints".
    pub fn puzzle_in_words(&self) -> Option<String> {
        let AnyRecording::Puzzle(recording) = &self.recording else { return None };
        let moves = counted(recording.result().steps, "move");
        let moves = match recording.result().status {
            Status::Won => moves,
            Status::Unfinished => format!("{moves} so far"),
            _ => format!("caught after {moves}"),
        };
        let par = self.par.map_or("no proven par".into(), |par| format!("par {par}"));
        let hints = match recording.hints() {
            0 => "no hints".into(),
            hints => counted(hints, "hint"),
        };
        Some(format!("{moves}, {par}, {hints}"))
    }

    /// Whether it is lost, and practice can show what would have saved it.
    pub(crate) fn has_a_lesson(&self) -> bool {
        self.variant.about().can_be_practised && self.result().status == Status::Lost
    }

    pub(crate) fn is_at_par(&self) -> bool {
        self.result().status == Status::Won && self.par == Some(self.result().steps)
    }

    /// Who did how well.
    pub(crate) fn outcome(&self) -> String {
        let name = self.name().map(PlayerName::as_str);
        let player = if self.is_autopilot() { Some("The autopilot") } else { name };
        let is_named_in_it = self.sides().is_some_and(|sides| sides.contains(&Side::Player));
        match (self.duel_in_words().map(|parts| parts.join(", ")), player) {
            (Some(duel), Some(player)) if !is_named_in_it => format!("{player}'s duel: {duel}"),
            (Some(duel), _) => format!("Duel: {duel}"),
            (None, _) => {
                let Summary { score, status, .. } = self.result();
                let player = player.map(|player| format!("{player}: ")).unwrap_or_default();
                let reached = self.reached.map(|(word, number)| format!(", {word} {number}"));
                let points = || {
                    format!("{}{}, {status}", counted(score, "point"), reached.unwrap_or_default())
                };
                player + &self.puzzle_in_words().unwrap_or_else(points)
            }
        }
    }
}

/// A game gets its name only at its end, or later. But two people can play the same short game in the
/// same second.
pub fn is_same_game(one: &AnyRecording, other: &AnyRecording) -> bool {
    let nameless = |game: &AnyRecording| game.clone().with_name(None);
    one.name().zip(other.name()).is_none_or(|(one, other)| one == other)
        && one.result() == other.result()
        && nameless(one) == nameless(other)
}

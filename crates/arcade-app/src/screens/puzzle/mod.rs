//! The ways into a game of Tiptoe. Each leads to the try that the player has left, if there is one.

mod advice;
mod screen;
mod words;

use arcade_replay::{AnyRecording, PlayedBy, Recorder, Status};
use puzzle_core::{Input, Puzzle, State, Verdict};

use self::screen::Solving;
use super::offers::Offers;
use super::overlay::look_up;
use super::screen::{Next, Screen};
use crate::games::AnyConfig;
use crate::games::puzzle::prove;
use crate::library::{Catalogue, Owner, Row};
use crate::modes::Variant;
use crate::world::World;

/// What is known of a puzzle before it is played.
#[derive(Clone)]
struct Brief {
    variant: Variant,
    /// Proved here, and never taken from a code.
    verdict: Verdict,
    /// The moves of the player's best solution.
    best: Option<u64>,
    /// The game that has led here.
    friend: Option<Offers>,
    /// Which of the library's games in play it is. One that is being made is none, and is not saved.
    game_number: Option<u64>,
}

impl Brief {
    fn is_trial(&self) -> bool {
        self.game_number.is_none()
    }
}

/// On top of the screen that asks for it. A Daily's seed is its day's, and any other's makes no difference.
pub fn play(puzzle: Puzzle, seed: u64, world: &World) -> Next {
    open(Request { puzzle, seed, saved: None, friend: None }, Next::Open, world)
}

/// For its maker, who may know its `solution`.
pub fn try_a_puzzle(puzzle: Puzzle, solution: Option<Vec<Input>>) -> Next {
    let (recorder, verdict) = (
        Recorder::new(&puzzle, 0, PlayedBy::Player),
        solution.map_or(Verdict::Unknown, Verdict::Solvable),
    );
    let variant = Variant::of(AnyConfig::Puzzle(puzzle), 0);
    Next::open(Solving::new(
        Brief { variant, verdict, best: None, friend: None, game_number: None },
        recorder,
    ))
}

/// The solver's moves as a game to watch.
pub fn solution_of(puzzle: &Puzzle, seed: u64, moves: &[Input], world: &World) -> AnyRecording {
    let mut game = Recorder::<State>::new(puzzle, seed, PlayedBy::Autopilot);
    moves.iter().for_each(|&input| _ = game.step(input));
    game.recording(world.now()).into()
}

pub fn resume(row: Row, world: &World) -> Next {
    let AnyRecording::Puzzle(game) = &row.game.recording else { return Next::Stay };
    let (puzzle, seed) = (game.config().clone(), game.seed());
    open(Request { puzzle, seed, saved: Some(row), friend: None }, Next::Open, world)
}

/// The puzzle of someone's game, with their result to beat.
pub fn answer(offers: Offers, world: &World) -> Next {
    let AnyRecording::Puzzle(game) = &offers.game.recording else { return Next::Stay };
    let (puzzle, seed) = (game.config().clone(), game.seed());
    let friend = Some(offers).filter(|it| !it.is_of(Owner::Player) && !it.game.is_autopilot());
    open(Request { puzzle, seed, saved: None, friend }, Next::Open, world)
}

/// Whether it is another person's game of a puzzle that the player has neither solved nor given up.
pub async fn would_spoil(offers: &Offers, games: &mut Catalogue) -> bool {
    let (game, table) = (&offers.game, offers.game.variant.table());
    if !game.variant.is_puzzle() || game.is_autopilot() || offers.is_of(Owner::Player) {
        return false;
    }
    let hints = games.latest(&table).await.map_or(0, |row| row.game.recording.hints());
    u64::from(hints) < price_of_giving_up(game.par, Some(offers))
        && games.own_best(&table).await.is_none()
}

/// In hints: one for each move that is shown.
fn price_of_giving_up(par: Option<u64>, friend: Option<&Offers>) -> u64 {
    par.or(friend.map(|it| it.game.result().steps)).unwrap_or(0).max(1)
}

struct Request {
    puzzle: Puzzle,
    seed: u64,
    saved: Option<Row>,
    friend: Option<Offers>,
}

fn open(request: Request, place: fn(Box<dyn Screen>) -> Next, world: &World) -> Next {
    let Request { puzzle, seed, saved, friend } = request;
    let ask = async move |games: &mut Catalogue| {
        let variant =
            Variant::find(AnyConfig::Puzzle(puzzle.clone()), seed, games.progress()).await;
        let verdict = prove(&State::new(&puzzle, seed), games.progress()).await;
        let best = games.own_best(&variant.table()).await.map(|row| row.game.result().steps);
        let latest = games.latest(&variant.table()).await;
        // What a hint has told is not forgotten by starting again.
        let hints = latest.as_ref().map_or(0, |row| row.game.recording.hints());
        let saved = saved.or(latest).filter(|row| row.label.status == Status::Unfinished);
        let resumed = saved.as_ref().and_then(|row| match &row.game.recording {
            AnyRecording::Puzzle(game) => Recorder::resume(game).ok(),
            _ => None,
        });
        let mut recorder =
            resumed.unwrap_or_else(|| Recorder::new(&puzzle, seed, PlayedBy::Player));
        recorder.add_hints(hints.saturating_sub(recorder.hints()));
        (Brief { variant, verdict, best, friend, game_number: None }, recorder, saved)
    };
    look_up(world, ask, move |(brief, recorder, saved), world| {
        world.library.begin(saved.as_ref());
        let game_number = Some(world.library.games_begun());
        place(Box::new(Solving::new(Brief { game_number, ..brief }, recorder)))
    })
}

//! One game, from `start` to `end`.

use arcade_core::{Game, Rng};
use arcade_replay::{AnyRecording, MAX_STEPS, PlayedBy, Recordable, Recorder, Recording, Status};
use pacman_core::Seat;

use crate::arenas::{Arena, Skill};
use crate::protocol::{self, End, Legal, Move, Start, Turn};
use crate::{Fault, Forfeit, Outcome, Player, SeatResult, Standing, Steering};

/// Keeps the random player's draws apart from the game's own.
const RANDOM_STREAM: u64 = 0x7261_6e64_6f6d;

/// Where a game is played, and by whom.
pub struct Contest<'a, A: Arena> {
    arena: A,
    recorder: Recorder<A::Game>,
    contestants: Vec<Contestant<'a>>,
    rng: Rng,
    line: Vec<u8>,
}

struct Contestant<'a> {
    player: Player<'a>,
    turns: u64,
    /// Its score, and its count of turns when it got there.
    last_gain: (u64, u64),
}

impl<'a, A: Arena> Contest<'a, A>
where
    Recording<A::Game>: Into<AnyRecording>,
{
    pub fn new(
        arena: A,
        config: &<A::Game as Game>::Config,
        seed: u64,
        players: Vec<Player<'a>>,
    ) -> Self {
        let seated = |player| Contestant { player, turns: 0, last_gain: (0, 0) };
        Self {
            arena,
            recorder: Recorder::new(config, seed, PlayedBy::Autopilot),
            contestants: players.into_iter().map(seated).collect(),
            rng: Rng::new(seed ^ RANDOM_STREAM),
            line: Vec::new(),
        }
    }

    pub fn play(mut self, now: u64, on_step: impl FnMut(Steering)) -> Outcome {
        for contestant in &mut self.contestants {
            if let Player::Program(program) = &mut contestant.player {
                let rules = self.arena.rules(self.recorder.state());
                let timeout_ms = program.timeout().as_millis() as u64;
                let start = Start { protocol: protocol::VERSION, timeout_ms, rules };
                protocol::write(&mut self.line, &start);
                program.tell(&self.line);
            }
        }
        let forfeit = self.play_out(on_step).err();
        let seats: Vec<_> = self.seats().map(|seat| self.result(seat, forfeit.as_ref())).collect();
        for (contestant, SeatResult { standing, score, .. }) in
            self.contestants.iter_mut().zip(&seats)
        {
            if let Player::Program(program) = &mut contestant.player {
                let fault = standing.forfeit().map(|it| it.fault.id());
                protocol::write(
                    &mut self.line,
                    &End { status: standing.id(), score: *score, fault },
                );
                program.tell(&self.line);
            }
        }
        let recording = self.recorder.recording(now).into();
        Outcome { seed: self.recorder.seed(), seats, par: None, recording }
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<A> {
        Seat::ALL.into_iter().take(self.contestants.len())
    }

    /// Seats that are due in the same step see the same board, and not each other's answer.
    fn play_out(&mut self, mut on_step: impl FnMut(Steering)) -> Result<(), (Seat, Forfeit)> {
        for _ in 0..MAX_STEPS {
            let mut moves = [None; 2];
            for seat in self.seats() {
                if let Some(legal) = self.arena.legal(self.recorder.state(), seat) {
                    moves[seat as usize] = Some(self.turn(seat, legal).map_err(|it| (seat, it))?);
                }
            }
            let steering = self.arena.steer(self.recorder.state(), moves);
            self.recorder.step(A::input(steering));
            on_step(steering);
            if self.recorder.state().is_over() {
                return Ok(());
            }
        }
        Err((Seat::First, Fault::Stalled.because("the game is as long as a recording can be")))
    }

    fn turn(&mut self, seat: Seat, legal: Legal) -> Result<Move, Forfeit> {
        let (game, contestant) = (self.recorder.state(), &mut self.contestants[seat as usize]);
        let score = A::score(game, seat);
        if score > contestant.last_gain.0 {
            contestant.last_gain = (score, contestant.turns);
        }
        let idle = contestant.turns - contestant.last_gain.1;
        if idle >= self.arena.patience(game) {
            return Err(Fault::Stalled.because(format!("it made no point in {idle} turns")));
        }
        let chosen = match &mut contestant.player {
            Player::Program(program) => {
                let (turn, view) = (contestant.turns + 1, self.arena.view(game, seat));
                protocol::write(&mut self.line, &Turn { turn, legal, score, view });
                Some(legal.read(program.ask(&self.line)?)?)
            }
            Player::Random => {
                legal.iter().nth(self.rng.below(legal.iter().count() as u32) as usize)
            }
            Player::Autopilot => nearest(legal, Move(self.arena.pilot(game, seat, Skill::Full))),
            Player::Computer => nearest(legal, Move(self.arena.pilot(game, seat, Skill::Casual))),
        };
        contestant.turns += 1;
        Ok(chosen.expect("a move is always legal"))
    }

    fn result(&self, seat: Seat, forfeit: Option<&(Seat, Forfeit)>) -> SeatResult {
        let game = self.recorder.state();
        let score = A::score(game, seat);
        let standing = match forfeit {
            Some((at_fault, forfeit)) if *at_fault == seat => Standing::Forfeited(forfeit.clone()),
            Some(_) => Standing::Won,
            None if self.contestants.len() == 2 => match score.cmp(&A::score(game, seat.other())) {
                std::cmp::Ordering::Greater => Standing::Won,
                std::cmp::Ordering::Equal => Standing::Drawn,
                std::cmp::Ordering::Less => Standing::Lost,
            },
            None if game.summary().status == Status::Won => Standing::Won,
            None => Standing::Lost,
        };
        SeatResult { standing, score, turns: self.contestants[seat as usize].turns }
    }
}

/// A pilot waits by pressing against a wall, and presses nothing when all is lost. Waiting is the last
/// of the legal moves.
fn nearest(legal: Legal, wanted: Move) -> Option<Move> {
    legal.iter().find(|&it| it == wanted).or_else(|| legal.iter().last())
}

use std::sync::Arc;

use arcade_bots::GhostPilot;
use arcade_core::{Direction, Directions};
use arcade_replay::{PlayedBy, Recorder};
use pacman_core::{Duel, DuelConfig, DuelInput, Ghost, GhostMode, Phase, Seat};

use super::mazes::Mazes;
use super::{draw_planes, maze_on_show};
use crate::canvas::{ON, share};
use crate::environment::{Rules, mask_of};
use crate::error::check_buffer;
use crate::observation::{Lens, plane_count};
use crate::{Error, Expert, Framing, Observation, Outcome, PacmanEnv, seeds};

const SEAT_PLANES: &[&str] = &["own", "rival", "plays_ghost", "time"];

/// A [`Duel`] for two learners, who act at once. Whatever comes in twos is at `seat as usize`.
///
/// A step is one of Pip's periods, and a game is both rounds. After a lost life, a cleared level or
/// the first round, the board already shows what follows.
///
/// A seat's [`Outcome`] has its own points, which it earns only as Pip. For a sum of zero, take
/// the rival's from them. The lives, level and maze are this round's.
///
/// Each seat has [`PacmanEnv`]'s observations, with the window around its own figure. All but
/// [`Observation::Tiles`] end with four more planes:
///
/// | plane | value |
/// |---|---|
/// | `own`, `rival` | 255 on the figure that this seat steers, and on the other's |
/// | `plays_ghost` | all over: 255 if this seat steers the ghost |
/// | `time` | all over: the round's time left; 255 is three minutes |
///
/// ```
/// use arcade_env::{Direction, DuelEnv, PacmanEnv};
///
/// let mut env = DuelEnv::new(&PacmanEnv::default())?;
/// env.reset(3);
/// while !env.is_over() {
///     env.step([Direction::Left, Direction::Up]);
/// }
/// assert!(env.outcomes().iter().all(|seat| seat.terminated));
/// # Ok::<(), arcade_env::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct DuelEnv {
    duel: Duel,
    seed: u64,
    actions: Vec<[Direction; 2]>,
    size: (usize, usize),
    framing: Framing,
    mazes: Arc<Mazes>,
    maze: Option<u64>,
}

impl DuelEnv {
    /// Plays on the mazes of `env`, each of which must have a ghost, and with its framing. It has
    /// neither its step limit nor its sticky actions. It stands at the start of seed 0.
    pub fn new(env: &PacmanEnv) -> Result<Self, Error> {
        for config in env.mazes.samples() {
            DuelConfig::new(config.into_owned())?;
        }
        let (mazes, framing) = (env.mazes.clone(), env.episode.framing);
        let (duel, maze) = start(&mazes, 0, None);
        Ok(Self { duel, seed: 0, actions: Vec::new(), size: env.size, framing, mazes, maze })
    }

    /// The duel as it stands.
    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    /// The width and height of every observation of the whole board.
    pub fn size(&self) -> (usize, usize) {
        self.size
    }

    /// This duel's seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// A seed for the next duel, which follows from this one's.
    pub fn next_seed(&self) -> u64 {
        seeds::next(self.seed)
    }

    /// What was played since the reset.
    pub fn actions(&self) -> &[[Direction; 2]] {
        &self.actions
    }

    /// Starts the duel of this seed.
    pub fn reset(&mut self, seed: u64) -> [Outcome; 2] {
        self.restart(seed, None)
    }

    /// Does as [`Environment::reset_on_maze`](crate::Environment::reset_on_maze).
    pub fn reset_on_maze(&mut self, seed: u64, maze: u64) -> Result<[Outcome; 2], Error> {
        if !self.mazes.contains(maze) {
            return Err(Error::UnknownMaze(maze));
        }
        Ok(self.restart(seed, Some(maze)))
    }

    /// Plays a move of each seat. Once the duel is over it changes nothing.
    pub fn step(&mut self, actions: [Direction; 2]) -> [Outcome; 2] {
        let before = Seat::ALL.map(|seat| self.duel.score(seat));
        if !self.is_over() {
            self.actions.push(actions);
            play(&mut self.duel, actions, |duel| duel, |duel, input| _ = duel.step(input));
        }
        Seat::ALL.map(|seat| {
            let outcome = self.outcome(seat);
            Outcome { reward: (outcome.score - before[seat as usize]) as u32, ..outcome }
        })
    }

    /// Whether both rounds have ended.
    pub fn is_over(&self) -> bool {
        self.duel.is_over()
    }

    /// How the duel stands for each seat, with no reward.
    pub fn outcomes(&self) -> [Outcome; 2] {
        Seat::ALL.map(|seat| self.outcome(seat))
    }

    /// The name of each plane of an observation, in their order.
    pub fn plane_names(observation: Observation) -> Vec<&'static str> {
        plane_groups(observation).concat()
    }

    /// The length of each of an observation's axes, from the outermost.
    pub fn observation_shape(&self, observation: Observation) -> Vec<usize> {
        self.lens(observation).shape(&plane_groups(observation))
    }

    /// The bytes in one seat's observation.
    pub fn observation_len(&self, observation: Observation) -> usize {
        self.lens(observation).len(&plane_groups(observation))
    }

    /// Fills `buffer`, which has [`observation_len`](Self::observation_len) bytes.
    pub fn observe(
        &self,
        seat: Seat,
        observation: Observation,
        buffer: &mut [u8],
    ) -> Result<(), Error> {
        check_buffer(buffer, self.observation_len(observation))?;
        let last_action = self.actions.last().map(|last| last[seat as usize]);
        draw(&self.duel, seat, last_action, self.lens(observation), buffer);
        Ok(())
    }

    /// What the autopilot of that seat's figure would play.
    pub fn expert_action(&self, seat: Seat, expert: &mut Expert) -> Direction {
        let advice = match seat == self.duel.pacman_seat() {
            true => expert.pacman.choose(self.duel.state()),
            false => self.advice_for_the_ghost(),
        };
        advice.or(self.moves(seat).iter().next()).unwrap_or(Direction::Up)
    }

    /// The duel so far, played again by a recorder, from which it can be saved and watched.
    pub fn recorder(&self) -> Recorder<Duel> {
        let mut recorder = Recorder::new(self.duel.config(), self.seed, PlayedBy::Autopilot);
        for &actions in &self.actions {
            play(&mut recorder, actions, Recorder::state, |game, input| _ = game.step(input));
        }
        recorder
    }

    fn restart(&mut self, seed: u64, picked: Option<u64>) -> [Outcome; 2] {
        (self.duel, self.maze) = start(&self.mazes, seed, picked);
        self.seed = seed;
        self.actions.clear();
        self.outcomes()
    }

    fn outcome(&self, seat: Seat) -> Outcome {
        let state = self.duel.state();
        Outcome {
            reward: 0,
            terminated: self.duel.is_over(),
            truncated: false,
            action_mask: mask_of(self.moves(seat)),
            score: self.duel.score(seat),
            lives: state.lives(),
            level: state.level(),
            maze: maze_on_show(state, self.maze),
        }
    }

    /// None for a ghost that the rules move.
    fn moves(&self, seat: Seat) -> Directions {
        let (state, ghost) = (self.duel.state(), steered_ghost(&self.duel));
        let exits = state.maze().exits(ghost.position);
        let onward = exits.without(ghost.heading.opposite());
        match ghost.mode {
            _ if seat == self.duel.pacman_seat() => state.legal_moves(),
            GhostMode::Roaming if ghost.blue || onward.is_empty() => exits,
            GhostMode::Roaming => onward,
            _ => Directions::NONE,
        }
    }

    /// The pilot answers only just before the ghost moves, so a copy plays on until then.
    fn advice_for_the_ghost(&self) -> Option<Direction> {
        let (mut ahead, mut pilot) = (self.duel.clone(), GhostPilot::new());
        ahead.reseed(ahead.steps());
        (1..steered_ghost(&self.duel).acts_in).for_each(|_| _ = ahead.step([None; 2]));
        pilot.choose(&ahead).filter(|&side| self.moves(self.duel.ghost_seat()).contains(side))
    }

    fn lens(&self, observation: Observation) -> Lens {
        Lens { observation, framing: self.framing, board: self.size }
    }
}

fn start(mazes: &Mazes, seed: u64, picked: Option<u64>) -> (Duel, Option<u64>) {
    let (config, maze) = mazes.for_game(seed, picked);
    let config = DuelConfig::new(config.into_owned()).expect("the mazes were tried");
    (Duel::new(&config, seed), maze)
}

/// One step of a duel or of its recorder: one of Pip's periods, and then any set-up or swap.
fn play<G>(
    game: &mut G,
    actions: [Direction; 2],
    duel_of: impl Fn(&G) -> &Duel,
    tick: impl Fn(&mut G, DuelInput),
) {
    for _ in 0..duel_of(game).state().level_rules().pacman_period {
        if is_playing(duel_of(game)) {
            tick(game, actions.map(Some));
        }
    }
    // A set-up may use up the round's last tick, and the swap then follows it.
    while !is_playing(duel_of(game)) && !duel_of(game).is_over() {
        tick(game, [None; 2]);
    }
}

/// Whether the next tick is neither a set-up nor the swap.
pub(crate) fn is_playing(duel: &Duel) -> bool {
    duel.state().phase() == Phase::Playing && !duel.is_round_over()
}

pub(crate) fn steered_ghost(duel: &Duel) -> Ghost {
    duel.state().ghost(duel.ghost()).expect("every level has it")
}

pub(crate) fn draw(
    duel: &Duel,
    seat: Seat,
    last_action: Option<Direction>,
    lens: Lens,
    buffer: &mut [u8],
) {
    let state = duel.state();
    if lens.observation == Observation::Tiles {
        return super::draw(state, None, lens, buffer);
    }
    let plays_ghost = seat == duel.ghost_seat();
    let (pacman, ghost) = (state.pacman().position, steered_ghost(duel).position);
    let (own, rival) = if plays_ghost { (ghost, pacman) } else { (pacman, ghost) };
    let mut canvas = lens.canvas(buffer, own);
    draw_planes(state, last_action, lens, &mut canvas);
    let first = plane_count(PacmanEnv::plane_groups(lens.observation));
    canvas.put(first, own, ON);
    canvas.put(first + 1, rival, ON);
    canvas.fill(first + 2, ON * u8::from(plays_ghost));
    canvas.fill(first + 3, share(duel.ticks_left(), Duel::ROUND_TICKS));
}

pub(crate) fn plane_groups(observation: Observation) -> Vec<&'static [&'static str]> {
    let seat_planes = (observation != Observation::Tiles).then_some(SEAT_PLANES);
    PacmanEnv::plane_groups(observation).iter().copied().chain(seat_planes).collect()
}

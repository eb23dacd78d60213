//! Duels, to learn how long a round lasts and what a good ghost is worth.

use arcade_bots::{GhostPilot, PacmanPilot};
use arcade_core::Rng;
use pacman_core::{
    Config, Difficulty, Direction, Duel, DuelConfig, Ghost, Phase, Seat, TICKS_PER_SECOND,
};

use crate::person::Person;
use crate::{GAMES, pacman, quartiles};

#[derive(Clone, Copy, Debug)]
enum Runner {
    Person,
    CasualPilot,
    Pilot,
}

#[derive(Clone, Copy, Debug)]
enum Chaser {
    /// Any key, about twice a second.
    Aimless,
    /// No key, which leaves the ghost to the rules.
    Idle,
    Person,
    Pilot,
}

/// A person steers toward where they saw Pip, or while blue away from there.
fn ghost_key(person: &mut Person, duel: &Duel) -> Option<Direction> {
    let (now, maze) = (duel.state(), duel.state().maze());
    let is_due = |ghost: &Ghost| ghost.acts_in == 1 && now.phase() == Phase::Playing;
    let ghost = now.ghost(duel.ghost()).filter(is_due)?;
    person.press(duel.wish(duel.ghost_seat()), |seen| {
        let moves = maze.distances_to([seen.pacman().position]);
        let moves_by = |&side: &Direction| moves.get(maze.neighbour(ghost.position, side)?);
        let exits = maze.exits(ghost.position);
        match ghost.blue {
            true => exits.iter().max_by_key(moves_by),
            false => exits.without(ghost.heading.opposite()).iter().min_by_key(moves_by),
        }
    })
}

fn play_round(duel: &mut Duel, (runner, chaser): (Runner, Chaser), luck: u64) {
    let (mut as_pacman, mut as_ghost) = (Person::new(luck), Person::new(!luck));
    let mut pacman_pilot = match runner {
        Runner::CasualPilot => PacmanPilot::casual(),
        _ => PacmanPilot::new(),
    };
    let (mut ghost_pilot, mut rng) = (GhostPilot::new(), Rng::new(luck));
    while !duel.is_round_over() {
        let (state, mut input) = (duel.state(), [None; 2]);
        as_pacman.look_at(state);
        as_ghost.look_at(state);
        input[duel.pacman_seat() as usize] = match runner {
            Runner::Person => pacman::key(&mut as_pacman, state, Some(duel.ghost())),
            _ if state.pacman().moves_in.is_some_and(|ticks| ticks > 1) => None,
            _ => pacman_pilot.choose(state),
        };
        input[duel.ghost_seat() as usize] = match chaser {
            Chaser::Aimless => (rng.below(TICKS_PER_SECOND / 2) == 0)
                .then(|| Direction::from_index(rng.below(4) as usize)),
            Chaser::Idle => None,
            Chaser::Person => ghost_key(&mut as_ghost, duel),
            Chaser::Pilot => ghost_pilot.choose(duel),
        };
        duel.step(input);
    }
}

/// The duel after each round. In the second, a person with luck of their own is Pip, and a
/// pilot's seat stays a pilot's.
fn play(config: &DuelConfig, seed: u64, first_round: (Runner, Chaser)) -> [Duel; 2] {
    let mut duel = Duel::new(config, seed);
    play_round(&mut duel, first_round, seed);
    let halfway = duel.clone();
    duel.step([None; 2]);
    let chaser =
        if matches!(first_round.0, Runner::Person) { Chaser::Person } else { Chaser::Pilot };
    play_round(&mut duel, (Runner::Person, chaser), seed + GAMES);
    [halfway, duel]
}

fn report_on(name: &str, game: Config, players: (Runner, Chaser)) {
    let config = DuelConfig::new(game).expect("our mazes have ghosts");
    let duels: Vec<_> = (0..GAMES).map(|seed| play(&config, seed, players)).collect();
    let rounds = || duels.iter().map(|[halfway, _]| halfway);
    let seconds = || rounds().map(|round| round.steps() / u64::from(TICKS_PER_SECOND));
    let (lengths, short) = (quartiles(seconds()), seconds().filter(|&it| it < 60).count());
    let points = quartiles(rounds().map(|round| round.score(Seat::First)));
    let wins = duels.iter().filter(|[_, end]| end.winner() == Some(Seat::Second)).count();
    println!(
        "Duel, {name}, Pip and ghost {players:?}: {lengths:?} s, {short} rounds under a minute, \
         {points:?} points, the ghost's seat wins {wins} of {GAMES}"
    );
}

pub fn report() {
    for chaser in [Chaser::Aimless, Chaser::Idle, Chaser::Person, Chaser::Pilot] {
        report_on("classic", Config::garden(), (Runner::Person, chaser));
    }
    for runner in [Runner::CasualPilot, Runner::Pilot] {
        report_on("classic", Config::garden(), (runner, Chaser::Person));
    }
    let people = (Runner::Person, Chaser::Person);
    report_on("easy", Config::garden().with_difficulty(Difficulty::Easy), people);
    report_on("hard", Config::garden().with_difficulty(Difficulty::Hard), people);
    report_on("Endless", Config::endless_garden(), people);
}

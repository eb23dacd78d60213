use pacman_core::{Config, Duel, DuelConfig, DuelInput, GhostMode, Seat};

use super::pacman::{config, hungry_move, mazes};
use super::{Dice, Digests};

const GAMES: usize = 144;
const STEPS: usize = 2_500;

/// Pip is hungry and a little clumsy, and the ghost presses any key.
fn input(duel: &Duel, dice: &mut Dice) -> DuelInput {
    let mut input = [None; 2];
    input[duel.pacman_seat() as usize] = match dice.below(40) {
        0 => Some(dice.direction()),
        1..10 => hungry_move(duel.state()),
        _ => None,
    };
    input[duel.ghost_seat() as usize] = (dice.below(20) == 0).then(|| dice.direction());
    input
}

impl Digests {
    fn play_duel(&mut self, duel: &mut Duel, input: DuelInput) {
        let heading = duel.state().ghost(duel.ghost()).map(|ghost| ghost.heading);
        let events = duel.step(input);
        self.add_pacman(duel.state(), events);
        self.add([duel.checksum(), duel.steps(), duel.ticks_left().into(), duel.ghost() as u64]);
        self.add(Seat::ALL.map(|seat| duel.score(seat)));

        let wish = duel.wish(duel.ghost_seat());
        let ghost = duel.state().ghost(duel.ghost()).unwrap();
        let is_steered = wish.is_some() && ghost.mode == GhostMode::Roaming;
        let has_turned_back = heading == Some(ghost.heading.opposite());
        self.reach("steered back while blue", is_steered && ghost.blue && has_turned_back);
        self.reach("steered in a hunt", is_steered && duel.state().is_hunting());
        let asked = input[duel.ghost_seat() as usize];
        self.reach("steered into a gate", is_steered && asked.is_some() && asked != wish);
    }
}

#[test]
fn duels_play_as_released() {
    let (mut digests, mazes) = (Digests::default(), mazes());
    let bases = [Config::default(), Config::default(), Config::endless()];
    for game in 0..GAMES {
        let mut dice = Dice(game as u64);
        let base = &bases[dice.below(bases.len())];
        let Ok(config) = DuelConfig::new(config(base, &mazes, game, &mut dice)) else { continue };
        let config = config.with_computer(Seat::ALL[dice.below(2)], dice.below(2) == 0);
        let mut duel = Duel::new(&config, game as u64);
        for _ in 0..STEPS {
            // Few rounds last long enough for the clock, or for a hunt.
            if duel.state().steps() == 1_000 {
                let mut snapshot = duel.snapshot();
                snapshot.round.steps = (Duel::ROUND_TICKS - 200).into();
                snapshot.round.endless.iter_mut().for_each(|endless| endless.hunt_in = 0);
                duel = Duel::restore(&config, &snapshot).unwrap();
            }
            let input = input(&duel, &mut dice);
            digests.play_duel(&mut duel, input);
            if duel.is_over() {
                break;
            }
        }
        digests.add_name(match duel.winner() {
            Some(Seat::First) => "first wins",
            Some(Seat::Second) => "second wins",
            None => "draw",
        });
        let [first, second] = Seat::ALL.map(|seat| duel.score(seat));
        digests.end_game(format!("game {game}, {} steps, {first} to {second}", duel.steps()));
    }
    digests.compare(
        "pacman-duel.digests",
        "level, life, pellet, super pellet, power ended, ghost eaten, revived, caught, cleared, won,
         lost, his gate, his edge, its gate, its edge, red during power, blue at home, resting,
         walled in, dead end, two ghosts at once, fruit, fruit eaten, fruit vanished, extra life,
         hunt, time up, steered back while blue, steered in a hunt, steered into a gate, first wins,
         second wins, draw",
    );
}

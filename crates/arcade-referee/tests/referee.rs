//! The referee with no process: a bot is a function from a turn to its answer.

use std::collections::HashSet;
use std::path::Path;
use std::time::Duration;

use arcade_core::{Direction, Rng};
use arcade_referee::{
    Fault, Forfeit, Outcome, Player, Program, Setup, SolvedPuzzle, Standing, Tally,
};
use arcade_replay::Status;
use pacman_core::{Config, DuelConfig, Seat};
use serde_json::{Value, json};

type Answer = Result<String, Forfeit>;

struct Bot {
    choose: Box<dyn FnMut(&Value) -> Answer>,
    /// The lines that it was sent, and its answers.
    transcript: String,
    answer: String,
}

impl Bot {
    fn new(choose: impl FnMut(&Value) -> Answer + 'static) -> Self {
        Self { choose: Box::new(choose), transcript: String::new(), answer: String::new() }
    }

    /// It crashes once it has said them.
    fn saying(words: &[&str]) -> Self {
        let mut words = Vec::from_iter(words.iter().map(|it| it.to_string())).into_iter();
        Self::new(move |_| words.next().ok_or_else(|| Fault::Crashed.because("no more words")))
    }

    fn random(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        Self::new(move |turn| {
            let legal = turn["legal"].as_array().unwrap();
            Ok(legal[rng.below(legal.len() as u32) as usize].as_str().unwrap().into())
        })
    }

    /// Each turn, with its answer.
    fn turns(&self) -> Vec<(Value, &str)> {
        let lines: Vec<&str> = self.transcript.lines().collect();
        let turns = lines.windows(2).filter(|pair| !pair[1].starts_with('{'));
        turns.map(|pair| (serde_json::from_str(pair[0]).unwrap(), pair[1])).collect()
    }
}

impl Program for Bot {
    fn timeout(&self) -> Duration {
        Duration::from_secs(1)
    }

    fn tell(&mut self, line: &[u8]) {
        self.transcript += str::from_utf8(line).unwrap();
    }

    fn ask(&mut self, line: &[u8]) -> Result<&[u8], Forfeit> {
        self.tell(line);
        self.answer = (self.choose)(&serde_json::from_slice(line).unwrap())?;
        self.transcript += &format!("{}\n", self.answer);
        Ok(self.answer.as_bytes())
    }
}

fn play(setup: &Setup, seed: u64, bot: &mut Bot) -> Outcome {
    let computer = matches!(setup, Setup::Duel(_)).then_some(Player::Computer);
    setup.play(seed, 0, [Player::Program(bot)].into_iter().chain(computer).collect(), |_| {})
}

fn on(config: Config, map: &str) -> Config {
    config.with_levels(vec![map.parse().unwrap()]).unwrap()
}

fn duel(config: Config) -> Setup {
    Setup::Duel(DuelConfig::new(config).unwrap().with_computer(Seat::Second, true))
}

fn puzzle(rows: &str) -> Setup {
    Setup::Puzzle(SolvedPuzzle::new(format!("puzzle\n{rows}").parse().unwrap()).unwrap())
}

fn snake() -> Setup {
    Setup::Snake(Default::default())
}

fn every_game() -> [Setup; 6] {
    [
        Setup::Garden(Config::endless_garden()),
        duel(Config::garden()),
        snake(),
        Setup::Snake(snake_core::Config::default().with_wrap(true).with_stages(true)),
        puzzle("o.#>..\n.@.#*.\nP..@.S"),
        // The burrow leads to a trap, in which no side is open.
        Setup::Garden(on(Config::default(), "#ccPG#G#")),
    ]
}

fn golden(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/golden");
    std::fs::read_to_string(folder.join(name)).unwrap()
}

/// If this fails, bots that people have written have broken too.
#[test]
fn the_protocol_is_as_released() {
    let map = "#########\n#scccccG#\n#c##-##c#\n#c#A B#c#\n#c#####c#\n#GcccPcc#\n#########";
    let setups = [
        Setup::Garden(on(Config::endless(), map)),
        duel(on(Config::default(), map)),
        Setup::Snake(snake_core::Config::default().with_stages(true)),
        puzzle("o.#>..M\n#@.#*.#\nP..@..S\n##.C..#"),
        snake(),
    ];
    let transcript = golden("bots-1.transcript");
    let games: Vec<&str> = transcript.split("\n\n").collect();
    assert_eq!(games.len(), setups.len());
    for (setup, game) in setups.iter().zip(games) {
        let answers: Vec<&str> = game.lines().filter(|line| !line.starts_with('{')).collect();
        let mut bot = Bot::saying(&answers);
        // Unlike the computer, this rival plays the same in every release.
        let mut rival = Bot::new(|turn| Ok(turn["legal"][0].as_str().unwrap().into()));
        let rival = matches!(setup, Setup::Duel(_)).then_some(Player::Program(&mut rival));
        setup.play(7, 0, [Player::Program(&mut bot)].into_iter().chain(rival).collect(), |_| {});
        for (line, released) in bot.transcript.lines().zip(game.lines()) {
            assert_eq!(line, released);
        }
        assert_eq!(bot.transcript.lines().count(), game.lines().count());
    }
}

#[test]
fn every_game_ends_and_its_recording_proves_its_score() {
    for (setup, seed) in every_game().iter().flat_map(|it| (0..8).map(move |seed| (it, seed))) {
        let mut bot = Bot::random(seed);
        let game = play(setup, seed, &mut bot);
        let (own, proved) = (&game.seats[0], game.recording.verify().unwrap());
        let status =
            if own.standing.forfeit().is_some() { "unfinished" } else { own.standing.id() };
        assert_eq!((proved.score, proved.status.to_string()), (own.score, status.into()));
        assert_eq!(bot.turns().len() as u64, own.turns);
        let end: Value = serde_json::from_str(bot.transcript.lines().last().unwrap()).unwrap();
        assert_eq!((&end["type"], &end["score"]), (&json!("end"), &json!(own.score)));
    }
}

#[test]
fn each_answer_is_the_move_that_it_names() {
    let spot = |it: &Value| (it["x"].as_i64().unwrap(), it["y"].as_i64().unwrap());
    let mut checked = HashSet::new();
    for (number, setup) in every_game().iter().enumerate() {
        for seed in 0..8 {
            let mut bot = Bot::random(seed);
            play(setup, seed, &mut bot);
            for pair in bot.turns().windows(2) {
                let ((before, word), after) = (&pair[0], &pair[1].0);
                let side = ["up", "left", "down", "right"].iter().position(|it| it == word);
                let (dx, dy) = side.map_or((0, 0), |side| Direction::ALL[side].delta());
                let ((x, y), rows) = (spot(&before["you"]), before["board"].as_array().unwrap());
                let x = (x + i64::from(dx)).rem_euclid(rows[0].as_str().unwrap().len() as i64);
                let y = (y + i64::from(dy)).rem_euclid(rows.len() as i64);
                let burrows = rows[y as usize].as_str().unwrap().as_bytes()[x as usize] == b'@';
                let goes_on = ["lives", "level", "role"].iter().all(|it| before[it] == after[it]);
                // A ghost that is eaten is next asked at its door.
                let may_be_eaten =
                    before["role"] == "ghost" && before["rival_score"] != after["rival_score"];
                if goes_on && !(burrows && side.is_some()) && !may_be_eaten {
                    assert_eq!(spot(&after["you"]), (x, y), "{word} in {before}");
                    checked.insert((number, before["role"] == "ghost", side.is_some()));
                }
            }
        }
    }
    // Steps and waits in each game, and a ghost's steps.
    assert_eq!(checked.len(), 2 * every_game().len() + 1);
}

#[test]
fn a_bot_is_told_nothing_of_the_seed_before_a_player_would_see_it() {
    for setup in [Setup::Garden(Config::endless_garden()), duel(Config::garden())] {
        let opening = |seed| {
            let mut bot = Bot::saying(&[]);
            play(&setup, seed, &mut bot);
            bot.transcript
        };
        assert_eq!((0..20).map(opening).collect::<HashSet<_>>().len(), 1);
    }
}

#[test]
fn white_space_around_an_answer_makes_no_difference() {
    let game =
        play(&puzzle("P..o"), 0, &mut Bot::saying(&["\u{feff}right", "right\r", "\t right "]));
    assert_eq!((&game.seats[0].standing, game.seats[0].score), (&Standing::Won, 997));
}

#[test]
fn nonsense_forfeits_and_is_quoted_as_text() {
    for (answer, shown) in [("left", "left"), ("", ""), ("\x1b[2JRight", r"\u{1b}[2JRight")] {
        let game = play(&puzzle("P..o"), 0, &mut Bot::saying(&[answer]));
        let reason = format!("it answered \"{shown}\", and not one of: right, wait");
        assert_eq!(game.seats[0].standing.forfeit(), Some(&Fault::Illegal.because(reason)));
    }
}

#[test]
fn standing_still_forfeits_and_keeps_the_points() {
    let garden = Setup::Garden(on(Config::default(), "#cP c#"));
    for (setup, first, score, turns) in
        [(garden, "left", 10, 1001), (puzzle("P.o"), "wait", 0, 1000)]
    {
        let mut bot =
            Bot::new(move |turn| Ok(if turn["turn"] == 1 { first } else { "wait" }.into()));
        let own = &play(&setup, 0, &mut bot).seats[0];
        assert_eq!(own.standing.forfeit().map(|it| it.fault), Some(Fault::Stalled));
        assert_eq!((own.score, own.turns), (score, turns));
    }
}

#[test]
fn a_leader_who_forfeits_loses_the_duel_and_has_no_win_to_show() {
    let mut random = Bot::random(0);
    let mut quitter = Bot::new(move |turn| match turn["score"].as_u64() {
        Some(0) => (random.choose)(turn),
        _ => Err(Fault::Late.because("it leads")),
    });
    let game = play(&duel(Config::garden()), 0, &mut quitter);
    assert_eq!([0, 1].map(|seat| game.seats[seat].standing.id()), ["forfeited", "won"]);
    let proved = game.recording.verify().unwrap();
    assert_eq!((proved.status, proved.score), (Status::Unfinished, 10));

    let mut tallies = <[Tally; 2]>::default();
    (0..2).for_each(|seat| tallies[seat].add(&game, seat));
    let quitter = Tally { scores: vec![10], forfeited: 1, ..Tally::default() };
    assert_eq!(tallies, [quitter, Tally { won: 1, ..Tally::default() }]);
}

#[test]
fn the_autopilot_makes_par_and_a_detour_counts_against_it() {
    let (setup, mut tally) = (puzzle("#>.\nP.o"), Tally::default());
    let game = setup.play(0, 0, vec![Player::Autopilot], |_| {});
    assert_eq!((game.par, game.seats[0].score), (Some(2), 998));
    tally.add(&game, 0);
    tally.add(&play(&setup, 0, &mut Bot::saying(&["wait", "right", "right"])), 0);
    tally.add(&play(&setup, 0, &mut Bot::saying(&["right"])), 0);
    assert_eq!((tally.scores, tally.over_par), (vec![998, 997, 0], vec![0, 1]));
    assert!(SolvedPuzzle::new("puzzle\nP#o".parse().unwrap()).is_err());
}

#[test]
fn the_autopilot_plays_as_it_does_without_a_referee() {
    let (config, mut pilot) = (Config::garden(), arcade_bots::PacmanPilot::new());
    let mut state = pacman_core::State::new(&config, 3);
    while !state.is_over() {
        let direction = pilot.choose(&state);
        pacman_core::advance(&mut state, direction);
        pacman_core::settle(&mut state);
    }
    let game = Setup::Garden(config).play(3, 0, vec![Player::Autopilot], |_| {});
    assert_eq!(
        (game.seats[0].score, game.recording.result().steps),
        (state.score(), state.steps())
    );
}

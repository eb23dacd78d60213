//! Playing on from a replay, and the way out of a lost life.

use arcade_art::Scene;
use arcade_art::scene::Arrow;
use arcade_core::{Position, Rng};

use super::*;

/// What the screen shows of a chase.
struct Sight {
    step: u64,
    player: Position,
    is_caught: bool,
    /// The nearest last.
    way: Vec<Arrow>,
    routes: usize,
}

fn sight(arcade: &Arcade) -> Sight {
    use pacman_core::Phase::{LifeLost, Lost};
    let (step, player, is_caught, arrows) = match arcade.app.view().scene {
        Some(Scene::Pacman(it)) => (
            it.state.steps(),
            it.state.pacman().position,
            [LifeLost, Lost].contains(&it.state.phase()),
            it.arrows,
        ),
        Some(Scene::Snake(it)) => {
            (it.state.steps(), it.state.food(), it.state.is_over() && !it.state.is_won(), it.arrows)
        }
        _ => panic!("no chase: {:?}", arcade.words()),
    };
    let (way, routes): (Vec<_>, Vec<_>) = arrows.into_iter().partition(|it| it.is_the_way_out);
    Sight { step, player, is_caught, way, routes: routes.len() }
}

fn careless<G: arcade_replay::Recordable>(
    config: &G::Config,
    seed: u64,
    input: fn(Direction) -> G::Input,
) -> Recorder<G> {
    let (mut game, mut rng) = (Recorder::<G>::new(config, seed, PlayedBy::Player), Rng::new(seed));
    while !game.state().is_over() {
        let side = Direction::from_index(rng.below(4) as usize);
        (0..=rng.below(25) / (1 + 11 * u32::from(G::KIND == arcade_replay::GameKind::Snake)))
            .for_each(|_| _ = game.step(input(side)));
    }
    game
}

/// As a player would: each arrow's key is pressed on its tile.
#[test]
fn a_way_that_is_drawn_works() {
    let configs = [
        Config::garden(),
        Config::endless_garden().with_difficulty(pacman_core::Difficulty::Hard),
        Config::default(),
    ];
    let gardens = (0..45).map(|seed| {
        careless::<pacman_core::State>(&configs[seed as usize % 3], seed, Some).recording(0).into()
    });
    let snakes = (0..30).map(|seed| {
        let config =
            snake_core::Config::default().with_wrap(seed % 2 == 0).with_stages(seed % 3 == 0);
        AnyRecording::from(careless::<snake_core::State>(&config, seed, Into::into).recording(0))
    });
    let mut found = 0;
    for game in gardens.chain(snakes) {
        let mut arcade = Arcade::new(Start::Replay(game.clone()));
        if arcade.press("$").tap("Find a way out").press("+").shows("no way out") {
            continue;
        }
        found += 1;
        let mut pressed_at = usize::MAX;
        loop {
            let Sight { player, is_caught, way, .. } = sight(&arcade);
            assert!(!is_caught, "{}", game.to_code().unwrap());
            let Some(next) = way.last() else { break };
            assert_eq!(next.at, player);
            if std::mem::replace(&mut pressed_at, way.len()) != way.len() {
                arcade.press(key_for(next.heading));
            }
            arcade.wait(1);
        }
        assert!(sight(&arcade).step > game.result().steps + 8 || arcade.shows("WIN"));
    }
    assert!(found >= 65, "{found}");
}

#[test]
fn a_lost_game_leads_to_its_way_out_in_one_tap_or_says_that_there_is_none() {
    let mut arcade = Arcade::new(pacman());
    let lost = arcade.press("a").skip_name().stored();
    arcade
        .tap("Find a way out")
        .expect("PRACTICE")
        .expect("along the white arrows")
        .expect("PACE 0.5x");
    let start = sight(&arcade);
    assert!(start.step < lost.result().steps && !arcade.app.is_moving());
    // Once he has left it, it is no longer true. A rewind brings it back.
    arcade.press("\n").wait_for("Caught");
    assert_eq!(sight(&arcade).way, []);
    while sight(&arcade).step > start.step {
        arcade.press("z");
    }
    assert_eq!(sight(&arcade).way, start.way);

    let mut arcade = Arcade::new(Start::Replay(game_of(&config_on(&["#cA P#"]), 7, None)));
    assert_eq!(sight(arcade.press("$").tap("Find a way out").expect("no way out")).way, []);

    let mut arcade = Arcade::new(snake());
    arcade
        .press("w")
        .skip_name()
        .press("t")
        .expect("PRACTICE")
        .press("^")
        .wait_for("to start")
        .press("t");
    arcade.expect("PRACTICE");
}

#[test]
fn a_replay_marks_each_lost_life_and_can_be_played_on_from_any_step() {
    let mut arcade = Arcade::new(Start::Replay(golden("pacman-lost.ron")));
    let marks = arcade.app.view().timeline.unwrap().marks;
    assert_eq!((marks.len(), marks[2]), (3, 852));
    arcade.app.seek(100);
    assert_eq!(sight(arcade.press("g").wait(10)).step, 100);
    assert_eq!(sight(arcade.press("d").wait(20)).step, 120);
    assert_eq!(sight(arcade.press("--").wait(20)).step, 125);
    assert!(sight(&arcade).routes > 0 && sight(arcade.press("t")).routes == 0);
    assert_eq!(sight(arcade.press("z")).step, 65);
    arcade.press("^").expect("step 100 of 852");
}

#[test]
fn practice_leaves_no_trace() {
    let mut arcade = Arcade::new(Start::Daily(PlayedBy::Player));
    let (game, files) = (arcade.press("a").skip_name().stored(), arcade.files());
    arcade.tap("Watch replay").wait(300).press("gd").wait(5000).press("cnfr").app.interrupt();
    assert_eq!(arcade.shared(), None);
    arcade.open_mode(Mode::Daily).expect("1 attempt today");
    assert!(!arcade.restart(Start::Menu).shows("Continue"));
    assert_eq!((arcade.stored(), arcade.files()), (game, files));
}

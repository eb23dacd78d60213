use arcade_env::Direction::{Left, Right};
use arcade_env::{Environment, Observation, PacmanEnv, SnakeEnv};
use pacman_core::{Config, Position};

use crate::{on_maps, plane_of, seen};

fn plane<E: Environment>(env: &E, name: &str) -> Vec<u8> {
    plane_of(env, Observation::Planes, name)
}

fn at(env: &impl Environment, name: &str, position: Position) -> u8 {
    plane(env, name)[position.y as usize * env.size().0 + position.x as usize]
}

#[test]
fn each_thing_has_its_plane() {
    let mut env = PacmanEnv::new(&on_maps(&["Pccs#A"]));
    env.step(Right);
    for (name, expected) in [
        ("wall", [0, 0, 0, 0, 255, 0]),
        ("pellet", [0, 0, 255, 0, 0, 0]),
        ("super_pellet", [0, 0, 0, 255, 0, 0]),
        ("pacman", [0, 255, 0, 0, 0, 0]),
        ("pacman_right", [0, 255, 0, 0, 0, 0]),
        ("pacman_left", [0; 6]),
        ("red_ghost", [0, 0, 0, 0, 0, 255]),
        ("blue_ghost", [0; 6]),
        ("ghost_b", [0; 6]),
        ("lives", [75; 6]),
    ] {
        assert_eq!(plane(&env, name), expected, "{name}");
    }
}

#[test]
fn a_blue_ghost_fades_where_tiles_show_no_change() {
    let mut env = PacmanEnv::new(&on_maps(&["cPs#A#"]));
    let mut shades = Vec::new();
    env.step(Right);
    while env.state().power_left() > 0 {
        assert_eq!(seen(&env, Observation::Tiles)[4], pacman_core::observation::BLUE_GHOST);
        shades.push(plane(&env, "blue_ghost")[4]);
        env.step(Right);
    }
    assert!(shades.len() > 20 && shades.is_sorted_by(|a, b| a > b), "{shades:?}");
    assert_ne!(shades.last(), Some(&0));
    assert_eq!((plane(&env, "blue_ghost")[4], plane(&env, "red_ghost")[4]), (0, 255));
}

#[test]
fn ghosts_and_fruit_show_where_the_state_has_them() {
    let (mut env, mut pilot) =
        (PacmanEnv::new(&Config::endless()), arcade_bots::PacmanPilot::new());
    let (mut fruit_seen, mut eaten_seen) = (false, false);
    for _ in 0..600 {
        env.step(pilot.choose(env.state()).unwrap_or(Left));
        for ghost in env.state().ghosts() {
            let heading = ["up", "left", "down", "right"][ghost.heading as usize];
            let letter = ghost.id.letter().to_ascii_lowercase();
            assert_eq!(at(&env, &format!("ghost_{heading}"), ghost.position), 255);
            assert_ne!(at(&env, &format!("ghost_{letter}"), ghost.position), 0);
            eaten_seen |= ghost.is_eaten() && at(&env, "eaten_ghost", ghost.position) == 255;
        }
        match env.state().fruit() {
            Some(fruit) => fruit_seen |= at(&env, "fruit", fruit.position) > 0,
            None => assert!(plane(&env, "fruit").iter().all(|&byte| byte == 0)),
        }
    }
    assert!(fruit_seen && eaten_seen);
}

#[test]
fn the_snake_can_be_traced_and_its_rests_and_growth_are_announced() {
    let mut env = SnakeEnv::new(&snake_core::Config::default().with_stages(true));
    let mut pilot = arcade_bots::SnakePilot::new();
    while env.state().length() < 6 {
        let before = env.state().clone();
        let [rests, grows] = ["resting", "growth"].map(|name| plane(&env, name) == [255; 64]);
        let body: Vec<_> = before.snake().skip(1).map(|tile| at(&env, "body", tile)).collect();
        assert!(body.iter().rev().zip(1..).all(|(&value, place)| value == 4 * place), "{body:?}");
        assert_eq!((at(&env, "head", before.head()), at(&env, "food", before.food())), (255, 255));

        let outcome = env.step(pilot.choose(&before).direction.unwrap_or(Left));
        assert!(!outcome.is_over());
        assert_eq!(env.state().head() == before.head(), rests);
        assert_eq!(env.state().length() > before.length(), grows);
    }
}

use arcade_env::{Environment, Framing, Observation, PacmanEnv, SnakeEnv};
use pacman_core::{Config, Position};

use crate::{on_maps, plane_of, random_actions, seen};

fn radius(tiles: u8) -> Framing {
    Framing::default().with_radius(tiles)
}

/// Each plane of the window is the board's plane of that name, at the place that `tile_at` gives.
/// Where it gives none, there is only wall.
fn assert_is_cut_out<E: Environment>(env: &E, tile_at: impl Fn(i32, i32) -> Option<Position>) {
    let reach = env.observation_shape(Observation::Window)[1] as i32 / 2;
    for name in E::plane_names(Observation::Window) {
        let board = E::PLANES.contains(&name).then(|| plane_of(env, Observation::Planes, name));
        let value = |right, down| match (tile_at(right, down), &board) {
            (_, Some(board)) if ["growth", "resting"].contains(&name) => board[0],
            (Some(at), Some(board)) => board[at.y as usize * env.size().0 + at.x as usize],
            (Some(_), None) => 0,
            (None, _) => 255 * u8::from(name == "wall"),
        };
        let rows = (-reach..=reach).flat_map(|down| (-reach..=reach).map(move |x| (x, down)));
        let expected: Vec<_> = rows.map(|(right, down)| value(right, down)).collect();
        assert_eq!(plane_of(env, Observation::Window, name), expected, "{name}");
    }
}

fn inside(at: Position, (width, height): (usize, usize)) -> Option<Position> {
    ((0..width as i32).contains(&at.x) && (0..height as i32).contains(&at.y)).then_some(at)
}

#[test]
fn pacman_is_in_the_middle_and_walls_lie_beyond_the_maze() {
    let env = PacmanEnv::new(&on_maps(&["Pc\ns#"])).with_framing(radius(1));
    let plane = |name| plane_of(&env, Observation::Window, name).into_iter().map(|on| on / 255);
    assert!(plane("wall").eq([1, 1, 1, 1, 0, 0, 1, 0, 1]));
    assert!(plane("pellet").eq([0, 0, 0, 0, 0, 1, 0, 0, 0]));
    assert!(plane("super_pellet").eq([0, 0, 0, 0, 0, 0, 0, 1, 0]));
}

#[test]
fn pacmans_window_is_cut_out_of_the_planes() {
    for (tiles, seed) in [0, 2, 4, 13].into_iter().zip(0..) {
        let mut env = PacmanEnv::new(&Config::endless()).with_framing(radius(tiles));
        for action in random_actions(seed).take(100) {
            env.step(action);
            let Position { x, y } = env.state().pacman().position;
            assert_is_cut_out(&env, |right, down| {
                inside(Position::new(x + right, y + down), env.size())
            });
        }
    }
}

#[test]
fn snakes_window_looks_across_edges_that_wrap() {
    for wrap in [false, true] {
        let config = snake_core::Config::default().with_wrap(wrap).with_stages(true);
        let mut env = SnakeEnv::new(&config).with_framing(radius(5));
        for action in random_actions(1).take(30) {
            _ = if env.is_over() { env.reset_to_next() } else { env.step(action) };
            let Position { x, y } = env.state().food();
            let place = |along: i32| if wrap { along.rem_euclid(8) } else { along };
            assert_is_cut_out(&env, |right, down| {
                inside(Position::new(place(x + right), place(y + down)), env.size())
            });
        }
    }
}

fn assert_channels_last_only_moves_the_axis(mut env: impl Environment) {
    for action in random_actions(2).take(30) {
        env.step(action);
        let last = env.clone().with_framing(Framing::default().with_channels_last(true));
        for observation in [Observation::Planes, Observation::Window, Observation::Full] {
            let [planes, height, width] = env.observation_shape(observation)[..] else { panic!() };
            assert_eq!(last.observation_shape(observation), [height, width, planes]);
            let first = seen(&env, observation);
            let moved =
                (0..first.len()).map(|at| first[at % planes * height * width + at / planes]);
            assert!(moved.eq(seen(&last, observation)), "{observation:?}");
        }
    }
}

#[test]
fn channels_last_only_moves_the_axis() {
    assert_channels_last_only_moves_the_axis(PacmanEnv::default());
    assert_channels_last_only_moves_the_axis(PacmanEnv::new(&on_maps(&["Pc", "c\nP\nc"])));
    assert_channels_last_only_moves_the_axis(SnakeEnv::default());
}

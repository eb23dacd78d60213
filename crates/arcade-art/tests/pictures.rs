//! What must hold of the art, however it is redrawn.

use arcade_art::render::TILES;
use arcade_art::scene::{pacman, snake};
use arcade_art::{Ink, Picture, Renderer, Scene, Shade};
use pacman_core::{Config, State};

type Matrix = [[f32; 3]; 3];

/// Usual sight, and then protanopia, deuteranopia and tritanopia by Machado, Oliveira and Fernandes (2009).
const SIGHTS: [Matrix; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
];
const TO_XYZ: Matrix = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];

fn lab(ink: Ink, sight: Matrix) -> [f32; 3] {
    let times = |matrix: Matrix, colour: [f32; 3]| {
        matrix.map(|row| (0..3).map(|it| row[it] * colour[it]).sum::<f32>().clamp(0.0, 1.0))
    };
    let linear = Shade::from(ink).rgb().map(|part| (f32::from(part) / 255.0).powf(2.2));
    let [x, y, z] = times(TO_XYZ, times(sight, linear)).map(f32::cbrt);
    [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
}

#[test]
fn the_figures_of_endless_differ_in_colour_for_every_kind_of_sight() {
    let state = State::new(&Config::endless(), 0);
    let ghosts = pacman::Scene::of(&state).ghosts.into_iter().map(|ghost| ghost.look.ink());
    let inks: Vec<Ink> = ghosts.chain([Ink::Blue, Ink::Mint]).collect();
    assert_eq!(inks.len(), 6);
    for (index, &first) in inks.iter().enumerate() {
        for (&second, sight) in inks[..index].iter().flat_map(|it| SIGHTS.map(|sight| (it, sight)))
        {
            let (one, other) = (lab(first, sight), lab(second, sight));
            let distance = (0..3).map(|it| (one[it] - other[it]).powi(2)).sum::<f32>().sqrt();
            assert!(distance > 25.0, "{first:?} and {second:?} are {distance} apart");
        }
    }
}

#[test]
fn at_every_tile_size_the_player_is_drawn_on_its_tile() {
    let (maze, matrix) =
        (State::new(&Config::default(), 0), snake_core::State::new(&Default::default(), 0));
    let boards = [
        (Scene::Pacman(pacman::Scene::of(&maze)), (23, 19), maze.pacman().position, Ink::Mint),
        (Scene::Snake(snake::Scene::of(&matrix)), (8, 8), matrix.food(), Ink::Red),
    ];
    let mut renderer = Renderer::default();
    for (scene, (across, down), at, ink) in boards {
        for tile in TILES {
            let picture = renderer.draw(&scene, (across * tile + 5, down * tile + 5));
            assert_eq!((picture.width, picture.height), (across * tile, down * tile));
            let own = picture.part((at.x * tile, at.y * tile), (tile, tile));
            let pixels = (0..tile).flat_map(|y| own.row(y)).filter(|it| it.ink() == ink).count();
            assert!(pixels as i32 > tile * tile / 5, "{pixels} of {ink:?} at {tile}");
        }
    }
}

#[test]
fn any_changed_pixel_gives_its_square_and_no_other() {
    let black = Picture::new(37, 21);
    assert_eq!(black.changed_squares(&black, 16), []);
    for (x, y) in (0..37).flat_map(|x| (0..21).map(move |y| (x, y))) {
        let mut dotted = black.clone();
        dotted.paint((x, y), (1, 1), |_, _| Some(Ink::Red));
        assert_eq!(dotted.changed_squares(&black, 16), [(x / 16 * 16, y / 16 * 16)]);
    }
}

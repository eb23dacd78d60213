//! What must hold of the art, however it is redrawn.

use arcade_art::render::TILES;
use arcade_art::scene::pacman::Mood;
use arcade_art::scene::{pacman, snake};
use arcade_art::{Animation, Ink, PacmanAnimation, Picture, Poster, Rect, Renderer, Scene};
use arcade_core::Direction;
use pacman_core::{Config, GhostId, State};

fn inks(picture: &Picture) -> impl Iterator<Item = Ink> {
    (0..picture.height).flat_map(|y| picture.row(y).iter().copied())
}

fn machines() -> Vec<GhostId> {
    let state = State::new(&Config::endless_garden(), 0);
    pacman::Scene::of(&state).machines.iter().map(|machine| machine.id).collect()
}

#[test]
fn a_machine_shows_red_when_awake_and_blue_when_dozing_at_every_size() {
    for (id, tile) in machines().into_iter().flat_map(|id| TILES.map(move |tile| (id, tile))) {
        let shows = |mood, wanted: [Ink; 2]| {
            inks(&Poster::Machine(id, mood).draw((tile, tile))).any(|ink| wanted.contains(&ink))
        };
        let (red, blue) = ([Ink::Red, Ink::DarkRed], [Ink::Blue, Ink::DarkBlue]);
        assert!(shows(Mood::Awake, red) && !shows(Mood::Awake, blue), "{id:?} at {tile}");
        assert!(shows(Mood::Dozing, blue) && !shows(Mood::Dozing, red), "{id:?} at {tile}");
        assert!(!shows(Mood::RunDown, red) && !shows(Mood::RunDown, blue), "{id:?} at {tile}");
    }
}

#[test]
fn outlines_alone_tell_the_machines_and_their_states_apart() {
    let mut outlines = Vec::new();
    for id in machines() {
        for mood in [Mood::Awake, Mood::Dozing, Mood::RunDown] {
            let picture = Poster::Machine(id, mood).draw((24, 24));
            let outline: Vec<bool> = inks(&picture).map(|ink| ink != Ink::Paper).collect();
            assert!(!outlines.contains(&outline), "{id:?}, {mood:?}");
            outlines.push(outline);
        }
    }
    assert_eq!(outlines.len(), 12);
}

#[test]
fn every_poster_has_the_size_asked_for_and_something_on_it() {
    for poster in Poster::all() {
        assert_eq!(poster.draw((0, 0)).size(), (0, 0));
        for size in [(16, 16), (200, 40), (41, 150)] {
            let picture = poster.draw(size);
            assert!(picture.size() == size && picture != Picture::new(size));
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
            assert_eq!(picture.size(), (across * tile, down * tile));
            let own = picture.part((at.x * tile, at.y * tile), (tile, tile));
            let pixels = inks(&own).filter(|&it| it == ink).count();
            assert!(pixels as i32 > tile * tile / 8, "{pixels} of {ink:?} at {tile}");
        }
    }
}

#[test]
fn copying_only_what_changed_gives_the_picture_that_a_new_renderer_draws() {
    let (mut state, room) = (State::new(&Config::endless_garden(), 3), (320, 260));
    let (mut animation, mut renderer) = (PacmanAnimation::opening(), Renderer::default());
    let mut screen = Picture::new(room);
    for tick in 0..2_400 {
        animation.animate(&state, &mut Vec::new());
        if !animation.is_holding() {
            let events = pacman_core::step(&mut state, Some(Direction::ALL[tick / 23 * 7 % 4]));
            animation.react(&state, events, &mut Vec::new());
        }
        let scene = animation.scene(&state);
        renderer.draw(&scene, room);
        let (picture, changes) = renderer.latest().unwrap();
        for &Rect { corner, size } in changes {
            screen.place(corner, &picture.part(corner, size));
        }
        if tick % 40 == 0 {
            let mut anew = Renderer::default();
            let fresh = anew.draw(&scene, room);
            for (x, y) in (0..fresh.height).flat_map(|y| (0..fresh.width).map(move |x| (x, y))) {
                assert_eq!(screen.get(x, y), fresh.get(x, y), "at {x},{y} on tick {tick}");
            }
        }
    }
    assert!(state.score() > 0 && state.lives() < 3, "it should have drunk and been caught");
}

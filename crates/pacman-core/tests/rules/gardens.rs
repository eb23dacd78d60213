use pacman_core::Distances;

use super::*;

fn check(maze: &Maze) {
    let (width, height) = (maze.width() as i32, maze.height() as i32);
    let counts = [Tile::SuperPellet, Tile::Gate, Tile::Door].map(|tile| maze.count(tile));
    assert!(counts == [4, 2, 2] && maze.warnings().is_empty(), "{maze}");
    let to_edge = |at: Position| at.x.min(at.y).min(width - 1 - at.x).min(height - 1 - at.y);
    let to_start = maze.distances_to([maze.start()]);
    for home in GhostId::ALL.map(|id| maze.home(id).unwrap()) {
        assert!(to_start.get(home).is_none() && to_edge(home) <= 2, "a shed is amiss:\n{maze}");
    }
    for (at, tile) in maze.tiles() {
        assert!(tile != Tile::Gate || to_edge(at) > 1, "a burrow at the edge:\n{maze}");
        let is_path = !matches!(tile, Tile::Gate | Tile::Door) && to_start.get(at).is_some();
        assert!(!is_path || maze.exits(at).len() >= 2, "a dead end at {at}:\n{maze}");
    }
    let is_mirrored = |image: &dyn Fn(Position) -> Position| {
        maze.tiles().all(|(at, tile)| (tile == Tile::Wall) == (maze.tile(image(at)) == Tile::Wall))
    };
    assert!(!is_mirrored(&|at| Position::new(width - 1 - at.x, at.y)), "{maze}");
    assert!(!is_mirrored(&|at| Position::new(at.x, height - 1 - at.y)), "{maze}");
}

#[test]
fn every_size_and_seed_gives_a_well_made_garden() {
    let usual = (0..200).flat_map(|seed| [(23, 19, seed), (15, 13, seed)]);
    let others =
        (15..40).flat_map(|width| (13..32).map(move |height| (width, height, 31 * width + height)));
    for (width, height, seed) in
        usual.chain(others).chain([(256, 256, 1), (15, 256, 2), (255, 13, 3)])
    {
        let maze = Maze::garden(width, height, seed as u64).unwrap();
        assert_eq!((maze.width(), maze.height()), (width, height));
        check(&maze);
    }
    assert_eq!(Maze::garden(14, 19, 1), Maze::generate(14, 19, 1));
}

#[test]
fn seeds_give_different_gardens_whose_sheds_all_open() {
    let mazes: Vec<Maze> = (0..200).map(|seed| Maze::garden(23, 19, seed).unwrap()).collect();
    let different: std::collections::BTreeSet<String> = mazes.iter().map(Maze::to_string).collect();
    assert_eq!(different.len(), 200);
    for maze in &mazes[..20] {
        let ways = Distances::through_doors(maze);
        let is_open = |id| ways.between(maze.home(id).unwrap(), maze.start()).is_some();
        assert!(GhostId::ALL.into_iter().all(is_open), "{maze}");
    }
}

#[test]
fn nowhere_in_the_classic_gardens_is_a_player_who_stands_still_safe() {
    for (level, maze) in (1..).zip(Config::garden().levels()) {
        let config = Config::garden().with_start_level(level).unwrap().with_lives(1).unwrap();
        let to_start = maze.distances_to([maze.start()]);
        let paths = maze.tiles().filter(|it| it.1 != Tile::Door && to_start.get(it.0).is_some());
        for (at, _) in paths {
            let mut snapshot = State::new(&config, 1).snapshot();
            snapshot.pacman.position = at;
            let mut state = State::restore(&config, &snapshot).unwrap();
            while !state.is_over() && state.steps() < 60 * 60 {
                pacman_core::advance(&mut state, None);
            }
            assert!(state.is_over(), "safe at {at} on level {level}");
        }
    }
}

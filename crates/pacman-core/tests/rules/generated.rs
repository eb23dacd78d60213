use pacman_core::Distances;

use super::*;

fn check(maze: &Maze) {
    let is_open = |at| !matches!(maze.tile(at), Tile::Wall | Tile::Door);
    assert_eq!([Tile::SuperPellet, Tile::Gate].map(|tile| maze.count(tile)), [4, 2], "{maze}");
    assert!(maze.warnings().is_empty() && maze.count(Tile::Door) > 0, "{maze}");
    let homes = GhostId::ALL.map(|id| maze.home(id).unwrap());
    let to_start = maze.distances_to([maze.start()]);
    assert!(homes.iter().all(|&home| to_start.get(home).is_none()), "the house is open:\n{maze}");
    let above_the_door = Position::new(maze.width() as i32 / 2, homes[0].y - 2);
    assert!(to_start.get(above_the_door) >= Some(10), "the start is not safe:\n{maze}");

    for (at, tile) in maze.tiles() {
        assert_eq!(maze.tile(Position::new(maze.width() as i32 - 1 - at.x, at.y)), tile, "{maze}");
        let square =
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| Position::new(at.x + x, at.y + y));
        assert!(!square.into_iter().all(is_open), "a wide corridor at {at}:\n{maze}");
        let is_corridor = tile != Tile::Gate && to_start.get(at).is_some() && is_open(at);
        assert!(!is_corridor || maze.exits(at).len() >= 2, "a dead end at {at}:\n{maze}");
    }
}

#[test]
fn every_size_and_seed_gives_a_well_made_maze() {
    let usual = (0..300).flat_map(|seed| [(23, 19, seed), (41, 31, seed)]);
    let others =
        (15..40).flat_map(|width| (13..32).map(move |height| (width, height, 31 * width + height)));
    for (width, height, seed) in
        usual.chain(others).chain([(256, 256, 1), (15, 256, 2), (255, 13, 3)])
    {
        let maze = Maze::generate(width, height, seed as u64).unwrap();
        assert_eq!((maze.width(), maze.height()), (width, height));
        check(&maze);
    }
}

#[test]
fn seeds_give_different_mazes_in_which_ghosts_can_get_out() {
    let mazes: Vec<Maze> = (0..200).map(|seed| Maze::generate(23, 19, seed).unwrap()).collect();
    let different: std::collections::BTreeSet<String> = mazes.iter().map(Maze::to_string).collect();
    assert_eq!(different.len(), 200);
    let way_out =
        |maze: &Maze| Distances::through_doors(maze).between(maze.home(GhostId::D)?, maze.start());
    assert!(mazes.iter().take(20).all(|maze| way_out(maze).is_some()));
}

#[test]
fn a_size_that_cannot_work_is_refused() {
    for (width, height) in [(14, 19), (23, 12), (257, 19), (0, 0), (usize::MAX, 19)] {
        let error = Maze::generate(width, height, 1).unwrap_err().to_string();
        assert!(error.ends_with(&format!("not {width}x{height}")), "{error}");
    }
}

//! The two bundled levels.

use std::collections::BTreeSet;

use super::*;

fn levels() -> [State; 2] {
    [1, 2].map(|level| State::new(&Config::default().with_start_level(level).unwrap(), 1))
}

/// Plays on for good: Pip is moved to whichever super pellet's tile is furthest from danger.
fn dodge(state: &mut State) {
    let room = |at: Position| {
        state
            .ghosts()
            .map(|ghost| ghost.position.x.abs_diff(at.x) + ghost.position.y.abs_diff(at.y))
            .min()
    };
    if room(state.pacman().position) < Some(3) {
        let corners = state.maze().tiles().filter(|&(_, tile)| tile == Tile::SuperPellet);
        let (safest, _) = corners.max_by_key(|&(at, _)| room(at)).unwrap();
        *state = edited(state, |snapshot| snapshot.pacman.position = safest);
    }
    step(state, None);
}

#[test]
fn each_has_a_house_four_ghosts_four_super_pellets_two_gates_and_no_dead_end() {
    for state in levels() {
        let maze = state.maze();
        assert_eq!(
            [Tile::Door, Tile::SuperPellet, Tile::Gate].map(|tile| maze.count(tile)),
            [1, 4, 2]
        );
        assert_eq!((state.ghosts().count(), maze.warnings()), (4, &[][..]));
        let (mut seen, mut pending) = (BTreeSet::new(), vec![maze.start()]);
        while let Some(at) = pending.pop() {
            assert!(maze.exits(at).len() >= 2 || maze.tile(at) == Tile::Gate, "a dead end at {at}");
            pending.extend(
                Direction::ALL
                    .iter()
                    .filter_map(|&side| maze.neighbour(at, side))
                    .filter(|&next| seen.insert(next)),
            );
        }
        assert!(
            state.ghosts().all(|ghost| !seen.contains(&ghost.position)),
            "a ghost starts outside"
        );
    }
}

#[test]
fn each_ghost_leaves_the_house_and_comes_back_to_life() {
    for mut state in levels() {
        for id in GhostId::ALL {
            let mut modes = vec![];
            for _ in 0..3_000 {
                let mode = ghost(&state, id).mode;
                if modes.last() != Some(&mode) && (mode == GhostMode::Roaming || !modes.is_empty())
                {
                    modes.push(mode);
                }
                if modes == [GhostMode::Roaming] {
                    state = edited(&state, |snapshot| {
                        let ghost = &mut snapshot.ghosts[id as usize];
                        (ghost.mode, ghost.turns_back) = (GhostMode::GoingHome, false);
                    });
                }
                if modes.len() == 5 {
                    break;
                }
                dodge(&mut state);
            }
            use GhostMode::*;
            assert_eq!(
                modes,
                [Roaming, GoingHome, Resting, Leaving, Roaming],
                "{id} on level {}",
                state.level()
            );
        }
    }
}

#[test]
fn from_the_same_tiles_the_four_ghosts_take_different_routes() {
    for start in levels() {
        let route = |id: GhostId, corner: (i32, i32)| {
            let mut state = edited(&hold_ghosts(&start), |snapshot| {
                chase(snapshot);
                roam(&mut snapshot.ghosts[id as usize], corner, Direction::Down);
            });
            (0..20)
                .map(|_| (run(&mut state, Some(Direction::Left), 11), ghost(&state, id).position).1)
                .collect()
        };
        let routes = |id| [(1, 1), (21, 1), (1, 17), (21, 17)].map(|corner| route(id, corner));
        let different: BTreeSet<[Vec<Position>; 4]> = GhostId::ALL.map(routes).into();
        assert_eq!(different.len(), 4, "level {}", start.level());
    }
}

use arcade_env::Direction::{Down, Left, Right};
use arcade_env::{Error, Framing, PuzzleEnv, Search};

fn on(rows: &str) -> Result<PuzzleEnv, Error> {
    PuzzleEnv::new(&format!("puzzle\n{rows}").parse().unwrap(), 0)
}

/// The columns, rows and values of a plane's bytes that are not 0.
fn marks(game: &PuzzleEnv, name: &str) -> Vec<(usize, usize, u8)> {
    let mut board = vec![77; 100 * PuzzleEnv::PLANES.len()];
    game.observe(Framing::default(), &mut board).unwrap();
    let plane = PuzzleEnv::PLANES.iter().position(|&it| it == name).unwrap();
    let bytes = board[100 * plane..][..100].iter().enumerate();
    bytes.filter(|it| *it.1 > 0).map(|(at, &value)| (at % 10, at / 10, value)).collect()
}

#[test]
fn the_par_is_the_fewest_moves_and_a_puzzle_without_one_is_refused() {
    let game = on("#>.\nP.o").unwrap();
    assert_eq!((game.par(), game.solution()), (2, Some(vec![Some(Right); 2])));
    assert_eq!(Vec::from_iter(game.legal_actions()), [Some(Right), None]);
    assert_eq!(on("P#o").unwrap_err(), Error::Unsolvable);
}

#[test]
fn the_planes_show_each_piece() {
    let game = on("P*o@\n.##@\n..M#\n>..#").unwrap();
    assert_eq!(marks(&game, "hedge").len(), 100 - 12);
    assert_eq!(marks(&game, "burrow"), [(3, 0, 255), (3, 1, 255)]);
    for (name, x, y) in [
        ("pip", 0, 0),
        ("flower", 1, 0),
        ("dewdrop", 2, 0),
        ("mower", 2, 2),
        ("roller", 0, 3),
        ("machine_right", 0, 3),
        ("threat", 1, 3),
    ] {
        assert_eq!(marks(&game, name), [(x, y, 255)], "{name}");
    }
    assert_eq!(marks(&game, "turn"), [(2, 2, 51), (0, 3, 102)]);
    let dozing = game.successor(Some(Right)).successor(None);
    assert_eq!((marks(&dozing, "doze")[99], marks(&dozing, "flower")), ((9, 9, 170), vec![]));
}

#[test]
fn a_steered_machine_leaves_its_habit_and_the_game_replays() {
    let game = on("P.>.\n...o").unwrap().successor(None).successor(None);
    let tile =
        |game: &PuzzleEnv| game.state().machines().next().map(|it| (it.position.x, it.position.y));
    assert_eq!((tile(&game), tile(&game.successor(None))), (Some((2, 0)), Some((1, 0))));
    let steered = game.successor_with(None, |_| Some(Down)).successor(Some(Left));
    let [(chance, only)] = &game.chances(None)[..] else { panic!("it has no luck") };
    assert_eq!((*chance, only.state()), (1.0, game.successor(None).state()));
    assert_eq!(tile(&game.successor_with(None, |_| Some(Down))), Some((2, 1)));
    assert_eq!(
        game.replayed(steered.actions(), steered.steers()).unwrap().state(),
        steered.state()
    );
    assert_eq!(steered.recorder().state(), game.state());
}

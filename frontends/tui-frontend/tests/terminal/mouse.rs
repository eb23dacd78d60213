use super::*;

#[test]
fn the_mouse_paints_a_file_that_is_saved_in_its_place() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("lane.txt");
    std::fs::write(&file, "; mine\npuzzle\nP....o\n......\n").unwrap();
    let mut session = Session::arcade(&format!("edit {}", file.display()), folder.path());
    session.wait_for("Solvable in 5.");
    // A tile has six columns and three rows, and the board begins in column 6 of row 8.
    session.press("\x1b[<0;14;9M\x1b[<32;20;9M\x1b[<0;20;9m").wait_for("Solvable in 7.");
    session.press("e").wait_for("This level").press("\r").wait_for("Saved in");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "; mine\npuzzle\nP##..o\n......\n");
}

//! Making a level, and sending it.

use arcade_app::LevelFile;
use arcade_art::Scene;
use arcade_art::scene::puzzle::Marker;
use arcade_replay::SharedLevel;

use super::arcade::SLOWNESS;
use super::*;

const GARDEN: &str = "; mine\n#####\n; the middle\n#Pcc#\n#####\n; the end\n";

impl Arcade {
    /// Presses the first tile, drags to the others, and lets the checks run.
    fn paint(&mut self, brush: &str, tiles: &[(i32, i32)]) -> &mut Self {
        let [across, down] = self.go_to(brush).app.view().tiles.unwrap().map(|it| it as f32);
        for (index, &(x, y)) in tiles.iter().enumerate() {
            self.app.touch(((x as f32 + 0.5) / across, (y as f32 + 0.5) / down), index > 0);
        }
        self.wait(3)
    }

    fn faults(&self) -> Vec<(i32, i32)> {
        let Some(Scene::Puzzle(scene)) = self.app.view().scene else { panic!("no editor") };
        scene.markers.iter().filter(|it| it.1 == Marker::Fault).map(|it| (it.0.x, it.0.y)).collect()
    }

    fn more(&mut self, command: &str) -> &mut Self {
        self.press("e").tap(command)
    }

    fn in_folder(&self, folder: &str) -> Vec<String> {
        self.shelf.list(folder).unwrap_or_default()
    }

    /// The only level in the folder.
    fn level(&self) -> String {
        let [file] = &self.in_folder("maps")[..] else { panic!("{:?}", self.in_folder("maps")) };
        self.shelf.text(&format!("maps/{file}"))
    }
}

fn editing(text: &str) -> Arcade {
    let mut arcade = Arcade::new(Start::Menu);
    arcade.shelf.put("maps/first.txt", text);
    arcade.open(if text.contains("puzzle") { "Own" } else { "Maps" }).press("e").wait(3);
    arcade
}

fn new_puzzle() -> Arcade {
    let mut arcade = Arcade::new(Start::Menu);
    arcade.open("Own").tap("New, from an empty").expect("Put Pip somewhere. (1 of 2)");
    arcade.paint("Pip", &[(5, 5), (0, 0)]).expect("Add a dewdrop.").paint("Dewdrop", &[(3, 0)]);
    arcade
}

#[test]
fn a_puzzle_is_solved_as_it_is_drawn_and_a_stroke_is_one_undo() {
    let mut arcade = new_puzzle();
    arcade.expect("Solvable in 3.").paint("Hedge", &[(1, 0), (1, 4)]).expect("Solvable in 13.");
    arcade
        .paint("Hedge", &[(1, 5)])
        .expect("Impossible.")
        .press("zz")
        .wait(3)
        .expect("Solvable in 3.");
    arcade
        .press("y")
        .wait(3)
        .more("Solution")
        .press("$")
        .expect("13 moves")
        .press("^")
        .expect("EDITOR");
}

#[test]
fn keys_alone_paint_and_drag() {
    let mut arcade = new_puzzle();
    arcade
        .press(",,aissi")
        .wait(3)
        .expect("Solvable in 9.")
        .press("x")
        .wait(3)
        .expect("Solvable in 7.");
}

#[test]
fn painting_does_not_wait_for_a_long_search() {
    let mut arcade = editing("puzzle\nP...o..\n..C....\n.....S.\n.o...##\n.>...#o");
    SLOWNESS.set(20.0);
    arcade.paint("Dewdrop", &[(0, 3)]).wait(5).expect("Still looking");
    SLOWNESS.set(0.0);
    arcade.paint("Path", &[(5, 4)]).expect("Solvable in");
}

#[test]
fn each_problem_is_marked_on_its_tile_and_play_waits_for_none_to_be_left() {
    let mut arcade = editing("########\n#Pc#cc##\n#G P#x#s\n########");
    assert_eq!(arcade.faults(), [(5, 2), (3, 2), (1, 2), (4, 1), (5, 1), (7, 2)]);
    arcade.press("p").expect("Not yet. This is nothing that the game has.");
    arcade
        .paint("Hedge", &[(5, 2), (7, 2)])
        .paint("Path", &[(3, 2), (1, 2)])
        .expect("Pip cannot get here.");
    arcade.paint("Path", &[(3, 1)]).wait(20).expect("The autopilot cleared it.");
    assert_eq!(editing("puzzle\nP@MMMMM\no......").faults(), [(6, 0), (1, 0)]);
    // A warning is marked too, and stops nothing.
    let mut arcade = editing("#######\n#Pc#A##\n#######");
    assert_eq!(arcade.faults(), [(4, 1)]);
    arcade.press("p").expect("PRACTICE");
}

#[test]
fn the_autopilot_is_believed_only_for_what_it_did() {
    editing("######\n#P Ac#\n######").wait(3).expect("The autopilot tried it once, and lost.");
}

#[test]
fn a_trial_is_one_tap_away_and_leaves_no_game() {
    let mut garden = editing(GARDEN);
    garden.press("pd").wait(300).expect("YOU WIN!").press("^").expect("EDITOR");
    let mut puzzle = new_puzzle();
    puzzle.press("ptddd").wait_for("AT PAR").press("c\n").expect("EDITOR").app.quit();
    assert_eq!([garden.files(), puzzle.files()], [[""; 0]; 2]);
}

#[test]
fn a_draft_survives_a_kill_with_its_size_and_goes_once_it_is_saved() {
    let mut arcade = new_puzzle();
    arcade.more("Size").tap("Wider").press("\n").tap("Shorter").tap("Done").expect("8 x 5");
    let mut later = arcade.other();
    later
        .tap("Own")
        .tap("Draft: 8 x 5")
        .wait(3)
        .expect("Solvable in 3.")
        .more("Save")
        .press("../a\n");
    assert_eq!(
        later.level(),
        format!("; title: ../a\npuzzle\nP..o....\n{}", "........\n".repeat(4))
    );
    assert!(
        later.in_folder("maps")[0].starts_with("level-") && later.in_folder("drafts").is_empty()
    );
    later.press("^").expect("../a");
}

#[test]
fn a_golden_draft_opens() {
    let mut arcade = Arcade::new(Start::Menu);
    arcade.shelf.put("drafts/1-1.txt", &golden_text("draft-1.txt"));
    arcade
        .open("Maps")
        .tap("Draft: Half")
        .wait(3)
        .expect("Half, 6 x 3")
        .expect("needs a second one");
}

#[test]
fn a_garden_that_grows_keeps_its_hedge_and_a_file_its_comments() {
    let mut arcade = editing(GARDEN);
    arcade.more("Size").tap("Wider").tap("Taller").tap("Done").more("Save").expect("Saved in");
    assert_eq!(arcade.level(), "; mine\n######\n; the middle\n#Pcc #\n#    #\n; the end\n######\n");
}

#[test]
fn a_file_is_not_replaced_unasked_if_it_has_changed_or_is_in_other_letters() {
    for (text, meanwhile) in [(GARDEN, "#Pccc#"), ("%P..%", "%P..%")] {
        let mut arcade = editing(text);
        arcade
            .paint("Flower", &[(2, text.len() as i32 / 40)])
            .shelf
            .put("maps/first.txt", meanwhile);
        arcade.more("Save").tap("Save a copy").press("2\n").expect("Saved in");
        assert_eq!(
            (arcade.shelf.text("maps/first.txt"), arcade.in_folder("maps").len()),
            (meanwhile.into(), 2)
        );
    }
}

#[test]
fn an_edited_level_keeps_the_scores_of_its_earlier_form() {
    let mut arcade = editing(GARDEN);
    arcade.open("Maps").press("\nd").skip_name();
    arcade.open("Maps").press("e").paint("Flower", &[(3, 1)]).more("Save");
    arcade.open("Maps").press("\nd").wait_for("YOU WIN!");
    let titles =
        arcade.high_scores().tables.into_iter().map(|it| arcade.reports().title(&it[0].game));
    let mut titles: Vec<_> = titles.collect();
    titles.sort();
    assert_eq!(titles, ["Pip's Garden (normal, first 2)", "Pip's Garden (normal, first)"]);
}

#[test]
fn the_command_lines_file_is_saved_in_its_place_and_has_its_draft() {
    let (mut arcade, elsewhere) = (Arcade::new(Start::Menu), Shelf::default());
    let file = LevelFile { storage: std::rc::Rc::new(elsewhere.clone()), name: "new.txt".into() };
    let start = || Start::Edit { file: Some(file.clone()), text: String::new() };
    arcade.restart(start()).tap("A puzzle").paint("Pip", &[(0, 0)]);
    arcade.restart(start()).paint("Dewdrop", &[(1, 0)]).more("Save");
    assert!(
        elsewhere.text("new.txt").starts_with("puzzle\nPo....\n")
            && arcade.in_folder("maps").is_empty()
    );
}

#[test]
fn a_level_that_was_played_or_generated_can_be_edited() {
    let mut arcade = Arcade::new(Start::Replay(golden("pacman-won.ron")));
    arcade
        .press("$")
        .tap("Edit level")
        .expect("EDITOR")
        .restart(pacman())
        .press("p")
        .tap("Edit level");
    arcade.expect("EDITOR").open("Maps").tap("New, from a generated").expect("23 x 19");
    arcade.open("Own").tap("New, from a generated").wait_for("Solvable in");
}

#[test]
fn a_link_opens_on_the_level_with_a_par_that_is_proved_there() {
    let text = new_puzzle().more("Share").press("<b>Lane\nAna\n").shared().unwrap();
    assert!(
        text.starts_with("Step Arcade: a level for Tiptoe\n\"<b>Lane\" by Ana\nSAlv"),
        "{text}"
    );
    let mut friend = Arcade::in_a_browser();
    friend.app.follow_link(text.lines().last().unwrap());
    assert_eq!(
        friend.expect("\"<b>Lane\" by Ana").expect("Solvable in 3.").selected().label,
        "Play"
    );
    friend.tap("Keep").tap("Kept").tap("Play").expect("<b>Lane").press("ddd").wait_for("AT PAR");
    assert!(friend.level().starts_with("; title: <b>Lane\n; maker: Ana\npuzzle\n"));
    friend.open("Scores").expect("Tiptoe (<b>Lane)").rename("Bo");

    friend.restart(Start::Menu).paste(&text).tap("Edit").paint("Dewdrop", &[(5, 5)]);
    let reply = friend.more("Share").shared().unwrap();
    assert_eq!(SharedLevel::from_code(&reply).unwrap().maker().unwrap().as_str(), "Bo");
    friend
        .restart(Start::Menu)
        .paste(&text[..text.len() - 9])
        .expect("the level code is cut short");
}

#[test]
fn keeping_a_friends_game_offers_its_level() {
    let mut arcade = Arcade::new(Start::Menu);
    arcade
        .keep(&named("Ana", fork(Direction::Left)))
        .expect("Keep its level too?")
        .tap("The level too");
    arcade.open("Scores").expect("From Ana").open("Maps").expect("From Ana");
    assert!(!arcade.keep(&named("Bo", fork(Direction::Right))).shows("level too"));
}

#[test]
fn a_level_gets_a_new_maker_only_by_a_change_and_keeps_the_comment_of_the_old() {
    let anas = "; title: Lane\n; maker: Ana\npuzzle\nP.o\n";
    let mut arcade = editing(anas);
    arcade.paint("Dewdrop", &[(1, 0)]).more("Save");
    assert_eq!(arcade.level(), anas.replace("P.", "Po"));

    arcade.rename("Bo").open("Own").press("e").paint("Path", &[(1, 0)]).press("z");
    assert!(arcade.more("Share").shared().unwrap().contains("by Ana"));
    arcade.press("^y").more("Save");
    assert_eq!(arcade.level(), format!("; maker: Bo\n{anas}"));
}

#[test]
fn a_drag_from_beside_the_board_is_a_stroke_of_its_own() {
    let mut arcade = new_puzzle();
    arcade.paint("Hedge", &[(1, 0)]).expect("Solvable in 5.");
    arcade.paint("Hedge", &[(-1, 5), (1, 5)]).expect("Solvable in 5.");
    arcade.press("z").wait(3).expect("Solvable in 5.").press("z").wait(3).expect("Solvable in 3.");
}

#[test]
fn what_a_smaller_size_cuts_off_comes_back_with_the_larger() {
    let mut arcade = editing(GARDEN);
    arcade.more("Size").tap("Narrower").press("\n").tap("Wider").press("\n").tap("Done");
    assert_eq!(arcade.more("Save").level(), GARDEN);
}

#[test]
fn a_draft_that_could_not_be_kept_is_tried_again_and_not_left_unasked() {
    let mut arcade = editing(GARDEN);
    arcade.shelf.is_full.set(true);
    arcade.paint("Flower", &[(2, 1)]).expect("Could not keep the draft");
    assert!(!arcade.shows("a draft"));
    arcade.press("^").tap("Stay").shelf.is_full.set(false);
    arcade.press("^").expect("Draft: first");
}

#[test]
fn a_file_that_cannot_be_read_is_not_replaced_unasked() {
    let (mut arcade, elsewhere) = (Arcade::new(Start::Menu), Shelf::default());
    let file = LevelFile { storage: std::rc::Rc::new(elsewhere.clone()), name: "new.txt".into() };
    arcade.restart(Start::Edit { file: Some(file), text: String::new() }).tap("A puzzle");
    elsewhere.write("new.txt", b"caf\xe9").unwrap();
    arcade.paint("Pip", &[(0, 0)]).paint("Dewdrop", &[(1, 0)]).more("Save").expect("has changed");
}

#[test]
fn a_file_keeps_its_line_endings() {
    let text = GARDEN.replace('\n', "\r\n");
    let mut arcade = editing(&text);
    assert_eq!(arcade.paint("Flower", &[(2, 1)]).more("Save").level(), text.replace("Pc", "Ps"));
}

#[test]
fn a_level_that_is_too_large_says_so() {
    let text = "puzzle\nP.........o".into();
    Arcade::new(Start::Edit { file: None, text }).expect("larger than the limit of 10 x 10");
}

#[test]
fn a_stroke_on_any_tile_is_drawn_as_the_whole_board_would_be() {
    for mut arcade in [editing("puzzle\nP..\n...\n..o"), editing("Pcc\nccc\nccc")] {
        let mut renderer = arcade_art::Renderer::default();
        for tile in 0..9 {
            let scene = arcade.paint("Hedge", &[(tile % 3, tile / 3)]).app.view().scene.unwrap();
            let afresh = arcade_art::Renderer::default().draw(&scene, (90, 90)).clone();
            assert!(*renderer.draw(&scene, (90, 90)) == afresh, "{tile}");
        }
    }
}

//! Toys, guests and the cup.

use super::*;

#[test]
fn the_roster_file_holds_the_toys() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../rosters/toys.csv");
    let roster = arcade_text::read_roster(&path, std::fs::File::open(&path)).unwrap();
    assert_eq!(roster, kart_core::Roster::toys());
}

#[test]
fn a_dropped_roster_fills_the_picker_and_a_bad_one_is_refused_as_a_roster() {
    let mut arcade = Arcade::in_a_browser();
    arcade.drop_file("team.csv", "name,speed,handling,power\nAda,1,2,3\nBo,3,2,99\n");
    assert!(arcade.notice().contains("power"), "{}", arcade.notice());
    arcade.drop_file("team.csv", "name,speed,handling,power\nAda,1,2,3\nBo,3,2,1\n");
    arcade.expect("Ada").press("\n\n").expect("All wound up");
}

#[test]
fn a_cup_is_raced_leg_by_leg_to_one_champion() {
    let mut arcade = Arcade::new(Start::Menu);
    arcade.open_mode(Mode::Cup).tap("Whisk").expect("Whisk (you)");
    for leg in 1..=5 {
        assert!(arcade.expect(&format!("Leg {leg} of 5")).selected().label.contains("Whisk"));
        arcade.press("\n").expect("All wound up");
        arcade.press(&"\n".repeat(10)).press("n");
        for row in arcade.rows() {
            assert_eq!(row[1..4].iter().flat_map(|it| it.parse::<u32>()).sum::<u32>(), leg);
        }
    }
    while arcade.shows("The top is shared") {
        arcade.tap("On to the play-off").tap("Skip");
    }
    let champion = arcade.names()[0].replace(" (you)", "");
    arcade.expect(&format!("{champion} wins the cup!"));
}

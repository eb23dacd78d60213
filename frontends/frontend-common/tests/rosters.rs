//! Roster files as people save them.

use frontend_common::load_roster;
use kart_core::{Racer, Roster};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use tempfile::TempDir;

const CSV: &str = "name,speed,handling,power\nKoopa,3,5,1\nZoé,0,20,2\n";
const JSON: &str = r#"[
{"name": "Koopa", "speed": 3, "handling": 5, "power": 1},
{"name": "Zoé", "speed": 0, "handling": 20, "power": 2}
]"#;
const KEYED: &str = r#"{
"Koopa": {"speed": 3, "handling": 5, "power": 1},
"Zoé": {"speed": 0, "handling": 20, "power": 2}
}"#;

fn expected() -> Roster {
    let racers = [Racer::new("Koopa", 3, 5, 1), Racer::new("Zoé", 0, 20, 2)];
    Roster::new(racers.map(Result::unwrap).into()).unwrap()
}

/// The roster, or the error's text from just after the file's name.
fn load(name: &str, bytes: impl AsRef<[u8]>) -> Result<Roster, String> {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, bytes).unwrap();
    load_roster(Some(&path)).map_err(|error| error.to_string().replace(error.brief()[0], ""))
}

fn names(name: &str, text: &str) -> Vec<String> {
    load(name, text).unwrap().racers().iter().map(Racer::to_string).collect()
}

fn assert_errors(name: &str, cases: &[(String, &str)]) {
    for (text, first_line) in cases {
        assert_eq!(load(name, text).unwrap_err().lines().next(), Some(*first_line), "{text}");
    }
}

#[test]
fn a_sheet_reads_the_same_however_it_was_saved() {
    for text in [
        CSV.into(),
        CSV.replace(',', ";"),
        CSV.replace(',', "\t"),
        CSV.replace(',', " , "),
        CSV.replace('\n', "\r"),
        CSV.trim_end().into(),
        CSV.replace('\n', ",\r\n\r\n , ,,\r\n"),
        format!("\u{feff}{CSV}"),
        format!("sep=;\n{}", CSV.replace(',', ";")),
        format!("Power\n\"Spring; summer,\nautumn\"\nName,Class,Year,Room,Teacher\n{CSV}"),
        format!("{CSV}Total,3,25,3\n"),
        "Taça, 2.ª volta;;;;\nPODER;Equipa;Nome;manobrabilidade;Velocidade\n1;a,b;Koopa;5,0;3,00\n;nota\n2;;Zoé;20;0".into(),
        "speed, \"name\", handling, power\n3.0, \"Koopa\", 5, 1, fast\n\"0\",\"Zoé\",20,\"2\"".into(),
    ] {
        for name in ["a.csv", "A.TSV", "a.txt"] {
            assert_eq!(load(name, &text), Ok(expected()), "{text}");
        }
    }
}

#[test]
fn json_is_a_list_or_an_object_of_racers_alone_or_under_a_key() {
    for text in [
        JSON.into(),
        format!(r#"{{"cup": "Spring", "racers": {JSON}}}"#),
        format!(r#"{{"tracks": [{{"name": "Beach"}}], "drivers": {JSON}, "laps": 3}}"#),
        format!(r#"{{"retired": {KEYED}, "racers": {JSON}}}"#),
        format!(r#"{{"data": {{"drivers": {KEYED}}}}}"#),
        KEYED.into(),
        // The file's order counts, and a name beats a key.
        KEYED.replace(r#""Koopa": {"#, r#""z": {"nome": "Koopa", "#),
        JSON.replace(r#""speed""#, r#""team": [null], "Velocidade""#),
        JSON.replace("20", r#""20""#).replace('3', "3.0").replace('é', "\\u00e9"),
    ] {
        assert_eq!(load("a.Json", &text), Ok(expected()), "{text}");
    }
}

#[test]
fn ron_loads_under_any_name() {
    for name in ["a.ron", "a", "a.txt", "a.csv", "a.json"] {
        assert_eq!(load(name, expected().to_ron()), Ok(expected()), "{name}");
    }
}

#[test]
fn utf_16_reads_as_utf_8_and_other_encodings_are_refused() {
    for (name, text) in [("a.csv", CSV), ("a.json", JSON), ("a.ron", &expected().to_ron())] {
        let marked = format!("\u{feff}{text}");
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = marked.encode_utf16().flat_map(order).collect();
            assert_eq!(load(name, bytes), Ok(expected()), "{name}");
        }
        let latin_1: Vec<u8> = text.chars().map(|character| character as u8).collect();
        let utf_32 = marked.chars().flat_map(|character| u32::from(character).to_le_bytes());
        for bytes in [latin_1, utf_32.collect()] {
            assert!(load(name, bytes).unwrap_err().contains("the roster is not UTF-8 text"));
        }
    }
}

#[test]
fn a_name_stays_as_it_was_written() {
    let sheet =
        "name,speed,handling,power\n007,1,1,1\n1e3,1,1,1\n\"\"\"Jr\"\", B\",1,1,1\nTotal,1,1,1";
    assert_eq!(names("a.csv", sheet), ["007", "1e3", "\"Jr\", B", "Total"]);
    let json = JSON.replace("Koopa", "007").replace(r#""Zoé""#, "1e3");
    assert_eq!(names("a.json", &json), ["007", "1e3"]);
}

/// Three racers, with these notes.
fn with_notes([first, second, third]: [&str; 3]) -> String {
    format!(
        "name,speed,handling,power,note\nBoo,1,2,3,{first}\nRex,2,2,2,{second}\nPom,3,1,2,{third}\n"
    )
}

/// The same, with the notes in any of the five columns.
fn with_notes_in(column: usize, notes: [&str; 3]) -> String {
    let plain = with_notes([""; 3]);
    let line = |(line, note): (&str, &str)| {
        let mut cells: Vec<&str> = line.split(',').take(4).collect();
        cells.insert(column, note);
        cells.join(",") + "\n"
    };
    plain.lines().zip(["note"].into_iter().chain(notes)).map(line).collect()
}

#[test]
fn in_any_column_a_note_may_have_lines_and_ditto_marks_are_refused() {
    for column in 0..5 {
        let sheet = with_notes_in(column, ["\"shy,\npale\"", "\"1\n2\n3\"", "\"\r\n\""]);
        assert_eq!(names("a.csv", &sheet), ["Boo", "Rex", "Pom"], "{sheet}");
        let error = load("a.csv", with_notes_in(column, ["shy", "\"", "\""])).unwrap_err();
        assert!(error.starts_with(":3:") && error.contains("looks like a racer"), "{error}");
    }
}

#[test]
fn quotes_that_hide_no_racer_load() {
    for notes in [
        ["\"shy,\nand \"\"pale\"\"\"", "\"a\r\n\r\nb\" ", ""],
        ["\"last year:\nBoo,1,1,1\"", "\"was\nRex,1,1,1\nonce\"", ""],
        ["12\" tyres", "\"fast\", they say", "\"so\" so"],
        [" \"shy", "", " \"quick, 2, light\""],
    ] {
        assert_eq!(names("a.csv", &with_notes(notes)), ["Boo", "Rex", "Pom"], "{notes:?}");
    }
    let sheet =
        "speed, name, handling, power\n1, \"Boo, \"\"Jr\"\", 2nd\" , 1, 1\n1,\"Big\" Rex,1,1";
    assert_eq!(names("a.csv", sheet), ["Boo, \"Jr\", 2nd", "\"Big\" Rex"]);
}

#[test]
fn a_stray_quote_is_an_error_on_its_line() {
    let cases = [
        (with_notes(["\"shy", "", "\"a, b\""]), ":2:11: this quote is not closed on its line"),
        (with_notes(["", "\"big", "12\" tyres"]), ":3:11: this quote is not closed on its line"),
        (
            with_notes(["\"shy", "", "tyres 12\""]),
            ":2:11: this quote runs on over a line that looks like a racer",
        ),
        (
            with_notes(["shy", "\"", "\""]),
            ":3:11: this quote runs on over a line that looks like a racer",
        ),
        (
            with_notes(["12\"", "", ""]).replace("note", "\"note"),
            ":1:27: this quote runs on over a line that looks like a racer",
        ),
        (
            with_notes([""; 3]).replace("Rex", " \"Rex"),
            ":3:1: this quote is not closed on its line",
        ),
    ];
    assert_errors("a.csv", &cases);
    assert_errors("a.tsv", &cases.map(|(text, error)| (text.replace(',', "\t"), error)));
}

#[test]
fn rows_of_sums_and_of_means_are_no_racers() {
    for total in [
        "Grand Total,6,5,7",
        "TOTAL GERAL:,6,5,7",
        "Gesamtergebnis,6,5,7",
        "Общий итог,6,5,7",
        "総計,6,5,7",
        "Sum (3 racers),6.0,5,7",
        "Total,,,7",
        "Total,6,-,-",
        "Total,,,,3",
        ",6,5,7",
        "Subtotal,6,5,7\nTotal,6,5,7",
        "Average,2,2,2",
        "Mean:,2.00,1.67,2.33",
        "Total,6,5,7\nMédia,2,\"1,7\",\"2,3\"",
        "Avg,2,1.6666666666666667,2.3333333333333335\nSum,6,5,7",
    ] {
        assert_eq!(
            names("a.csv", &(with_notes([""; 3]) + total)),
            ["Boo", "Rex", "Pom"],
            "{total}"
        );
    }
    let in_groups = with_notes(["\nSubtotal,1,2,3", "", "\nSubtotal,5,3,4\nGrand Total,6,5,7"]);
    assert_eq!(names("a.csv", &in_groups), ["Boo", "Rex", "Pom"]);
    assert_eq!(load("a.csv", format!("{CSV}Jumla,3,25,3")), Ok(expected()));
}

#[test]
fn a_racer_is_not_taken_for_a_total() {
    for row in
        ["Sumo,6,5,7", "Soma Reis,6,5,7", "Mean Joe,2,2,2", "Total Eclipse,6,1,1", "Mean,9,9,9"]
    {
        let name = row.split(',').next().unwrap();
        assert_eq!(names("a.csv", &(with_notes([""; 3]) + row)), ["Boo", "Rex", "Pom", name]);
    }
    let cases = [
        ("Total,6,5,8", ":5:1: this row may be a racer, or the sums of those above"),
        ("Red Total,6,5,7", ":5:1: this row may be a racer, or the sums of those above"),
        ("Average,2,2,3", ":5:1: this row may be a racer, or the means of those above"),
        ("Kamek,6,,", ":5:9: handling is 0 to 20, not blank"),
    ];
    assert_errors("a.csv", &cases.map(|(row, error)| (with_notes([""; 3]) + row, error)));
}

#[test]
fn a_name_must_be_visible_in_any_format() {
    let ron = expected().to_ron();
    for name in ["\u{200b}", "\u{2060} \u{feff}", "\u{3164}", "\u{2800}", "\u{ad}\u{fe0f}"] {
        for (file, text) in [("a.csv", CSV), ("a.json", JSON), ("a.ron", &ron)] {
            let error = load(file, text.replace("Zoé", name)).unwrap_err();
            assert!(error.starts_with(":3:") && error.contains("no visible character"), "{error}");
        }
    }
    for name in ["👩\u{200d}🚀", "می\u{200c}رود", "?"] {
        assert_eq!(names("a.csv", &CSV.replace("Zoé", name)), ["Koopa", name]);
    }
}

#[test]
fn a_txt_file_gets_the_errors_of_what_it_holds() {
    let cases = [
        (CSV.replace("20", "21"), r#":3:7: handling is 0 to 20, not "21""#),
        (expected().to_ron().replace("20", "21"), ":3:39: handling is 0 to 20, not 21"),
    ];
    assert_errors("a.txt", &cases);
}

#[test]
fn a_bad_sheet_gets_its_cause_line_and_column() {
    let edited = |from, to| CSV.replace(from, to);
    let cases = [
        (edited("20", "21"), r#":3:7: handling is 0 to 20, not "21""#),
        (edited("20", "-1").replace('\n', "\r\n\r\n"), r#":5:7: handling is 0 to 20, not "-1""#),
        (edited("20", "2.5").replace('\n', "\r"), r#":3:7: handling is 0 to 20, not "2.5""#),
        (edited("20", "1.000"), r#":3:7: handling is 0 to 20, not "1.000""#),
        (edited("Zoé,0", r#""Z,""é""",fast"#), r#":3:11: speed is 0 to 20, not "fast""#),
        (edited(",5,1", ",5"), ":2:10: power is 0 to 20, not blank"),
        (edited("Zoé", ""), ":3:1: a name has 1 to 40 characters, not 0"),
        (edited("Zoé", "Koopa"), r#":3:1: the name "Koopa" is used twice"#),
        (edited("5,1", "5,5,1"), ":2:13: this row has more cells than the heading"),
        (edited("5,1", "5,1,\"fast"), ":2:13: this quote is never closed"),
        (edited("power", "power,Nome"), ":1:27: a second column for `name`"),
        (
            format!("Cup\n{}", edited("handling", "grip").replace(',', ";")),
            r#":2:1: no column for `handling`; found "name", "speed", "grip", "power""#,
        ),
        (edited("Zoé,0,20,2", ""), ":2:1: a roster needs at least 2 racers, and this has 1"),
        (",,\n".into(), ": the roster is empty"),
    ];
    assert_errors("a.csv", &cases);
}

#[test]
fn bad_json_gets_its_cause_line_and_column() {
    let edited = |from, to| JSON.replace(from, to);
    let cases = [
        (edited("20", "21"), r#":3:41: handling is 0 to 20, not "21""#),
        (edited("20", "null"), ":3:41: expected text in double quotes, or a number"),
        (edited("20,", "20"), ":3:44: not valid JSON: expected `,` or `}`"),
        (edited("]", ""), ":3:56: not valid JSON: EOF while parsing a list"),
        (
            edited(r#", "power": 2"#, ""),
            r#":3:1: no field for `power`; found "name", "speed", "handling""#,
        ),
        (r#"{"racers": ["Koopa"]}"#.into(), ":1:13: expected a racer in curly brackets"),
        ("{}".into(), ":1:1: expected a list of racers, or an object with `racers`"),
        (edited("2}", r#"2, "speed": 4}"#), ":3:57: a second field for `speed`"),
        (
            format!(r#"{{"racers": [], "racers": {JSON}}}"#),
            r#":1:16: there are racers under "racers" and "racers""#,
        ),
        (
            format!(r#"{{"red": {JSON}, "blue": {JSON}}}"#),
            r#":4:4: there are racers under "red" and "blue""#,
        ),
        (KEYED.replace("Zoé", "Koopa"), r#":3:1: the name "Koopa" is used twice"#),
        (KEYED.replace("\n}", ",\n\"Boo\": null}"), ":4:8: expected a racer in curly brackets"),
        (
            format!("{}1{}", r#"{"a":"#.repeat(50_000), "}".repeat(50_000)),
            ":1:1: expected a list of racers, or an object with `racers`",
        ),
        (String::new(), ": the roster is empty"),
    ];
    assert_errors("a.json", &cases);
}

#[test]
fn the_help_for_any_other_file_names_the_formats() {
    for (name, bytes) in [("a.txt", JSON.as_bytes()), ("a.xlsx", b"PK\x03\x04\xff")] {
        assert!(load(name, bytes).unwrap_err().ends_with("its name ends in .json"), "{name}");
    }
}

#[test]
fn a_sheet_has_the_same_limit() {
    let sheet =
        |count| CSV.to_owned() + &(2..count).map(|n| format!("R{n},1,1,1\n")).collect::<String>();
    assert_eq!(names("a.csv", &sheet(256)).len(), 256);
    assert_errors(
        "a.csv",
        &[(sheet(300), ":258:1: the roster has more than the limit of 256 racers")],
    );
}

#[test]
fn short_rows_below_a_very_wide_one_are_read() {
    let sheet = "a,".repeat(200_000) + &"\nb".repeat(200_000) + "\n" + CSV;
    assert_eq!(load("a.csv", sheet), Ok(expected()));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_notes_give_every_racer_or_an_error(
        notes in proptest::array::uniform3("[\" a,]{0,4}"),
        column in 0..5_usize,
    ) {
        let may_be_refused = notes.iter().any(|note| note.contains(['"', ',']));
        match load("a.csv", with_notes_in(column, notes.each_ref().map(String::as_str))) {
            Ok(roster) => prop_assert_eq!(roster.racers().len(), 3),
            Err(error) => prop_assert!(may_be_refused, "{}", error),
        }
        // In proper quotes, any note loads.
        let quoted = notes.map(|note| format!("\"{}\"", note.replace('"', "\"\"")));
        let sheet = with_notes_in(column, quoted.each_ref().map(String::as_str));
        prop_assert_eq!(names("a.csv", &sheet), ["Boo", "Rex", "Pom"]);
    }

    #[test]
    fn a_damaged_file_is_a_roster_or_an_error_on_one_of_its_lines(
        (name, text) in select(&[("a.csv", CSV), ("a.json", JSON)][..]),
        edits in proptest::collection::vec((any::<Index>(), "[\",;:\t\n\r{}é\u{feff}1 ]{0,2}"), 1..5),
    ) {
        let mut pieces: Vec<String> = text.chars().map(String::from).collect();
        for (place, new) in edits {
            *place.get_mut(&mut pieces) = new;
        }
        let text = pieces.concat();
        match load(name, &text) {
            Ok(roster) => prop_assert_eq!(load("a.ron", roster.to_ron()), Ok(roster)),
            Err(error) => {
                let line = error.split(':').nth(1).and_then(|line| line.parse().ok()).unwrap_or(1);
                prop_assert!(line <= text.split(['\r', '\n']).count(), "{}", error);
            }
        }
    }
}

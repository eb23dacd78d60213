use kart_core::{FindError, Location, Racer, RacerError, Roster, RosterErrorKind as Kind, Stat};

const CLEAN: &str = r#"[
(name: "Toad", speed: 3, handling: 5, power: 1),
(name: "Dry Bones", speed: 0, handling: 20, power: 4)
]"#;

#[test]
fn names_match_in_any_case_with_or_without_spaces_or_hyphens_and_by_initials() {
    let roster = Roster::default();
    for typed in
        ["Donkey Kong", "donkey kong", "DONKEYKONG", "donkey-kong", " Donkey_Kong ", "dk", "D-K"]
    {
        assert_eq!(roster.find(typed).unwrap().name(), "Donkey Kong", "{typed}");
    }
}

#[test]
fn an_unknown_name_gets_the_nearest() {
    for (typed, expected) in
        [("bowzer", "Bowser"), ("donkey", "Donkey Kong"), ("lugi", "Luigi"), ("wario", "Mario")]
    {
        assert!(
            matches!(Roster::default().find(typed), Err(FindError::Unknown { nearest, .. }) if nearest == expected)
        );
    }
}

#[test]
fn a_whole_name_beats_initials_and_shared_initials_are_refused() {
    let racers =
        ["Dry Bones", "Diddy Bong", "Émile", "E"].map(|name| Racer::new(name, 1, 1, 1).unwrap());
    let roster = Roster::new(racers.into()).unwrap();
    assert!(
        matches!(roster.find("db"), Err(FindError::Ambiguous { candidates, .. }) if candidates.len() == 2)
    );
    assert_eq!(["e", "éMILE"].map(|typed| roster.find(typed).unwrap().name()), ["E", "Émile"]);
}

#[test]
fn harmless_differences_do_not_change_a_roster() {
    let clean = Roster::parse(CLEAN).unwrap();
    assert_eq!(clean.racers()[1], Racer::new("Dry Bones", 0, 20, 4).unwrap());
    for text in [
        CLEAN.replace('\n', "\r\n"),
        format!("\u{feff}{CLEAN}"),
        format!(
            "// mine\n{}\n// the end",
            CLEAN.replace("speed: 3", "speed: /* was 2 */ 3 // fast\n")
        ),
        CLEAN.replace("4)", "4,),"),
        CLEAN.replace("\"Toad\"", "\"  Toad \""),
        clean.to_ron(),
    ] {
        assert_eq!(Roster::parse(&text).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn an_error_names_the_cause_and_the_spot() {
    for (from, to, kind, (line, column)) in [
        ("handling: 5", "handlng: 5", Kind::UnknownField("handlng".into()), (2, 26)),
        (", power: 1", "", Kind::MissingField("power"), (2, 37)),
        ("20", "21", Kind::Racer(RacerError::Stat(Stat::Handling, 21)), (3, 41)),
        ("speed: 3", "speed: -3", Kind::Racer(RacerError::Stat(Stat::Speed, -3)), (2, 23)),
        (
            "speed: 3",
            "speed: 3.5",
            Kind::Syntax("speed is a whole number from 0 to 20".into()),
            (2, 23),
        ),
        ("\"Toad\"", "Toad", Kind::Syntax("a name is text in double quotes".into()), (2, 8)),
        ("Dry Bones", "to-ad", Kind::RepeatedName("to-ad".into()), (3, 8)),
        ("Toad", " ", Kind::Racer(RacerError::NameLength(0)), (2, 8)),
        ("Toad", &"é".repeat(41), Kind::Racer(RacerError::NameLength(41)), (2, 8)),
        ("Toad", "To\\u{1b}ad", Kind::Racer(RacerError::ControlCharacter('\u{1b}')), (2, 8)),
        ("\n(name: \"Dry", "\n// (name: \"Dry", Kind::TooFew(1), (2, 8)),
    ] {
        let error = Roster::parse(&CLEAN.replace(from, to)).unwrap_err();
        assert_eq!((error.kind(), error.location()), (&kind, Some(Location { line, column })));
    }
    assert_eq!(Roster::parse(" \n").unwrap_err().kind(), &Kind::Empty);
}

#[test]
fn the_limits_are_exact() {
    let roster = |count: usize| {
        let racers: String = (0..count)
            .map(|n| format!("(name: \"R{n}\", speed: 1, handling: 1, power: 1),"))
            .collect();
        Roster::parse(&format!("[{racers}]"))
    };
    assert!(roster(256).is_ok());
    assert_eq!(roster(257).unwrap_err().kind(), &Kind::TooMany);
    assert_eq!(
        Roster::parse(&" ".repeat(Roster::MAX_BYTES + 1)).unwrap_err().kind(),
        &Kind::TooManyBytes
    );
    let table =
        |count| kart_core::OddsTable::of(&roster(count).unwrap(), Default::default()).is_ok();
    assert_eq!([32, 33].map(table), [true, false]);
}

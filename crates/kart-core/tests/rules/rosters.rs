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

fn roster_of(names: &[&str]) -> Roster {
    Roster::new(names.iter().map(|name| Racer::new(name, 1, 1, 1).unwrap()).collect()).unwrap()
}

#[test]
fn names_match_with_or_without_accents_and_punctuation_composed_or_not() {
    let roster =
        roster_of(&["Zoé", "Joa\u{303}o", "Bowser Jr.", "O’Neil", "Søren", "Él Toro", "Rene", "?"]);
    for (typed, expected) in [
        ("zoe", "Zoé"),
        ("ZOE\u{301}", "Zoé"),
        ("joao", "Joa\u{303}o"),
        ("João", "Joa\u{303}o"),
        ("bowser jr", "Bowser Jr."),
        ("o'neil", "O’Neil"),
        ("soren", "Søren"),
        ("et", "Él Toro"),
        ("René", "Rene"),
        ("?", "?"),
    ] {
        assert_eq!(roster.find(typed).map(Racer::name), Ok(expected), "{typed}");
    }
    assert!(roster.find("!").is_err() && roster.find("").is_err());
}

#[test]
fn the_closest_spelling_wins() {
    let roster = roster_of(&["Zoe", "Zoé", "Zoe\u{308}", "D.K.", "Donkey Kong"]);
    for (typed, expected) in [
        ("zoe", "Zoe"),
        ("zoé", "Zoé"),
        ("zoe\u{301}", "Zoé"),
        ("zoë", "Zoe\u{308}"),
        ("d.k.", "D.K."),
        ("dk", "Donkey Kong"),
    ] {
        assert_eq!(roster.find(typed).map(Racer::name), Ok(expected), "{typed}");
    }
    assert!(
        matches!(roster.find("zoè"), Err(FindError::Ambiguous { candidates, .. }) if candidates.len() == 3)
    );
}

#[test]
fn an_unknown_name_gets_a_suggestion_only_if_one_is_near() {
    let message = |typed| Roster::default().find(typed).unwrap_err().to_string();
    for (typed, near) in [
        ("bowzer", "Bowser"),
        ("donkey", "Donkey Kong"),
        ("kong", "Donkey Kong"),
        ("lugi", "Luigi"),
        ("wario", "Mario"),
        ("mraio", "Mario"),
        ("pe", "Peach"),
        ("Bowser Jr.", "Bowser"),
    ] {
        assert_eq!(message(typed), format!("no racer is called {typed:?}; did you mean {near}?"));
    }
    for typed in ["Toad", "Daisy", "Boo", "Rosalina", "o", "?", ""] {
        assert_eq!(message(typed), format!("no racer is called {typed:?}"));
    }
}

#[test]
fn an_unknown_field_gets_a_suggestion_only_if_one_is_near() {
    let help = |field| Roster::parse(&CLEAN.replace("power", field)).unwrap_err().help();
    assert!(help("pwoer").starts_with("did you mean `power`?"));
    assert_eq!(help("colour"), "the fields are name, speed, handling, power");
}

#[test]
fn a_whole_name_beats_initials_and_shared_initials_are_refused() {
    let roster = roster_of(&["Dry Bones", "Diddy Bong", "Émile", "E"]);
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

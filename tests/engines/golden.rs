//! Files as releases wrote them. They are never regenerated, and these values never
//! change: if a test here fails, users' stored games have broken too.

use std::fs;
use std::path::Path;

use arcade_core::Game;
use arcade_replay::AnyRecording;
use serde::Serialize;
use serde::de::DeserializeOwned;

#[test]
fn the_recordings_verify() {
    for (text, result) in [
        (
            include_str!("../golden/pacman-won.ron"),
            "won, 5610 points in 5610 steps, checksum 5176305837684717713",
        ),
        (
            include_str!("../golden/pacman-lost.ron"),
            "lost, 190 points in 852 steps, checksum 16482588322052821730",
        ),
        (
            include_str!("../golden/snake-caught.ron"),
            "lost, 600 points in 152 steps, checksum 1869678112365993225",
        ),
        (
            include_str!("../golden/snake-trapped.ron"),
            "won, 1404 points in 226 steps, checksum 17998389969940451673",
        ),
        (
            include_str!("../golden/pacman-endless.ron"),
            "lost, 22610 points in 11971 steps, checksum 18004832643324370389",
        ),
        (
            include_str!("../golden/pacman-daily.ron"),
            "lost, 9290 points in 4870 steps, checksum 12606474775844862033",
        ),
        (
            include_str!("../golden/snake-outlasted.ron"),
            "won, 1220 points in 180 steps, checksum 6304638440825179126",
        ),
    ] {
        assert_eq!(format!("{:#}", AnyRecording::parse(text).unwrap().verify().unwrap()), result);
    }
}

#[test]
fn a_recording_with_a_name_verifies() {
    let recording = AnyRecording::parse(include_str!("../golden/snake-named.ron")).unwrap();
    assert_eq!(recording.name().unwrap().as_str(), "Inês 李");
    assert_eq!(recording.verify().unwrap().to_string(), "lost, 600 points in 152 steps");
}

/// Every golden recording, with its text.
pub fn recordings() -> Vec<(AnyRecording, String)> {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("golden")).unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ron"));
    paths.sort();
    assert!(paths.len() >= 8);
    let texts = paths.iter().map(|path| fs::read_to_string(path).unwrap());
    texts.map(|text| (AnyRecording::parse(&text).unwrap(), text)).collect()
}

#[test]
fn the_recordings_are_written_again_byte_for_byte() {
    for (recording, text) in recordings() {
        assert_eq!(recording.to_ron().unwrap(), text);
    }
}

/// The checksum of a snapshot, and of its game played to the end without input.
fn checksums<G: Game<Snapshot: DeserializeOwned>>(config: &G::Config, text: &str) -> [u64; 2] {
    let mut game = G::restore(config, &ron::from_str(text).unwrap()).unwrap();
    let restored = game.checksum();
    while !game.is_over() {
        game.step(G::Input::default());
    }
    [restored, game.checksum()]
}

#[test]
fn the_snapshots_restore_and_play_out_the_same() {
    let pacman = checksums::<pacman_core::State>(
        &Default::default(),
        include_str!("../golden/pacman.snapshot"),
    );
    assert_eq!(pacman, [12850988361889045254, 10579105319755285767]);

    let endless = checksums::<pacman_core::State>(
        &pacman_core::Config::endless(),
        include_str!("../golden/pacman-endless.snapshot"),
    );
    assert_eq!(endless, [3558070521034008763, 15562394167639817627]);

    let snake = checksums::<snake_core::State>(
        &Default::default(),
        include_str!("../golden/snake.snapshot"),
    );
    assert_eq!(snake, [1709756735743924478, 5141935925012998785]);

    let roster = kart_core::Roster::default();
    let race =
        kart_core::Config::new(roster.find("Mario").unwrap(), roster.find("Bowser").unwrap());
    let race = race.with_items(true).with_rounds(50).unwrap();
    let kart = checksums::<kart_core::State>(&race, include_str!("../golden/kart.snapshot"));
    assert_eq!(kart, [1090711477189168676, 12637080782500081433]);
}

/// Such a format has no field names, so a field that is added must not be looked for in older data.
fn reads_and_writes_postcard<G>(config: &G::Config, snapshot: &str, file: &str)
where
    G: Game<Config: Serialize + DeserializeOwned, Snapshot: Serialize + DeserializeOwned>,
{
    let stored = (config.clone(), ron::from_str::<G::Snapshot>(snapshot).unwrap());
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("golden").join(file);
    let bytes = fs::read(path).unwrap();
    assert_eq!(postcard::from_bytes(&bytes), Ok(stored.clone()));
    assert_eq!(postcard::to_allocvec(&stored).unwrap(), bytes);
    // What follows them must not be taken for one of their fields.
    assert_eq!(postcard::from_bytes(&[&bytes[..], &[7]].concat()), Ok((stored, 7_u8)));
}

#[test]
fn configs_and_snapshots_in_a_binary_format_stay_the_same() {
    let (pacman, snake) =
        (include_str!("../golden/pacman.snapshot"), include_str!("../golden/snake.snapshot"));
    reads_and_writes_postcard::<pacman_core::State>(&Default::default(), pacman, "pacman.postcard");
    reads_and_writes_postcard::<snake_core::State>(&Default::default(), snake, "snake.postcard");
}

#[test]
fn so_do_those_of_the_modes() {
    reads_and_writes_postcard::<pacman_core::State>(
        &pacman_core::Config::endless(),
        include_str!("../golden/pacman-endless.snapshot"),
        "pacman-endless.postcard",
    );
    reads_and_writes_postcard::<snake_core::State>(
        &snake_core::Config::default().with_stages(true),
        include_str!("../golden/snake-stages.snapshot"),
        "snake-stages.postcard",
    );
}

#[test]
fn a_duels_recording_snapshot_and_config_stay_the_same() {
    use pacman_core::{Duel, DuelConfig, Seat};
    let recording = AnyRecording::parse(include_str!("../golden/pacman-duel.ron")).unwrap();
    let result = "won, 3210 points in 6754 steps, checksum 12432944985059320923";
    assert_eq!(format!("{:#}", recording.verify().unwrap()), result);

    let config = DuelConfig::default().with_computer(Seat::First, true);
    let snapshot = include_str!("../golden/pacman-duel.snapshot");
    assert_eq!(checksums::<Duel>(&config, snapshot), [9228486359493458334, 18051628391866563018]);
    reads_and_writes_postcard::<Duel>(&config, snapshot, "pacman-duel.postcard");
}

/// The checksum stands for the config, the seed and the inputs.
fn description(game: &AnyRecording) -> String {
    let (name, result) = (game.name().map(|name| name.as_str()), game.verify().unwrap());
    // The golden file has the kinds by the names that they had when it was written.
    let kind = match game {
        AnyRecording::Pacman(_) => "Pac-Man",
        AnyRecording::Snake(_) => "Reversed Snake",
        _ => "Pac-Man Duel",
    };
    format!("{kind}, {:?}, {name:?}, at {}: {result:#}", game.played_by(), game.played_at())
}

/// They use every frozen number. Each stands on the line after what it holds.
#[test]
fn the_game_codes_hold_the_same_games() {
    let lines: Vec<&str> = include_str!("../golden/version-1.codes").lines().collect();
    assert_eq!(lines.len(), 2 * 15);
    for pair in lines.chunks(2) {
        assert_eq!(description(&AnyRecording::from_code(pair[1]).unwrap()), pair[0]);
    }
}

#[test]
fn the_gardens_recordings_and_codes_hold_the_same_games() {
    let codes = include_str!("../golden/gardens.codes").lines();
    let games = [
        (include_str!("../golden/garden-won.ron"), "won, 5470 points in 5358 steps"),
        (include_str!("../golden/garden-endless.ron"), "lost, 104480 points in 33713 steps"),
        (include_str!("../golden/garden-daily.ron"), "lost, 8610 points in 6105 steps"),
    ];
    assert_eq!(codes.clone().count(), games.len());
    for (code, (text, result)) in codes.zip(games) {
        let game = AnyRecording::parse(text).unwrap();
        assert_eq!(game.verify().unwrap().to_string(), result);
        assert_eq!(AnyRecording::from_code(code).unwrap(), game);
    }
}

#[test]
fn a_puzzles_recording_code_and_snapshot_stay_the_same() {
    let game = AnyRecording::parse(include_str!("../golden/puzzle-daily.ron")).unwrap();
    assert_eq!(game.verify().unwrap().to_string(), "won, 987 points in 13 steps");
    assert_eq!((game.hints(), game.name().unwrap().as_str()), (2, "Inês"));
    assert_eq!(AnyRecording::from_code(include_str!("../golden/puzzle-hinted.txt")).unwrap(), game);

    let puzzle = "puzzle\nP.*@\n.C.o\n@S>M".parse().unwrap();
    let snapshot = include_str!("../golden/puzzle.snapshot");
    assert_eq!(
        checksums::<puzzle_core::State>(&puzzle, snapshot),
        [1130265794522861339, 11272829861154925077]
    );
    reads_and_writes_postcard::<puzzle_core::State>(&puzzle, snapshot, "puzzle.postcard");
}

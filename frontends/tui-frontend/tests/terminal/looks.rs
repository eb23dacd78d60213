use super::*;

fn first_screen(environment: &str, flags: &str, folder: &Path) -> Session {
    let script = format!("{environment} exec \"$ARCADE\" --mute pacman {flags}");
    let mut session = Session::script(&script, folder);
    session.wait_for("q quit");
    session
}

#[test]
fn the_locale_chooses_between_unicode_and_ascii_unless_a_flag_or_the_setting_does() {
    let folder = TempDir::new().unwrap();
    let is_ascii =
        |environment, flags| first_screen(environment, flags, folder.path()).output().is_ascii();
    for (environment, flags, expected) in [
        ("LC_ALL=C", "", true),
        ("LC_CTYPE=de_DE.ISO-8859-1", "", true),
        ("LANG=C LC_CTYPE=pt_BR.utf8", "", false),
        ("LANG=en_IN", "", false),
        ("LANG=POSIX", "", true),
        ("LANG=", "", false),
        ("LANG= TMUX=x", "", true),
        ("LANG= TERM=screen", "", true),
        ("TMUX=x", "", false),
        ("LC_ALL=C", "--unicode", false),
        ("", "--ascii", true),
    ] {
        assert_eq!(is_ascii(environment, flags), expected, "{environment} {flags}");
    }
    fs::write(folder.path().join("settings.json"), r#"{"version": 1, "look": "unicode"}"#).unwrap();
    assert!(!is_ascii("LC_ALL=C", "") && is_ascii("", "--ascii"));
}

/// There a bright colour sets bold, which a dim one does not clear.
#[test]
fn the_linux_console_gets_a_reset_between_a_bright_colour_and_a_dim_one() {
    let folder = TempDir::new().unwrap();
    let output = first_screen("TERM=linux COLORTERM=1", "", folder.path()).output();
    let (mut is_bold, mut dim_colours) = (false, 0);
    for code in output.split("\x1b[").filter_map(|it| it.split_once('m')?.0.parse::<u8>().ok()) {
        match code {
            0 => is_bold = false,
            90..=97 => is_bold = true,
            30..=37 => dim_colours += u32::from(!is_bold),
            _ => {}
        }
        assert!(!(is_bold && (30..=37).contains(&code)));
    }
    assert!(dim_colours > 20 && output.contains('═') && !output.contains(['▀', '▄', '▟', '►']));
}

#[test]
fn a_dumb_terminal_is_refused_and_one_with_no_size_is_told_so() {
    let folder = TempDir::new().unwrap();
    let mut session = Session::script("TERM=dumb exec \"$ARCADE\"", folder.path());
    assert_eq!(session.wait_for("TERM is `dumb`").exit_code(), 2);
    let mut session = Session::script("stty cols 0 rows 0; exec \"$ARCADE\" --mute", folder.path());
    session
        .wait_for("does not tell its size")
        .wait_for("stty")
        .resize(80, 24)
        .wait_for("Tin Derby");
}

#[test]
fn with_no_alternate_screen_quitting_leaves_a_clean_one() {
    let folder = TempDir::new().unwrap();
    let mut session = playing(folder.path());
    session.press("q").wait_for("Your game is saved");
    let mut terminal = vt100::Parser::default();
    terminal.process(session.output().replace("?1049", "?9999").as_bytes());
    let screen = terminal.screen();
    assert!(
        screen.contents().starts_with("Your game is saved")
            && screen.contents().lines().count() == 1
    );
    assert_eq!(screen.cell(10, 10).unwrap().bgcolor(), vt100::Color::Default);
}

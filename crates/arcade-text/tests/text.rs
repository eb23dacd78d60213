//! Reading users' files, quoting them, and printing what they hold.

use arcade_text::{FileError, TextFile, counted, fit, printable, width_of};

fn read(bytes: &[u8]) -> Result<TextFile, FileError> {
    TextFile::read("a.txt", Ok(bytes), "map", 1 << 20)
}

#[test]
fn utf_8_and_marked_utf_16_read_the_same() {
    let marked = "\u{feff}Zoé 馬\r\n";
    let utf_16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
    let saved: [Vec<u8>; 4] =
        [marked[3..].into(), marked.into(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)];
    for bytes in saved {
        assert_eq!(read(&bytes).unwrap().text(), "Zoé 馬\r\n");
    }
}

#[test]
fn another_encoding_is_an_error_at_its_first_letter_unless_it_is_read_loosely() {
    let bytes = b"one\r\ntwo\rZo\xe9";
    let error = read(bytes).unwrap_err().to_string();
    assert!(error.starts_with("a.txt:3:3: the map is not UTF-8 text\n"), "{error}");
    let loose = TextFile::read_loosely("a.txt", Ok(&bytes[..]), "map", 99).unwrap();
    assert!(loose.text().ends_with("Zo\u{fffd}"));
}

#[test]
fn the_limit_is_the_last_size_that_is_read() {
    assert!(read(&vec![b' '; 1 << 20]).is_ok());
    let error = read(&vec![b' '; (1 << 20) + 1]).unwrap_err();
    assert_eq!(error.brief(), ["a.txt", "the map is larger than the limit of 1 MiB"]);
}

#[test]
fn the_mark_stands_under_the_spot_after_wide_letters_and_in_a_long_line() {
    for before in ["馬馬a".into(), "a".repeat(500)] {
        let file = read(format!("{before}X{}", "b".repeat(500)).as_bytes()).unwrap();
        let error = file.error_at(before.len(), "no").to_string();
        let [_, line, mark] = error.lines().collect::<Vec<_>>()[..] else { panic!("{error}") };
        assert_eq!(width_of(line.split('X').next().unwrap()), width_of(mark) - 1);
        assert!(width_of(line) < 100);
    }
}

#[test]
fn nothing_that_a_user_wrote_reaches_the_terminal_as_a_control() {
    let hostile = "a\x1b[2J\x07\u{9b}\u{202e}b";
    let error = FileError::new(hostile, hostile).with_help(hostile).to_string();
    for shown in [printable(hostile), error.replace('\n', "")] {
        assert!(!shown.contains(|it: char| it.is_control() || it == '\u{202e}'), "{shown:?}");
    }
    assert_eq!(printable("Inês 李 👩\u{200d}🚀"), "Inês 李 👩\u{200d}🚀");
}

#[test]
fn a_text_is_cut_between_letters_to_fit() {
    for width in 3..12 {
        let cut = fit("馬e\u{301}👍🏽馬馬馬馬", width);
        assert!(width_of(&cut) <= width && cut.contains('👍') == cut.contains('🏽'), "{cut}");
    }
    assert_eq!(fit("short", 5), "short");
}

#[test]
fn only_one_is_singular() {
    assert_eq!([0, 1, 2].map(|it: u8| counted(it, "map")), ["0 maps", "1 map", "2 maps"]);
}

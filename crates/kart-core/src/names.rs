//! Matching names as people type them.

use alloc::string::String;
use alloc::vec::Vec;

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, '-' | '_')
}

/// The name without letter case, spaces and hyphens.
pub(crate) fn key(name: &str) -> String {
    // Through upper case, so that "ß" meets "SS" and both Greek sigmas meet.
    let letters = name.chars().filter(|&character| !is_separator(character));
    letters.flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect()
}

pub(crate) fn initials(name: &str) -> String {
    key(&name.split(is_separator).filter_map(|word| word.chars().next()).collect::<String>())
}

/// The name that was most likely meant. A part of a name counts as close, however short.
pub(crate) fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> &'a str {
    let typed: String = key(typed).chars().take(crate::Racer::MAX_NAME_CHARS).collect();
    let unlikeness = |name: &&str| {
        let name = key(name);
        (!name.contains(&typed), edits(&typed, &name))
    };
    names.into_iter().min_by_key(unlikeness).unwrap_or_default()
}

/// The Levenshtein distance.
fn edits(from: &str, to: &str) -> usize {
    let mut row: Vec<usize> = (0..=to.chars().count()).collect();
    for (done, a) in from.chars().enumerate() {
        let mut diagonal = core::mem::replace(&mut row[0], done + 1);
        for (index, b) in to.chars().enumerate() {
            let best = (diagonal + usize::from(a != b)).min(row[index].min(row[index + 1]) + 1);
            diagonal = core::mem::replace(&mut row[index + 1], best);
        }
    }
    row[row.len() - 1]
}

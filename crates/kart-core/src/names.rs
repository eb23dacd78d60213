//! Matching names as people type them.

use alloc::string::String;
use alloc::vec;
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

/// The [`key`] with each accent as a character of its own, however it was typed.
fn decomposed_key(name: &str) -> String {
    #[cfg(feature = "accents")]
    let name = &unicode_normalization::UnicodeNormalization::nfkd(name).collect::<String>();
    key(name)
}

/// The [`key`] without accents and punctuation.
fn bare_key(name: &str) -> String {
    // Unicode does not take a stroke off its letter.
    let unstruck = |letter| match letter {
        'đ' => 'd',
        'ħ' => 'h',
        'ł' => 'l',
        'ø' => 'o',
        other => other,
    };
    decomposed_key(name).chars().filter(|letter| letter.is_alphanumeric()).map(unstruck).collect()
}

fn initials(name: &str) -> String {
    name.split(is_separator).filter_map(|word| word.chars().next()).collect()
}

/// The indices of the names that `typed` fits best.
pub(crate) fn matches<'a>(typed: &str, names: impl Iterator<Item = &'a str> + Clone) -> Vec<usize> {
    type Spelling = fn(&str) -> String;
    // Nothing is left of "?" or of "!", which does not make them alike.
    let bare = Some(bare_key(typed)).filter(|bare| !bare.is_empty());
    // A new way goes last, so that what picks a racer keeps picking the same one.
    let ways: [(Option<String>, Spelling); 5] = [
        (Some(key(typed)), key),
        (Some(key(typed)), |name| key(&initials(name))),
        (Some(decomposed_key(typed)), decomposed_key),
        (bare.clone(), bare_key),
        (bare, |name| bare_key(&initials(name))),
    ];
    for (typed, spell) in ways {
        let fitting = names.clone().enumerate().filter(|(_, name)| Some(spell(name)) == typed);
        let found: Vec<usize> = fitting.map(|(index, _)| index).collect();
        if !found.is_empty() {
            return found;
        }
    }
    Vec::new()
}

/// The name that was most likely meant, and whether it is near enough to suggest: one is a part of
/// the other, or at most a third of the letters are wrong.
pub(crate) fn nearest<'a>(
    typed: &str,
    names: impl IntoIterator<Item = &'a str>,
) -> (&'a str, bool) {
    let letters = |name| bare_key(name).chars().take(crate::Racer::MAX_NAME_CHARS).collect();
    let typed: Vec<char> = letters(typed);
    let rank = |name| {
        let known: Vec<char> = letters(name);
        let (is_part, edits) = (is_part_of(&typed, &known), edits(&typed, &known));
        let is_typo = !typed.is_empty() && 3 * edits <= typed.len().max(known.len());
        let is_near = is_part || is_typo || is_part_of(&known, &typed);
        (name, is_near, (!is_near, !is_part, edits))
    };
    let best = names.into_iter().map(rank).min_by_key(|&(.., unlikeness)| unlikeness);
    best.map_or(("", false), |(name, is_near, _)| (name, is_near))
}

/// A letter or two turn up inside any name by chance, so they count only at its start.
fn is_part_of(part: &[char], whole: &[char]) -> bool {
    match part.len() {
        0 | 1 => false,
        2 => whole.starts_with(part),
        length => whole.windows(length).any(|window| window == part),
    }
}

/// How many letters must be added, dropped, changed or swapped with their neighbour.
fn edits(from: &[char], to: &[char]) -> usize {
    // `cost[a][b]` turns the first `a` letters of one into the first `b` of the other.
    let mut cost = vec![vec![0; to.len() + 1]; from.len() + 1];
    for a in 0..=from.len() {
        for b in 0..=to.len() {
            if a == 0 || b == 0 {
                cost[a][b] = a + b;
                continue;
            }
            let changed = cost[a - 1][b - 1] + usize::from(from[a - 1] != to[b - 1]);
            cost[a][b] = changed.min(cost[a - 1][b] + 1).min(cost[a][b - 1] + 1);
            if a > 1 && b > 1 && (from[a - 2], from[a - 1]) == (to[b - 1], to[b - 2]) {
                cost[a][b] = cost[a][b].min(cost[a - 2][b - 2] + 1);
            }
        }
    }
    cost[from.len()][to.len()]
}

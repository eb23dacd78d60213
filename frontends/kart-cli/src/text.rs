//! Wording and colours that several commands share.

use anstyle::{AnsiColor, Style};
use kart_core::Settings;

pub const BOLD: Style = Style::new().bold();
/// The first racer's and the second's. Both read well on light and dark themes.
pub const SEATS: [Style; 2] = [AnsiColor::Red.on_default(), AnsiColor::Blue.on_default()];

/// "5 rounds, with items".
pub fn describe(settings: Settings) -> String {
    let plural = if settings.rounds() == 1 { "" } else { "s" };
    let items = if settings.items() { "with items" } else { "no items" };
    format!("{} round{plural}, {items}", settings.rounds())
}

/// "Mario vs Bowser: 5 rounds, no items".
pub fn headline([first, second]: &[String; 2], settings: Settings) -> String {
    let [one, two] = SEATS.map(Style::bold);
    format!("{one}{first}{one:#} vs {two}{second}{two:#}: {}", describe(settings))
}

/// The three ways that a race can end.
pub fn results([first, second]: &[String; 2]) -> [String; 3] {
    [format!("{first} wins"), "Draw".into(), format!("{second} wins")]
}

pub fn percent(share: f64, decimals: usize) -> String {
    format!("{:.decimals$}%", share * 100.0)
}

//! A sheet's rows of sums and of means, which would pass for racers.

use crate::{FileError, TextFile};
use kart_core::Racer;

use super::cells::{Cell, Entry};

/// Whole labels, as spreadsheets and people write them.
const SUMS: &str = "total|totals|subtotal|grand total|sum|sums|sum total|totais|total geral|soma|\
    somatório|totales|total general|suma|suma total|totaux|total général|somme|totale|totali|\
    totale complessivo|somma|gesamt|gesamtergebnis|gesamtsumme|ergebnis|insgesamt|summe|\
    zwischensumme|totaal|eindtotaal|subtotaal|som|totalt|summa|totalsumma|hovedtotal|totalsum|\
    yhteensä|razem|suma końcowa|celkem|součet|celkový součet|összesen|összeg|végösszeg|toplam|\
    genel toplam|σύνολο|γενικό σύνολο|άθροισμα|γενικό άθροισμα|итог|общий итог|итого|всего|сумма|разом|\
    підсумок|загальний підсумок|合計|総計|小計|集計|合计|总计|小计|汇总|總計|합계|총합계|소계|요약";
const MEANS: &str = "average|averages|avg|mean|means|média|médias|media|promedio|moyenne|mittelwert|\
    durchschnitt|gemiddelde|medel|medelvärde|gennemsnit|gjennomsnitt|keskiarvo|średnia|průměr|átlag|\
    ortalama|μέσος όρος|среднее|середнє|平均|平均值|平均値|평균";

/// Of some racers.
#[derive(Clone, Copy, Default)]
struct Tally {
    sums: [f64; 3],
    count: usize,
}

impl Tally {
    fn means(self) -> [f64; 3] {
        self.sums.map(|sum| sum / self.count as f64)
    }
}

/// A cell's number, and how far rounding may have moved it.
fn figure(cell: &Cell) -> Option<(f64, f64)> {
    let text = cell.text.trim().replace(',', ".");
    let decimals = text.split_once('.').map_or(0, |(_, decimals)| decimals.len().min(9));
    let number = text.parse().ok().filter(|number: &f64| number.is_finite())?;
    Some((number, 0.501 / 10_f64.powi(decimals as i32)))
}

/// The entries that are racers. One who is really called Total does not add up.
pub fn without_totals(file: &TextFile, entries: Vec<Entry>) -> Result<Vec<Entry>, FileError> {
    let mut racers = Vec::new();
    // A subtotal sums the group since the one before it.
    let (mut all, mut group, mut has_closed) = (Tally::default(), Tally::default(), false);
    let ends_in_a_summary = entries.last().is_some_and(|it| is_in(SUMS, it) || is_in(MEANS, it));
    for entry in entries {
        let figures = [1, 2, 3].map(|column| figure(&entry[column]));
        let (is_sum, is_mean) = (is_in(SUMS, &entry), is_in(MEANS, &entry));
        let agreeing = |tally: Tally| {
            let expected = if is_mean { tally.means() } else { tally.sums };
            let pairs = figures.iter().zip(expected);
            pairs.filter(|(it, true_)| it.is_some_and(|it| (it.0 - true_).abs() <= it.1)).count()
        };
        let (right, given) = (agreeing(all).max(agreeing(group)), figures.iter().flatten().count());
        // It may cover only some columns, or only others than these.
        let adds_up = right == given && (given > 0 || entry[1..].iter().all(Cell::is_blank));
        let cannot_race = entry[0].is_blank()
            || figures.iter().flatten().any(|figure| figure.0 > Racer::MAX_STAT.into());
        let may_summarise = all.count >= 2 || (all.count == 1 && ends_in_a_summary);
        let has_total = label(&entry).split(' ').any(|word| ["total", "subtotal"].contains(&word));
        if may_summarise && if is_sum || is_mean { adds_up } else { cannot_race && right == 3 } {
            has_closed = true;
        } else if may_summarise && if is_sum || is_mean { right == 2 } else { has_total && adds_up }
        {
            let kind = if is_mean { "means" } else { "sums" };
            return Err(file
                .error_at(
                    entry[0].offset,
                    format!("this row may be a racer, or the {kind} of those above"),
                )
                .with_help("remove the row, or rename the racer"));
        } else {
            if std::mem::take(&mut has_closed) {
                group = Tally::default();
            }
            for tally in [&mut all, &mut group] {
                tally.count += 1;
                (0..3).for_each(|stat| tally.sums[stat] += figures[stat].map_or(0.0, |it| it.0));
            }
            racers.push(entry);
        }
    }
    Ok(racers)
}

/// Its words, without signs or a remark in brackets.
fn label([name, ..]: &Entry) -> String {
    let text = name.text.split('(').next().unwrap_or_default().to_lowercase();
    let words = text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

fn is_in(labels: &str, entry: &Entry) -> bool {
    let label = label(entry);
    labels.split('|').any(|known| known == label)
}

//! A sheet's rows of sums, which would pass for racers when they are small.

use arcade_text::{FileError, TextFile};
use kart_core::Racer;

use super::cells::{Cell, Entry};

/// One of these is in the label that a spreadsheet or a person gives such a row, as in "Grand Total".
const WORDS: &str = "total totals subtotal sum sums totais soma somatório totales suma totaux somme \
    totale totali somma gesamt gesamtergebnis gesamtsumme ergebnis insgesamt summe zwischensumme \
    totaal eindtotaal subtotaal som totalt summa totalsumma hovedtotal totalsum yhteensä razem \
    celkem součet összesen összeg végösszeg toplam σύνολο άθροισμα итог итого всего сумма разом \
    підсумок 合計 総計 小計 集計 合计 总计 小计 汇总 總計 합계 총합계 소계 요약";

type Sums = [u64; 3];

/// The entries that are no totals. A racer who is really called Total does not add up.
pub fn without_totals(file: &TextFile, entries: Vec<Entry>) -> Result<Vec<Entry>, FileError> {
    let ends_in_a_total = entries.last().is_some_and(has_total_label);
    let mut racers: Vec<Entry> = Vec::new();
    // A subtotal sums the group since the one before it.
    let (mut of_all, mut of_group) = (Sums::default(), Sums::default());
    for entry in entries {
        let stats = [1, 2, 3].map(|column| entry[column].number().map(u64::from));
        let given = stats.iter().flatten().count();
        let equal = |sums: Sums| (0..3).filter(|&stat| stats[stat] == Some(sums[stat])).count();
        let adding_up = equal(of_all).max(equal(of_group));
        let is_labelled = has_total_label(&entry) && (racers.len() >= 2 || ends_in_a_total);
        let is_no_racer = entry[0].is_blank()
            || stats.iter().flatten().any(|&stat| stat > Racer::MAX_STAT.into());
        let is_total = if is_labelled {
            // It may sum only some columns, or only others than these.
            adding_up == given && (given > 0 || entry[1..].iter().all(Cell::is_blank))
        } else {
            is_no_racer && adding_up == 3
        };
        if is_total && !racers.is_empty() {
            of_group = Sums::default();
        } else if is_labelled && adding_up == 2 && racers.len() >= 2 {
            return Err(file
                .error_at(entry[0].offset, "this row looks like a total, but one sum is wrong")
                .with_help("remove the row, or rename the racer"));
        } else {
            for (stat, value) in stats.into_iter().enumerate() {
                of_all[stat] += value.unwrap_or(0);
                of_group[stat] += value.unwrap_or(0);
            }
            racers.push(entry);
        }
    }
    Ok(racers)
}

fn has_total_label([name, ..]: &Entry) -> bool {
    let label = name.text.to_lowercase();
    let mut words = label.split(|character: char| !character.is_alphanumeric());
    words.any(|word| !word.is_empty() && WORDS.split(' ').any(|known| known == word))
}

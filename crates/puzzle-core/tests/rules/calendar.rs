/// Ten years of days, as numbers such as 20270131.
pub fn days() -> impl Iterator<Item = u64> {
    let length = |year: u64, month: u64| match month {
        2 => 28 + u64::from(year.is_multiple_of(4)),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    };
    let months = (2027..2037).flat_map(|year| (1..=12).map(move |month| (year, month)));
    months.flat_map(move |(year, month)| {
        (1..=length(year, month)).map(move |day| year * 10_000 + month * 100 + day)
    })
}

//! What a row of games says of a player.

use crate::{Outcome, Standing};

/// A mean, and how far the mean of all seeds may lie from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    /// Half the width of Student's 95% interval. One sample has none.
    pub margin: Option<f64>,
}

impl Estimate {
    /// `None` without samples.
    pub fn of(samples: &[u64]) -> Option<Self> {
        let (degrees, count) = (samples.len().checked_sub(1)?, samples.len() as f64);
        let mean = samples.iter().map(|&it| it as f64).sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|&it| (it as f64 - mean).powi(2)).sum();
        let margin = || students_t(degrees) * (squares / degrees as f64 / count).sqrt();
        Some(Self { mean, margin: (degrees > 0).then(margin) })
    }

    /// No score is below 0, so neither is its lower end.
    pub fn interval(self) -> Option<[f64; 2]> {
        self.margin.map(|margin| [(self.mean - margin).max(0.0), self.mean + margin])
    }
}

/// The 97.5th percentile, to three decimals.
fn students_t(degrees: usize) -> f64 {
    const FIRST: [f64; 4] = [12.706, 4.303, 3.182, 2.776];
    // The Cornish-Fisher series in 1 / degrees, which is too coarse for the first few.
    const SERIES: [f64; 5] = [1.959_964, 2.372_271, 2.822_499, 2.555_850, 1.589_534];
    let series = || SERIES.iter().rev().fold(0.0, |sum, term| sum / degrees as f64 + term);
    FIRST.get(degrees - 1).copied().unwrap_or_else(series)
}

/// One player's games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Without the duels that the other seat cut short, in which it may not have had its round.
    pub scores: Vec<u64>,
    /// For each puzzle that it solved, its moves beyond the par.
    pub over_par: Vec<u64>,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
    pub forfeited: usize,
}

impl Tally {
    pub fn add(&mut self, game: &Outcome, seat: usize) {
        let own = &game.seats[seat];
        *match own.standing {
            Standing::Won => &mut self.won,
            Standing::Drawn => &mut self.drawn,
            Standing::Lost => &mut self.lost,
            Standing::Forfeited(_) => &mut self.forfeited,
        } += 1;
        let is_cut_short = game.seats.iter().any(|it| it.standing.forfeit().is_some());
        if !is_cut_short || own.standing.forfeit().is_some() {
            self.scores.push(own.score);
        }
        let par = game.par.filter(|_| own.standing == Standing::Won);
        self.over_par.extend(par.map(|par| own.turns - par as u64));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn students_t_matches_the_printed_tables() {
        for (degrees, t) in [(1, 12.706), (5, 2.571), (9, 2.262), (19, 2.093), (120, 1.980)] {
            assert!((students_t(degrees) - t).abs() < 0.001, "{degrees}");
        }
    }

    #[test]
    fn the_margin_is_t_standard_errors() {
        let Estimate { mean, margin } = Estimate::of(&[2, 4, 4, 4, 5, 5, 7, 9]).unwrap();
        assert_eq!((mean, (margin.unwrap() * 1000.0).round()), (5.0, 1787.0));
        assert_eq!(Estimate::of(&[7]), Some(Estimate { mean: 7.0, margin: None }));
        assert_eq!(Estimate::of(&[]), None);
    }
}

//! A game as a few lines to paste into a chat.

use arcade_replay::Status;
use arcade_text::words::ARCADE;

use super::played::Played;
use crate::games::Mark;

const MOST_SQUARES: usize = 24;

#[derive(Clone)]
pub struct Message {
    /// What was played, and who scored what.
    pub words: [String; 2],
    pub squares: String,
    pub code: String,
}

impl Message {
    pub fn of(game: &Played) -> Result<Self, String> {
        let square = |mark: &Mark| match mark {
            Mark::Cleared => '🟩',
            Mark::Caught => '🟥',
            Mark::Swap => '⬜',
        };
        let mut squares: Vec<char> = game.story.marks.iter().map(square).collect();
        if game.variant.is_puzzle() && game.result().status == Status::Won {
            // For solving it, for doing so unaided, and for doing that at par.
            let is_unaided = game.recording.hints() == 0;
            squares = vec![
                '⭐';
                1 + usize::from(is_unaided) + usize::from(is_unaided && game.is_at_par())
            ];
        }
        if squares.len() > MOST_SQUARES {
            squares.splice(..=squares.len() - MOST_SQUARES, ['…']);
        }
        let played = format!("{ARCADE}: {}, {}", game.variant.game(), game.variant.rules());
        let code = game.recording.to_code().map_err(|error| error.to_string())?;
        Ok(Self { words: [played, game.outcome()], squares: squares.into_iter().collect(), code })
    }

    /// The lines before the code.
    pub fn preamble(&self) -> String {
        let lines = self.words.iter().chain([&self.squares]);
        lines.filter(|line| !line.is_empty()).map(|line| format!("{line}\n")).collect()
    }

    pub fn text(&self) -> String {
        format!("{}{}\n", self.preamble(), self.code)
    }
}

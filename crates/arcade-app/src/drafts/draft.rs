//! A level's file as the editor holds it: its tiles and its comments.

use arcade_replay::{PlayerName, SharedLevel};
use arcade_text::Level;
use pacman_core::{Legend, Maze};

use super::grid::{Grid, UNKNOWN};
use super::palette::palette;
use crate::modes::Game;

#[derive(Clone, PartialEq)]
pub struct Draft {
    pub grid: Grid,
    /// Each line, with the count of rows above it.
    comments: Vec<(usize, String)>,
}

impl Draft {
    pub fn empty(game: Game) -> Self {
        Self { grid: Grid::empty(game), comments: Vec::new() }
    }

    /// Takes whatever is within the limits, however faulty.
    pub fn read(text: &str) -> Result<Self, String> {
        let game = if Level::is_puzzle(text) { Game::Puzzle } else { Game::Garden };
        let (mut comments, mut rows) = (Vec::new(), Vec::new());
        for line in text.trim_start_matches('\u{feff}').lines().flat_map(|it| it.split('\r')) {
            match line.trim() {
                comment if comment.starts_with(';') => comments.push((rows.len(), line.to_owned())),
                "" if rows.is_empty() || game == Game::Puzzle => {}
                row => rows.push(if game == Game::Puzzle { row } else { line.trim_end() }),
            }
        }
        while rows.pop_if(|row| row.is_empty()).is_some() {}
        if game == Game::Puzzle {
            rows.remove(0);
            comments.iter_mut().for_each(|it| it.0 = it.0.saturating_sub(1));
        }
        let indent = |row: &&str| row.find(|it| it != ' ');
        let indent = rows.iter().filter_map(indent).min().unwrap_or(0);
        let widest = rows.iter().map(|row| row.chars().count().saturating_sub(indent)).max();
        let most = Grid::longest_side(game);
        if rows.len().max(widest.unwrap_or(0)) > most as usize {
            return Err(format!("it is larger than the limit of {most} x {most} tiles"));
        }
        let legend = Legend::of(text);
        let letter = |letter: char| match game {
            Game::Puzzle => {
                palette(game).iter().any(|it| it.letters.contains(letter)).then_some(letter)
            }
            _ => legend.to_arcade(letter),
        };
        let row = |row: &str| {
            row.chars().skip(indent).map(|it| letter(it).map_or(UNKNOWN, |it| it as u8)).collect()
        };
        // A map that is one has its unlettered machines lettered by the engine.
        let rows: Vec<Vec<u8>> = match Maze::parse(text) {
            Ok(maze) => maze.to_string().lines().map(Into::into).collect(),
            Err(_) => rows.into_iter().map(row).collect(),
        };
        let grid = if rows.is_empty() { Grid::empty(game) } else { Grid::of_rows(game, &rows) };
        Ok(Self { grid, comments })
    }

    /// Exactly as [`stored`](Self::stored) had it, with the paths along its edges.
    pub fn restore(game: Game, text: &str) -> Option<Self> {
        let (mut comments, mut rows) = (Vec::new(), Vec::new());
        for line in text.lines() {
            match line.strip_prefix('|') {
                Some(row) => {
                    rows.push(row.trim_end().strip_suffix('|').filter(|it| it.is_ascii())?.into())
                }
                None => comments.push((rows.len(), line.to_owned())),
            }
        }
        let grid = Grid::of_rows(game, &rows);
        let (across, down) = grid.size();
        (across.max(down) <= Grid::longest_side(game)).then_some(Self { grid, comments })
    }

    pub fn stored(&self) -> String {
        self.with_comments(self.grid.rows().map(|row| format!("|{row}|")))
    }

    /// Its file.
    pub fn text(&self) -> String {
        let header = if self.grid.game == Game::Puzzle { "puzzle\n" } else { "" };
        let rows = self.grid.rows().enumerate();
        self.with_comments(
            rows.map(|(y, row)| format!("{}{}", if y == 0 { header } else { "" }, row.trim_end())),
        )
    }

    fn with_comments(&self, rows: impl Iterator<Item = String>) -> String {
        let (mut comments, mut text) = (self.comments.iter().peekable(), String::new());
        for (y, row) in rows.enumerate() {
            while let Some((_, comment)) = comments.next_if(|it| it.0 <= y) {
                text += &format!("{comment}\n");
            }
            text += &format!("{row}\n");
        }
        comments.fold(text, |text, (_, comment)| text + comment + "\n")
    }

    /// Its title and its maker.
    pub fn credits(&self) -> (Option<String>, Option<PlayerName>) {
        SharedLevel::credits_in(
            &self.comments.iter().map(|it| &it.1[..]).collect::<Vec<_>>().join("\n"),
        )
    }

    pub fn set_title(&mut self, title: &str) {
        self.comments.retain(|it| SharedLevel::credits_in(&it.1).0.is_none());
        self.comments.insert(0, (0, format!("; title: {title}")));
    }

    /// Who changes another's level is its maker from then on. The first such comment counts, so the other's stays.
    pub fn claim_for(&mut self, own: Option<&PlayerName>) {
        if self.credits().1.is_some_and(|maker| Some(&maker) != own) {
            let comment = format!("; maker: {}", own.map_or("", PlayerName::as_str));
            self.comments.insert(0, (0, comment.trim_end().into()));
        }
    }
}

/// Whether it opens a level's file, however faulty that is.
pub fn fits_the_editor(text: &str) -> bool {
    Draft::read(text).is_ok()
}

use frontend_common::kart::{points, shortened_names, tell_result, tell_round};
use kart_core::{Config, Input, Odds, Player, Round, State, step};

use super::track::{self, Track};
use super::{SEATS, cards, sounds};
use crate::screen::{Context, Request, Route, Screen};
use crate::ui::{Action, Canvas, Hints, Ink, Region, fit, width_of, wrap};

const ROLL_TICKS: u32 = 36;
const DRIVE_TICKS: u32 = 54;
const TICKS_PER_FACE: u32 = 4;
const WIDTH: i32 = 64;
/// Short enough for every sentence to fit two lines.
const NAME_WIDTH: i32 = 16;
/// All rows but the track's.
const OTHER_ROWS: i32 = 11;

struct Race {
    state: State,
    seed: u64,
    names: [String; 2],
    odds: Odds,
    rounds: Vec<Round>,
    /// How long the latest round has been playing out; `None` once it has.
    ticks: Option<u32>,
    /// The dice roll by themselves.
    is_replay: bool,
}

/// With no seed, it draws one.
pub fn race(config: Config, seed: Option<u64>) -> Route {
    Route::to(move |world| Race::new(&config, seed.unwrap_or_else(world.fresh_seed)))
}

impl Race {
    fn new(config: &Config, seed: u64) -> Self {
        let (names, odds) =
            (shortened_names(config, |name| fit(&name, NAME_WIDTH)), Odds::of(config));
        Self {
            state: State::new(config, seed),
            seed,
            names,
            odds,
            rounds: Vec::new(),
            ticks: None,
            is_replay: false,
        }
    }

    fn is_rolling(&self) -> bool {
        self.ticks.is_some_and(|ticks| ticks < ROLL_TICKS)
    }

    fn has_finished(&self) -> bool {
        self.state.is_over() && self.ticks.is_none()
    }

    /// The rounds whose dice have come to rest.
    fn told(&self) -> &[Round] {
        &self.rounds[..self.rounds.len() - usize::from(self.is_rolling())]
    }

    fn finish_round(&mut self, context: &mut Context) {
        self.ticks = None;
        if self.state.is_over() {
            context.play(sounds::FINISH);
        } else if self.is_replay {
            self.roll(context);
        }
    }

    fn roll(&mut self, context: &mut Context) {
        if let Some(round) = step(&mut self.state, Input::Roll) {
            self.rounds.push(round);
            self.ticks = Some(0);
            context.play(sounds::DICE);
        }
    }

    fn draw_racer(&self, canvas: &mut Canvas, block: Region, player: Player) {
        let (seat, config) = (player as usize, self.state.config());
        let (stats_x, die_x) = match player {
            Player::One => (block.x, block.x + cards::STATS_WIDTH + 1),
            Player::Two => (
                block.right() - cards::STATS_WIDTH,
                block.right() - cards::STATS_WIDTH - 1 - cards::DIE_WIDTH,
            ),
        };
        let score = points(self.told().last().map_or(0, |round| round.points()[seat]));
        canvas.text(stats_x, block.y, &self.names[seat], SEATS[seat].bold());
        canvas.text(stats_x, block.y + 4, &score, Ink::Yellow.bold());
        let (round, top) =
            (self.rounds.last(), cards::top_stat(Player::ALL.map(|player| config.racer(player))));
        let stat = round.map(|round| round.block().stat());
        cards::stats(canvas, (stats_x, block.y + 1), config.racer(player), top, SEATS[seat], stat);

        let pips = match self.ticks {
            // Any order will do that never shows one face twice in a row.
            Some(ticks) if self.is_rolling() => {
                Some([3, 6, 2, 5, 1, 4][(ticks / TICKS_PER_FACE) as usize * (4 * seat + 1) % 6])
            }
            _ => round.map(|round| round.dice()[seat]),
        };
        cards::die(canvas, (die_x, block.y), pips, SEATS[seat]);
        if let Some(round) = round.filter(|_| !self.is_rolling()) {
            let (die, total) = (round.dice()[seat], round.totals()[seat]);
            let sum = format!("{die} + {} = {total}", total - die);
            canvas.text(
                stats_x + cards::STATS_WIDTH - width_of(&sum),
                block.y + 4,
                &sum,
                Ink::White.bold(),
            );
        }
    }

    fn draw_story(&self, canvas: &mut Canvas, rows: Region) {
        let Some(round) = self.rounds.last() else {
            canvas.centred(rows, rows.y, "Exact odds", Ink::White);
            return cards::odds(
                canvas,
                Region { y: rows.y + 1, ..rows.centre(WIDTH, 2) },
                self.odds,
                &self.names,
            );
        };
        let story = if self.is_rolling() {
            vec!["Rolling...".into()]
        } else {
            tell_round(round, &self.names)
        };
        for (y, line) in
            (rows.y..).zip(story.iter().flat_map(|sentence| wrap(sentence, rows.width)))
        {
            canvas.centred(rows, y, &line, Ink::White);
        }
    }

    /// Over the track, clear of the karts at its end.
    fn draw_result(&self, canvas: &mut Canvas, track: Region) {
        let ink = self.state.winner().map_or(Ink::Yellow, |winner| SEATS[winner as usize]);
        let lines = [(tell_result(&self.state, &self.names), ink.bold())];
        canvas.dialog(Region { width: track.width - 10, ..track }, &lines, 0);
    }
}

impl Screen for Race {
    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Back => context.request(Request::Back),
            Action::Confirm if self.ticks.is_some() => self.finish_round(context),
            Action::Confirm => self.roll(context),
            // Not Enter, or one press too many would wipe the result.
            Action::Again if self.has_finished() => {
                context.request(Request::Replace(race(self.state.config().clone(), None)));
            }
            Action::Watch if self.has_finished() => {
                self.state.reset(self.seed);
                (self.rounds, self.is_replay) = (Vec::new(), true);
                self.roll(context);
            }
            _ => {}
        }
    }

    fn tick(&mut self, context: &mut Context) {
        self.ticks = self.ticks.map(|ticks| ticks + 1);
        if self.ticks == Some(ROLL_TICKS + DRIVE_TICKS) {
            self.finish_round(context);
        }
    }

    fn is_moving(&self) -> bool {
        self.ticks.is_some()
    }

    fn draw(&self, canvas: &mut Canvas) {
        let region = canvas.region();
        let zoom =
            if region.width >= 120 && region.height >= track::rows(2) + OTHER_ROWS { 2 } else { 1 };
        let gap = i32::from(region.height >= track::rows(zoom) + OTHER_ROWS + 2);
        let block = region.centre(
            (region.width - 2).min(78 * zoom).max(WIDTH),
            track::rows(zoom) + OTHER_ROWS + 2 * gap,
        );
        let total = self.state.config().settings().rounds();
        let heading = match self.rounds.last() {
            Some(round) => format!("Round {} of {total}: {}", round.number(), round.block()),
            None => "On the grid".into(),
        };
        let seed = format!("seed {}", self.seed);
        let x = canvas.text(block.x, block.y, "KART RACE", Ink::Yellow.bold());
        canvas.text(x + 1, block.y, if self.is_replay { "REPLAY" } else { "" }, Ink::Cyan.bold());
        canvas.text(block.right() - width_of(&seed), block.y, &seed, Ink::Faint);
        canvas.centred(block, block.y, &heading, Ink::White.bold());

        let driven = self
            .ticks
            .map_or(1.0, |ticks| ticks.saturating_sub(ROLL_TICKS) as f32 / DRIVE_TICKS as f32);
        let track = Track {
            rounds: &self.rounds,
            next: self.state.next_block().filter(|_| self.ticks.is_none()),
            total,
            driven,
            zoom,
        };
        let below = track.draw(canvas, Region { y: block.y + 1 + gap, ..block }) + gap;
        for player in Player::ALL {
            self.draw_racer(canvas, Region { y: below + 1, ..block.centre(WIDTH, 5) }, player);
        }
        self.draw_story(canvas, Region { y: below + 7, ..block });
        if self.has_finished() {
            self.draw_result(
                canvas,
                Region { y: block.y + 1 + gap, height: track::rows(zoom) - 1, ..block },
            );
        }
    }

    fn hints(&self) -> Hints {
        let mut hints: Hints = match self.ticks {
            Some(_) => vec![(&[Action::Confirm], "skip")],
            None if self.state.is_over() => {
                vec![(&[Action::Again], "race again"), (&[Action::Watch], "replay")]
            }
            None => vec![(&[Action::Confirm], "roll")],
        };
        hints.push((&[Action::Back], "racers"));
        hints
    }
}

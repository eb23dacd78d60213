use arcade_text::kart::{points, shortened_names, tell_result, tell_round};
use kart_core::{Config, Input, Odds, Player, Round, State, step};

use super::drivers::{Driver, drivers};
use super::picker::Picker;
use super::track::{self, Track};
use super::{cards, podium, sounds};
use crate::screen::{Context, Request, Route, Screen};
use crate::ui::{Action, Canvas, Hints, Ink, Region, fit, width_of, wrap};

const ROLL_TICKS: u32 = 36;
const DRIVE_TICKS: u32 = 54;
const PARTY_TICKS: u32 = 240;
const TICKS_PER_FACE: u32 = 4;
const WIDTH: i32 = 64;
/// Short enough for every sentence to fit two lines.
const NAME_WIDTH: i32 = 16;
/// All rows but the track's.
const OTHER_ROWS: i32 = 11;

/// Races of one pair in a row.
pub struct Series {
    pub picker: Picker,
    pub tally: Tally,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Tally {
    wins: [u32; 2],
    draws: u32,
}

struct Race {
    /// Before this race.
    series: Series,
    drivers: [Driver; 2],
    /// How long the winner has been celebrating.
    party_ticks: u32,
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
pub fn race(config: Config, seed: Option<u64>, series: Series) -> Route {
    Route::to(move |world| Race::new(&config, seed.unwrap_or_else(world.fresh_seed), series))
}

impl Race {
    fn new(config: &Config, seed: u64, series: Series) -> Self {
        let (names, odds) =
            (shortened_names(config, |name| fit(&name, NAME_WIDTH)), Odds::of(config));
        Self {
            series,
            drivers: drivers(config),
            party_ticks: 0,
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
        canvas.text(stats_x, block.y, &self.names[seat], self.drivers[seat].ink.bold());
        canvas.text(stats_x, block.y + 4, &score, Ink::Yellow.bold());
        let (round, top) =
            (self.rounds.last(), cards::top_stat(Player::ALL.map(|player| config.racer(player))));
        let stat = round.map(|round| round.block().stat());
        cards::stats(
            canvas,
            (stats_x, block.y + 1),
            config.racer(player),
            top,
            self.drivers[seat].ink,
            stat,
        );

        let pips = match self.ticks {
            // Any order will do that never shows one face twice in a row.
            Some(ticks) if self.is_rolling() => {
                Some([3, 6, 2, 5, 1, 4][(ticks / TICKS_PER_FACE) as usize * (4 * seat + 1) % 6])
            }
            _ => round.map(|round| round.dice()[seat]),
        };
        cards::die(canvas, (die_x, block.y), pips, self.drivers[seat].ink);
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
                self.drivers.map(|driver| driver.ink),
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

    /// With this race, once it has finished.
    fn tally(&self) -> Tally {
        let mut tally = self.series.tally;
        match self.state.winner() {
            _ if !self.has_finished() => {}
            Some(winner) => tally.wins[winner as usize] += 1,
            None => tally.draws += 1,
        }
        tally
    }

    fn draw_tally(&self, canvas: &mut Canvas, row: Region) {
        if self.series.tally != Tally::default() {
            let Tally { wins, draws } = self.tally();
            let [first, second] = &self.names;
            let tally = format!("Wins: {first} {}, {second} {}, drawn {draws}", wins[0], wins[1]);
            canvas.centred(row, row.y, &tally, Ink::Grey);
        }
    }

    /// In place of the track and its labels.
    fn draw_result(&self, canvas: &mut Canvas, track: Region) {
        let winner = self.state.winner().map(|winner| winner as usize);
        let ink = winner.map_or(Ink::Yellow, |seat| self.drivers[seat].ink);
        let (words, picture) = (tell_result(&self.state, &self.names), track.without_last_rows(1));
        if canvas.theme.has_coloured_pixels() {
            canvas.fill(track, ' ', Ink::White);
            let winners = winner.map_or(&self.drivers[..], |seat| &self.drivers[seat..=seat]);
            podium::draw(canvas, picture, winners, self.party_ticks);
            canvas.centred(track, picture.bottom(), &words, ink.bold());
        } else {
            // Clear of the karts at the track's end.
            canvas.dialog(
                Region { width: picture.width - 10, ..picture },
                &[(words, ink.bold())],
                0,
            );
        }
    }
}

impl Screen for Race {
    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Back => {
                let picker = self.series.picker.clone();
                context.request(Request::Replace(Route::to(|_| picker)));
            }
            Action::Confirm if self.ticks.is_some() => self.finish_round(context),
            Action::Confirm => self.roll(context),
            // Not Enter, or one press too many would wipe the result.
            Action::Again if self.has_finished() => {
                let series = Series { picker: self.series.picker.clone(), tally: self.tally() };
                context.request(Request::Replace(race(self.state.config().clone(), None, series)));
            }
            Action::Watch if self.has_finished() => {
                self.state.reset(self.seed);
                (self.rounds, self.is_replay, self.party_ticks) = (Vec::new(), true, 0);
                self.roll(context);
            }
            _ => {}
        }
    }

    fn tick(&mut self, context: &mut Context) {
        self.party_ticks += u32::from(self.has_finished());
        self.ticks = self.ticks.map(|ticks| ticks + 1);
        if self.ticks == Some(ROLL_TICKS + DRIVE_TICKS) {
            self.finish_round(context);
        }
    }

    fn is_moving(&self) -> bool {
        self.ticks.is_some() || (self.has_finished() && self.party_ticks < PARTY_TICKS)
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
            drivers: self.drivers,
        };
        let below = track.draw(canvas, Region { y: block.y + 1 + gap, ..block }) + gap;
        for player in Player::ALL {
            self.draw_racer(canvas, Region { y: below + 1, ..block.centre(WIDTH, 5) }, player);
        }
        self.draw_tally(canvas, Region { y: below + 6, ..block });
        self.draw_story(canvas, Region { y: below + 7, ..block });
        if self.has_finished() {
            self.draw_result(
                canvas,
                Region { y: block.y + 1 + gap, height: track::rows(zoom), ..block },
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

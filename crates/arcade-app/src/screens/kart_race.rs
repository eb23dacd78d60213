use arcade_art::scene::kart::{self, Lineup};
use arcade_art::{Poster, RaceAnimation, Scene};
use arcade_text::fit;
use arcade_text::kart::{TABLE_ITEMS, shortened_names, tell_result, tell_round};
use arcade_text::words::DERBY;
use kart_core::{Config, Heat, Input, Player, Stat, State, step};

use super::screen::{Next, Screen};
use crate::input::Action;
use crate::view::{Dialog, Hint, Layout, Racer, Racers, Tone, View};
use crate::world::World;

/// Short enough for every sentence to fit two lines.
const NAME_WIDTH: i32 = 16;

/// Of one pair's races in a row.
#[derive(Clone, Copy, Default, PartialEq)]
struct Tally {
    wins: [u32; 2],
    draws: u32,
}

struct Race {
    lineup: Lineup,
    state: State,
    seed: u64,
    animation: RaceAnimation,
    /// Before this race.
    tally: Tally,
    /// The dice roll by themselves.
    is_replay: bool,
    /// It is one of a cup's, and so is run once.
    is_heat: bool,
}

pub fn race(config: &Config, seed: u64) -> Box<dyn Screen> {
    on_the_grid(config, seed, false)
}

pub fn heat(Heat { config, seed, .. }: &Heat) -> Box<dyn Screen> {
    on_the_grid(config, *seed, true)
}

fn on_the_grid(config: &Config, seed: u64, is_heat: bool) -> Box<dyn Screen> {
    let names = shortened_names(config, |name| fit(&name, NAME_WIDTH));
    Box::new(Race {
        lineup: Lineup::new(config, names, Player::ALL.map(|player| config.racer(player))),
        state: State::new(config, seed),
        seed,
        animation: RaceAnimation::default(),
        tally: Tally::default(),
        is_replay: false,
        is_heat,
    })
}

pub fn racers(lineup: &Lineup, race: Option<&kart::Race>) -> Racers {
    let active_stat = race.and_then(|race| Some(race.rounds.last()?.block().stat() as usize));
    let racer = |player: Player| Racer {
        name: lineup.names[player as usize].clone(),
        picture: Some(Poster::Toy(lineup.drivers[player as usize])),
        ink: lineup.drivers[player as usize].ink,
        stats: Stat::ALL.map(|stat| (stat.to_string(), lineup.config.racer(player).stat(stat))),
        active_stat,
        points: race.map(|race| race.points()[player as usize]),
    };
    let odds = active_stat.is_none().then_some([lineup.odds.p1, lineup.odds.draw, lineup.odds.p2]);
    Racers { pair: Player::ALL.map(racer), top_stat: lineup.top_stat, odds }
}

impl Race {
    fn hints(&self) -> Vec<Hint> {
        let mut hints = if self.has_finished() {
            vec![
                Action::Again.does(if self.is_heat { "standings" } else { "race again" }),
                Action::Watch.does("replay"),
            ]
        } else {
            vec![Action::Confirm.does(if self.animation.is_holding() { "skip" } else { "roll" })]
        };
        hints.push(Action::Back.does("back"));
        hints
    }

    fn has_finished(&self) -> bool {
        self.state.is_over() && !self.animation.is_holding()
    }

    fn roll(&mut self, world: &mut World) {
        if let Some(round) = step(&mut self.state, Input::Roll) {
            self.animation.react(round, &mut world.sounds);
        }
    }

    fn roll_by_itself(&mut self, world: &mut World) -> Next {
        if self.is_replay && !self.animation.is_holding() {
            self.roll(world);
        }
        Next::Stay
    }

    fn start_again(&mut self, seed: u64, is_replay: bool) {
        self.state.reset(seed);
        (self.seed, self.is_replay, self.animation) = (seed, is_replay, RaceAnimation::default());
    }

    /// With this race, once it has finished.
    fn tally_now(&self) -> Tally {
        let mut tally = self.tally;
        match self.state.winner() {
            _ if !self.has_finished() => {}
            Some(winner) => tally.wins[winner as usize] += 1,
            None => tally.draws += 1,
        }
        tally
    }
}

impl Screen for Race {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        match action {
            Action::Back => return Next::Back,
            Action::Confirm if self.animation.is_holding() => {
                self.animation.finish_round(&self.state, &mut world.sounds);
            }
            Action::Confirm => self.roll(world),
            // Not Enter, or one press too many would wipe the result.
            Action::Again if self.has_finished() && self.is_heat => return Next::Back,
            Action::Again if self.has_finished() => {
                self.tally = self.tally_now();
                self.start_again(world.fresh_seed(), false);
            }
            Action::Watch if self.has_finished() => self.start_again(self.seed, true),
            _ => {}
        }
        self.roll_by_itself(world)
    }

    fn tick(&mut self, world: &mut World) -> Next {
        self.animation.animate(&self.state, &mut world.sounds);
        self.roll_by_itself(world)
    }

    fn is_moving(&self) -> bool {
        self.animation.is_moving()
    }

    fn view(&self, _: &World) -> View<'_> {
        let (race, names) = (self.animation.scene(&self.state, &self.lineup), &self.lineup.names);
        let (subtitle, story) = match race.rounds.last() {
            Some(round) => (
                format!("Round {} of {}: {}", round.number(), race.total(), round.block()),
                if race.is_rolling {
                    vec!["Rolling...".into()]
                } else {
                    tell_round(round, names, TABLE_ITEMS)
                },
            ),
            None => ("All wound up".into(), vec!["Exact odds".into()]),
        };
        let (Tally { wins, draws }, [first, second]) = (self.tally_now(), names);
        let tally = format!("Wins: {first} {}, {second} {}, drawn {draws}", wins[0], wins[1]);
        let lines = vec![Tone::Good.of(tell_result(&self.state, names))];
        View {
            layout: Layout::Race,
            title: DERBY.to_uppercase(),
            racers: Some(racers(&self.lineup, Some(&race))),
            hints: self.hints(),
            badge: if self.is_replay { "REPLAY" } else { "" },
            subtitle,
            text: story.into_iter().map(|sentence| Tone::Plain.of(sentence)).collect(),
            note: (self.tally != Tally::default()).then(|| Tone::Quiet.of(tally)),
            scene: Some(Scene::Race(race)),
            seed: format!("seed {}", self.seed),
            dialog: self.has_finished().then(|| Dialog {
                lines,
                is_aside: true,
                ..Dialog::default()
            }),
            ..View::default()
        }
    }
}

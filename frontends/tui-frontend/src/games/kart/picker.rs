use arcade_core::Direction;
use arcade_text::kart::names;
use arcade_text::printable;
use kart_core::{Config, Odds, Racer, Roster};

use super::drivers::drivers;
use super::race::{Series, Tally, race};
use super::{cards, items_choice};
use crate::screen::{Context, Request, Route, Screen};
use crate::ui::{Action, Canvas, Hints, Ink, Menu, Region};

const WIDTH: i32 = 62;
const CARD_WIDTH: i32 = 30;
/// All rows but those of the two lists.
const OTHER_ROWS: i32 = 13;

/// What is chosen before the picker opens.
#[derive(Default)]
pub struct Picks {
    /// Indexes into the roster.
    pub racers: [Option<usize>; 2],
    pub items: bool,
    pub seed: Option<u64>,
}

#[derive(Clone)]
pub struct Picker {
    lists: [Menu<Racer>; 2],
    seat: usize,
    items: bool,
    /// For the first race only.
    seed: Option<u64>,
    top_stat: u8,
}

/// With both racers chosen, their race starts at once.
pub fn pick(roster: Roster, picks: Picks) -> Route {
    Route::new(move |world| {
        let are_chosen = picks.racers.iter().all(Option::is_some);
        let picker = Picker::new(roster, picks);
        match picker.config().filter(|_| are_chosen) {
            Some(config) => picker.race(config).open(world),
            None => Ok(Box::new(picker)),
        }
    })
}

impl Picker {
    fn new(roster: Roster, Picks { racers, items, seed }: Picks) -> Self {
        let list = |seat: usize| {
            let mut list =
                Menu::new(roster.racers().iter().map(|racer| (printable(racer), racer.clone())));
            list.select(racers[seat].unwrap_or(seat));
            list
        };
        let (seat, top_stat) = (usize::from(racers[0].is_some()), cards::top_stat(roster.racers()));
        Self { lists: [0, 1].map(list), seat, items, seed, top_stat }
    }

    /// Leaving the race leads back here.
    fn race(&self, config: Config) -> Route {
        let series =
            Series { picker: Self { seed: None, ..self.clone() }, tally: Tally::default() };
        race(config, self.seed, series)
    }

    fn config(&self) -> Option<Config> {
        Some(
            Config::new(self.lists[0].selected()?, self.lists[1].selected()?)
                .with_items(self.items),
        )
    }
}

impl Screen for Picker {
    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, self.config()) {
            (Action::Move(Direction::Left), _) => self.seat = 0,
            (Action::Move(Direction::Right), _) => self.seat = 1,
            (Action::Items, _) => {
                self.items = !self.items;
                context.request(Request::Remember(items_choice(self.items)));
            }
            (Action::Back, _) => context.request(Request::Back),
            (Action::Confirm, _) if self.seat == 0 => self.seat = 1,
            (Action::Confirm, Some(config)) => context.request(Request::Replace(self.race(config))),
            _ => _ = self.lists[self.seat].act(action),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Some(config) = self.config() else { return };
        let inks = drivers(&config).map(|driver| driver.ink);
        let list_rows = self.lists[0].rows().min(canvas.region().height - OTHER_ROWS);
        let block = canvas.region().centre(WIDTH, list_rows + OTHER_ROWS);
        canvas.centred(block, block.y, "KART RACE", Ink::Yellow.bold());
        for (seat, list) in self.lists.iter().enumerate() {
            let x = if seat == 0 { block.x } else { block.right() - CARD_WIDTH };
            let (card, is_active) =
                (Region::new(x, block.y + 2, CARD_WIDTH, list_rows + 6), seat == self.seat);
            canvas.frame(card, if is_active { inks[seat] } else { Ink::Faint });
            let title = if is_active {
                format!(" Pick racer {} ", seat + 1)
            } else {
                format!(" Racer {} ", seat + 1)
            };
            canvas.centred(card, card.y, &title, inks[seat].bold());
            let rows = Region::new(x + 2, card.y + 1, CARD_WIDTH - 4, list_rows);
            list.draw(canvas, rows, if is_active { inks[seat] } else { Ink::Grey });
            if let Some(racer) = list.selected() {
                cards::stats(
                    canvas,
                    (x + 4, rows.bottom() + 1),
                    racer,
                    self.top_stat,
                    inks[seat],
                    None,
                );
            }
        }
        let items = if self.items { "with items" } else { "no items" };
        let caption = format!("Exact odds: {} rounds, {items}", config.settings().rounds());
        canvas.centred(block, block.bottom() - 4, &caption, Ink::White);
        cards::odds(
            canvas,
            Region { y: block.bottom() - 3, ..block },
            Odds::of(&config),
            &names(&config),
            inks,
        );
    }

    fn hints(&self) -> Hints {
        let enter = if self.seat == 0 { "next" } else { "race" };
        vec![
            (Action::STEER, "pick"),
            (&[Action::Confirm], enter),
            (&[Action::Items], "items"),
            (&[Action::Back], "menu"),
        ]
    }
}

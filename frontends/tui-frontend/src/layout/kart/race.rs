use arcade_app::View;
use arcade_app::view::Racers;
use arcade_art::scene::kart::Race;
use arcade_art::{Ink, Scene};
use arcade_text::kart::points;
use arcade_text::width_of;
use kart_core::Player;

use super::cards::{self, DIE_WIDTH, STATS_WIDTH};
use crate::boards::track;
use crate::cells::{Canvas, Painted, Region, wrap};
use crate::layout::list;

const WIDTH: i32 = 64;
/// All rows but the track's.
const OTHER_ROWS: i32 = 10;

pub fn draw(canvas: &mut Canvas, view: &View, race: &Race, racers: &Racers) {
    let region = canvas.region();
    let rows = (region.height - OTHER_ROWS).min(region.width / 4);
    let block = region.centre(region.width, rows + OTHER_ROWS);
    let x = canvas.text(block.x, block.y, &view.title, Ink::Leaf.bold());
    canvas.text(x + 1, block.y, view.badge, Ink::Teal.bold());
    canvas.text(block.right() - width_of(&view.seed), block.y, &view.seed, Ink::Quiet);
    canvas.centred(block, block.y, &view.subtitle, Ink::Soot.bold());

    let course = Region { y: block.y + 1, height: rows, ..block };
    if !canvas.scene(course, &Scene::Race(*race)) {
        track::draw(canvas, course, race);
    }
    let (below, narrow) = (course.bottom(), block.centre(WIDTH, 5));
    for player in Player::ALL {
        draw_racer(canvas, Region { y: below, ..narrow }, race, racers, player);
    }
    match &view.dialog {
        Some(result) => canvas.centred(
            block,
            below + 5,
            &format!(" {} ", result.lines[0].words),
            Ink::Soot.on(Ink::Sun).bold(),
        ),
        None => list::note(canvas, block, below + 5, view.note.as_ref()),
    }
    let tally = view.note.iter().filter(|_| view.dialog.is_some());
    let story =
        view.text.iter().chain(tally).flat_map(|sentence| wrap(&sentence.words, block.width));
    for (y, line) in (below + 6..).zip(story) {
        canvas.centred(block, y, &line, Ink::Soot);
    }
    cards::odds(canvas, Region { y: below + 7, ..narrow }, racers);
}

fn draw_racer(canvas: &mut Canvas, block: Region, race: &Race, racers: &Racers, player: Player) {
    let (seat, round) = (player as usize, race.rounds.last());
    let (stats_x, die_x) = match player {
        Player::One => (block.x, block.x + STATS_WIDTH + 1),
        Player::Two => (block.right() - STATS_WIDTH, block.right() - STATS_WIDTH - 1 - DIE_WIDTH),
    };
    let ink = racers.pair[seat].ink;
    canvas.text(stats_x, block.y, &race.lineup.names[seat], ink.bold());
    canvas.text(stats_x, block.y + 4, &points(race.points()[seat]), Ink::Leaf.bold());
    cards::stats(canvas, (stats_x, block.y + 1), &racers.pair[seat], racers.top_stat);
    cards::die(canvas, (die_x, block.y), race.dice.map(|dice| dice[seat]), ink);
    if let Some(round) = round.filter(|_| !race.is_rolling) {
        let (die, total) = (round.dice()[seat], round.totals()[seat]);
        let sum = format!("{die} + {} = {total}", total - die);
        canvas.text(stats_x + STATS_WIDTH - width_of(&sum), block.y + 4, &sum, Ink::Soot.bold());
    }
}

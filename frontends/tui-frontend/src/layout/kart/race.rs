use arcade_app::View;
use arcade_art::mosaic::podium;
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

pub fn draw(canvas: &mut Canvas, view: &View, race: &Race) {
    let (region, has_pixels) = (canvas.region(), canvas.theme.pixels.is_some());
    let zoom =
        if region.width >= 120 && region.height >= track::rows(2) + OTHER_ROWS { 2 } else { 1 };
    let gap = i32::from(!has_pixels && region.height >= track::rows(zoom) + OTHER_ROWS + 2);
    let (width, rows) = match has_pixels {
        true => (region.width, region.height - OTHER_ROWS),
        false => ((region.width - 2).min(78 * zoom).max(WIDTH), track::rows(zoom)),
    };
    let block = region.centre(width, rows + OTHER_ROWS + 2 * gap);
    let x = canvas.text(block.x, block.y, &view.title, Ink::Yellow.bold());
    canvas.text(x + 1, block.y, view.badge, Ink::Cyan.bold());
    canvas.text(block.right() - width_of(&view.seed), block.y, &view.seed, Ink::Faint);
    canvas.centred(block, block.y, &view.subtitle, Ink::White.bold());

    let course = Region { y: block.y + 1 + gap, height: rows, ..block };
    // A result takes the last row.
    if !canvas.picture(course.without_last_rows(view.dialog.is_some().into()), &Scene::Race(*race))
    {
        track::draw(canvas, course, race, zoom);
    }
    let (below, narrow) = (course.bottom() + gap, block.centre(WIDTH, 5));
    for player in Player::ALL {
        draw_racer(canvas, Region { y: below, ..narrow }, race, player);
    }
    list::note(canvas, block, below + 5, view.note.as_ref());
    let story = view.text.iter().flat_map(|sentence| wrap(&sentence.words, block.width));
    for (y, line) in (below + 6..).zip(story) {
        canvas.centred(block, y, &line, Ink::White);
    }
    if race.rounds.is_empty() {
        cards::odds(canvas, Region { y: below + 7, ..narrow }, race.lineup);
    }
    if let Some(result) = &view.dialog {
        draw_result(canvas, course, race, &result.lines[0].words);
    }
}

fn draw_racer(canvas: &mut Canvas, block: Region, race: &Race, player: Player) {
    let (seat, round) = (player as usize, race.rounds.last());
    let (stats_x, die_x) = match player {
        Player::One => (block.x, block.x + STATS_WIDTH + 1),
        Player::Two => (block.right() - STATS_WIDTH, block.right() - STATS_WIDTH - 1 - DIE_WIDTH),
    };
    let (ink, stat) = (race.lineup.drivers[seat].ink, round.map(|round| round.block().stat()));
    canvas.text(stats_x, block.y, &race.lineup.names[seat], ink.bold());
    canvas.text(stats_x, block.y + 4, &points(race.points()[seat]), Ink::Yellow.bold());
    cards::stats(canvas, (stats_x, block.y + 1), race.lineup, player, stat);
    if canvas.theme.pixels.is_none() {
        cards::die(canvas, (die_x, block.y), race.dice.map(|dice| dice[seat]), ink);
    }
    if let Some(round) = round.filter(|_| !race.is_rolling) {
        let (die, total) = (round.dice()[seat], round.totals()[seat]);
        let sum = format!("{die} + {} = {total}", total - die);
        canvas.text(stats_x + STATS_WIDTH - width_of(&sum), block.y + 4, &sum, Ink::White.bold());
    }
}

/// In place of the track and its labels.
fn draw_result(canvas: &mut Canvas, course: Region, race: &Race, words: &str) {
    let ink = race.winner.map_or(Ink::Yellow, |winner| race.lineup.drivers[winner as usize].ink);
    let place = course.without_last_rows(1);
    if canvas.theme.pixels.is_some() {
        canvas.centred(course, place.bottom(), words, ink.bold());
    } else if canvas.theme.has_coloured_blocks() {
        canvas.fill(course, ' ', Ink::White);
        canvas.mosaic(place.x, place.y, &podium::draw(race, (place.width, 2 * place.height)));
        canvas.centred(course, place.bottom(), words, ink.bold());
    } else {
        // Clear of the karts at the track's end.
        canvas.dialog(
            Region { width: place.width - 10, ..place },
            &[(words.into(), ink.bold())],
            0,
        );
    }
}

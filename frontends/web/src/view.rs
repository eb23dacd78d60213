//! The screen as JSON. `page/view.d.ts` has its types.

use arcade_app::view::{Dialog, Entry, Figure, Hint, List, Text, Value as Reading};
use arcade_app::{Action, App};
use arcade_art::scene::kart::{Lineup, Race};
use arcade_art::{Ink, Scene, Shade};
use kart_core::{Player, Stat};
use serde_json::{Value, json};

pub fn json(app: &App) -> Value {
    let view = app.view();
    let (scene, racers) = match &view.scene {
        None => ("none", None),
        Some(Scene::Title) => ("title", None),
        Some(Scene::Ghosts(_)) => ("ghosts", None),
        Some(Scene::Pacman(_) | Scene::Snake(_) | Scene::Win) => ("board", None),
        Some(Scene::Lineup(lineup)) => ("lineup", Some(racers(lineup, None))),
        Some(Scene::Race(race)) => ("race", Some(racers(race.lineup, Some(race)))),
    };
    let captions =
        if let Some(Scene::Ghosts(captions)) = &view.scene { &captions[..] } else { &[] };
    json!({
        "title": view.title, "badge": view.badge, "subtitle": view.subtitle,
        "tabs": view.tabs.map(|it| json!({ "name": it.names[it.chosen], "place": it.chosen + 1, "count": it.names.len() })),
        "text": all(&view.text, text), "lists": all(&view.lists, list),
        "note": view.note.as_ref().map(text), "code": view.code,
        "scene": scene, "captions": captions, "racers": racers,
        "figures": all(view.figures.iter().flatten(), figure),
        "seed": view.seed.map(|seed| seed.to_string()),
        "timeline": view.timeline.map(|it| json!({ "speed": it.speed, "position": it.position, "length": it.length })),
        "dialog": view.dialog.as_ref().map(dialog), "hints": all(&view.hints, hint),
        "notice": view.notice, "hasUnsaved": view.has_unsaved,
        "isMoving": app.is_moving(), "isMuted": app.is_muted(),
    })
}

fn all<T>(items: impl IntoIterator<Item = T>, each: impl Fn(T) -> Value) -> Value {
    items.into_iter().map(each).collect()
}

fn colour(ink: Ink) -> String {
    let [red, green, blue] = Shade::from(ink).rgb();
    format!("rgb({red} {green} {blue})")
}

fn text(Text { label, words, tone }: &Text) -> Value {
    json!({ "label": label, "words": words, "tone": format!("{tone:?}").to_lowercase() })
}

fn list(list: &List) -> Value {
    let entry = |Entry { label, details, option, note, can_discard }: &Entry| json!({ "label": label, "details": details, "option": option, "note": note, "canDiscard": can_discard });
    json!({
        "title": list.title, "ifEmpty": list.if_empty, "entries": all(&list.entries, entry),
        "columns": all(list.columns, |it| json!({ "name": it.name, "isNumeric": it.is_numeric })),
        "selected": list.selected, "isIdle": list.is_idle,
    })
}

fn dialog(Dialog { lines, field, answers, is_aside }: &Dialog) -> Value {
    let field = field.as_ref().map(|it| {
        json!({ "label": it.label, "text": it.text, "button": it.button, "hasLines": it.has_lines })
    });
    json!({ "lines": all(lines, text), "field": field, "answers": list(answers), "isAside": is_aside })
}

fn figure(Figure { label, value, ink }: &Figure) -> Value {
    let (kind, words, part) = match *value {
        Reading::Score(score) => ("score", score.to_string(), 0.0),
        Reading::Words(ref words) => ("words", words.clone(), 0.0),
        Reading::Lives(lives) => ("lives", lives.to_string(), 0.0),
        Reading::Dial(speed) => ("words", speed.to_string(), 0.0),
        Reading::Gauge { part, whole } => {
            ("gauge", String::new(), f64::from(part) / f64::from(whole.max(1)))
        }
    };
    json!({ "label": label, "kind": kind, "words": words, "percent": (part * 100.0).round(), "colour": colour(*ink) })
}

fn hint(Hint { keys, actions, what }: &Hint) -> Value {
    json!({ "keys": keys, "what": what, "actions": all(*actions, |&it| Action::name(it).into()) })
}

fn racers(lineup: &Lineup, race: Option<&Race>) -> Value {
    let active = race.and_then(|race| Some(race.rounds.last()?.block().stat()));
    let racer = |player: Player| {
        let stat = |stat: Stat| {
            let value = lineup.config.racer(player).stat(stat);
            json!({ "name": stat.to_string(), "value": value, "isActive": active == Some(stat) })
        };
        let seat = player as usize;
        json!({
            "name": lineup.names[seat], "colour": colour(lineup.drivers[seat].ink),
            "stats": all(Stat::ALL, stat), "points": race.map(|race| race.points()[seat]),
        })
    };
    let odds = active.is_none().then_some([lineup.odds.p1, lineup.odds.draw, lineup.odds.p2]);
    json!({ "pair": all(Player::ALL, racer), "topStat": lineup.top_stat, "odds": odds })
}

use arcade_art::{Picture, Renderer, Scene};

use super::*;

/// Its last picture, that picture's width, and how long it runs in hundredths of a second.
fn play(gif: &[u8]) -> (Vec<[u8; 3]>, usize, u32) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(gif).unwrap();
    let width = usize::from(decoder.width());
    let (mut shown, mut time) = (vec![[9; 3]; width * usize::from(decoder.height())], 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let pixels =
            shown[usize::from(frame.top) * width..].iter_mut().zip(frame.buffer.as_chunks().0);
        for (pixel, &[red, green, blue, _]) in pixels.filter(|it| it.1[3] > 0) {
            *pixel = [red, green, blue];
        }
        time += u32::from(frame.delay);
    }
    (shown, width, time)
}

fn twenty_five_seconds() -> AnyRecording {
    let mut arcade = Arcade::new(autopilot(Config::default()));
    arcade.wait(25 * 60).app.interrupt();
    arcade.stored()
}

#[test]
fn a_film_keeps_time_and_ends_on_what_the_replay_shows_then() {
    let recording = twenty_five_seconds();
    let (mut film, mut told) = (arcade_app::film(recording.clone(), (3.0, Some(23.0))), Vec::new());
    let gif = std::iter::repeat_with(|| (film.step(), told.push(film.done())).0).flatten().next();
    let gif = gif.unwrap().unwrap();
    let (shown, width, time) = play(&gif);
    assert!(gif.len() < 1_000_000, "{} bytes", gif.len());
    assert_eq!(time, 2000 + 100);
    assert!(told.is_sorted() && told[0] < 0.1 && told.last() == Some(&1.0));

    let mut arcade = Arcade::new(Start::Replay(recording));
    let scene: Scene = arcade.wait(23 * 60).app.view().scene.unwrap();
    let board: Picture = Renderer::default().draw(&scene, (384, 320)).clone();
    let drawn = board.centred_in((width as i32, board.height)).rgb();
    assert!(shown.as_flattened().ends_with(&drawn));
}

#[test]
fn a_film_outside_the_game_is_refused() {
    let refusal = |span| arcade_app::film(twenty_five_seconds(), span).finish().unwrap_err();
    assert_eq!(refusal((26.0, None)), "the game is over after 25.0 seconds");
    assert_eq!(refusal((5.0, Some(5.0))), "the film must end after it begins");
}

#[test]
fn the_replay_screen_keeps_each_film_and_stays_where_it_was() {
    let mut arcade = Arcade::new(Start::Replay(golden("snake-caught.ron")));
    arcade.press("..f").expect("1.gif").press("f").expect("2.gif").expect(" 2 of ");
    let mut gif = Vec::new();
    arcade.shelf.read("films/1.gif").unwrap().read_to_end(&mut gif).unwrap();
    assert!(play(&gif).2 > 100);
}

#[test]
fn one_past_the_longest_is_refused_before_any_work_and_a_part_of_it_is_made() {
    let mut game = Recorder::<pacman_core::State>::new(&config_on(&["#Pc#"]), 1, PlayedBy::Player);
    (0..31 * 60 * 60).for_each(|_| _ = game.step(None));
    let film = |span| arcade_app::film(game.recording(0).into(), span);
    assert!(film((0.0, None)).step().unwrap().unwrap_err().contains("--from and --to"));
    assert_eq!(play(&film((1_800.0, Some(1_801.0))).finish().unwrap()).2, 100 + 100);
}

//! Step Arcade in a browser. What the screens are and do is in arcade-app; `page/` lays them out.

mod board;
mod browser;

use arcade_app::{Action, App, Errand, Key, Start, TICK};
use arcade_art::sound::{SAMPLE_RATE, samples};
use arcade_art::{Poster, Renderer};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const OUTLET: &str = "export interface Outlet {
  play(samples: Float32Array, rate: number): void;
  share(words: string, code: string): void;
  download(name: string, bytes: Uint8Array): void;
  pickFile(): void;
}";

#[wasm_bindgen]
extern "C" {
    /// What only the page can do. A slice is valid during the call only.
    #[wasm_bindgen(typescript_type = "Outlet")]
    pub type Outlet;
    #[wasm_bindgen(method)]
    fn play(this: &Outlet, samples: &[f32], rate: f32);
    #[wasm_bindgen(method)]
    fn share(this: &Outlet, words: &str, code: &str);
    #[wasm_bindgen(method)]
    fn download(this: &Outlet, name: &str, bytes: &[u8]);
    #[wasm_bindgen(method, js_name = pickFile)]
    fn pick_file(this: &Outlet);
}

/// The [`App`], in the types that JavaScript has.
#[wasm_bindgen]
pub struct Arcade {
    app: App,
    renderer: Renderer,
}

#[wasm_bindgen]
impl Arcade {
    pub fn start(is_touched: bool) -> Self {
        Self {
            app: App::new(browser::host(is_touched), Start::Menu),
            renderer: Renderer::default(),
        }
    }

    #[wasm_bindgen(js_name = tickMillis)]
    pub fn tick_millis() -> f64 {
        TICK.as_secs_f64() * 1000.0
    }

    /// Returns whether the key means anything to the arcade.
    pub fn press(&mut self, key: &str) -> bool {
        Key::named(key).is_some_and(|key| self.app.press(key))
    }

    /// By its id.
    pub fn act(&mut self, action: &str) {
        Action::with_id(action).into_iter().for_each(|action| self.app.act(action));
    }

    pub fn point(&mut self, list: usize, entry: usize) {
        self.app.point(list, entry);
    }

    /// As shares of the board's width and height.
    pub fn touch(&mut self, x: f32, y: f32, is_drag: bool) {
        self.app.touch((x, y), is_drag);
    }

    pub fn submit(&mut self, text: &str) {
        self.app.submit(text);
    }

    pub fn seek(&mut self, step: u32) {
        self.app.seek(step.into());
    }

    /// A file, or with no name a pasted text.
    pub fn open(&mut self, name: Option<String>, text: &str) {
        self.app.open(name.as_deref(), text);
    }

    #[wasm_bindgen(js_name = followLink)]
    pub fn follow_link(&mut self, fragment: &str) {
        self.app.follow_link(fragment);
    }

    pub fn retreat(&mut self) {
        self.app.retreat();
    }

    pub fn depth(&self) -> usize {
        self.app.depth()
    }

    pub fn interrupt(&mut self) {
        self.app.interrupt();
    }

    pub fn refresh(&mut self) {
        self.app.refresh();
    }

    pub fn warn(&mut self, words: &str) {
        self.app.warn(Some(words));
    }

    pub fn tick(&mut self) {
        self.app.tick();
    }

    /// The screen as JSON.
    pub fn view(&self) -> String {
        serde_json::to_string(&self.app.view()).expect("plain data always fits JSON")
    }

    /// Paints what has changed of the scene, in at most so many pixels.
    pub fn draw(&mut self, canvas: &board::Canvas, width: i32, height: i32, is_calm: bool) {
        if let Some(scene) = self.app.view().scene {
            let scene = if is_calm { scene.calmed() } else { scene };
            board::draw_scene(canvas, &mut self.renderer, &scene, (width, height));
        }
    }

    /// By its number in a view.
    #[wasm_bindgen(js_name = drawPoster)]
    pub fn draw_poster(canvas: &board::Canvas, number: usize, width: i32, height: i32) {
        board::draw_poster(canvas, number, (width, height));
    }

    /// The number of the poster for the page's icon.
    pub fn icon() -> usize {
        Poster::all().position(|poster| poster == Poster::Pip).unwrap_or_default()
    }

    /// Hands over the sounds and errands that have come up.
    pub fn deliver(&mut self, outlet: &Outlet) {
        for sound in self.app.take_sounds() {
            outlet.play(&samples(sound.notes), SAMPLE_RATE);
        }
        for errand in self.app.take_errands() {
            match errand {
                Errand::Share(message) => outlet.share(&message.preamble(), &message.code),
                Errand::Download { name, bytes } => outlet.download(&name, &bytes),
                Errand::PickFile => outlet.pick_file(),
            }
        }
    }
}

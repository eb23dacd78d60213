//! The real program in an 80x24 pseudo-terminal: `cargo bench -p tui-frontend`. It reads /proc, so
//! it needs Linux.

use std::fs;
use std::hint::black_box;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use arcade_app::{Day, Label};
use arcade_art::scene::pacman;
use arcade_art::{Renderer, Scene};
use arcade_replay::{AnyRecording, PlayedBy, PlayerName, Recorder};
use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};
use tempfile::TempDir;

const END_OF_FRAME: &str = "\x1b[?2026l";

const QUESTION: &str = "\x1b[c";
/// What each kind of terminal answers to it.
const CELLS: &str = "\x1b[?1;2c";
const TERMINALS: [(&str, &str); 3] = [
    ("cells", CELLS),
    ("sixel", "\x1b[6;20;10t\x1b[?63;4c"),
    ("kitty", "\x1b_Gi=1;OK\x1b\\\x1b[6;20;10t\x1b[?62;c"),
];

struct Running {
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

impl Running {
    fn start(args: &str, data: &Path, answer: &str) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_arcade"));
        command.args(args.split_whitespace());
        command.env("ARCADE_DATA_DIR", data);
        command.env("TERM", "xterm-256color");
        ["TMUX", "STY", "NO_COLOR"].into_iter().for_each(|name| command.env_remove(name));
        command.env("LC_ALL", "C.UTF-8");
        let (mut reader, (sender, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        let child = pty.slave.spawn_command(command).unwrap();
        thread::spawn(move || {
            let mut bytes = [0; 65_536];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let mut running = Self { child, keys: pty.master.take_writer().unwrap(), output };
        running.wait_for(QUESTION);
        running.keys.write_all(answer.as_bytes()).unwrap();
        running
    }

    fn wait_for(&self, text: &str) {
        let mut seen = Vec::new();
        while !String::from_utf8_lossy(&seen).contains(text) {
            seen.extend(self.output.recv_timeout(Duration::from_secs(10)).expect(text));
        }
    }

    fn proc(&self, name: &str) -> String {
        format!("/proc/{}/{name}", self.child.process_id().unwrap())
    }

    fn cpu_seconds(&self) -> f64 {
        let seconds = |thread: fs::DirEntry| {
            let stats = fs::read_to_string(thread.path().join("schedstat")).ok()?;
            Some(stats.split(' ').next()?.parse::<f64>().ok()? / 1e9)
        };
        fs::read_dir(self.proc("task")).unwrap().flatten().filter_map(seconds).sum()
    }

    fn measure(&self, name: &str) {
        const SECONDS: f64 = 10.0;
        sleep(Duration::from_secs(2));
        self.output.try_iter().for_each(drop);
        let before = self.cpu_seconds();
        sleep(Duration::from_secs_f64(SECONDS));
        let cpu = (self.cpu_seconds() - before) / SECONDS * 100.0;
        let output: Vec<u8> = self.output.try_iter().flatten().collect();
        let rate = output.len() as f64 / SECONDS / 1000.0;
        let frames =
            String::from_utf8_lossy(&output).matches(END_OF_FRAME).count() as f64 / SECONDS;
        let status = fs::read_to_string(self.proc("status")).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap().trim();
        println!(
            "{name}: {cpu:.2}% of a core, {rate:.1} KB/s, {frames:.0} frames/s, {peak} at most"
        );
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

fn median_time(name: &str, mut run: impl FnMut() -> Duration) {
    let mut times: Vec<Duration> = (0..15).map(|_| run()).collect();
    times.sort();
    println!("{name}: {:.1?}", times[times.len() / 2]);
}

fn first_frame(data: &Path, answer: &str) -> Duration {
    let start = Instant::now();
    let arcade = Running::start("", data, answer);
    arcade.wait_for(END_OF_FRAME);
    start.elapsed()
}

fn store_games(data: &Path, count: u64) {
    let config = pacman_core::Config::default();
    for seed in 0..count {
        let mut game = Recorder::<pacman_core::State>::new(&config, seed, PlayedBy::Player);
        let mut rng = arcade_core::Rng::new(seed);
        while !game.state().is_over() {
            game.step(Some(pacman_core::Direction::from_index(rng.below(4) as usize)));
        }
        let (table, score) = (config.fingerprint(), game.state().score());
        let name = format!("pacman-{table:012x}_player_lost_{score}_{seed}_0.ron");
        fs::write(data.join(name), game.recording(seed).to_ron().unwrap()).unwrap();
    }
}

/// A year of five friends' Dailies of up to five minutes, in files that the arcade or a person named.
fn store_dailies(data: &Path, is_kept: bool) {
    for day in 0..365 {
        let played_at = 1_800_000_000 + day * 24 * 60 * 60;
        let (seed, mut pilot) = (Day::at(played_at).seed(), arcade_bots::PacmanPilot::casual());
        let config = pacman_core::Config::daily_garden(seed);
        let mut game = Recorder::<pacman_core::State>::new(&config, seed, PlayedBy::Player);
        while !game.state().is_over() {
            let is_steered = game.state().steps() < 5 * 60 * 60;
            game.step(is_steered.then(|| pilot.choose(game.state())).flatten());
        }
        for (number, name) in (0..).zip(["Ana", "Bo", "Cy", "Di", "Ed"]) {
            let game = AnyRecording::from(game.recording(played_at + number));
            let game = game.with_name(PlayerName::new(name).ok());
            let label = Label { is_kept, ..Label::of(&game).unwrap() };
            let file = if is_kept { label.file_name(0) } else { format!("{name} {day}.ron") };
            fs::write(data.join(file), game.to_ron().unwrap()).unwrap();
        }
    }
}

fn menus(name: &str, store: impl Fn(&Path)) {
    let data = TempDir::new().unwrap();
    store(data.path());
    median_time(&format!("first frame with {name}"), || first_frame(data.path(), CELLS));
    for (screen, keys, word) in [("Daily", "ss\r", "streak"), ("Scores", "wwww\r", "Result")] {
        median_time(&format!("{screen} with {name}"), || {
            let mut arcade = Running::start("", data.path(), CELLS);
            arcade.wait_for(END_OF_FRAME);
            let start = Instant::now();
            arcade.keys.write_all(keys.as_bytes()).unwrap();
            arcade.wait_for(word);
            start.elapsed()
        });
    }
}

/// Drawing alone, and a film.
fn pictures() {
    let (config, mut pilot) = (pacman_core::Config::garden(), arcade_bots::PacmanPilot::new());
    let mut game = Recorder::<pacman_core::State>::new(&config, 3, PlayedBy::Autopilot);
    for _ in 0..25 * 60 {
        game.step(pilot.choose(game.state()));
    }
    let scene = Scene::Pacman(pacman::Scene::of(game.state()));
    for tile in [8, 24, 64] {
        let mut renderer = Renderer::default();
        median_time(&format!("a further picture with tiles of {tile}"), || {
            let start = Instant::now();
            black_box(renderer.draw(&scene, (23 * tile, 19 * tile)));
            start.elapsed()
        });
    }
    let film = || arcade_app::film(game.recording(0).into(), (3.0, Some(23.0))).finish().unwrap();
    median_time(&format!("a film of 20 seconds and {} KB", film().len() / 1000), || {
        let start = Instant::now();
        black_box(film());
        start.elapsed()
    });
}

fn main() {
    pictures();
    let data = TempDir::new().unwrap();
    median_time("first frame with no answer", || first_frame(data.path(), ""));
    for (name, answer) in TERMINALS {
        median_time(&format!("first frame in {name}"), || first_frame(data.path(), answer));
        Running::start("snake --autopilot --speed 9 --seed 3", data.path(), answer)
            .measure(&format!("Snake in {name}"));
        let mut arcade = Running::start("pacman --autopilot --seed 3", data.path(), answer);
        arcade.measure(&format!("the garden in {name}"));
        arcade.keys.write_all(b"p").unwrap();
        arcade.measure(&format!("paused in {name}"));
    }

    menus("5,000 games", |data| store_games(data, 5_000));
    menus("a year of kept Dailies", |data| store_dailies(data, true));
    menus("a year of copied Dailies", |data| store_dailies(data, false));
}

//! The turns a second of `arcade bot`, and of a bare pipe that carries the same lines to the same bot.
//! The bot is this program, which answers at once.

use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

const ROUNDS: usize = 21;
const AS_A_BOT: &str = "--as-a-bot";
const START: &str = r#"{"type":"start""#;
const TURN: &str = r#"{"type":"turn""#;

/// Takes any legal move, by draws that are the same in each run.
fn bot(log: Option<String>) -> io::Result<()> {
    let mut heard = String::new();
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let (mut line, mut rng) = (String::new(), arcade_core::Rng::new(1));
    while input.read_line(&mut line)? > 0 {
        heard.extend(log.as_ref().map(|_| line.as_str()));
        if line.starts_with(TURN) {
            let legal = || line.split(['[', ']']).nth(1).unwrap().split(',');
            let word = legal().nth(rng.below(legal().count() as u32) as usize).unwrap();
            output.write_all(format!("{}\n", word.trim_matches('"')).as_bytes())?;
        }
        line.clear();
    }
    // In one piece, so that the lines of a duel's two bots do not mix.
    let append = |log| fs::File::options().append(true).create(true).open(log);
    log.map_or(Ok(()), |log| append(log)?.write_all(heard.as_bytes()))
}

/// The whole command, from its start to its exit.
fn refereed(folder: &Path, flags: &str, log: Option<&Path>) -> Duration {
    let mut arcade = Command::new(env!("CARGO_BIN_EXE_arcade"));
    let this = env::current_exe().unwrap();
    let bot = [this.to_str(), Some(AS_A_BOT), log.and_then(Path::to_str)];
    let bot: Vec<&str> = bot.into_iter().flatten().collect();
    arcade.current_dir(folder).args(["bot", "--json"]).args(flags.split(' '));
    arcade.args(flags.ends_with("--against").then(|| shell_words::join(&bot)));
    arcade.arg("--").args(bot).stdout(Stdio::null());
    let start = Instant::now();
    assert!(arcade.status().unwrap().success());
    start.elapsed()
}

/// It too starts the bot anew for each game.
fn bare(games: &[&[&str]]) -> io::Result<Duration> {
    let (start, mut answer) = (Instant::now(), String::new());
    for lines in games {
        let mut command = Command::new(env::current_exe()?);
        let mut bot = command.arg(AS_A_BOT).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let mut output = BufReader::new(bot.stdout.take().unwrap());
        for line in *lines {
            bot.stdin.as_mut().unwrap().write_all(line.as_bytes())?;
            if line.starts_with(TURN) {
                answer.clear();
                assert!(output.read_line(&mut answer)? > 0);
            }
        }
        bot.wait()?;
    }
    Ok(start.elapsed())
}

fn main() -> io::Result<()> {
    if env::args().nth(1).is_some_and(|it| it == AS_A_BOT) {
        return bot(env::args().nth(2));
    }
    let folder = tempfile::tempdir()?;
    let garden = pacman_core::Config::garden().levels()[0].to_string();
    fs::write(folder.path().join("calm.txt"), garden.replace(['A', 'B', 'C', 'D'], " "))?;
    let puzzle = "puzzle\no.#>...\n#.#####\n.......\n.#.#.#.\n.......\n.#.#.#o\nP......\n";
    fs::write(folder.path().join("puzzle.txt"), puzzle)?;
    println!("{:<24} {:>12} {:>9} {:>9} {:>6}", "", "turns a game", "referee", "pipe", "ratio");
    for (name, flags) in [
        ("Endless", "--seeds 0..100"),
        ("Endless, no machines", "--seeds 0..10 --map calm.txt"),
        ("a duel of two bots", "--seeds 0..40 --against"),
        ("Snake", "--seeds 0..200 --game snake"),
        ("Tiptoe, an own puzzle", "--seeds 0..50 --game puzzle --puzzle puzzle.txt"),
    ] {
        let log = folder.path().join(name);
        refereed(folder.path(), flags, Some(&log));
        let text = fs::read_to_string(log)?;
        let lines: Vec<&str> = text.split_inclusive('\n').collect();
        let games: Vec<_> = lines.chunk_by(|_, next| !next.starts_with(START)).collect();
        let turns = lines.iter().filter(|line| line.starts_with(TURN)).count();
        let mut best = [Duration::MAX; 2];
        for _ in 0..ROUNDS {
            best = [best[0].min(refereed(folder.path(), flags, None)), best[1].min(bare(&games)?)];
        }
        let [referee, pipe] = best.map(|time| turns as f64 / time.as_secs_f64());
        let (each, ratio) = (turns / games.len(), referee / pipe);
        println!("{name:<24} {each:>12} {referee:>9.0} {pipe:>9.0} {ratio:>6.2}");
    }
    Ok(())
}

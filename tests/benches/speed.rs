//! `cargo bench -p arcade-tests`. Set `BENCH_MAP` to a map file to measure that too.

use std::hint::black_box;

use arcade_core::Direction;
use arcade_replay::{AnyRecording, PlayedBy, Recorder};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use pacman_core::{Config, Distances, Maze, State, Tile, advance, advance_with};

#[path = "../../crates/puzzle-core/tests/rules/plain.rs"]
mod plain;

/// Directions that no branch predictor can learn, at almost no cost.
fn random_directions() -> impl FnMut() -> Direction {
    let mut state = 1_u64;
    move || {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        Direction::from_index((state >> 62) as usize)
    }
}

/// 256 by 256 tiles of streets and blocks, with everyone near the middle.
fn largest_map() -> String {
    let tile = |x: usize, y: usize| match (x, y) {
        (127, 127) => 'P',
        (124..128, 121) => char::from(b'A' + x as u8 - 124),
        (0 | 255, _) | (_, 0 | 255) => '#',
        _ if x % 3 == 1 || y % 3 == 1 => 'c',
        _ => '#',
    };
    (0..256).flat_map(|y| (0..256).map(move |x| tile(x, y)).chain(['\n'])).collect()
}

fn only(map: &str) -> Config {
    Config::default().with_levels(vec![Maze::parse(map).unwrap()]).unwrap()
}

/// Random turns, and a new game whenever one ends.
fn random_play(config: &Config) -> impl FnMut(&mut dyn FnMut(&State)) + use<> {
    let (mut state, mut direction, mut seed) = (State::new(config, 0), random_directions(), 0);
    move |look| {
        black_box(advance(&mut state, Some(direction())));
        look(&state);
        if state.is_over() {
            seed += 1;
            state.reset(seed);
        }
    }
}

fn pacman(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("pacman");
    group.throughput(Throughput::Elements(1));
    let own = std::env::var_os("BENCH_MAP")
        .map(|path| ("own map", only(&std::fs::read_to_string(path).unwrap())));
    for (name, config) in
        [("bundled", Config::default()), ("256x256", only(&largest_map()))].into_iter().chain(own)
    {
        let (mut play, mut board) = (random_play(&config), vec![0; 256 * 256]);
        group.bench_function(format!("advance/{name}"), |bench| bench.iter(|| play(&mut |_| {})));
        group.bench_function(format!("advance and observe/{name}"), |bench| {
            bench.iter(|| play(&mut |state| state.observe(black_box(&mut board)).unwrap()));
        });
        let (state, mut copy) = (State::new(&config, 1), State::new(&config, 2));
        group.bench_function(format!("clone_from/{name}"), |bench| {
            bench.iter(|| black_box(&mut copy).clone_from(black_box(&state)))
        });
    }
    let text = largest_map();
    group.bench_function("parse/256x256", |bench| bench.iter(|| Maze::parse(black_box(&text))));
}

fn search(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("search");
    let mut state = State::new(&Config::default(), 1);
    let maze = state.maze().clone();
    group.bench_function("position_key", |bench| bench.iter(|| black_box(&state).position_key()));

    let floor = maze.tiles().filter(|&(_, tile)| tile != Tile::Wall);
    let places: Vec<_> = floor.map(|(position, _)| position).collect();
    let distances = Distances::new(&maze);
    let pairs: Vec<_> =
        places.iter().cycle().zip(places.iter().cycle().step_by(7)).take(1000).collect();
    group.bench_function("1,000 distances", |bench| {
        bench.iter(|| pairs.iter().filter_map(|&(&a, &b)| distances.between(a, b)).sum::<u32>());
    });

    let (mut direction, mut ghost_direction, mut seed) =
        (random_directions(), random_directions(), 0);
    group.bench_function("advance_with", |bench| {
        bench.iter(|| {
            black_box(advance_with(&mut state, Some(direction()), |_, sides| {
                let wish = ghost_direction();
                if sides.contains(wish) { wish } else { sides.iter().next().unwrap() }
            }));
            if state.is_over() {
                seed += 1;
                state.reset(seed);
            }
        });
    });
    for (width, height) in [(23, 19), (41, 31)] {
        group.bench_function(format!("generate/{width}x{height}"), |bench| {
            bench.iter(|| {
                seed += 1;
                Maze::generate(width, height, seed)
            });
        });
    }
}

fn snake(criterion: &mut Criterion) {
    use snake_core::{State, step};
    let mut group = criterion.benchmark_group("snake");
    group.throughput(Throughput::Elements(1));
    let (mut state, mut direction, mut seed) =
        (State::new(&Default::default(), 0), random_directions(), 0);
    // A random game lasts about six steps, so this one is as much a measure of `reset`.
    group.bench_function("step and reset", |bench| {
        bench.iter(|| {
            black_box(step(&mut state, direction().into()));
            if state.is_over() {
                seed += 1;
                state.reset(seed);
            }
        });
    });
    let starts: Vec<State> = (0..256).map(|seed| State::new(&Default::default(), seed)).collect();
    group.bench_function("step", |bench| {
        bench.iter(|| {
            black_box(step(&mut state, direction().into()));
            if state.is_over() {
                seed += 1;
                state.clone_from(&starts[seed as usize % starts.len()]);
            }
        });
    });
}

fn kart(criterion: &mut Criterion) {
    use kart_core::{Config, Odds, Roster, Simulation};
    let mut group = criterion.benchmark_group("kart");
    let roster = Roster::default();
    let race = Config::new(&roster.racers()[0], &roster.racers()[3]).with_items(true);
    let longest = race.clone().with_rounds(200).unwrap();
    group
        .bench_function("odds of 200 rounds", |bench| bench.iter(|| Odds::of(black_box(&longest))));
    let simulation = Simulation::new(&race, 100_000, 1).unwrap();
    group.throughput(Throughput::Elements(100_000));
    group.bench_function("simulate", |bench| bench.iter(|| black_box(&simulation).run()));
}

/// Ten minutes with a new direction for every move. The ghosts have a walled yard, so he lives.
/// Each of the two searches reaches the same positions.
fn puzzle(criterion: &mut Criterion) {
    let rows = "puzzle\nP...o.\n..C...\n....S.\n.o..##\n.>..#o";
    let state = puzzle_core::State::new(&rows.parse().unwrap(), 0);
    let mut group = criterion.benchmark_group("puzzle");
    group.throughput(Throughput::Elements(plain::search(&state).1 as u64));
    group.bench_function("solver", |bench| bench.iter(|| puzzle_core::solve(&state, u32::MAX)));
    group.bench_function("plain search", |bench| bench.iter(|| plain::search(&state)));
}

fn recordings(criterion: &mut Criterion) {
    let config =
        only("##########\n#c      P#\n##########\n#ABCD    #\n# ## ### #\n#        #\n##########");
    let mut recorder = Recorder::<State>::new(&config, 1, PlayedBy::Autopilot);
    for tick in 0..36_000 {
        recorder.step(Some([Direction::Left, Direction::Right][tick / 9 % 2]));
    }
    let text = recorder.recording(0).to_ron().unwrap();
    println!("The ten-minute recording has {} bytes.", text.len());
    criterion.bench_function("recording/parse and verify", |bench| {
        bench.iter(|| AnyRecording::parse(black_box(&text)).unwrap().verify().unwrap());
    });
    let code = AnyRecording::parse(&text).unwrap().to_code().unwrap();
    criterion.bench_function("recording/read a code", |bench| {
        bench.iter(|| AnyRecording::from_code(black_box(&code)).unwrap());
    });
}

criterion_group!(benches, pacman, search, snake, kart, puzzle, recordings);
criterion_main!(benches);

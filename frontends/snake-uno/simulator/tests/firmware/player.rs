//! Plays a game by looking at the matrix, then holds all that it saw against the host's engine.

use arcade_bots::SnakePilot;
use snake_core::{Config, Direction, Input, Position, Speed, State, step};

use crate::bench::{Bench, Moment, Picture};

/// From a push to the picture of the first step: the stick must be steady first.
const FIRST_STEP_MILLIS: std::ops::Range<f64> = 6.0..14.0;
/// How far a step's picture may be off the beat that the first step set, however long the game.
const JITTER_MILLIS: f64 = 2.0;
/// The food is dark for longer than this before each step, so no frame is near that border.
const STEP_BORDER_MILLIS: f64 = 20.0;

pub struct Game {
    config: Config,
    /// The games that the pictures so far allow. At first, either end of the snake may be its head.
    candidates: Vec<State>,
    inputs: Vec<Input>,
    /// When each step should be shown.
    pub step_times: Vec<Moment>,
    board_appeared: Moment,
    serial_start: usize,
}

/// A game that ended as the host's engine says it must.
pub struct Verified {
    pub seed: u64,
    pub state: State,
    pub step_times: Vec<Moment>,
}

impl Verified {
    pub fn ended_at(&self) -> Moment {
        *self.step_times.last().unwrap()
    }
}

impl Game {
    /// Reads a new board from one blink of its food.
    pub fn look(bench: &mut Bench) -> Self {
        bench.wait(30.0);
        let (board_appeared, lit) = *bench.frames.last().unwrap();
        bench.wait(110.0);
        let dark = bench.frames_between(board_appeared, bench.now())[1].1;
        let config =
            Config::default().with_wrap(bench.settings.wrap).with_stages(bench.settings.stages);
        let (snake, food) = (tiles(dark), tiles(std::array::from_fn(|y| lit[y] ^ dark[y])));
        assert_eq!((snake.len(), food.len()), (3, 1), "not a new board: {lit:?}, {dark:?}");
        let with_head_at = |head: Position| {
            let back = Direction::ALL.into_iter().find(|&side| head.toward(side) == snake[1]);
            let mut snapshot = State::new(&config, 0).snapshot();
            (snapshot.head, snapshot.food) = (head, food[0]);
            snapshot.body = [back.unwrap(); 2].into_iter().collect();
            State::restore(&config, &snapshot).unwrap()
        };
        Self {
            config,
            candidates: vec![with_head_at(snake[0]), with_head_at(snake[2])],
            inputs: Vec::new(),
            step_times: Vec::new(),
            board_appeared,
            serial_start: bench.serial.len(),
        }
    }

    pub fn state(&self) -> &State {
        &self.candidates[0]
    }

    /// Flicks the stick between two steps, and waits for the second.
    pub fn steer(&mut self, bench: &mut Bench, direction: Direction, speed: Speed) {
        let pushed_at = bench.now();
        bench.turn_knob(speed);
        bench.flick(direction, 20.0);
        if self.step_times.is_empty() {
            self.began(bench, pushed_at, Input::new(Some(direction), Some(speed)));
        } else {
            self.expect(bench, Input::new(Some(direction), Some(speed)));
        }
    }

    /// The first step, which follows a push at once.
    pub fn began(&mut self, bench: &Bench, pushed_at: Moment, input: Input) {
        self.candidates.iter_mut().for_each(|state| _ = step(state, input));
        let shows_it = |frame: &&(Moment, Picture)| {
            frame.0 > pushed_at && self.candidates.iter().any(|state| state.led_rows() == frame.1)
        };
        let &(moment, picture) = bench.frames.iter().find(shows_it).expect("no first step");
        assert!(FIRST_STEP_MILLIS.contains(&(moment - pushed_at)), "{}", moment - pushed_at);
        self.candidates.retain(|state| state.led_rows() == picture);
        self.inputs.push(input);
        self.step_times.push(moment);
    }

    /// Waits for the next step, which should have this input. The caller works the controls.
    pub fn expect(&mut self, bench: &mut Bench, input: Input) {
        self.candidates.iter_mut().for_each(|state| _ = step(state, input));
        let moment =
            self.step_times.last().unwrap() + f64::from(self.state().speed().step_millis());
        bench.wait_until(moment + 10.0);
        let (picture, steps) = (bench.picture_at(bench.now()), self.state().steps());
        self.candidates.retain(|state| state.led_rows() == picture);
        assert!(!self.candidates.is_empty(), "step {steps} with {input:?} shows {picture:?}");
        self.inputs.push(input);
        self.step_times.push(moment);
    }

    /// Lets the autopilot steer at full speed, up to this step or the end.
    pub fn survive(&mut self, bench: &mut Bench, steps: u64) {
        let mut pilot = SnakePilot::new();
        while self.state().steps() < steps && !self.state().is_over() {
            let direction = pilot.choose(self.state()).direction;
            self.steer(bench, direction.unwrap_or(Direction::Up), Speed::MAX);
        }
    }

    /// Lets go of the stick until the end. Then it plays the printed seed on the host, and compares
    /// every frame, the time of every step, and the printed line.
    pub fn finish(mut self, bench: &mut Bench) -> Verified {
        bench.turn_knob(Speed::MAX);
        while !self.state().is_over() {
            self.expect(bench, Speed::MAX.into());
        }
        bench.wait(200.0);
        let line: String =
            bench.serial[self.serial_start..].iter().map(|sent| char::from(sent.1)).collect();
        let seed = line.split(['=', ' ']).nth(1).expect("no line").parse().unwrap();

        let mut state = State::new(&self.config, seed);
        let mut start = self.board_appeared;
        for (&input, &moment) in self.inputs.iter().zip(&self.step_times) {
            let is_first = state.steps() == 0;
            let end = moment - if is_first { 0.0 } else { STEP_BORDER_MILLIS };
            let frames = bench.frames_between(start, end);
            let blinking = [state.led_rows(), state.snake_rows()].into_iter().cycle();
            let is_right = frames.iter().zip(blinking).all(|(frame, picture)| frame.1 == picture);
            assert!(is_right && frames.len() >= 2, "seed {seed}: {state:?} shows {frames:?}");
            if !is_first {
                let late = frames[0].0 - self.step_times[state.steps() as usize - 1];
                assert!(late.abs() < JITTER_MILLIS, "{late} ms late: {state:?}");
            }
            step(&mut state, input);
            start = end;
        }
        let last_frames = bench.frames_between(start, bench.now());
        assert!(last_frames.iter().all(|frame| frame.1 == state.led_rows()), "{last_frames:?}");

        let (steps, score, checksum) = (state.steps(), state.score(), state.checksum());
        assert_eq!(
            line,
            format!("seed={seed} steps={steps} score={score} checksum={checksum}\r\n")
        );
        Verified { seed, state, step_times: self.step_times }
    }
}

/// A short game: the autopilot for some steps, and then no input.
pub fn play(bench: &mut Bench, steps: u64) -> Verified {
    let mut game = Game::look(bench);
    game.survive(bench, steps);
    game.finish(bench)
}

/// Pushes the stick as soon as the score scrolls.
pub fn skip_the_score(bench: &mut Bench, game: &Verified) {
    bench.wait_until(game.ended_at() + 1050.0);
    bench.flick(Direction::Up, 15.0);
}

fn tiles(picture: Picture) -> Vec<Position> {
    let all = (0..64).map(|index| Position::new(index % 8, index / 8));
    all.filter(|tile| picture[tile.y as usize] >> (7 - tile.x) & 1 == 1).collect()
}

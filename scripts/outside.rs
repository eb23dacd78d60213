//! The program that `check-packages` builds as a new crate outside the workspace.

use std::error::Error;

fn pacman() -> Result<(), Box<dyn Error>> {
    use pacman_core::{Config, Direction, Maze, State, advance, step};

    assert_eq!(Config::default().levels().len(), 2);
    let config = Config::default().with_levels(vec![Maze::parse("#sccP#")?])?;
    let mut state = State::new(&config, 42);
    step(&mut state, Some(Direction::Left));
    advance(&mut state, None);
    assert_eq!(
        (state.score(), state.lives(), state.pellets_left(), state.is_over()),
        (20, 3, 1, false)
    );
    state.reset(43);
    assert_eq!(state.checksum(), State::new(&config, 43).checksum());
    Ok(())
}

fn snake() {
    let mut state = snake_core::State::new(&snake_core::Config::default(), 42);
    snake_core::step(&mut state, snake_core::Input::default());
    let rows: [u8; 8] = state.led_rows();
    assert_eq!(rows.iter().map(|row| row.count_ones()).sum::<u32>(), 4);
}

fn kart() -> Result<(), Box<dyn Error>> {
    let roster = kart_core::Roster::default();
    let config = kart_core::Config::new(roster.find("Mario")?, roster.find("Bowser")?);
    let mut state = kart_core::State::new(&config, 42);
    assert_eq!(
        std::iter::from_fn(|| kart_core::step(&mut state, kart_core::Input::Roll)).count(),
        5
    );
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    pacman()?;
    snake();
    kart()
}

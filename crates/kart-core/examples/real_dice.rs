//! Keeps score while you roll real dice: `cargo run -p kart-core --example real_dice`.

use std::error::Error;

use kart_core::{Config, Die, Input, Roster, State, step};

fn dice(line: &str) -> Result<[Die; 2], Box<dyn Error>> {
    let (first, second) = line.trim().split_once(' ').ok_or("type two numbers, such as: 3 5")?;
    Ok([Die::new(first.parse()?)?, Die::new(second.trim().parse()?)?])
}

fn main() -> Result<(), Box<dyn Error>> {
    let roster = Roster::default();
    let config = Config::new(roster.find("Mario")?, roster.find("Bowser")?);
    let mut state = State::new(&config, 42);
    let mut lines = std::io::stdin().lines();
    while let Some(block) = state.next_block() {
        println!("A {block}: {} counts. What did Mario and Bowser roll?", block.stat());
        match dice(&lines.next().ok_or("the race was left unfinished")??) {
            Ok(dice) => _ = step(&mut state, Input::Dice(dice)),
            Err(error) => println!("{error}"),
        }
        println!("Points: {:?}", state.points());
    }
    match state.winner() {
        Some(player) => println!("{} wins", config.racer(player)),
        None => println!("A draw"),
    }
    Ok(())
}

//! The board as an 8x8 LED matrix.

use snake_core::{Direction, Directions, Phase, Position, SIDE, State};

use crate::ui::{Canvas, Ink, Pixels, Region};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Led {
    Off,
    Body,
    /// The last third of the snake, which is dimmer.
    Tail,
    Head(Direction),
    /// The head, when it will rest on the coming step.
    Dozing(Direction),
    Food,
    Flash,
}

impl Led {
    /// Its core and its rim.
    fn inks(self) -> (Ink, Ink) {
        match self {
            Self::Off => (Ink::Road, Ink::Shadow),
            Self::Body => (Ink::Green, Ink::Grass),
            Self::Tail => (Ink::DarkGreen, Ink::Grass),
            Self::Head(_) => (Ink::Yellow, Ink::DarkYellow),
            Self::Dozing(_) => (Ink::DarkYellow, Ink::Grass),
            Self::Food => (Ink::Red, Ink::DarkRed),
            Self::Flash => (Ink::White, Ink::Red),
        }
    }
}

/// The distance between LEDs in pixels, which is columns. ASCII has one size.
pub fn largest_pitch((columns, rows): (i32, i32), ascii: bool) -> i32 {
    let fits = |&pitch: &i32| size(pitch).0 <= columns && size(pitch).1 <= rows;
    (4..=12).rev().find(fits).filter(|_| !ascii).unwrap_or(4)
}

/// Columns and rows, with the frame.
pub fn size(pitch: i32) -> (i32, i32) {
    (SIDE * pitch + 3, SIDE * pitch / 2 + 2)
}

pub fn draw(canvas: &mut Canvas, frame: Region, pitch: i32, state: &State, blink: bool) {
    let mut leds = [[(Led::Off, Directions::NONE); SIDE as usize]; SIDE as usize];
    let snake: Vec<Position> = state.snake().collect();
    leds[state.food().y as usize][state.food().x as usize].0 = Led::Food;
    for (index, &tile) in snake.iter().enumerate() {
        let led = match index {
            0 if state.is_over() && blink => Led::Flash,
            0 if state.rests_next() && !state.is_over() => Led::Dozing(state.heading()),
            0 => Led::Head(state.heading()),
            _ if 3 * index > 2 * snake.len() => Led::Tail,
            _ => Led::Body,
        };
        let neighbours = &snake[index.saturating_sub(1)..snake.len().min(index + 2)];
        let is_joined = |&side: &Direction| {
            let Position { x, y } = tile.toward(side);
            neighbours.contains(&Position::new(x.rem_euclid(SIDE), y.rem_euclid(SIDE)))
        };
        leds[tile.y as usize][tile.x as usize] =
            (led, Direction::ALL.into_iter().filter(is_joined).collect());
    }

    draw_edges(canvas, frame, pitch, state);
    let (width, theme) = (pitch - 1, canvas.theme);
    let mut pixels = Pixels::new(SIDE * pitch - 1, SIDE * pitch);
    for (y, row) in (0..).zip(leds) {
        for (x, (led, joints)) in (0..).zip(row) {
            if theme.has_pixels() {
                let at = (x * pitch, y * pitch);
                let body = if led == Led::Tail { led } else { Led::Body };
                // One pixel more each way, which is the gap to the next LED.
                pixels.paint(at, (pitch, pitch), |x, y| {
                    let own = led_pixel(led, (x, y), width, blink, theme.has_shades());
                    let own = own.filter(|_| x < width && y < width);
                    let joint = is_joint(joints, (x, y), width).then_some(body.inks().0);
                    match led {
                        // Thinner than an LED, the body can be traced where it lies against itself.
                        Led::Body | Led::Tail => joint,
                        _ => own.filter(|&ink| ink != led.inks().1).or(joint).or(own),
                    }
                });
            } else {
                draw_in_letters(
                    canvas,
                    (frame.x + 2 + x * pitch, frame.y + 1 + 2 * y),
                    led,
                    joints,
                );
            }
        }
    }
    if theme.has_pixels() {
        canvas.pixels(frame.x + 2, frame.y + 1, &pixels);
    }
}

/// Walls are a solid frame. Edges that join are open, with an arrow out of each lane.
fn draw_edges(canvas: &mut Canvas, frame: Region, pitch: i32, state: &State) {
    let is_caught = state.phase() == Phase::Caught;
    if !state.config().wrap() {
        return canvas.frame(frame, if is_caught { Ink::Red } else { Ink::White });
    }
    let ink = if is_caught { Ink::Red } else { Ink::Cyan };
    for lane in 0..SIDE {
        let middle = lane * pitch + (pitch - 2) / 2;
        let (x, y) = (frame.x + 2 + middle, frame.y + 1 + middle / 2);
        canvas.put(x, frame.y, '↑', ink);
        canvas.put(x, frame.bottom() - 1, '↓', ink);
        canvas.put(frame.x, y, '←', ink);
        canvas.put(frame.right() - 1, y, '→', ink);
    }
}

/// Whether a pixel lies on the band from the middle of an LED to one that it is joined to.
fn is_joint(joints: Directions, (x, y): (i32, i32), width: i32) -> bool {
    let band = (width + 1) / 5..width - (width + 1) / 5;
    joints.iter().any(|side| match side {
        Direction::Up => band.contains(&x) && y < band.end,
        Direction::Down => band.contains(&x) && y >= band.start,
        Direction::Left => band.contains(&y) && x < band.end,
        Direction::Right => band.contains(&y) && x >= band.start,
    })
}

/// Without shades, shapes tell the LEDs apart: a dot, a square with eyes and a ring.
fn led_pixel(
    led: Led,
    (x, y): (i32, i32),
    width: i32,
    blink: bool,
    has_shades: bool,
) -> Option<Ink> {
    let (radius, (core, rim)) = (width as f32 / 2.0, led.inks());
    let (dx, dy) = (x as f32 + 0.5 - radius, y as f32 + 0.5 - radius);
    let distance = dx.hypot(dy) / (radius - 0.1);
    // A disc this small looks like a plus sign.
    let is_inside = distance <= 1.0 || (has_shades && width <= 4);
    match led {
        Led::Head(heading) | Led::Dozing(heading) if is_eye((x, y), width, heading) => {
            Some(if has_shades { Ink::DarkRed } else { Ink::Black })
        }
        Led::Head(_) | Led::Dozing(_) if !has_shades => Some(core),
        Led::Off if !has_shades => (x == width / 2 && y == width / 2).then_some(Ink::Faint),
        Led::Off => is_inside.then_some(rim),
        Led::Food if distance < 0.55 => {
            has_shades.then_some(if blink { Ink::Rose } else { Ink::White })
        }
        _ if is_inside => Some(core),
        _ => (has_shades && distance < 1.25).then_some(rim),
    }
}

/// Two eyes on the side that the head faces.
fn is_eye((x, y): (i32, i32), width: i32, heading: Direction) -> bool {
    let (along, across) = match heading {
        Direction::Up => (y, x),
        Direction::Down => (width - 1 - y, x),
        Direction::Left => (x, y),
        Direction::Right => (width - 1 - x, y),
    };
    let size = 1 + width / 8;
    let (from_front, from_side) = (width / 4, (width - 1) / 2 - size);
    let across = across.min(width - 1 - across);
    (from_front..from_front + size).contains(&along)
        && (from_side..from_side + size).contains(&across)
}

/// An LED is four columns and two rows, with its gap.
fn draw_in_letters(canvas: &mut Canvas, (x, y): (i32, i32), led: Led, joints: Directions) {
    let body = if led == Led::Tail { led } else { Led::Body }.inks().0.bold();
    for side in joints.iter() {
        match side {
            Direction::Left => _ = canvas.text(x, y, "#", body),
            Direction::Right => _ = canvas.text(x + 2, y, "##", body),
            Direction::Down => _ = canvas.text(x + 1, y + 1, "#", body),
            Direction::Up => {}
        }
    }
    let (indent, text, ink) = match led {
        Led::Off => (1, ".", Ink::Faint),
        Led::Body | Led::Tail => (1, "#", led.inks().0),
        Led::Head(_) => (0, "@@@", Ink::Yellow),
        Led::Dozing(_) => (0, "zZz", Ink::Yellow),
        Led::Food => (0, "(O)", Ink::Red),
        Led::Flash => (0, ">*<", Ink::White),
    };
    canvas.text(x + indent, y, text, ink.bold());
}

//! Shapes, each given as the distance of any point from its edge. Inside it is negative. It may be too
//! small, but never too large, since the brush skips that far.
//!
//! Edges are hard, and figures keep to whole pixels. So nothing shimmers, and there are few colours,
//! each of which costs a terminal bytes in every frame.

use crate::{Ink, Picture, Rect};

pub type Point = (f32, f32);

/// Below this many pixels to a unit, an outline would swallow its figure.
const OUTLINED_SCALE: f32 = 5.5;

/// Fills shapes that are given in a figure's own units, around its own middle.
pub struct Brush<'a> {
    picture: &'a mut Picture,
    pose: Pose,
}

#[derive(Clone, Copy)]
struct Pose {
    origin: Point,
    /// Pixels to a unit.
    scale: f32,
    /// Where the figure's own right and down point.
    axes: [Point; 2],
    /// Pixels that are added all round.
    margin: f32,
    tint: fn(Ink) -> Ink,
}

/// Several times faster than `hypot`, which guards against overflows that cannot happen here.
fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

fn from_line((x, y): Point, from: Point, to: Point) -> f32 {
    let (dx, dy, x, y) = (to.0 - from.0, to.1 - from.1, x - from.0, y - from.1);
    let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(f32::EPSILON)).clamp(0.0, 1.0);
    length(x - dx * along, y - dy * along)
}

/// The corners of a box that holds them.
fn around(points: &[Point], margin: f32) -> [Point; 2] {
    let [low, high] = points.iter().fold([points[0]; 2], |[low, high], &(x, y)| {
        [(low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y))]
    });
    [(low.0 - margin, low.1 - margin), (high.0 + margin, high.1 + margin)]
}

/// The point so far from the middle, at so many turns from the right, clockwise.
pub fn spoke(turns: f32, reach: f32) -> Point {
    let (sine, cosine) = (turns * std::f32::consts::TAU).sin_cos();
    (cosine * reach, sine * reach)
}

impl<'a> Brush<'a> {
    pub fn new(picture: &'a mut Picture, (x, y): Point, scale: f32) -> Self {
        let (origin, axes) = ((x.round(), y.round()), [(1.0, 0.0), (0.0, 1.0)]);
        Self { picture, pose: Pose { origin, scale, axes, margin: 0.0, tint: |ink| ink } }
    }

    fn with(&mut self, pose: Pose) -> Brush<'_> {
        Brush { picture: self.picture, pose }
    }

    fn pixel_at(&self, (x, y): Point) -> Point {
        let Pose { origin, scale, axes: [right, down], .. } = self.pose;
        (
            origin.0 + scale * (x * right.0 + y * down.0),
            origin.1 + scale * (x * right.1 + y * down.1),
        )
    }

    /// The same brush around another point, with units that are `scale` times as large.
    pub fn at(&mut self, point: Point, scale: f32) -> Brush<'_> {
        let (x, y) = self.pixel_at(point);
        self.with(Pose {
            origin: (x.round(), y.round()),
            scale: self.pose.scale * scale,
            ..self.pose
        })
    }

    /// With its right pointing that way, which is one unit long.
    pub fn facing(&mut self, (x, y): Point) -> Brush<'_> {
        let [right, down] = self.pose.axes;
        let mix = |x: f32, y: f32| (x * right.0 + y * down.0, x * right.1 + y * down.1);
        self.with(Pose { axes: [mix(x, y), mix(-y, x)], ..self.pose })
    }

    pub fn turned(&mut self, turns: f32) -> Brush<'_> {
        self.facing(spoke(turns, 1.0))
    }

    pub fn tinted(&mut self, tint: fn(Ink) -> Ink) -> Brush<'_> {
        let is_outlining = self.pose.margin > 0.0;
        self.with(Pose { tint: if is_outlining { self.pose.tint } else { tint }, ..self.pose })
    }

    /// Draws it, and its mirror image in the line y = 0. It is told 1 for the one, and -1 for the other.
    pub fn both_sides(&mut self, draw: &dyn Fn(&mut Brush, f32)) {
        let [right, (x, y)] = self.pose.axes;
        draw(self, 1.0);
        draw(&mut self.with(Pose { axes: [right, (-x, -y)], ..self.pose }), -1.0);
    }

    /// With a dark line round it, by which a figure stands out on any ground.
    pub fn outlined(&mut self, width: f32, draw: &dyn Fn(&mut Brush)) {
        if self.pose.scale >= OUTLINED_SCALE {
            let margin = (width * self.pose.scale).max(0.8);
            draw(&mut self.with(Pose { margin, tint: |_| Ink::Soot, ..self.pose }));
        }
        draw(self);
    }

    /// Whether a detail of this size would be a pixel or more.
    pub fn shows(&self, size: f32) -> bool {
        size * self.pose.scale >= 1.0
    }

    pub fn disc(&mut self, middle: Point, radius: f32, ink: Ink) {
        self.oval(middle, (radius, radius), ink);
    }

    pub fn oval(&mut self, (x, y): Point, (wide, high): Point, ink: Ink) {
        self.fill([(x - wide, y - high), (x + wide, y + high)], ink, &|(at_x, at_y)| {
            (length((at_x - x) / wide, (at_y - y) / high) - 1.0) * wide.min(high)
        });
    }

    pub fn ring(&mut self, (x, y): Point, radius: f32, half_width: f32, ink: Ink) {
        self.fill(around(&[(x, y)], radius + half_width), ink, &|(at_x, at_y)| {
            (length(at_x - x, at_y - y) - radius).abs() - half_width
        });
    }

    /// A box with round corners.
    pub fn slab(&mut self, low: Point, high: Point, radius: f32, ink: Ink) {
        self.fill([low, high], ink, &|(x, y)| {
            let (out_x, out_y) =
                ((low.0 - x).max(x - high.0) + radius, (low.1 - y).max(y - high.1) + radius);
            length(out_x.max(0.0), out_y.max(0.0)) + out_x.max(out_y).min(0.0) - radius
        });
    }

    /// Through some points, with round ends. It is never so thin that it breaks up.
    pub fn line(&mut self, points: &[Point], half_width: f32, ink: Ink) {
        let radius = half_width.max(0.5 / self.pose.scale);
        for leg in points.windows(2) {
            self.fill(around(leg, radius), ink, &|at| from_line(at, leg[0], leg[1]) - radius);
        }
    }

    /// Grown by the `radius` of its corners.
    pub fn polygon(&mut self, corners: &[Point], radius: f32, ink: Ink) {
        self.fill(around(corners, radius), ink, &|(x, y)| {
            let (mut nearest, mut sign, mut from) = (f32::MAX, 1.0, corners[corners.len() - 1]);
            for &to in corners {
                let is_crossed = (from.1 > y) != (to.1 > y)
                    && x < from.0 + (y - from.1) / (to.1 - from.1) * (to.0 - from.0);
                sign *= if is_crossed { -1.0 } else { 1.0 };
                (nearest, from) = (nearest.min(from_line((x, y), from, to)), to);
            }
            sign * nearest - radius
        });
    }

    fn fill(&mut self, [low, high]: [Point; 2], ink: Ink, distance: &dyn Fn(Point) -> f32) {
        let Pose { origin, scale, axes: [right, down], margin, tint } = self.pose;
        let corners = [low, high, (low.0, high.1), (high.0, low.1)].map(|it| self.pixel_at(it));
        let [low, high] = around(&corners, margin + 0.5);
        let corner = (low.0.floor() as i32, low.1.floor() as i32);
        let size = (high.0.ceil() as i32 - corner.0, high.1.ceil() as i32 - corner.1);
        let (ink, unit) = (tint(ink), scale.recip());
        self.picture.change(Rect { corner, size }, &mut |(left, top), row| {
            let (mut done, y) = (0, (top as f32 + 0.5 - origin.1) * unit);
            while done < row.len() {
                let x = ((left + done as i32) as f32 + 0.5 - origin.0) * unit;
                let own = (x * right.0 + y * right.1, x * down.0 + y * down.1);
                let outside = distance(own) * scale - margin;
                // No edge is nearer than that, so the pixels up to there are all alike.
                let run = ((outside.abs() + 0.99) as usize).clamp(1, row.len() - done);
                if outside <= 0.0 {
                    row[done..done + run].fill(ink);
                }
                done += run;
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn skipping_changes_no_pixel() {
        for radius in [3.3, 11.1, 47.4] {
            let mut picture = Picture::new((100, 100));
            Brush::new(&mut picture, (50.0, 50.0), radius).turned(0.1).disc(
                (0.0, 0.0),
                1.0,
                Ink::Red,
            );
            for (x, y) in (0..100).flat_map(|x| (0..100).map(move |y| (x, y))) {
                let is_inside = length(x as f32 - 49.5, y as f32 - 49.5) <= radius;
                assert_eq!(picture.get(x, y) == Ink::Red, is_inside, "{x},{y} of {radius}");
            }
        }
    }
}

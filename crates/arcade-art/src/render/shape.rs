//! Shapes, as the distance of any point from their edge. Inside it is negative. It may be too
//! small, but never too large, since the brush skips that far.

pub type Point = (f32, f32);

#[derive(Clone, Copy)]
pub struct Shape<F> {
    /// The corners of a box that holds it.
    pub bounds: [Point; 2],
    pub distance: F,
}

pub trait Distance: Fn(f32, f32) -> f32 + Copy {}

impl<F: Fn(f32, f32) -> f32 + Copy> Distance for F {}

/// Several times faster than `hypot`, which guards against overflows that cannot happen here.
pub fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

/// For a shape that has no name. Only what lies in `bounds` is drawn.
pub fn within<F: Distance>(bounds: [Point; 2], distance: F) -> Shape<F> {
    Shape { bounds, distance }
}

pub fn disc(middle: Point, radius: f32) -> Shape<impl Distance> {
    oval(middle, (radius, radius))
}

pub fn oval((x, y): Point, (wide, high): Point) -> Shape<impl Distance> {
    within([(x - wide, y - high), (x + wide, y + high)], move |at_x, at_y| {
        (length((at_x - x) / wide, (at_y - y) / high) - 1.0) * wide.min(high)
    })
}

/// A box with round corners.
pub fn slab((left, top): Point, (right, bottom): Point, radius: f32) -> Shape<impl Distance> {
    within([(left, top), (right, bottom)], move |x, y| {
        let (out_x, out_y) =
            ((left - x).max(x - right) + radius, (top - y).max(y - bottom) + radius);
        length(out_x.max(0.0), out_y.max(0.0)) + out_x.max(out_y).min(0.0) - radius
    })
}

fn from_line((x, y): Point, from: Point, to: Point) -> f32 {
    let (dx, dy, x, y) = (to.0 - from.0, to.1 - from.1, x - from.0, y - from.1);
    let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(f32::EPSILON)).clamp(0.0, 1.0);
    length(x - dx * along, y - dy * along)
}

fn around(points: &[Point]) -> [Point; 2] {
    points.iter().fold([points[0]; 2], |[low, high], &(x, y)| {
        [(low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y))]
    })
}

/// A line through some points, with round ends.
pub fn stroke<const N: usize>(points: [Point; N], radius: f32) -> Shape<impl Distance> {
    let nearest = move |x, y| {
        points.windows(2).map(|it| from_line((x, y), it[0], it[1])).fold(f32::MAX, f32::min)
    };
    within(around(&points), nearest).grown(radius)
}

pub fn polygon<const N: usize>(corners: [Point; N]) -> Shape<impl Distance> {
    within(around(&corners), move |x, y| {
        let sides = || (0..N).map(|index| (corners[index], corners[(index + 1) % N]));
        let is_to_the_right = |&(from, to): &(Point, Point)| {
            (from.1 > y) != (to.1 > y)
                && x < from.0 + (y - from.1) / (to.1 - from.1) * (to.0 - from.0)
        };
        let nearest =
            sides().map(|(from, to)| from_line((x, y), from, to)).fold(f32::MAX, f32::min);
        if sides().filter(is_to_the_right).count() % 2 == 1 { -nearest } else { nearest }
    })
}

impl<F: Distance> Shape<F> {
    pub fn grown(self, by: f32) -> Shape<impl Distance> {
        let ([low, high], distance) = (self.bounds, self.distance);
        within([(low.0 - by, low.1 - by), (high.0 + by, high.1 + by)], move |x, y| {
            distance(x, y) - by
        })
    }

    /// A band along the inside of its edge.
    pub fn rim(self, width: f32) -> Shape<impl Distance> {
        self.without(self.grown(-width))
    }

    pub fn without(self, other: Shape<impl Distance>) -> Shape<impl Distance> {
        within(self.bounds, move |x, y| (self.distance)(x, y).max(-(other.distance)(x, y)))
    }

    pub fn inside(self, other: Shape<impl Distance>) -> Shape<impl Distance> {
        within(self.bounds, move |x, y| (self.distance)(x, y).max((other.distance)(x, y)))
    }

    /// With its mirror image in the line x = 0. It should lie to the right of that.
    pub fn mirrored(self) -> Shape<impl Distance> {
        let [low, high] = self.bounds;
        within([(-high.0, low.1), high], move |x: f32, y| (self.distance)(x.abs(), y))
    }
}

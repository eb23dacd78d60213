use super::shape::{Distance, Point, Shape};
use crate::{Picture, Shade};

/// Fills shapes that are given in a figure's own units, around its own middle.
pub struct Brush<'a> {
    picture: &'a mut Picture,
    origin: Point,
    /// Pixels to a unit.
    scale: f32,
    is_soft: bool,
}

impl<'a> Brush<'a> {
    /// For what moves. It keeps to whole pixels, so that a figure does not shimmer, and to few
    /// colours, each of which costs a terminal bytes in every frame.
    pub fn hard(picture: &'a mut Picture, (x, y): Point, scale: f32) -> Self {
        Self { picture, origin: (x.round(), y.round()), scale, is_soft: false }
    }

    /// Its edges fade into black.
    pub fn soft(picture: &'a mut Picture, origin: Point, scale: f32) -> Self {
        Self { picture, origin, scale, is_soft: true }
    }

    /// The width of a pixel, below which a line would break up.
    pub fn pixel(&self) -> f32 {
        1.0 / self.scale
    }

    /// The same brush around another point, with units that are `scale` times as large.
    pub fn at(&mut self, (x, y): Point, scale: f32) -> Brush<'_> {
        let offset = |units: f32| (units * self.scale).round();
        let origin = (self.origin.0 + offset(x), self.origin.1 + offset(y));
        Brush { picture: self.picture, origin, scale: self.scale * scale, is_soft: self.is_soft }
    }

    pub fn fill(&mut self, shape: Shape<impl Distance>, shade: impl Into<Shade>) {
        let (shade, [low, high], (left, top)) = (shade.into(), shape.bounds, self.origin);
        let span = |origin: f32, from: f32, to: f32, end: i32| {
            let [from, to] = [from, to].map(|units| (origin + units * self.scale) as i32);
            (from - 1).max(0)..(to + 2).min(end)
        };
        let unit = |pixel: i32, origin: f32| (pixel as f32 + 0.5 - origin) / self.scale;
        let columns = span(left, low.0, high.0, self.picture.width);
        for y in span(top, low.1, high.1, self.picture.height) {
            let mut x = columns.start;
            while x < columns.end {
                let outside = (shape.distance)(unit(x, left), unit(y, top)) * self.scale;
                // No edge is nearer than that, so the pixels up to there are all alike.
                let run = ((outside.abs() + 0.4) as i32).clamp(1, columns.end - x);
                let covered = 0.5 - outside;
                if run > 1 && covered > 0.0 {
                    self.picture.fill((x, y), (run, 1), shade);
                } else if self.is_soft && covered > 0.0 && self.picture.get(x, y) == Shade::BLACK {
                    self.picture.set(x, y, shade.covering(covered));
                } else if covered >= 0.5 {
                    self.picture.set(x, y, shade);
                }
                x += run;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::shape::{disc, oval, polygon, slab, stroke};
    use super::*;
    use crate::Ink;

    fn assert_like_asking_every_pixel(shape: Shape<impl Distance>) {
        for scale in [3.0, 11.0, 47.0, 130.0] {
            let [mut skipped, mut asked] = [(); 2].map(|()| Picture::new(200, 200));
            Brush::soft(&mut skipped, (100.0, 100.0), scale).fill(shape, Ink::Red);
            asked.paint((0, 0), (200, 200), |x, y| {
                let [x, y] = [x, y].map(|pixel| (pixel as f32 + 0.5 - 100.0) / scale);
                Some(Shade::from(Ink::Red).covering(0.5 - (shape.distance)(x, y) * scale))
            });
            assert!(skipped == asked, "at {scale}");
        }
    }

    #[test]
    fn skipping_changes_no_pixel() {
        let plate = slab((-0.9, -0.5), (0.7, 0.6), 0.2);
        assert_like_asking_every_pixel(oval((0.1, 0.0), (0.9, 0.7)));
        assert_like_asking_every_pixel(plate.rim(0.1));
        assert_like_asking_every_pixel(plate.without(disc((0.0, 0.0), 0.3)));
        assert_like_asking_every_pixel(stroke([(0.2, -0.6), (0.6, 0.4)], 0.02).mirrored());
        assert_like_asking_every_pixel(polygon([(0.0, -0.9), (0.8, 0.8), (0.0, 0.2), (-0.8, 0.8)]));
    }
}

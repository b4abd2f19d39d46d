//! Where a label may go, and whether there is room for it. Lengths are the sheet's or the screen's, with y downward.
//!
//! Every label is written along an arc, which for most is a level line. It is covered with a few boxes, and a label is put
//! down only where none of those touches another's.

use glam::Vec2;

/// The arc that a label's middle follows.
#[derive(Clone, Copy, Default)]
pub struct Arc {
    pub middle: Vec2,
    /// Radians clockwise, there.
    pub angle: f32,
    /// How fast that grows along it.
    pub bend: f32,
}

/// The top left corner and the bottom right one.
pub type Rect = [Vec2; 2];

/// The sides of a point at which its label may stand, as map makers prefer them.
pub const SIDES: [Vec2; 8] = [
    Vec2::new(1.0, -0.35),
    Vec2::new(1.0, 0.45),
    Vec2::new(-1.0, -0.35),
    Vec2::new(-1.0, 0.45),
    Vec2::new(0.0, -1.0),
    Vec2::new(0.0, 1.0),
    Vec2::new(0.8, -1.0),
    Vec2::new(-0.8, 1.0),
];
/// A label turns by no more radians than this from end to end.
const MOST_TURN: f32 = 0.9;

fn heading(angle: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(angle);
    Vec2::new(cos, sin)
}

impl Arc {
    pub fn level(middle: Vec2) -> Self {
        Self { middle, ..Self::default() }
    }

    /// For a label of some size, a gap away from a point.
    pub fn beside(point: Vec2, side: Vec2, gap: f32, size: Vec2) -> Self {
        Self::level(point + side * (0.5 * size + gap))
    }

    /// Follows three points of a line, from left to right, for a label of some width. It is `lift` above them.
    pub fn through([first, middle, last]: [Vec2; 3], width: f32, lift: f32) -> Self {
        let chord = if last.x < first.x { first - last } else { last - first };
        let down = chord.normalize_or(Vec2::X).perp();
        let bulge = (first.midpoint(last) - middle).dot(down);
        let bend = (8.0 * bulge / chord.length_squared().max(1e-6)).clamp(-MOST_TURN / width, MOST_TURN / width);
        Self { middle: middle - down * lift, angle: libm::atan2f(chord.y, chord.x), bend }
    }

    /// The point at some distance from its middle.
    pub fn at(&self, along: f32) -> Vec2 {
        let turn = self.bend * along;
        self.middle + heading(self.angle + 0.5 * turn) * (along * (1.0 - turn * turn / 24.0))
    }

    /// Boxes that cover a label of some size.
    pub fn boxes(&self, size: Vec2) -> Vec<Rect> {
        let count = if self.angle == 0.0 && self.bend == 0.0 { 1.0 } else { (size.x / size.y).ceil() };
        let piece = |index: usize| {
            let (along, half) = (((index as f32 + 0.5) / count - 0.5) * size.x, 0.5 * size / Vec2::new(count, 1.0));
            let way = heading(self.angle + self.bend * along).abs();
            let reach = Vec2::new(way.dot(half), way.x * half.y + way.y * half.x);
            [self.at(along) - reach, self.at(along) + reach]
        };
        (0..count as usize).map(piece).collect()
    }
}

/// The boxes that are taken, filed by the squares that they touch.
pub struct Board {
    size: Vec2,
    squares: Vec<Vec<Rect>>,
}

impl Board {
    const SIDE: usize = 32;

    pub fn new(size: Vec2) -> Self {
        Self { size, squares: vec![Vec::new(); Self::SIDE * Self::SIDE] }
    }

    fn touched(&self, [first, last]: Rect) -> impl Iterator<Item = usize> + use<> {
        let [first, last] = [first, last].map(|corner| {
            (corner / self.size * Self::SIDE as f32).to_array().map(|index| (index as usize).min(Self::SIDE - 1))
        });
        (first[1]..=last[1]).flat_map(move |row| (first[0]..=last[0]).map(move |column| row * Self::SIDE + column))
    }

    /// Whether some boxes keep a margin from all that are taken.
    pub fn is_free(&self, boxes: &[Rect], margin: f32) -> bool {
        boxes.iter().map(|&[first, last]| [first - margin, last + margin]).all(|[first, last]| {
            let meets = |other: &Rect| first.cmplt(other[1]).all() && other[0].cmplt(last).all();
            !self.touched([first, last]).any(|square| self.squares[square].iter().any(meets))
        })
    }

    pub fn take(&mut self, boxes: &[Rect]) {
        for &rect in boxes {
            self.touched(rect).for_each(|square| self.squares[square].push(rect));
        }
    }
}

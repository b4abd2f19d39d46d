//! Measures the ground of a region at even steps, a block at a time. It reads the fine mesh, and not the tiles.

use glam::{Vec2, Vec3};

use crate::base::math::{EARTH_RADIUS_KM, smoothstep};
use crate::export::{Progress, counted};
use crate::generate::{Closeup, Closeups};
use crate::map::stroke::near_line;
use crate::planet::{Ground, Planet};

/// Samples along a block. Its mesh then takes a few MB.
const BLOCK: usize = 256;
/// The mesh's points lie up to so many samples apart, and its facets are then blurred away.
const SAMPLES_A_POINT: f32 = 3.0;
const MOST_BLURS: usize = 16;
/// Ground starts to be bare rock at the first slope, and is all rock at the second.
const ROCKY_SLOPES: (f32, f32) = (0.25, 0.55);
/// A stream is water once it is this share of a sample wide.
const NARROWEST_STREAM: f32 = 0.12;

/// A square about the middle of a region, as wide as its longer side. The first and last samples lie on its edges.
pub struct Survey {
    pub width: usize,
    pub height: usize,
    /// Of the ground or the bed, row by row from the north.
    pub heights_m: Vec<f32>,
    /// From 0 to 255: water, rock, snow and forest.
    pub covers: Vec<[u8; 4]>,
}

/// The way between samples and the globe.
struct Lattice<'a> {
    planet: &'a Planet,
    middle: Vec2,
    /// In the grid's plane, for each sample across and down.
    step: Vec2,
}

impl Lattice<'_> {
    fn place(&self, sample: Vec2) -> Vec3 {
        self.planet.anchor.on_globe(((sample - self.middle) * self.step).extend(1.0))
    }

    fn sample(&self, place: Vec3) -> Vec2 {
        let point = self.planet.anchor.on_grid(place);
        point.truncate() / point.z / self.step + self.middle
    }

    /// Radians of the planet between samples.
    fn spacing(&self) -> Vec2 {
        self.step.abs() * self.planet.anchor.scale()
    }
}

impl Survey {
    pub fn new(planet: &Planet, [width, height]: [usize; 2], progress: Progress) -> Self {
        let middle = 0.5 * Vec2::new(width as f32 - 1.0, height as f32 - 1.0);
        let lattice =
            Lattice { planet, middle, step: Vec2::new(1.0, -1.0) * planet.half_size().max_element() / middle };
        let mut survey =
            Self { width, height, heights_m: vec![0.0; width * height], covers: vec![[0; 4]; width * height] };
        let (mut closeups, spacing, mut samples_a_point) =
            (Closeups::new(&planet.recipe()), lattice.spacing().max_element(), 0.0);
        // A block must be nearly flat, even if the region is half the planet.
        let block = ((0.4 / spacing) as usize).clamp(1, BLOCK);
        let (across, down) = (width.div_ceil(block), height.div_ceil(block));
        for (x, y) in counted(across * down, progress).map(|index| (index % across * block, index / across * block)) {
            let corner = |right: f32, below: f32| {
                lattice.place(Vec2::new(x as f32 + right * block as f32, y as f32 + below * block as f32))
            };
            let corners = [corner(-0.06, -0.06), corner(1.06, -0.06), corner(1.06, 1.06), corner(-0.06, 1.06)];
            let closeup = closeups.between(corners, SAMPLES_A_POINT * spacing);
            survey.read(&closeup, &lattice, x..width.min(x + block), y..height.min(y + block));
            survey.add_streams(&closeup, &lattice, x..width.min(x + block), y..height.min(y + block));
            samples_a_point = closeup.spacing() / spacing;
        }
        (0..((0.2 * samples_a_point * samples_a_point) as usize).clamp(1, MOST_BLURS)).for_each(|_| survey.blur());
        survey.add_cliffs(lattice.spacing() * EARTH_RADIUS_KM * 1e3);
        survey
    }

    fn read(&mut self, closeup: &Closeup, lattice: &Lattice, columns: Span, rows: Span) {
        let share =
            |ground: Ground| closeup.points.ground.iter().map(|&other| f32::from(other == ground)).collect::<Vec<_>>();
        let (stone, snow, mut near) = (share(Ground::Stone), share(Ground::Snow), 0);
        for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
            let spot = closeup.at(&mut near, lattice.place(Vec2::new(x as f32, y as f32)));
            let dry = f32::from(spot.shore > 0.0);
            let cover = [
                1.0 - dry,
                dry * spot.of(&stone),
                dry * spot.of(&snow),
                dry * smoothstep(-0.02, 0.02, spot.of(&closeup.woods)),
            ];
            self.heights_m[y * self.width + x] = spot.surface_m - spot.depth_m;
            self.covers[y * self.width + x] = cover.map(|share| (255.0 * share + 0.5) as u8);
        }
    }

    fn add_streams(&mut self, closeup: &Closeup, lattice: &Lattice, columns: Span, rows: Span) {
        for reach in closeup.reaches() {
            let half_width = reach.half_width() / lattice.spacing().max_element();
            if 2.0 * half_width < NARROWEST_STREAM {
                continue;
            }
            // One that is narrower than a sample is fainter.
            let (drawn, strength) = (half_width.max(0.6), smoothstep(0.0, 0.4, half_width).sqrt());
            let (line, size) = ([reach.from, reach.to].map(|end| lattice.sample(end)), [self.width, self.height]);
            for (x, y, off) in
                near_line(line, drawn + 0.5, size).filter(|(x, y, _)| columns.contains(x) && rows.contains(y))
            {
                let (cover, water) = (
                    &mut self.covers[y * self.width + x],
                    (255.0 * strength * (drawn + 0.5 - off).clamp(0.0, 1.0)) as u8,
                );
                *cover = [
                    cover[0].max(water),
                    cover[1].min(255 - water),
                    cover[2].min(255 - water),
                    cover[3].min(255 - water),
                ];
            }
        }
    }

    /// One pass of weights 1, 2, 1 along the rows, and one down the columns. The edges stay as they are.
    fn blur(&mut self) {
        let lines = [(self.height, self.width, self.width, 1), (self.width, 1, self.height, self.width)];
        for (count, apart, length, step) in lines {
            for first in (0..count).map(|line| line * apart) {
                let mut before = self.heights_m[first];
                for index in (1..length - 1).map(|along| first + along * step) {
                    let blurred = 0.25 * (before + self.heights_m[index + step]) + 0.5 * self.heights_m[index];
                    before = std::mem::replace(&mut self.heights_m[index], blurred);
                }
            }
        }
    }

    /// Steep ground is bare. Slopes are those of a planet of Earth's size, since `radius` changes no shape.
    fn add_cliffs(&mut self, step_m: Vec2) {
        for index in 0..self.covers.len() {
            let (x, y) =
                ((index % self.width).clamp(1, self.width - 2), (index / self.width).clamp(1, self.height - 2));
            let rise =
                |step: usize| self.heights_m[y * self.width + x + step] - self.heights_m[y * self.width + x - step];
            let steep = smoothstep(
                ROCKY_SLOPES.0,
                ROCKY_SLOPES.1,
                (Vec2::new(rise(1), rise(self.width)) / (2.0 * step_m)).length(),
            );
            let [water, rock, snow, forest] = self.covers[index];
            let rock = rock.max((steep * f32::from(255 - water)) as u8);
            self.covers[index] = [water, rock, snow.min(255 - rock), forest.min(255 - rock)];
        }
    }

    pub fn range_m(&self) -> (f32, f32) {
        self.heights_m.iter().fold((f32::MAX, f32::MIN), |(low, high), &metres| (low.min(metres), high.max(metres)))
    }
}

type Span = std::ops::Range<usize>;

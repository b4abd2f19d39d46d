//! Heights brought by the user.

use crate::base::math::lerp;
use crate::base::text::decimal;
use crate::base::{Error, ErrorKind, Result};

/// An equirectangular, cell-centred map of heights in metres. Row 0 is north, and column 0 is at 180° W.
#[derive(Clone, Debug, PartialEq)]
pub struct Heightmap {
    width: usize,
    height: usize,
    metres: Vec<f32>,
    is_outline: bool,
}

impl Heightmap {
    /// The most cells that a map may have: 16,384 by 8,192.
    pub const MOST_CELLS: usize = 1 << 27;
    /// The greatest height or depth, in metres. Olympus Mons is 22 km high.
    pub const EXTREME_M: f32 = 50_000.0;

    /// Checks a map's shape against its number of values, which needs no memory.
    ///
    /// # Errors
    /// If a side is not a whole number from 1, there are too many cells, or the values do not fill them.
    pub fn check_size(width: f64, height: f64, values: usize) -> Result<()> {
        let counts = |side: f64| side >= 1.0 && side.fract() == 0.0;
        let (kind, fault) = if !counts(width) || !counts(height) {
            (ErrorKind::BadValue, "width and height must be whole numbers from 1".to_string())
        } else if width * height > Self::MOST_CELLS as f64 {
            (ErrorKind::TooLarge, format!("must have at most {} cells", Self::MOST_CELLS))
        } else if width * height != values as f64 {
            (ErrorKind::BadValue, format!("metres must hold width × height values, and holds {values}"))
        } else {
            return Ok(());
        };
        Err(Error::new(kind, format!("heightmap {fault} (its size is {} × {})", decimal(width), decimal(height))))
    }

    /// Takes `width × height` heights, row by row. Sea level is 0.
    ///
    /// # Errors
    /// As [`Self::check_size`], or if a height is not a number within [`Self::EXTREME_M`] of zero.
    pub fn new(width: usize, height: usize, metres: Vec<f32>) -> Result<Self> {
        Self::check_size(width as f64, height as f64, metres.len())?;
        match metres.iter().position(|value| !(-Self::EXTREME_M..=Self::EXTREME_M).contains(value)) {
            None => Ok(Self { width, height, metres, is_outline: false }),
            Some(cell) => Err(Error::bad_value(format!(
                "heightmap metres must be numbers from -{0} to {0}, but row {1}, column {2} is {3}",
                Self::EXTREME_M as u32,
                cell / width,
                cell % width,
                decimal(metres[cell].into())
            ))),
        }
    }

    /// Takes its values for km inland from the coast, and for km offshore where they are negative. Version 2 then raises
    /// the land inside those coasts.
    pub fn into_outline(self) -> Self {
        Self { is_outline: true, ..self }
    }

    /// Whether it gives only coasts: see [`Self::into_outline`].
    pub fn is_outline(&self) -> bool {
        self.is_outline
    }

    /// Its width and height in cells.
    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    /// Its heights, row by row.
    pub fn metres(&self) -> &[f32] {
        &self.metres
    }

    /// The height at a latitude and longitude in degrees, interpolated between the four nearest cells.
    pub(crate) fn at(&self, (lat, lon): (f64, f64)) -> f32 {
        // Starting a whole turn east keeps the column positive at the date line.
        let x = (lon / 360.0 + 1.5) * self.width as f64 - 0.5;
        let y = ((0.5 - lat / 180.0) * self.height as f64 - 0.5).max(0.0);
        let along = |row: usize| {
            let cell = |column: usize| self.metres[row.min(self.height - 1) * self.width + column % self.width];
            lerp(cell(x as usize), cell(x as usize + 1), x.fract() as f32)
        };
        lerp(along(y as usize), along(y as usize + 1), y.fract() as f32)
    }
}

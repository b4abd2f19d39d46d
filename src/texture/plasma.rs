//! Flat plasma pictures.

use crate::base::Result;
use crate::base::math::plasma::{FINEST, Square};
use crate::base::math::random::Stream;
use crate::base::table::{Accepts, SWITCH, number, table, whole};

table! {
    /// A flat diamond-square picture, cut from a square of side 2ⁿ + 1.
    ///
    /// ```
    /// let clouds = hexplanet::Plasma { width: 300, height: 200, tiling: true, ..Default::default() }.values()?;
    /// assert_eq!(clouds.len(), 300 * 200);
    /// # Ok::<(), hexplanet::Error>(())
    /// ```
    pub struct Plasma, PLASMA_OPTIONS;

    seed: String = "darwin".into(), Accepts::Text { longest: 256 }, "", "Any text. The same seed gives the same picture.";
    width: u32 = 513, whole(1.0, 8193.0), "px", "The picture's width.";
    height: u32 = 513, whole(1.0, 8193.0), "px", "The picture's height.";
    roughness: f64 = 0.8, number(0.0, 2.0), "", "Offsets shrink by 2 to the minus this a level, so lower is rougher.";
    tiling: bool = false, SWITCH, "", "Makes the right edge run on into the left, and the bottom into the top.";
}

impl Plasma {
    /// The values, row by row. The corners of the square lie between -1 and 1.
    pub fn values(&self) -> Result<Vec<f32>> {
        let Self { seed, width, height, roughness, tiling } = self.checked()?;
        let levels = (width.max(height) - u32::from(!tiling)).next_power_of_two().ilog2().min(FINEST);
        let square = Square::new(&mut Stream::new(&seed, "plasma"), levels, roughness as f32, tiling);
        // A cut would not tile, so a tiling square is shrunk to fit instead.
        let scale = |side: u32| if tiling { square.size as f32 / side as f32 } else { 1.0 };
        let row = |y: u32| (0..width).map(move |x| (x as f32 * scale(width), y as f32 * scale(height)));
        Ok((0..height).flat_map(row).map(|(x, y)| square.at(x, y)).collect())
    }
}

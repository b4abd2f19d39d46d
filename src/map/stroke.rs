//! Drawing a line into a raster.

use glam::Vec2;

/// The column and row of each sample that may lie within some reach of a line, and its distance from that.
pub fn near_line(
    [from, to]: [Vec2; 2],
    reach: f32,
    [width, height]: [usize; 2],
) -> impl Iterator<Item = (usize, usize, f32)> {
    let (first, end) = ((from.min(to) - reach).ceil(), from.max(to) + reach + 1.0);
    let distance = move |x: usize, y: usize| {
        let offset = Vec2::new(x as f32, y as f32) - from;
        offset.distance((to - from) * (offset.dot(to - from) / from.distance_squared(to).max(1e-9)).clamp(0.0, 1.0))
    };
    (first.y as usize..height.min(end.y as usize))
        .flat_map(move |y| (first.x as usize..width.min(end.x as usize)).map(move |x| (x, y, distance(x, y))))
}

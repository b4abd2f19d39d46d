//! The sphere as six square faces, laid out as a GL cube map.

use glam::Vec3;

/// The face that a direction passes through, and where: both coordinates run from 0 to 1.
#[inline]
pub fn project(point: Vec3) -> (usize, f32, f32) {
    let size = point.abs();
    let (face, depth, u, v) = if size.x >= size.y && size.x >= size.z {
        if point.x > 0.0 { (0, size.x, -point.z, -point.y) } else { (1, size.x, point.z, -point.y) }
    } else if size.y >= size.z {
        if point.y > 0.0 { (2, size.y, point.x, point.z) } else { (3, size.y, point.x, -point.z) }
    } else if point.z > 0.0 {
        (4, size.z, point.x, -point.y)
    } else {
        (5, size.z, -point.x, -point.y)
    };
    let scale = 0.5 / depth;
    (face, u * scale + 0.5, v * scale + 0.5)
}

/// The unit vector through a point of a face; the inverse of [`project`].
#[inline]
pub fn direction(face: usize, u: f32, v: f32) -> Vec3 {
    let (u, v) = (u * 2.0 - 1.0, v * 2.0 - 1.0);
    match face {
        0 => Vec3::new(1.0, -v, -u),
        1 => Vec3::new(-1.0, -v, u),
        2 => Vec3::new(u, 1.0, v),
        3 => Vec3::new(u, -1.0, -v),
        4 => Vec3::new(u, -v, 1.0),
        _ => Vec3::new(-u, -v, -1.0),
    }
    .normalize()
}

/// The index of the texel that holds a direction, on faces `size` texels wide.
#[inline]
pub fn texel(point: Vec3, size: usize) -> usize {
    let (face, u, v) = project(point);
    let cell = |share: f32| ((share * size as f32) as usize).min(size - 1);
    (face * size + cell(v)) * size + cell(u)
}

/// The direction of a texel's centre; the inverse of [`texel`].
#[inline]
pub fn texel_center(index: usize, size: usize) -> Vec3 {
    let share = |cell: usize| (cell as f32 + 0.5) / size as f32;
    direction(index / (size * size), share(index % size), share(index / size % size))
}

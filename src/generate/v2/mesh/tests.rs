use std::collections::BTreeMap;

use glam::{Vec2, Vec3};

use super::{Area, FINEST_LEVEL, Mesh, NO_POINT};
use crate::generate::v2::foundation::Foundation;
use crate::recipe::Recipe;

/// Calls back for some places on land, at several levels.
fn on_land(check: impl Fn(&Foundation, Vec3, u32)) {
    for seed in ["darwin", "finch"] {
        let foundation = Foundation::of(&Recipe::from_link(&format!("v=2&seed={seed}")).unwrap());
        for point in foundation.backbone.mesh.points.iter().filter(|point| point.is_dry()).step_by(2500) {
            [2, 5, 8, FINEST_LEVEL].into_iter().for_each(|level| check(&foundation, point.at, level));
        }
    }
}

/// The points within about so many spacings of a place.
fn part(foundation: &Foundation, middle: Vec3, level: u32, spacings: f32) -> (Area, Mesh) {
    let area = Area::around(middle, Vec2::splat(spacings * foundation.backbone.mesh.spacing / (1 << level) as f32));
    let mesh = foundation.mesh_of(&area, level, &foundation.rock(0)).cropped(&area, 0.0);
    (area, mesh)
}

#[test]
fn a_part_comes_out_just_as_it_does_in_a_larger_part() {
    on_land(|foundation, middle, level| {
        let (area, small) = part(foundation, middle, level, 6.0);
        let large = part(foundation, middle, level, 40.0).1.cropped(&area, 0.0);
        let facts = |mesh: &Mesh| -> BTreeMap<_, _> {
            mesh.points.iter().map(|point| (point.name, (point.at, point.surface_m, point.flow, point.down))).collect()
        };
        assert!(small.points.len() > 30);
        assert_eq!(facts(&small), facts(&large), "level {level}");
    });
}

#[test]
fn no_stream_climbs_and_hardly_a_triangle_folds() {
    on_land(|foundation, middle, level| {
        let (mesh, mut folded) = (part(foundation, middle, level, 30.0).1, 0);
        for point in &mesh.points {
            assert!(point.surface_m.is_finite() && point.flow >= 0.0);
            if let Some(below) = mesh.points.get(point.down as usize) {
                assert!(below.surface_m <= point.surface_m, "level {level}");
            }
            let ring = &point.ring[..point.sides.into()];
            for pair in ring.windows(2).filter(|pair| !pair.contains(&NO_POINT)) {
                let [first, second] = [pair[0], pair[1]].map(|next| mesh.points[next as usize].at - point.at);
                folded += usize::from(first.cross(second).dot(point.at) > 0.0);
            }
        }
        // Each point has five corners here, so this is one triangle in 500.
        assert!(folded <= mesh.points.len() / 100, "{folded} corners of {} points at level {level}", mesh.points.len());
    });
}

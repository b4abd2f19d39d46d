//! Animals, at toy scale. `shaders/props.vert` knows where their joints are.

use glam::Vec3;

use super::shapes::{Role, Shape, Skin};
use crate::grid::Grid;

/// On an animal, pure white stands for its own tint.
const TINT: u32 = 0xffffff;
const WHITE: u32 = 0xf4efe6;
const PINK: u32 = 0xe8a79c;
const DARK: u32 = 0x2a2422;
const HORN: u32 = 0xe3d3a8;

pub fn cow(fine: bool) -> Shape {
    let mut shape = Shape::default();
    let body = |color: u32| Skin { color, role: Role::Body };
    // Patches take each cow's tint: black or brown.
    let hide = |band: usize, side: usize| match (band, side) {
        (1, 0..=2 | 7) | (2, 1 | 2) | (3, 3 | 4) | (4, 0 | 2..=4 | 7) => body(TINT),
        _ => body(WHITE),
    };
    let head = |color: u32| Skin { color, role: Role::Head };
    if !fine {
        let trunk = [
            ([0.0, 0.07, -0.075], 0.0),
            ([0.0, 0.06, -0.07], 0.045),
            ([0.0, 0.06, 0.0], 0.048),
            ([0.0, 0.06, 0.06], 0.045),
            ([0.0, 0.09, 0.12], 0.0),
        ];
        shape.rough_tube(&trunk, 4, 0.0, &hide);
        return shape;
    }

    let trunk =
        [(-0.076, 0.0), (-0.072, 0.026), (-0.04, 0.037), (-0.005, 0.039), (0.025, 0.037), (0.058, 0.03), (0.066, 0.0)];
    shape.rough_tube(&trunk.map(|(z, radius)| ([0.0, 0.078, z], radius)), 8, 0.0, &hide);
    for (x, z, role) in [
        (0.019, 0.04, Role::LegA),
        (-0.019, 0.04, Role::LegB),
        (0.019, -0.053, Role::LegB),
        (-0.019, -0.053, Role::LegA),
    ] {
        let leg = [([x, 0.0, z], 0.0105), ([x, 0.009, z], 0.009), ([x, 0.032, z], 0.009), ([x, 0.068, z], 0.015)];
        shape.rough_tube(&leg, 4, 0.0, &|band, _| Skin { color: if band == 0 { DARK } else { WHITE }, role });
    }
    shape.tube(&[([0.0, 0.03, -0.03], 0.0), ([0.0, 0.034, -0.03], 0.013), ([0.0, 0.05, -0.03], 0.017)], 5, body(PINK));
    let tail = [
        ([0.0, 0.1, -0.071], 0.004),
        ([0.0, 0.06, -0.083], 0.003),
        ([0.0, 0.05, -0.084], 0.007),
        ([0.0, 0.036, -0.084], 0.0),
    ];
    shape.rough_tube(&tail, 4, 0.0, &|band, _| Skin { color: if band == 0 { WHITE } else { DARK }, role: Role::Tail });

    shape.tube(&[([0.0, 0.082, 0.042], 0.025), ([0.0, 0.104, 0.082], 0.018)], 6, head(WHITE));
    let skull = [
        ([0.0, 0.116, 0.07], 0.0),
        ([0.0, 0.113, 0.076], 0.022),
        ([0.0, 0.099, 0.108], 0.018),
        ([0.0, 0.093, 0.124], 0.017),
        ([0.0, 0.091, 0.128], 0.0),
    ];
    shape.rough_tube(&skull, 6, 0.0, &|band, _| head(if band >= 2 { PINK } else { WHITE }));
    for side in [1.0, -1.0] {
        let spindle = |from: [f32; 3], to: [f32; 3], radius: f32| {
            let at =
                |share: f32| [0, 1, 2].map(|i| (from[i] + (to[i] - from[i]) * share) * if i == 0 { side } else { 1.0 });
            [(at(0.0), 0.0), (at(0.5), radius), (at(1.0), 0.0)]
        };
        shape.tube(&spindle([0.014, 0.117, 0.077], [0.047, 0.116, 0.074], 0.0085), 4, head(DARK));
        shape.tube(&spindle([0.007, 0.118, 0.08], [0.023, 0.148, 0.085], 0.005), 4, head(HORN));
        shape.tube(&spindle([0.011, 0.112, 0.095], [0.02, 0.116, 0.098], 0.0045), 4, head(DARK));
    }
    shape
}

pub fn tortoise(fine: bool) -> Shape {
    const SKIN: u32 = 0x8b8570;
    const SEAM: u32 = 0x2e261c;
    const SCUTE: u32 = 0x5c4930;
    let mut shape = Shape::default();
    let (body, neck) = (|color: u32| Skin { color, role: Role::Body }, |color: u32| Skin { color, role: Role::Neck });
    if !fine {
        let dome = [([0.0, 0.015, 0.0], 0.08), ([0.0, 0.07, 0.0], 0.06), ([0.0, 0.1, 0.0], 0.0)];
        shape.rough_tube(&dome, 6, 0.0, &|band, _| body([SCUTE, TINT][band]));
        shape.tube(&[([0.0, 0.04, 0.06], 0.02), ([0.0, 0.075, 0.135], 0.0)], 3, neck(SKIN));
        return shape;
    }
    // The shell is the top half of a small hex planet: each tile is a scute, with a dark seam and a pale crown.
    let scutes = Grid::hex(2);
    let on_shell = |point: Vec3, lift: f32| {
        let flare = 1.0 + 0.3 * (0.15 - point.y).max(0.0);
        Vec3::new(0.06 * point.x * flare, 0.06 * point.y.max(-0.2), 0.075 * point.z * flare) * lift + Vec3::Y * 0.042
    };
    for scute in scutes.tiles().filter(|&scute| scutes.center(scute).y > -0.1) {
        let middle = scutes.center(scute);
        for (from, to, _) in scutes.sides(scute) {
            let edge =
                |inset: f32, lift: f32| [from, to].map(|corner| on_shell(corner.lerp(middle, inset).normalize(), lift));
            let rings = [edge(0.0, 0.97), edge(0.12, 1.0), edge(0.48, 1.04)];
            for (pair, color) in rings.windows(2).zip([SEAM, SCUTE]) {
                shape.quad([pair[0][1], pair[0][0], pair[1][0], pair[1][1]], body(color));
            }
            shape.triangle([rings[2][1], rings[2][0], on_shell(middle, 1.05)], body(TINT));
        }
    }
    shape.tube(&[([0.0, 0.016, 0.0], 0.0), ([0.0, 0.02, 0.0], 0.045), ([0.0, 0.04, 0.0], 0.06)], 8, body(0x4f4636));
    for (x, z, role) in
        [(1.0, 1.0, Role::LegA), (-1.0, 1.0, Role::LegB), (1.0, -1.0, Role::LegB), (-1.0, -1.0, Role::LegA)]
    {
        let ring = |out: f32, y: f32, radius: f32| ([x * out, y, z * (out + 0.002)], radius);
        let leg = [
            ring(0.05, -0.004, 0.0165),
            ring(0.05, 0.006, 0.0145),
            ring(0.049, 0.022, 0.0135),
            ring(0.036, 0.044, 0.016),
        ];
        shape.rough_tube(&leg, 6, 0.06, &|band, _| Skin { color: if band == 0 { 0x6b6554 } else { SKIN }, role });
    }
    shape.tube(&[([0.0, 0.034, -0.07], 0.008), ([0.0, 0.018, -0.098], 0.0)], 4, body(SKIN));
    let throat = [([0.0, 0.034, 0.06], 0.018), ([0.0, 0.044, 0.092], 0.0125), ([0.0, 0.07, 0.112], 0.0105)];
    shape.tube(&throat, 7, neck(SKIN));
    let head = [
        ([0.0, 0.073, 0.099], 0.0),
        ([0.0, 0.074, 0.106], 0.0125),
        ([0.0, 0.075, 0.124], 0.0145),
        ([0.0, 0.072, 0.14], 0.009),
        ([0.0, 0.071, 0.144], 0.0),
    ];
    shape.tube(&head, 7, neck(0x9c957c));
    for side in [1.0, -1.0] {
        let eye = [(0.008, 0.0), (0.0125, 0.0036), (0.0152, 0.0)].map(|(x, radius)| ([side * x, 0.08, 0.128], radius));
        shape.tube(&eye, 5, neck(DARK));
    }
    shape
}

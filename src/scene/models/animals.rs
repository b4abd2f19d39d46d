//! Animals, at toy scale. `shaders/props.vert` knows where their joints are.

use super::shapes::{Role, Shape, Skin};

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

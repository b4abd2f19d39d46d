//! The colours of the data layers. Ramps change steadily in lightness, so they read without telling red from green.

use crate::map::color::Ramp;

pub const DEPTH: Ramp = Ramp(&[(-8000.0, 0x0b1638), (-4000.0, 0x23477e), (-2000.0, 0x3f74ab), (0.0, 0x9cc6e4)]);
pub const HEIGHT: Ramp = Ramp(&[
    (0.0, 0x2f5a2b),
    (500.0, 0x617434),
    (1000.0, 0x918a46),
    (2000.0, 0xc0a66f),
    (4000.0, 0xe6d2ae),
    (6000.0, 0xfdfaf0),
]);
pub const TEMPERATURE: Ramp = Ramp(&[
    (-45.0, 0x14265c),
    (-30.0, 0x2c5fa5),
    (-15.0, 0x86b4d8),
    (0.0, 0xf1efe9),
    (15.0, 0xf0b471),
    (30.0, 0xc4502f),
    (45.0, 0x660f1f),
]);
pub const PRECIPITATION: Ramp = Ramp(&[
    (0.0, 0xf8f0cf),
    (300.0, 0xd3e2ac),
    (600.0, 0x8fcbb0),
    (1200.0, 0x41a3b8),
    (2400.0, 0x2563a4),
    (4800.0, 0x16235e),
]);
pub const WIND: Ramp = Ramp(&[(0.0, 0x221c45), (3.0, 0x39457f), (6.0, 0x35759a), (9.0, 0x3ea3a3), (12.0, 0x86cfae)]);
pub const CURRENT: Ramp = Ramp(&[(0.0, 0x121f42), (0.1, 0x1f4573), (0.2, 0x2d6f9c), (0.4, 0x4aa3bd), (0.8, 0x9bd6d6)]);
pub const FLOOR_AGE: Ramp = Ramp(&[
    (0.0, 0xfff0b0),
    (10.0, 0xfbb353),
    (30.0, 0xe8714b),
    (60.0, 0xb04569),
    (100.0, 0x6b3479),
    (140.0, 0x342d6b),
    (190.0, 0x141a3f),
]);

pub const SHELF: u32 = 0x7f8686;
pub const QUIET_SEA: u32 = 0x273547;
pub const QUIET_LAND: u32 = 0xaaa594;
pub const FRESH_WATER: u32 = 0x2a78a8;

/// In the order of [`crate::planet::Biome`].
pub const BIOMES: [u32; 14] = [
    0x24466e, 0x4c9ccb, 0xf2f6fa, 0xcfc9e0, 0x86756b, 0xa9ae9c, 0x3f6f68, 0x4f9147, 0xabc46a, 0xcba647, 0x15592f,
    0xefd9a0, 0xf3b98c, 0xc9648c,
];

/// In the order of [`crate::planet::Koppen`], with each class in words. A group keeps to one hue.
pub const KOPPEN: [(u32, &str); 31] = [
    (0x0b4f34, "rainforest"),
    (0x1c7a50, "monsoon"),
    (0x7fc79b, "savanna, dry summer"),
    (0x4aa876, "savanna, dry winter"),
    (0xdd9c3c, "hot steppe"),
    (0xcdb277, "cold steppe"),
    (0xf9d768, "hot desert"),
    (0xf6ebb9, "cold desert"),
    (0xa3302a, "humid subtropical"),
    (0xc95747, "oceanic"),
    (0x6e211f, "subpolar oceanic"),
    (0xec7f4c, "hot Mediterranean"),
    (0xf5a67e, "warm Mediterranean"),
    (0xf9cdb5, "cool Mediterranean"),
    (0xb5436e, "dry-winter subtropical"),
    (0xd9779b, "dry-winter highland"),
    (0xefb0c6, "dry-winter cool highland"),
    (0x8cc4ee, "hot-summer continental"),
    (0x549bd8, "warm-summer continental"),
    (0x2f6cb0, "subarctic"),
    (0x1c4279, "severe subarctic"),
    (0xa5dfe0, "dry hot-summer continental"),
    (0x6cbfc6, "dry warm-summer continental"),
    (0x3d95a3, "dry-summer subarctic"),
    (0x236876, "dry-summer severe subarctic"),
    (0xbdb2ea, "dry-winter hot continental"),
    (0x9385d3, "dry-winter warm continental"),
    (0x6859ad, "dry-winter subarctic"),
    (0x43377c, "dry-winter severe subarctic"),
    (0xf4f6f8, "ice cap"),
    (0xaeb5bb, "tundra"),
];

pub const BASINS: [u32; 7] = [0xe8a35c, 0x8fc48a, 0xd98ca6, 0xb3a1dc, 0xe6d66e, 0x74c2b4, 0xd4795f];
pub const CLOSED_BASIN: u32 = 0xf0e6d2;
pub const COASTAL_BASIN: u32 = 0x9aa09c;

/// Convergent, divergent and transform.
pub const BOUNDARIES: [u32; 3] = [0xc8402a, 0xf5df5a, 0x23252e];
pub const CONTINENTAL: [u32; 2] = [0xd8c39a, 0xa58f6c];
pub const OCEANIC: [u32; 2] = [0x7ba7c9, 0x45699c];
/// Wild land, and then the colours that tell neighbouring realms apart.
pub const REALMS: [u32; 9] = [0xcfcbc0, 0xe9a28b, 0xf0d37a, 0x9fc98a, 0xb9a3d6, 0xf0b46c, 0x7fc4b6, 0xe3a0bf, 0xbfc46e];

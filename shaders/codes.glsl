// Numbers that Rust knows by the same names. src/render/shader_tests.rs holds the two against each other.

// `Projection` in src/map/projection.rs.
const float GLOBE = 0.0, EQUAL_EARTH = 2.0, MERCATOR = 3.0, ROBINSON = 4.0, MOLLWEIDE = 5.0, AZIMUTHAL = 6.0;

// `Part` in src/geometry/mesh/mod.rs.
const int PART_TOP = 0, PART_WATER = 1, PART_WALL = 2, PART_RIVER = 3, PART_FALL = 4, PART_CREST = 5, PART_FAR = 6, AT_POLE = 8;

// `Role` in src/geometry/models/shapes.rs.
const float TINTED = 1.0, FOLIAGE = 2.0, BODY = 4.0, HEAD = 5.0, LEG_A = 6.0, TAIL = 8.0, NECK = 9.0;
const float WALL = 10.0, RIBBON = 11.0, PAWN = 12.0, GLOW = 13.0;

// A row of a texture that holds a list has 2 to this power texels: `Paint::ROW`.
const int ROW_BITS = 11;

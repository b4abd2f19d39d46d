//! Holds the numbers, names and layouts in `shaders/` against those in Rust.

use std::collections::{BTreeMap, BTreeSet};

use glam::DVec2;

use crate::base::table::camel_case;
use crate::geometry::mesh::{AT_POLE, Part};
use crate::geometry::models::{GLOW_ROLE, Role};
use crate::map::projection::{EQUAL_EARTH_TERMS, Projection, ROBINSON_HEIGHT, ROBINSON_WIDTH};
use crate::scene::Paint;
use crate::scene::frame::Uniforms;
use crate::scene::theme::ThemeUniforms;

/// The statements of a shader, without comments.
fn statements(source: &str) -> Vec<String> {
    let code: Vec<&str> = source.lines().filter_map(|line| line.split("//").next()).collect();
    code.join(" ").split(';').map(|statement| statement.trim().into()).collect()
}

/// The value of each scalar constant in a shader.
fn constants(source: &str) -> BTreeMap<String, f64> {
    let declared = |statement: &String| {
        let list = statement.strip_prefix("const float ").or(statement.strip_prefix("const int "));
        let pairs = list.unwrap_or_default().split(',').filter_map(|pair| pair.split_once('='));
        pairs.map(|(name, value)| (name.trim().into(), value.trim().parse().unwrap())).collect::<Vec<_>>()
    };
    statements(source).iter().flat_map(declared).collect()
}

#[test]
fn every_code_is_the_number_of_its_variant() {
    let codes = [
        ("GLOBE", Projection::Globe as u8),
        ("EQUAL_EARTH", Projection::EqualEarth as u8),
        ("MERCATOR", Projection::Mercator as u8),
        ("ROBINSON", Projection::Robinson as u8),
        ("MOLLWEIDE", Projection::Mollweide as u8),
        ("AZIMUTHAL", Projection::Azimuthal as u8),
        ("PART_TOP", Part::Top as u8),
        ("PART_WATER", Part::Water as u8),
        ("PART_WALL", Part::Wall as u8),
        ("PART_RIVER", Part::River as u8),
        ("PART_FALL", Part::Fall as u8),
        ("PART_CREST", Part::Crest as u8),
        ("PART_FAR", Part::Far as u8),
        ("AT_POLE", AT_POLE as u8),
        ("TINTED", Role::Tinted as u8),
        ("FOLIAGE", Role::Foliage as u8),
        ("BODY", Role::Body as u8),
        ("HEAD", Role::Head as u8),
        ("LEG_A", Role::LegA as u8),
        ("TAIL", Role::Tail as u8),
        ("NECK", Role::Neck as u8),
        ("WALL", Role::Wall as u8),
        ("RIBBON", Role::Ribbon as u8),
        ("PAWN", Role::Pawn as u8),
        ("GLOW", GLOW_ROLE),
        ("ROW_BITS", Paint::ROW.ilog2() as u8),
    ];
    let expected = BTreeMap::from(codes.map(|(name, code)| (name.to_string(), f64::from(code))));
    assert_eq!(constants(include_str!("../../shaders/codes.glsl")), expected);
}

#[test]
fn the_projections_have_the_same_figures() {
    let source = include_str!("../../shaders/projection.glsl");
    for terms in [EQUAL_EARTH_TERMS, ROBINSON_WIDTH, ROBINSON_HEIGHT] {
        assert!(source.contains(&format!("vec4({})", terms.map(|term| term.to_string()).join(", "))));
    }
    let (last_latitude, _) = Projection::Mercator.inverse(DVec2::Y * 9.0);
    assert!((constants(source)["MERCATOR_LAST_LATITUDE"] - last_latitude).abs() < 1e-7);
}

/// Where each member of a block starts under std140's rules, and where the block ends, in floats.
fn block_layout(opening: &str) -> (Vec<(String, usize)>, usize) {
    let (_, rest) = include_str!("../../shaders/frame.glsl").split_once(opening).unwrap();
    let (mut members, mut end) = (Vec::new(), 0usize);
    for statement in statements(rest.split_once('}').unwrap().0).iter().filter(|statement| !statement.is_empty()) {
        let (kind, name) = statement.split_once(' ').unwrap();
        let (name, count) = name.trim_end_matches(']').split_once('[').unwrap_or((name, "1"));
        let (size, alignment) = match (kind, count) {
            ("float", "1") => (1, 1),
            ("vec2", "1") => (2, 2),
            ("vec3", "1") => (3, 4),
            ("vec4", _) => (4, 4),
            ("mat4", _) => (16, 4),
            ("Theme", _) => (block_layout("struct Theme {").1, 4),
            _ => panic!("{statement} is padded in a way that this test does not know"),
        };
        let start = end.next_multiple_of(alignment);
        members.push((name.into(), start));
        end = start + size * count.parse::<usize>().unwrap();
    }
    (members, end.next_multiple_of(4))
}

/// The same for a struct.
fn struct_layout<Fields: bytemuck::Pod + std::fmt::Debug>() -> (Vec<(String, usize)>, usize) {
    // With each float set to its own position, the first number that a field prints is where it starts.
    let floats: Vec<f32> = (0..size_of::<Fields>() / 4).map(|position| position as f32).collect();
    let printed = format!("{:#?}", bytemuck::pod_read_unaligned::<Fields>(bytemuck::cast_slice(&floats)));
    let lines: Vec<&str> = printed.lines().collect();
    let field = |(index, line): (usize, &&str)| {
        let (name, _) = line.strip_prefix("    ").filter(|rest| !rest.starts_with(' '))?.split_once(':')?;
        let number = |line: &&str| line.rsplit(' ').next()?.strip_suffix(".0,")?.parse().ok();
        Some((camel_case(&name.replace('_', "-")), lines[index..].iter().find_map(number)?))
    };
    (lines.iter().enumerate().filter_map(field).collect(), floats.len())
}

#[test]
fn the_uniforms_have_the_layout_of_their_block() {
    assert_eq!(struct_layout::<Uniforms>(), block_layout("uniform Frame {"));
    assert_eq!(struct_layout::<ThemeUniforms>(), block_layout("struct Theme {"));
}

#[test]
fn every_sampler_has_a_texture_unit() {
    let files =
        std::fs::read_dir("shaders").unwrap().map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
    let sampler = |statement: String| Some(statement.split_once("uniform sampler")?.1.split_once(' ')?.1.to_string());
    let declared: BTreeSet<String> = files.flat_map(|source| statements(&source)).filter_map(sampler).collect();
    let (_, rest) = include_str!("gl.rs").split_once("const SAMPLERS").unwrap();
    let bound = rest.split_once("];\n").unwrap().0.split('"').skip(1).step_by(2).map(String::from).collect();
    assert_eq!(declared, bound);
}

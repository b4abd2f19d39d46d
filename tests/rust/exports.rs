//! Exports, read back by other crates' parsers. `tests/node/exports.test.js` reads the rest.

use geojson::{FeatureCollection, GeometryValue, Position};
use glam::Vec3;
use hexplanet::{ExportOptions, Format, Planet};
use proptest::prelude::*;

use crate::support::{made_up, planet, seeded};

fn features(planet: &Planet, format: Format) -> Vec<geojson::Feature> {
    serde_json::from_slice::<FeatureCollection>(&planet.export(format, &ExportOptions::default()).unwrap())
        .unwrap()
        .features
}

fn area(ring: &[Position]) -> f64 {
    ring.windows(2).map(|pair| pair[0][0] * pair[1][1] - pair[1][0] * pair[0][1]).sum::<f64>() / 2.0
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn tile_polygons_cover_the_map_once(seed: u32, detail in 1u32..14, grid in "hex|quad", relax in "0|16") {
        let planet = planet(&format!("seed={seed}&detail={detail}&grid={grid}&relax={relax}"));
        let (tiles, mut covered) = (features(&planet, Format::Geojson), 0.0);
        prop_assert_eq!(tiles.len(), planet.tile_count());
        for tile in tiles {
            let parts = match tile.geometry.unwrap().value {
                GeometryValue::Polygon { coordinates } => vec![coordinates],
                GeometryValue::MultiPolygon { coordinates } => coordinates,
                other => panic!("{other:?}"),
            };
            prop_assert!(!parts.is_empty());
            for ring in parts.iter().flatten() {
                prop_assert!(ring.first() == ring.last() && area(ring) > 0.0 && ring.iter().all(|at| at[0].abs() <= 180.0 && at[1].abs() <= 90.0));
                covered += area(ring);
            }
        }
        prop_assert!((covered / 64_800.0 - 1.0).abs() < 1e-5, "{covered}");
    }
}

#[test]
fn rivers_run_downhill_and_are_cut_at_the_date_line() {
    // A rainy island whose peak lies just west of the date line.
    let island =
        |lat: f64, lon: f64| 2000.0 - 80.0 * (lat * lat + libm::pow(lon.rem_euclid(360.0) - 172.0, 2.0)).sqrt();
    let (planet, mut cut, mut tiles) = (made_up("wetness=2", island), 0, 0);
    for river in features(&planet, Format::Rivers) {
        assert!(river.property("toLevel").unwrap().as_f64() <= river.property("fromLevel").unwrap().as_f64());
        let lines = match river.geometry.unwrap().value {
            GeometryValue::LineString { coordinates } => vec![coordinates],
            GeometryValue::MultiLineString { coordinates } => coordinates,
            other => panic!("{other:?}"),
        };
        assert!(lines.iter().flat_map(|line| line.windows(2)).all(|pair| (pair[0][0] - pair[1][0]).abs() < 180.0));
        (cut, tiles) = (cut + lines.len() - 1, tiles + lines.iter().map(|line| line.len() - 1).sum::<usize>());
    }
    assert!(cut > 0 && (tiles - cut).abs_diff(planet.river.iter().filter(|&&river| river).count()) <= cut);
}

#[test]
fn a_model_faces_outward_and_leads_from_triangle_to_tile() {
    for link in ["detail=12", "detail=80", "detail=8&grid=quad", "land=1&local=50"] {
        let planet = planet(link);
        let model =
            gltf::Gltf::from_slice_without_validation(&planet.export(Format::Glb, &ExportOptions::default()).unwrap())
                .unwrap();
        let roots: Vec<_> = model.scenes().next().unwrap().nodes().collect();
        assert!(roots[0].name() == Some("land") && roots.last().unwrap().children().len() > 20);
        let palette = png::Decoder::new(std::io::Cursor::new(
            &model.blob.as_ref().unwrap()[model.views().last().unwrap().offset()..],
        ));
        let size = palette.read_info().unwrap().info().size();
        for primitive in roots.iter().filter_map(|node| node.mesh()).flat_map(|mesh| mesh.primitives()) {
            let reader = primitive.reader(|_| model.blob.as_deref());
            let positions: Vec<Vec3> = reader.read_positions().unwrap().map(Vec3::from).collect();
            let normals: Vec<Vec3> = reader.read_normals().unwrap().map(Vec3::from).collect();
            let uvs: Vec<[f32; 2]> = reader.read_tex_coords(0).unwrap().into_f32().collect();
            let indices: Vec<usize> = reader.read_indices().unwrap().into_u32().map(|index| index as usize).collect();
            for &[a, b, c] in indices.as_chunks().0 {
                let texel =
                    (uvs[a][1] * size.1 as f32) as usize * size.0 as usize + (uvs[a][0] * size.0 as f32) as usize;
                let facing =
                    (positions[b] - positions[a]).cross(positions[c] - positions[a]).normalize().dot(normals[a]);
                assert!(texel >= 2 * planet.tile_count() || facing > 0.9, "{link}");
                if texel < planet.tile_count() && !planet.is_local() {
                    assert_eq!(planet.grid.tile_at((positions[a] + positions[b] + positions[c]).normalize()), texel);
                }
            }
        }
    }
}

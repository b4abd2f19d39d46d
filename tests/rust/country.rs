//! Landforms, vegetation, land masses and basins, and how the terrain layer shows them.

use hexplanet::{Biome, ExportOptions, Format, Landform, NO_TILE, Planet, Vegetation, Water};

use crate::support::{is_land, mean, planet, regions};

#[test]
fn every_landform_and_vegetation_occurs_and_only_on_dry_land() {
    let planets = ["darwin", "finch", "pinzon"].map(|seed| planet(&format!("v=2&seed={seed}&detail=100")));
    for landform in Landform::ALL {
        assert!(planets.iter().any(|planet| planet.landform.contains(landform)), "no {landform:?}");
    }
    for vegetation in Vegetation::ALL {
        assert!(planets.iter().any(|planet| planet.vegetation.contains(vegetation)), "no {vegetation:?}");
    }
    let [whole, ..] = planets;
    let is_forested_hill =
        |tile| (whole.landform[tile], whole.vegetation[tile]) == (Landform::Hills, Vegetation::Forest);
    assert!(whole.grid.tiles().any(is_forested_hill));
    let shore = whole.grid.tiles().find(|&tile| whole.biome[tile] == Biome::Coast).unwrap();
    for planet in [whole, planet(&format!("v=2&detail=100&local={shore}"))] {
        for tile in planet.grid.tiles().map(|id| planet.tile(id)) {
            assert_eq!([tile.landform.is_none(), tile.vegetation.is_none()], [tile.water.is_some(); 2]);
        }
    }
    let released = planet("v=1&detail=8");
    assert!(released.grid.tiles().all(|id| released.tile(id).landform.is_none()));
}

#[test]
fn landforms_differ_in_height_as_their_names_say() {
    let planet = planet("v=2&detail=100");
    let height = |landform| {
        mean(planet.grid.tiles().filter(|&tile| planet.landform[tile] == landform).map(|tile| planet.elevation[tile]))
    };
    let order = [Landform::Delta, Landform::Plain, Landform::Hills, Landform::Mountains];
    assert!(order.map(height).is_sorted() && height(Landform::Plateau) > 1000.0);
}

#[test]
fn land_masses_and_basins_are_numbered_in_every_version() {
    for link in ["v=1&detail=24", "v=2&detail=24", "v=2&grid=quad&detail=16", "v=1&detail=16&local=1200"] {
        let planet = planet(link);
        let masses = regions(&planet.grid, |tile| is_land(&planet, tile).then_some(()));
        assert_eq!(regions(&planet.grid, |tile| planet.landmass(tile)), masses, "{link}");
        let area = |id| {
            planet
                .grid
                .tiles()
                .filter(|&tile| planet.landmass(tile) == Some(id))
                .map(|tile| planet.area_km2(tile) as f32)
                .sum::<f32>()
        };
        assert!((1..masses.len()).all(|id| area(id) > 0.0 && area(id) <= 1.001 * area(id - 1)), "{link}");
        for tile in planet.grid.tiles() {
            let next = planet.downstream[tile];
            let expected = match planet.water[tile] {
                Water::Ocean => None,
                _ if next == NO_TILE || !is_land(&planet, next as usize) => Some(tile),
                _ => planet.basin(next as usize),
            };
            assert_eq!(planet.basin(tile), expected, "{link}");
        }
    }
}

/// The colours that the terrain layer gives some tiles.
fn colors(planet: &Planet, is_chosen: impl Fn(usize) -> bool) -> Vec<glam::Vec3> {
    let file = planet.export(Format::Png, &ExportOptions::default().with("width", 1440).unwrap()).unwrap();
    let picture = image::load_from_memory(&file).unwrap().to_rgb8();
    let color = |tile: usize| {
        let (lat, lon) = planet.lat_lon(tile);
        let pixel = picture.get_pixel((4.0 * (lon + 180.0)) as u32 % 1440, (4.0 * (90.0 - lat)).min(719.0) as u32);
        glam::Vec3::from_array(pixel.0.map(f32::from))
    };
    planet.grid.tiles().filter(|&tile| !planet.river[tile] && is_chosen(tile)).map(color).collect()
}

#[test]
fn the_terrain_layer_keeps_white_for_ice_and_sand_for_warm_shores() {
    for v in [1, 2] {
        let planet = planet(&format!("v={v}&seed=finch&warmth=-3"));
        let white = |is_chosen: &dyn Fn(usize) -> bool| {
            mean(colors(&planet, is_chosen).iter().map(|color| f32::from(color.min_element() > 190.0)))
        };
        assert!(white(&|tile| planet.biome[tile] == Biome::Ice) > 0.97, "{v}");
        assert!(white(&|tile| matches!(planet.biome[tile], Biome::Tundra | Biome::Taiga)) < 0.01, "{v}");
        let is_cold_shore = |tile: usize| {
            let is_shore = planet.grid.neighbors(tile).any(|next| planet.water[next] == Water::Ocean);
            is_shore && planet.ground[tile] == hexplanet::Ground::Earth && planet.temperature[tile] < 5.0
        };
        assert!(colors(&planet, is_cold_shore).iter().all(|color| color.x < 205.0), "{v}");
    }
}

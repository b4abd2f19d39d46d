//! Biomes that a user has painted over the climate's own.

use crate::base::kept::Kept;
use crate::generate::v2::shaping::Shaped;
use crate::planet::{Biome, Ground, Planet, Vegetation, Water};
use crate::recipe::{Recipe, Tool};

#[inline(never)] // The wasm build is split here.
#[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_edits_paint_biomes"))]
pub fn paint_biomes(planet: &mut Planet) {
    // No foundation is solved again for a biome, so the one that was kept may know nothing of the last.
    static LAST: Kept<(Recipe, Option<Box<Shaped>>)> = Kept::new();
    let recipe = planet.recipe();
    let has_biomes = || recipe.edits.list().iter().any(|edit| edit.tool == Tool::Biome);
    let kept = LAST.get(|(last, _)| *last == recipe, || (recipe.clone(), has_biomes().then(|| Shaped::of(&recipe))));
    let Some(shaped) = &kept.1 else { return };
    for tile in planet.grid.tiles() {
        let is_dry = planet.water[tile] == Water::None;
        let Some(biome) = is_dry.then(|| shaped.biome(planet.place(tile))).flatten() else { continue };
        planet.is_painted.resize(planet.tile_count(), false);
        (planet.is_painted[tile], planet.biome[tile]) = (true, biome);
        (planet.vegetation[tile], planet.ground[tile]) = match biome {
            Biome::Ice | Biome::SnowyMountain => (Vegetation::Barren, Ground::Snow),
            Biome::RockyMountain => (Vegetation::Barren, Ground::Stone),
            Biome::Tundra => (Vegetation::Tundra, Ground::Earth),
            Biome::Taiga => (Vegetation::Taiga, Ground::Earth),
            Biome::Forest => (Vegetation::Forest, Ground::Earth),
            Biome::Savanna => (Vegetation::Savanna, Ground::Earth),
            Biome::Jungle => (Vegetation::Jungle, Ground::Earth),
            Biome::Desert => (Vegetation::Desert, Ground::Earth),
            Biome::Coast | Biome::Island => (Vegetation::Scrub, Ground::Earth),
            Biome::Grassland | Biome::Ocean | Biome::Lake => (Vegetation::Grassland, Ground::Earth),
        };
    }
}

//! Which settings do nothing on a planet, so that a user who gave one can be told.

use super::{GridKind, Recipe, Settings, Terrain};
use crate::base::notice::no_effect;

impl Settings {
    /// Whether a setting shapes this planet, which is made from a heightmap if `imported`.
    fn uses(&self, name: &str, imported: bool) -> bool {
        let terrain = (!imported).then_some(self.terrain);
        match name {
            "terrain" | "land" | "mountains" => !imported,
            "plates" | "continents" | "time" => terrain == Some(Terrain::Plates),
            "octaves" | "amplitudes" | "slope" => terrain == Some(Terrain::Noise),
            "roughness" => terrain == Some(Terrain::Plasma),
            "stone" | "snow" | "patches" | "eps" | "patch-size" => {
                matches!(terrain, Some(Terrain::Noise | Terrain::Plasma))
            }
            "merge" | "relax" => self.grid == GridKind::Quad,
            "local-side" | "local-merge" | "local-relax" | "local-outline" => self.local.is_some(),
            _ => true,
        }
    }

    /// Says which of the named settings do not shape this planet, which is made from a heightmap if `imported`.
    pub(crate) fn unused_notice(&self, names: &[&str], imported: bool) -> Option<String> {
        let unused: Vec<&str> = names.iter().copied().filter(|name| !self.uses(name, imported)).collect();
        let source = if imported { "an imported map".into() } else { ["terrain ", self.terrain.name()].concat() };
        let whole = if self.local.is_some() { "a local map" } else { "a whole planet" };
        no_effect(&unused, &format!("on {whole} with {source} and grid {}", self.grid.name()))
    }
}

impl Recipe {
    /// Says which of the named settings do not shape this planet.
    pub fn unused_notice(&self, names: &[&str]) -> Option<String> {
        let of_tiles = |name: &&str| self.region.is_some() && ["grid", "detail", "merge", "relax"].contains(name);
        let raises_land =
            |name: &&str| *name == "mountains" && (!self.has_imported_heights() || !self.edits.is_empty());
        let (of_tiles, others): (Vec<&str>, Vec<&str>) =
            names.iter().copied().filter(|name| !raises_land(name)).partition(of_tiles);
        self.settings.unused_notice(&others, self.heightmap.is_some()).or_else(|| no_effect(&of_tiles, "on a region"))
    }
}

//! What to tell a user whose input was accepted, but will not give what they expect.

use crate::{GridKind, Planet, SETTINGS, Settings, Terrain, Water};

/// An import with a share of land outside this range was most likely misread.
const LIKELY_LAND: std::ops::RangeInclusive<f64> = 0.01..=0.95;

/// "land" or "sea", if a share of land leaves nearly nothing else.
pub(crate) fn nearly_all(land: f64) -> Option<&'static str> {
    (!LIKELY_LAND.contains(&land)).then_some(if land > 0.5 { "land" } else { "sea" })
}

/// A sentence that names some settings or options, and says where they do nothing.
pub(crate) fn no_effect(names: &[&str], circumstance: &str) -> Option<String> {
    let verb = if names.len() == 1 { "has" } else { "have" };
    (!names.is_empty()).then(|| format!("{} {verb} no effect {circumstance}.", names.join(", ")))
}

impl Settings {
    /// Whether a setting shapes this planet, which is made from a heightmap if `imported`.
    fn uses(&self, name: &str, imported: bool) -> bool {
        let terrain = (!imported).then_some(self.terrain);
        match name {
            "terrain" | "land" | "mountains" => !imported,
            "plates" | "continents" => terrain == Some(Terrain::Plates),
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
    pub fn unused_notice(&self, names: &[&str], imported: bool) -> Option<String> {
        let unused: Vec<&str> = names.iter().copied().filter(|name| !self.uses(name, imported)).collect();
        let source = if imported { "an imported map".into() } else { ["terrain ", self.terrain.name()].concat() };
        let whole = if self.local.is_some() { "a local map" } else { "a whole planet" };
        no_effect(&unused, &format!("on {whole} with {source} and grid {}", self.grid.name()))
    }

    /// The names of the settings that differ from their defaults.
    pub fn changed(&self) -> Vec<&'static str> {
        let texts = self.texts().into_iter().zip(Self::default().texts());
        SETTINGS.iter().zip(texts).filter(|(_, (text, default))| text != default).map(|(row, _)| row.name).collect()
    }
}

impl Planet {
    /// The share of the surface that is not ocean.
    pub fn land_share(&self) -> f64 {
        let (mut land, mut all) = (0.0, 0.0);
        for tile in self.grid.tiles() {
            all += self.area_km2(tile);
            land += if self.water[tile] == Water::Ocean { 0.0 } else { self.area_km2(tile) };
        }
        land / all
    }

    /// For a planet that was made from heights in metres: says what to try if it is nearly all land or all sea.
    pub fn heightmap_notice(&self) -> Option<String> {
        let kind = nearly_all(self.land_share()).filter(|_| !self.is_local())?;
        Some(format!(
            "The map comes out nearly all {kind}. Its heights are read as metres with the coast at 0: shift them, or import its picture again with another sea level."
        ))
    }
}

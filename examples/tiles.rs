//! Makes a planet, finds its highest tile, and writes a map. Run it with `cargo run --example tiles`.

use hexplanet::{ExportOptions, Format, Planet, Settings};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let planet = Planet::generate(&Settings { seed: "darwin".into(), detail: 32, ..Settings::default() })?;
    let highest = planet.grid.tiles().max_by(|&a, &b| planet.elevation[a].total_cmp(&planet.elevation[b]));
    let peak = planet.tile(highest.unwrap_or(0));
    println!(
        "{} tiles; the highest is {:.0} m, at {:.1}, {:.1}",
        planet.tile_count(),
        peak.elevation,
        peak.lat,
        peak.lon
    );

    let path = std::env::temp_dir().join("darwin.png");
    std::fs::write(&path, planet.export(Format::Png, &ExportOptions::default().with("shading", true)?)?)?;
    println!("wrote {}", path.display());
    Ok(())
}

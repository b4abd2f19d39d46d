//! What a region gives the table and the engine.

use std::io::{Cursor, Read};

use hexplanet::{Export, ExportOptions, Planet, Water, WorldFile};

use crate::support::{mean, planet};

/// A coast with hills behind it.
fn sheet() -> Planet {
    let whole = planet("v=2&detail=64");
    let is_shore = |&tile: &usize| whole.grid.neighbors(tile).any(|next| whole.water[next] == Water::Ocean);
    let mild = whole.grid.tiles().filter(is_shore).filter(|&tile| whole.temperature[tile] > 8.0);
    let (lat, lon) = whole.lat_lon(mild.max_by_key(|&tile| whole.elevation[tile] as i32).unwrap());
    planet(&format!("v=2&region={lat},{lon},9.656,30,26"))
}

fn options(given: &[(&str, &str)]) -> ExportOptions {
    given.iter().fold(ExportOptions::default(), |options, (name, text)| options.with(name, text).unwrap())
}

fn text(planet: &Planet, export: Export, given: &[(&str, &str)]) -> String {
    String::from_utf8(planet.export(export, &options(given)).unwrap()).unwrap()
}

/// Its width, its height and its bytes.
fn picture(file: &[u8]) -> (usize, usize, Vec<u8>) {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    (frame.width as usize, frame.height as usize, bytes)
}

/// How many cells a tile's centre lies from the top left corner of a sheet with 30 columns.
fn center(tile: usize) -> (f64, f64) {
    let (column, row) = ((tile % 30) as f64, (tile / 30) as f64);
    ((column + 2.0 / 3.0) * 0.75f64.sqrt(), row + 0.5 + 0.5 * (column % 2.0))
}

#[test]
fn every_export_but_the_globe_takes_a_region_and_its_world_file_opens() {
    let sheet = sheet();
    assert!(sheet.export(Export::Globe, &options(&[])).unwrap_err().to_string().contains("a whole planet"));
    for &export in Export::ALL.iter().filter(|&&export| export != Export::Globe) {
        assert!(sheet.export(export, &options(&[("width", "129")])).unwrap().len() > 100, "{}", export.name());
    }
    let opened = hexplanet::OpenedWorld::read(text(&sheet, Export::World, &[]).as_bytes()).unwrap();
    assert_eq!(opened.recipe.generate().unwrap().fingerprint(), sheet.fingerprint());
    assert!(WorldFile::read(text(&sheet, Export::World, &[]).as_bytes()).is_err());
    let refusal = planet("v=2&detail=2").export(Export::Key, &options(&[])).unwrap_err();
    assert!(refusal.to_string().contains("only a region"));
}

#[test]
fn a_hex_crawl_fits_its_paper_and_its_key_has_the_same_numbers() {
    let sheet = sheet();
    for (paper, sides) in [("a4", ["297", "210"]), ("a3", ["420", "297"]), ("letter", ["279.4", "215.9"])] {
        let svg = text(&sheet, Export::Svg, &[("paper", paper)]);
        assert!(sides.iter().all(|side| svg[..400].contains(&format!("\"{side}mm\""))), "{}", &svg[..400]);
    }
    let (svg, key) = (text(&sheet, Export::Svg, &[]), text(&sheet, Export::Key, &[]));
    let numbers: Vec<&str> = key.lines().skip(1).map(|row| &row[..4]).collect();
    assert_eq!((numbers.len(), numbers[0], numbers[3 * 26 + 6]), (780, "0101", "0407"));
    assert!(numbers.iter().all(|number| svg.contains(&format!(">{number}</text>"))));

    let black = text(&sheet, Export::Svg, &[("ink", "black")]);
    let colors = black.split("=\"#").skip(1).filter_map(|rest| rest.split('"').next());
    let colors: Vec<_> = colors.filter(|color| color.len() == 6 && u32::from_str_radix(color, 16).is_ok()).collect();
    assert!(!colors.is_empty() && colors.iter().all(|color| color[..2] == color[2..4] && color[..2] == color[4..]));
}

#[test]
fn a_seed_stays_text_on_the_sheet_and_tiny_hexes_get_a_notice() {
    let sheet = planet("v=2&seed=%3Cb%3E%26&region=0,0,5,100,80");
    assert!(text(&sheet, Export::Svg, &[]).contains("&lt;b&gt;&amp;"));
    assert_eq!(sheet.export_notices(Export::Svg, &options(&[])).len(), 1);
}

#[test]
fn a_png_lines_up_with_a_grid_of_its_stated_size() {
    let sheet = sheet();
    let given = options(&[("hex-pixels", "40"), ("layer", "biomes")]);
    let (width, height, bytes) = picture(&sheet.export(Export::Png, &given).unwrap());
    assert_eq!((width, height), (1051, 1060));
    let pixel = |x: f64, y: f64| {
        let channels = bytes.len() / (width * height);
        &bytes[((40.0 * y) as usize * width + (40.0 * x) as usize) * channels..][..3]
    };
    // Near its top and its bottom, a hex still has the colour of others of its biome.
    let mut colors = std::collections::BTreeMap::new();
    for tile in sheet.grid.tiles().filter(|&tile| !sheet.river[tile] && sheet.water[tile] == Water::None) {
        let (x, y) = center(tile);
        let color = *colors.entry(sheet.biome[tile].name()).or_insert(pixel(x, y));
        assert_eq!([pixel(x, y - 0.42), pixel(x, y + 0.42)], [color; 2], "tile {tile}");
    }
    assert!(colors.len() > 1);
}

#[test]
fn the_ground_is_smooth_and_square_and_lies_under_the_hexes() {
    let sheet = sheet();
    let archive = sheet.export(Export::Terrain, &options(&[("width", "500")])).unwrap();
    let mut archive = zip::ZipArchive::new(Cursor::new(archive)).unwrap();
    let mut file = |name: &str| {
        let mut bytes = Vec::new();
        archive.by_name(name).unwrap().read_to_end(&mut bytes).unwrap();
        bytes
    };
    let sidecar: serde_json::Value = serde_json::from_slice(&file("terrain.json")).unwrap();
    let fact = |name: &str| sidecar[name].as_f64().unwrap();
    let (width, height, bytes) = picture(&file("height.png"));
    assert_eq!((width, height, fact("width")), (513, 513, 513.0));
    assert!((fact("widthMetres") - 26.5 * 9656.0).abs() < 1.0);
    let codes: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| u16::from_be_bytes(pair)).collect();
    assert_eq!(file("height.r16"), codes.iter().flat_map(|code| code.to_le_bytes()).collect::<Vec<u8>>());
    assert!(mean(codes.windows(2).map(|pair| f32::from(pair[0] == pair[1]))) < 0.1, "it has terraces");

    let sample = |tile: usize| {
        let (x, y) = center(tile);
        let x = x + 0.5 * (26.5 - (30.0 + 1.0 / 3.0) * 0.75f64.sqrt());
        (y / 26.5 * 512.0).round() as usize * 513 + (x / 26.5 * 512.0).round() as usize
    };
    let metres = |tile: usize| fact("lowestMetres") + fact("rangeMetres") * f64::from(codes[sample(tile)]) / 65_535.0;
    let gap = mean(sheet.grid.tiles().map(|tile| (metres(tile) as f32 - sheet.elevation[tile]).abs()));
    assert!(f64::from(gap) < 0.04 * fact("rangeMetres"), "{gap} m");

    let masks = ["water", "rock", "snow", "forest"].map(|cover| picture(&file(&format!("{cover}.png"))).2);
    assert!(masks.iter().all(|mask| mask.len() == codes.len()));
    let agrees = |tile: usize| (masks[0][sample(tile)] > 127) == (sheet.water[tile] != Water::None);
    assert!(mean(sheet.grid.tiles().map(|tile| f32::from(agrees(tile)))) > 0.93);
    assert!([0, 1, 3].iter().all(|&cover| masks[cover].contains(&0) && masks[cover].iter().any(|&shade| shade > 200)));
}

#[test]
fn a_desert_has_dry_washes_that_run_on() {
    let whole = planet("v=2&detail=24");
    let is_desert = |&tile: &usize| whole.tile(tile).vegetation == Some(hexplanet::Vegetation::Desert);
    let driest = whole.grid.tiles().filter(is_desert).min_by_key(|&tile| whole.precipitation[tile] as i32).unwrap();
    let (lat, lon) = whole.lat_lon(driest);
    let sheet = planet(&format!("v=2&region={lat},{lon},9.656,30,20"));
    let key = text(&sheet, Export::Key, &[]);
    let rows: Vec<Vec<&str>> = key.lines().map(|row| row.split(',').collect()).collect();
    let washes: Vec<_> = rows.iter().filter(|row| row[5] == "dry wash").collect();
    assert!(washes.len() > 10 && text(&sheet, Export::Svg, &[]).contains(">dry wash<"));
    for next in washes.iter().filter_map(|row| row[7].split_once(" to ")) {
        let below = rows.iter().find(|row| row[0] == next.1).unwrap();
        assert!(!below[5].is_empty() || below[2].is_empty(), "{below:?}");
    }
}

use hexplanet::{ExportOptions, Format, ImageOptions, Imported, Planet, Settings, WorldFile};
use png::{BitDepth, ColorType};

use crate::support::planet;

fn encoded(width: u32, height: u32, color: ColorType, depth: BitDepth, row: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if color == ColorType::Indexed {
        encoder.set_palette(vec![255, 255, 255, 0, 0, 0]);
    }
    encoder.write_header().unwrap().write_image_data(&row.repeat(height as usize)).unwrap();
    file
}

fn read(file: &[u8], options: &[(&str, &str)]) -> Imported {
    let mut given = ImageOptions::default();
    options.iter().for_each(|(name, text)| given.set(name, text).unwrap());
    Imported::from_png(file, &given).unwrap()
}

#[test]
fn every_kind_of_png_reads_black_as_sea_and_white_as_highest() {
    use {BitDepth::*, ColorType::*};
    let kinds: [(ColorType, BitDepth, &[u8]); 10] = [
        (Grayscale, One, &[0b0100_0000]),
        (Grayscale, Four, &[0x0f]),
        (Grayscale, Eight, &[0, 255]),
        (Grayscale, Sixteen, &[0, 0, 255, 255]),
        (Indexed, Two, &[0b0100_0000]),
        (Rgb, Eight, &[0, 0, 0, 255, 255, 255]),
        (Rgb, Sixteen, &[0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 255, 255]),
        // Transparent white is sea too.
        (GrayscaleAlpha, Eight, &[255, 0, 255, 255]),
        (GrayscaleAlpha, Sixteen, &[255, 255, 0, 0, 255, 255, 255, 255]),
        (Rgba, Eight, &[255, 255, 255, 0, 255, 255, 255, 255]),
    ];
    for (color, depth, row) in kinds {
        assert_eq!(
            read(&encoded(2, 1, color, depth, row), &[]).heightmap.metres(),
            [-4000.0, 6000.0],
            "{color:?} {depth:?}"
        );
    }
}

#[test]
fn sea_level_and_range_can_be_set() {
    let file = encoded(4, 2, ColorType::Grayscale, BitDepth::Eight, &[0, 51, 153, 255]);
    let map = read(&file, &[("seaLevel", "0.2"), ("lowest", "-100"), ("highest", "800")]).heightmap;
    assert_eq!(map.metres()[..4], [-100.0, 0.0, 400.0, 800.0]);
}

#[test]
fn a_hand_drawn_map_is_fitted_blended_and_padded() {
    let square = read(&encoded(50, 50, ColorType::Grayscale, BitDepth::Eight, &[255; 50]), &[]);
    let row = &square.heightmap.metres()[2500..2600];
    assert!(square.notice.unwrap().contains("50 × 50") && row[5] < 0.0 && row[50] == 6000.0 && row[95] < 0.0);

    let ramp = encoded(200, 100, ColorType::Grayscale, BitDepth::Eight, &(40..240).collect::<Vec<u8>>());
    let (plain, mended) = (read(&ramp, &[]), read(&ramp, &[("blend", "18"), ("pad", "9")]).heightmap);
    let (row, before) = (&mended.metres()[10_000..10_200], plain.heightmap.metres());
    let notice = plain.notice.as_deref().unwrap();
    assert!(notice.contains("nearly all land") && !notice.contains("2:1"));
    assert!((row[0] - row[199]).abs() < 0.01 && row[10..190] == before[10..190]);
    assert!(mended.metres()[..1000].iter().all(|&metres| metres < 0.0) && mended.metres()[1100] > 0.0);
}

#[test]
fn a_heightmap_imports_again_unchanged() {
    for link in ["detail=32", "detail=20&grid=quad", "detail=40&grid=quad&merge=1&relax=0", "detail=16&land=1"] {
        let before = planet(link);
        let file = before.export(Format::Heightmap, &ExportOptions::default()).unwrap();
        let after =
            Planet::from_heightmap(&Settings { erosion: 0.0, ..before.settings.clone() }, read(&file, &[]).heightmap)
                .unwrap();
        let errors = before.elevation.iter().zip(&after.elevation).map(|(a, b)| (a - b).abs());
        assert!(errors.fold(0.0, f32::max) < 0.5, "{link}");
    }
}

#[test]
fn a_bad_picture_is_refused_with_its_cause() {
    let refusal = |file: &[u8]| Imported::from_png(file, &ImageOptions::default()).unwrap_err().to_string();
    let header_only = |width, height| {
        let mut file = Vec::new();
        drop(png::Encoder::new(&mut file, width, height).write_header().unwrap());
        file
    };
    assert!(
        refusal(b"").contains("empty")
            && refusal(b"hello").contains("not a PNG")
            && refusal(b"\xff\xd8\xff").contains("JPEG")
    );
    assert!(
        refusal(&header_only(60_000, 60_000)).contains("60000 × 60000")
            && refusal(&header_only(16_000, 8000)).contains("cut short")
    );
}

#[test]
fn a_world_file_reopens_to_the_same_fingerprint() {
    let picture = encoded(4, 2, ColorType::Grayscale, BitDepth::Eight, &[0, 90, 200, 30]);
    let imported =
        Planet::from_heightmap(&Settings { detail: 8, ..Settings::for_heightmap() }, read(&picture, &[]).heightmap)
            .unwrap();
    for planet in [imported, planet("seed=%22%7D%0A&terrain=noise&amplitudes=1,0.1&detail=6&local=3")] {
        for format in [Format::World, Format::Json] {
            let file = planet.export(format, &ExportOptions::default()).unwrap();
            assert_eq!(WorldFile::read(&file).unwrap().generate().unwrap().fingerprint(), planet.fingerprint());
        }
    }
}

#[test]
fn world_files_open_as_people_save_them_and_bad_ones_name_their_fault() {
    let cases: serde_json::Value = serde_json::from_str(include_str!("../world-files.json")).unwrap();
    let read = |text: &serde_json::Value| WorldFile::read(text.as_str().unwrap().as_bytes());
    for group in cases["alike"].as_array().unwrap() {
        group
            .as_array()
            .unwrap()
            .iter()
            .for_each(|text| assert_eq!(read(text).unwrap(), read(&group[0]).unwrap(), "{text}"));
    }
    for case in cases["refused"].as_array().unwrap() {
        assert!(read(&case[0]).unwrap_err().to_string().contains(case[1].as_str().unwrap()), "{case}");
    }
}

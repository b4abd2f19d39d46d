//! Pictures as other programs save them. `tests/pictures/make.sh` made the files.

use std::io::Cursor;

use hexplanet::{ExportOptions, Format, ImageOptions, Imported, Planet, Settings};
use tiff::encoder::{TiffEncoder, colortype};
use tiff::tags::Tag;

use crate::support::planet;

/// The range of `exported.png` over 255.
const EIGHT_BIT_STEP_M: f32 = 52.0;

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/pictures/{name}")).unwrap()
}

fn read(name: &str, options: &ImageOptions) -> Imported {
    Imported::read(&file(name), options).unwrap_or_else(|error| panic!("{name}: {error}"))
}

fn greatest_difference(a: &Imported, b: &Imported) -> f32 {
    assert_eq!(a.heightmap.size(), b.heightmap.size());
    a.heightmap.metres().iter().zip(b.heightmap.metres()).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max)
}

#[test]
fn a_heightmap_that_an_editor_saved_again_keeps_its_range() {
    let none = &ImageOptions::default();
    let exported = read("exported.png", none);
    for (name, metres) in [("resaved.png", 0.0), ("resaved-8-bit.png", EIGHT_BIT_STEP_M)] {
        let again = read(name, none);
        assert!(again.notice.is_none() && greatest_difference(&exported, &again) <= metres, "{name}");
    }
}

#[test]
fn the_range_is_read_from_every_kind_of_text_chunk() {
    type Add = fn(&mut png::Encoder<&mut Vec<u8>>, String, String) -> Result<(), png::EncodingError>;
    let kinds: [Add; 3] = [
        |png, key, text| png.add_text_chunk(key, text),
        |png, key, text| png.add_ztxt_chunk(key, text),
        |png, key, text| png.add_itxt_chunk(key, text),
    ];
    for add in kinds {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, 2, 1);
        add(&mut encoder, "hexplanet:metres".into(), "-100 300\n".into()).unwrap();
        encoder.write_header().unwrap().write_image_data(&[0, 255]).unwrap();
        assert_eq!(Imported::read(&file, &ImageOptions::default()).unwrap().heightmap.metres(), [-100.0, 300.0]);
    }
}

#[test]
fn a_lost_range_is_noticed_and_typing_it_puts_the_coast_at_0_m() {
    let exported = read("exported.png", &ImageOptions::default());
    let typed = ImageOptions { sea_level: None, ..exported.options.clone() };
    let files = [
        ("stripped.png", 0.0),
        ("16-bit.tif", 0.0),
        ("tiled.tif", 0.0),
        ("float.tif", 0.01),
        ("photo.webp", EIGHT_BIT_STEP_M),
        ("photo.jpg", 500.0),
    ];
    for (name, metres) in files {
        let notice = read(name, &ImageOptions::default()).notice.unwrap_or_default();
        assert!(notice.contains("nearly all land") && notice.contains("lowest and highest"), "{name}: {notice}");
        let mended = read(name, &typed);
        assert!(mended.notice.is_none() && greatest_difference(&exported, &mended) <= metres, "{name}");
    }
}

#[test]
fn a_drawn_map_keeps_its_black_sea_when_a_range_is_given() {
    let pixels = [0, 0, 0, 255, 60, 60, 60, 255];
    let options = ImageOptions { lowest: Some(-3000.0), highest: Some(3000.0), ..ImageOptions::default() };
    let imported = Imported::from_rgba(2, 1, &pixels, &options).unwrap();
    assert!(imported.heightmap.metres()[1] > 0.0 && imported.options.sea_level == Some(0.02));
    let black = Imported::from_rgba(2, 1, &[0, 0, 0, 255, 0, 0, 0, 255], &options).unwrap();
    assert!(black.notice.unwrap().contains("nearly all sea"));
}

#[test]
fn a_tiff_from_a_map_tool_holds_metres_and_its_gaps_are_sea() {
    let mut files = [Vec::new(), Vec::new(), Vec::new()];
    let [floats, signed, geotiff] = files.each_mut().map(|file| TiffEncoder::new(Cursor::new(file)).unwrap());
    let (mut floats, mut signed, mut geotiff) = (floats, signed, geotiff);
    floats.write_image::<colortype::Gray32Float>(4, 2, &[-900.0, 300.0, 2500.0, f32::NAN].repeat(2)).unwrap();
    signed.write_image::<colortype::GrayI16>(4, 2, &[-900, 300, 2500, i16::MIN].repeat(2)).unwrap();
    let mut image = geotiff.new_image::<colortype::Gray16>(4, 2).unwrap();
    image.encoder().write_tag(Tag::GeoKeyDirectoryTag, &[1u16, 1, 0, 0][..]).unwrap();
    image.encoder().write_tag(Tag::GdalNodata, "65535").unwrap();
    image.write_data(&[0, 300, 2500, u16::MAX].repeat(2)).unwrap();
    for (file, first) in files.iter().zip([-900.0, -900.0, 0.0]) {
        let imported = Imported::read(file, &ImageOptions::default()).unwrap();
        let metres = imported.heightmap.metres();
        assert!(metres[..3] == [first, 300.0, 2500.0] && metres[3] < 0.0, "{metres:?}");
        assert!(imported.notice.unwrap().contains("as metres"));
    }
}

#[test]
fn a_photo_is_turned_the_way_that_its_camera_says() {
    let exif = b"\xff\xe1\x00\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x03\0\0\0\0\0\0";
    let (upright, none) = (file("photo.jpg"), &ImageOptions::default());
    let upside_down = Imported::read(&[&upright[..2], exif, &upright[2..]].concat(), none).unwrap().heightmap;
    assert!(upside_down.metres().iter().rev().eq(read("photo.jpg", none).heightmap.metres()));
}

#[test]
fn a_format_that_is_not_read_is_named_with_what_to_do() {
    let files: [(&[u8], &str); 6] = [
        (&file("unread.gif"), "GIF"),
        (b"8BPS\0\x01", "PSD"),
        (b"%PDF-1.7", "PDF"),
        (b"<?xml version='1.0'?><svg/>", "SVG"),
        (b"II*\0\x08\0\0\0\0\0\0\0", "TIFF"),
        (&[7; 64], "R16"),
    ];
    for (file, name) in files {
        let message = Imported::read(file, &ImageOptions::default()).unwrap_err().to_string();
        assert!(message.contains(name) && message.contains("save") && message.contains("PNG"), "{message}");
    }
}

#[test]
fn a_square_heightmap_imports_again_as_the_whole_planet() {
    let before = planet("detail=16");
    let square = ExportOptions::default().with("width", 1025).unwrap().with("height", 1025).unwrap();
    let imported = Imported::read(&before.export(Format::Heightmap, &square).unwrap(), &ImageOptions::default());
    let settings = Settings { erosion: 0.0, ..before.settings.clone() };
    let after = Planet::from_heightmap(&settings, imported.unwrap().heightmap).unwrap();
    assert!(before.elevation.iter().zip(&after.elevation).all(|(a, b)| (a - b).abs() < 0.5));
}

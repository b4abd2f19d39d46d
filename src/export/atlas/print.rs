//! The atlas as pixels. The crate in `print/` compiles this file alone, as a wasm file that only this export fetches.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, Source};
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree};

const FACES: [&[u8]; 2] =
    [include_bytes!("../font/EBGaramond-subset.ttf"), include_bytes!("../font/EBGaramond-Italic-subset.ttf")];
const INCHES_A_METRE: f32 = 39.370_08;

/// Takes an atlas's SVG. `fonts` draw the letters that its own typeface lacks.
pub fn png(svg: &str, dpi: u32, mut fonts: Database) -> Vec<u8> {
    let is_namesake = |face: &&resvg::usvg::fontdb::FaceInfo| face.families.iter().any(|name| name.0 == "EB Garamond");
    let namesakes: Vec<_> = fonts.faces().filter(is_namesake).map(|face| face.id).collect();
    namesakes.into_iter().for_each(|id| fonts.remove_face(id));
    FACES.iter().for_each(|face| _ = fonts.load_font_source(Source::Binary(std::sync::Arc::new(*face))));
    let resolvers = Resolvers { font: &FontdbResolver::new(|| fonts), ..Resolvers::default() };
    let tree = Tree::from_str(svg, &Options { dpi: dpi as f32, ..Options::default() }, &resolvers);
    let tree = tree.expect("the atlas is valid SVG");
    let size = tree.size().to_int_size();
    let mut picture = Pixmap::new(size.width(), size.height()).expect("a sheet has some pixels");
    picture.fill(resvg::tiny_skia::Color::WHITE);
    resvg::render(&tree, Transform::default(), &mut picture.as_mut());
    encoded(&picture, dpi).expect("memory takes any write")
}

/// It says how large it prints.
fn encoded(picture: &Pixmap, dpi: u32) -> Result<Vec<u8>, png::EncodingError> {
    let (mut file, density) = (Vec::new(), (dpi as f32 * INCHES_A_METRE).round() as u32);
    let mut encoder = png::Encoder::new(&mut file, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: density, yppu: density, unit: png::Unit::Meter }));
    let colors: Vec<[u8; 3]> =
        picture.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(colors.as_flattened())?;
    writer.finish()?;
    Ok(file)
}

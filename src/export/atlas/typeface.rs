//! The atlas's typeface: part of EB Garamond (© 2017 its authors, SIL Open Font License 1.1: `font/EBGaramond-LICENSE`).

use ab_glyph::{Font, FontRef};

use super::paths::base64;

/// Editors ignore a font that a file holds, so the others are of about the same width.
pub const FAMILIES: &str = "'EB Garamond', Garamond, 'Times New Roman', 'Liberation Serif', serif";
const FACES: [(&str, &[u8]); 2] = [
    ("normal", include_bytes!("../font/EBGaramond-subset.ttf")),
    ("italic", include_bytes!("../font/EBGaramond-Italic-subset.ttf")),
];

fn face(is_italic: bool) -> FontRef<'static> {
    FontRef::try_from_slice(FACES[usize::from(is_italic)].1).expect("the font is built in")
}

pub fn embedded() -> String {
    let rule = |(style, bytes): (&str, &[u8])| {
        format!(
            "@font-face {{ font-family: 'EB Garamond'; font-style: {style}; src: url(data:font/ttf;base64,{}) }}\n",
            base64(bytes)
        )
    };
    FACES.map(rule).concat()
}

/// In ems. A letter that another font will draw is taken to be as wide as a Chinese one, unless its script is narrower.
pub fn width(text: &str, is_italic: bool) -> f32 {
    let face = face(is_italic);
    let advance = |letter: char| match face.glyph_id(letter) {
        glyph if glyph.0 > 0 => face.h_advance_unscaled(glyph) / face.units_per_em().unwrap_or(1000.0),
        _ if letter < '\u{2000}' => 0.65,
        _ => 1.1,
    };
    text.chars().map(advance).sum()
}

/// The letters of some texts that it does not have, each once.
pub fn missing<'a>(texts: impl IntoIterator<Item = &'a str>) -> Vec<char> {
    let (face, mut letters) = (face(false), Vec::new());
    for letter in texts.into_iter().flat_map(str::chars) {
        if face.glyph_id(letter).0 == 0 && !letter.is_whitespace() && !letter.is_control() && !letters.contains(&letter)
        {
            letters.push(letter);
        }
    }
    letters
}

//! Reading and writing files. Options come as query strings.

use wasm_bindgen::prelude::*;

use super::world::World;
use crate::{ExportOptions, Format, Heightmap, ImageOptions, Imported, Plasma, Settings};

fn export_options(query: &str) -> crate::Result<ExportOptions> {
    form_urlencoded::parse(query.as_bytes())
        .try_fold(ExportOptions::default(), |options, (name, text)| options.with(&name, text))
}

/// Throws if an export would be refused, before its planet is copied in.
#[wasm_bindgen(js_name = checkExport)]
pub fn check_export(link: &str, format: &str, query: &str) -> Result<(), JsError> {
    Format::parse("format", format)?.check(&Settings::from_link(link)?)?;
    export_options(query)?;
    Ok(())
}

#[wasm_bindgen]
impl World {
    #[wasm_bindgen(js_name = setSource)]
    pub fn set_source(&mut self, width: usize, height: usize, metres: Vec<f32>) -> Result<(), JsError> {
        self.unshared().source = Some(Heightmap::new(width, height, metres)?.into());
        Ok(())
    }

    pub fn write(&self, format: &str, query: &str, progress: &js_sys::Function) -> Result<Vec<u8>, JsError> {
        let report = &mut |fraction: f32| drop(progress.call1(&JsValue::NULL, &fraction.into()));
        Ok(self.0.export_with_progress(Format::parse("format", format)?, &export_options(query)?, report)?)
    }
}

/// A picture, read as heights.
#[wasm_bindgen(getter_with_clone)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub metres: Vec<f32>,
    pub notice: Option<String>,
}

#[wasm_bindgen(js_name = checkPictureSize)]
pub fn check_picture_size(width: u32, height: u32) -> Result<(), JsError> {
    Ok(Imported::check_size(width, height)?)
}

/// Reads a PNG file or, given a width, RGBA pixels.
#[wasm_bindgen(js_name = readPicture)]
pub fn read_picture(bytes: &[u8], width: Option<u32>, query: &str) -> Result<Picture, JsError> {
    let mut options = ImageOptions::default();
    form_urlencoded::parse(query.as_bytes()).try_for_each(|(name, text)| options.set(&name, &text))?;
    let Imported { heightmap, notice } = match width {
        Some(width) => Imported::from_rgba(width, bytes.len() as u32 / 4 / width, bytes, &options),
        None => Imported::from_png(bytes, &options),
    }?;
    let (width, height) = heightmap.size();
    Ok(Picture { width, height, metres: heightmap.metres().to_vec(), notice })
}

/// A PNG, or else the bytes of the values.
#[wasm_bindgen]
pub fn plasma(query: &str, png: bool) -> Result<Vec<u8>, JsError> {
    let mut plasma = Plasma::default();
    form_urlencoded::parse(query.as_bytes()).try_for_each(|(name, text)| plasma.set(&name, &text))?;
    Ok(if png { plasma.png()? } else { bytemuck::cast_slice(&plasma.values()?).to_vec() })
}

#[wasm_bindgen]
pub fn skybox(size: f64) -> Result<Vec<js_sys::Uint8Array>, JsError> {
    Ok(crate::skybox(if size.fract() == 0.0 { size as usize } else { 0 })?.iter().map(|face| face[..].into()).collect())
}

//! Reading and writing files. Options come as query strings.

use std::sync::Arc;

use serde_json::json;
use wasm_bindgen::prelude::*;

use super::transfer::PlanetHandle;
use crate::base::table::{camel_case, find};
use crate::export::{Export, ExportOptions};
use crate::import::{ImageOptions, Imported, OpenedWorld, Preview, READING_OPTIONS, ReadingOptions};
use crate::presentation::Presentation;
use crate::recipe::{Heightmap, Recipe};
use crate::texture::Plasma;

/// The values of `view` and `life` are query strings themselves.
fn export_options(query: &str) -> crate::base::Result<ExportOptions> {
    let (mut options, mut presentation) = (ExportOptions::default(), Presentation::default());
    for (name, text) in form_urlencoded::parse(query.as_bytes()) {
        let mut inner = form_urlencoded::parse(text.as_bytes());
        match &*name {
            "view" => inner.try_for_each(|(name, text)| presentation.set_view(&name, &text))?,
            "life" => inner.try_for_each(|(name, text)| presentation.set_life(&name, &text))?,
            _ => options = options.with(&name, &text)?,
        }
    }
    Ok(options.keeping(presentation))
}

/// Throws if an export would be refused, before its planet is copied in.
#[wasm_bindgen(js_name = checkExport)]
pub fn check_export(link: &str, format: &str, query: &str) -> Result<(), JsError> {
    Export::parse("format", format)?.check(&Recipe::from_link(link)?)?;
    export_options(query)?;
    Ok(())
}

/// The pixels an inch of an `atlas-png`. Throws if the picture would be too large.
#[wasm_bindgen(js_name = checkedDpi)]
pub fn checked_dpi(query: &str) -> Result<u32, JsError> {
    Ok(export_options(query)?.checked_dpi()?)
}

#[wasm_bindgen]
impl PlanetHandle {
    pub fn write(&self, format: &str, query: &str, progress: &js_sys::Function) -> Result<Vec<u8>, JsError> {
        let report = &mut |fraction: f32| drop(progress.call1(&JsValue::NULL, &fraction.into()));
        // A wasm file of its own turns the SVG into the PNG.
        let format = Some(Export::parse("format", format)?).filter(|&format| format != Export::AtlasPng);
        Ok(self.0.export_with_progress(format.unwrap_or(Export::Atlas), &export_options(query)?, report)?)
    }

    pub fn notices(&self, format: &str, query: &str) -> Result<Vec<String>, JsError> {
        Ok(self.0.export_notices(Export::parse("format", format)?, &export_options(query)?))
    }
}

/// What was read from a file: any heights, and the rest as JSON.
#[wasm_bindgen]
pub struct Contents(Option<Arc<Heightmap>>, serde_json::Value, Option<Preview>);

#[wasm_bindgen]
impl Contents {
    pub fn metres(&self) -> Option<js_sys::Float32Array> {
        self.0.as_ref().map(|heightmap| heightmap.metres().into())
    }

    /// The width and the height, or nothing.
    pub fn size(&self) -> Vec<usize> {
        self.0.iter().flat_map(|heightmap| <[usize; 2]>::from(heightmap.size())).collect()
    }

    pub fn outline(&self) -> bool {
        self.0.as_ref().is_some_and(|heightmap| heightmap.is_outline())
    }

    pub fn preview(&self) -> Option<js_sys::Uint8ClampedArray> {
        self.2.as_ref().map(|preview| preview.rgba[..].into())
    }

    #[wasm_bindgen(js_name = previewWidth)]
    pub fn preview_width(&self) -> usize {
        self.2.as_ref().map_or(0, |preview| preview.width)
    }

    pub fn rest(&self) -> String {
        self.1.to_string()
    }
}

#[wasm_bindgen(js_name = readWorld)]
pub fn read_world(file: &[u8]) -> Result<Contents, JsError> {
    let OpenedWorld { recipe, presentation, notice } = OpenedWorld::read(file)?;
    let object = |values: Vec<(&str, String)>| {
        let members: serde_json::Map<_, _> =
            values.into_iter().map(|(name, text)| (camel_case(name), text.into())).collect();
        (!members.is_empty()).then_some(members)
    };
    let (view, life) = (object(presentation.view), object(presentation.life));
    let settings = recipe.all_settings();
    Ok(Contents(recipe.heightmap, json!({ "settings": settings, "view": view, "life": life, "notice": notice }), None))
}

#[wasm_bindgen(js_name = checkPictureSize)]
pub fn check_picture_size(width: u32, height: u32) -> Result<(), JsError> {
    Ok(Imported::check_size(width, height)?)
}

/// Reads a picture's file or, given a width, RGBA pixels.
#[wasm_bindgen(js_name = readPicture)]
pub fn read_picture(bytes: &[u8], width: Option<u32>, query: &str) -> Result<Contents, JsError> {
    let (mut options, mut how) = (ImageOptions::default(), ReadingOptions::default());
    for (name, text) in form_urlencoded::parse(query.as_bytes()) {
        if find(READING_OPTIONS, &name).is_some() { how.set(&name, &text) } else { options.set(&name, &text) }?;
    }
    let Imported { heightmap, options, notice, preview, takes_land } = match width {
        Some(width) => Imported::from_rgba_as(width, bytes.len() as u32 / 4 / width, bytes, &options, &how),
        None => Imported::read_as(bytes, &options, &how),
    }?;
    let options = (!heightmap.is_outline()).then_some(options);
    Ok(Contents(
        Some(heightmap.into()),
        json!({ "options": options, "notice": notice, "takesLand": takes_land }),
        preview,
    ))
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
    Ok(crate::export::skybox(if size.fract() == 0.0 { size as usize } else { 0 })?
        .iter()
        .map(|face| face[..].into())
        .collect())
}

//! Unicode and decimal numbers. In wasm the browser's own tables do the work, so an embed need not fetch them.

#[cfg(not(target_arch = "wasm32"))]
mod platform {
    /// Text in Unicode's composed form, NFC.
    pub fn composed(text: &str) -> String {
        unicode_normalization::UnicodeNormalization::nfc(text).collect()
    }

    /// The shortest text that reads back as the same number.
    pub fn decimal(number: f64) -> String {
        number.to_string()
    }

    pub(super) fn parse(text: &str) -> f64 {
        text.parse().unwrap_or(f64::NAN)
    }
}

#[cfg(target_arch = "wasm32")]
mod platform {
    use wasm_bindgen::prelude::wasm_bindgen;

    pub fn composed(text: &str) -> String {
        js_sys::JsString::from(text).normalize("NFC").into()
    }

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = String)]
        pub fn decimal(number: f64) -> String;
        #[wasm_bindgen(js_name = Number)]
        pub(super) fn parse(text: &str) -> f64;
    }
}

pub use platform::{composed, decimal};

/// The decimal number that a text holds, or NaN.
pub fn number(text: &str) -> f64 {
    // JavaScript would also read "" and "0x10", and Rust "inf".
    let text = text.trim();
    let plain = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit() || b"+-.eE".contains(&byte));
    // Adding zero turns -0 into 0.
    if plain { platform::parse(text) + 0.0 } else { f64::NAN }
}

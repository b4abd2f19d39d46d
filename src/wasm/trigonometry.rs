//! Stands in for the standard library's sine and cosine, which glam calls. They are a second copy of libm's, 3 kB gzipped.

#[unsafe(no_mangle)]
extern "C" fn sinf(angle: f32) -> f32 {
    libm::sinf(angle)
}

#[unsafe(no_mangle)]
extern "C" fn cosf(angle: f32) -> f32 {
    libm::cosf(angle)
}

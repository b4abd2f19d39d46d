//! The shapes that land forms are drawn with. None needs more than arithmetic, so all are quick and the same everywhere.

/// Eases from 0 at `from` to 1 at `to`, which may be the smaller.
#[inline(always)]
pub fn ease(from: f32, to: f32, value: f32) -> f32 {
    // With constant ends, the division is done once, by the compiler.
    let share = at_most(at_least((value - from) * (1.0 / (to - from)), 0.0), 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// A hill that is 1 at an offset of 0, and 0 beyond 1 on either side.
#[inline(always)]
pub fn bump(offset: f32) -> f32 {
    let height = at_least(1.0 - offset * offset, 0.0);
    height * height
}

/// Rises from 0 toward 1, and is a half at `half`.
#[inline(always)]
pub fn saturate(value: f32, half: f32) -> f32 {
    value / (value + half)
}

/// Falls from 1 toward 0 much as e to the minus `value` does, and is 1 below 0.
#[inline(always)]
pub fn fade(value: f32) -> f32 {
    let value = at_least(value, 0.0);
    1.0 / (1.0 + value * (1.0 + value * (0.5 + value * 0.2)))
}

/// 0 below 0, and then a curve that reaches a slope of 1 after `width`: the distance gone by something that starts gently.
pub fn ramp(value: f32, width: f32) -> f32 {
    let early = value.clamp(0.0, width);
    early * early / (2.0 * width) + at_least(value - width, 0.0)
}

/// The larger number. `f32::max` must look for NaN, which in wasm takes a call.
#[inline(always)]
pub fn at_least(value: f32, floor: f32) -> f32 {
    if value < floor { floor } else { value }
}

/// The smaller number.
#[inline(always)]
pub fn at_most(value: f32, ceiling: f32) -> f32 {
    if ceiling < value { ceiling } else { value }
}

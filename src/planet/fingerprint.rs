//! A hash that changes if any tile does.

use xxhash_rust::xxh64::Xxh64;

use super::Planet;

/// How many tiles, evenly spread through the ids, add their months.
const SAMPLES: usize = 64;

fn add_numbers(hash: &mut Xxh64, numbers: &[f32]) {
    let mut words = [0u32; 1024];
    for chunk in numbers.chunks(words.len()) {
        // Adding zero turns -0 into 0.
        words.iter_mut().zip(chunk).for_each(|(word, number)| *word = (number + 0.0).to_bits().to_le());
        hash.update(bytemuck::cast_slice(&words[..chunk.len()]));
    }
}

impl Planet {
    /// Sixteen hex digits that are the same on every platform and, for one generator version, in every release.
    ///
    /// The list of fields is fixed: one added later stays out, or every old link would seem to have changed.
    pub fn fingerprint(&self) -> String {
        use bytemuck::cast_slice as bytes;
        let mut hash = Xxh64::new(0);
        for numbers in [
            self.grid.areas(),
            &self.elevation,
            &self.water_level,
            &self.discharge,
            &self.temperature,
            &self.precipitation,
        ] {
            add_numbers(&mut hash, numbers);
        }
        let codes: [&[u8]; 8] = [
            bytes(&self.downstream),
            &self.plate,
            bytes(&self.boundary),
            bytes(&self.water),
            bytes(&self.river),
            bytes(&self.koppen),
            bytes(&self.biome),
            bytes(&self.ground),
        ];
        codes.iter().for_each(|codes| hash.update(codes));
        self.plates.iter().for_each(|plate| hash.update(&[plate.crust() as u8]));
        for tile in self.grid.tiles().step_by(self.tile_count().div_ceil(SAMPLES)) {
            let months = self.months(tile);
            add_numbers(&mut hash, &self.grid.center(tile).to_array());
            add_numbers(&mut hash, &months.temperature);
            add_numbers(&mut hash, &months.precipitation);
        }
        format!("{:016x}", hash.digest())
    }
}

//! One invented language.
//!
//! It takes most of its family's sounds, in an order of its own, and uses the first far more than the last. It also has a
//! few endings that many of its names share, as -ton and -ham are shared. Words are syllables strung together, so any can
//! be said.

use super::rude::Censor;
use super::sounds::Stock;
use crate::base::math::random::Stream;

/// Shorter words are too often English ones, or one another's.
const LETTERS: std::ops::RangeInclusive<usize> = 5..=10;

/// What a word is for. Each has endings of its own.
#[derive(Clone, Copy)]
pub enum Purpose {
    Town,
    Country,
    Water,
    Wilds,
    /// There are so many that their words must be longer. They have the endings of towns.
    Village,
}

pub struct Language {
    pub name: String,
    stock: Stock,
    /// For each purpose. Each starts with a consonant.
    endings: [Vec<String>; 4],
}

fn pick<'a, Sound>(sounds: &'a [Sound], stream: &mut Stream) -> &'a Sound {
    let share = stream.unit();
    &sounds[(share * (0.35 + 0.65 * share) * sounds.len() as f32) as usize]
}

/// Drops a few sounds, and lets others change places.
fn varied(sounds: &[&'static str], stream: &mut Stream) -> Vec<&'static str> {
    let mut own: Vec<&str> = Vec::new();
    for (index, &sound) in sounds.iter().enumerate() {
        if index < 4 || stream.unit() < 0.8 {
            own.insert(own.len() - stream.below(own.len().min(4) + 1), sound);
        }
    }
    own
}

/// No syllable comes twice running, and no more than one pair of vowels or cluster of three consonants.
fn reads_well(word: &str) -> bool {
    let letters = word.as_bytes();
    let is_vowel = |letter: &u8| b"aeiou".contains(letter);
    let runs = |length: usize, of_vowels: bool| {
        letters.windows(length).filter(|run| run.iter().all(|letter| is_vowel(letter) == of_vowels)).count()
    };
    let stutters = |length: usize| letters.windows(2 * length).any(|pair| pair[..length] == pair[length..]);
    let is_heavy = runs(2, true) > 1 || runs(3, true) > 0 || runs(3, false) > 1 || runs(2, false) > 3;
    let is_monotone = letters.iter().any(|letter| letters.iter().filter(|other| *other == letter).count() > 3);
    LETTERS.contains(&letters.len()) && !is_heavy && !is_monotone && !stutters(2) && !stutters(3)
}

impl Language {
    pub fn new(family: &Stock, censor: &Censor, stream: &mut Stream) -> Self {
        let [starts, vowels, middles, ends] =
            [&family.starts, &family.vowels, &family.middles, &family.ends].map(|sounds| varied(sounds, stream));
        let stock = Stock { starts, vowels, middles, ends };
        let mut ending = |_| [&stock.middles, &stock.vowels, &stock.ends].map(|sounds| *pick(sounds, stream)).concat();
        let endings = [4, 2, 3, 3].map(|count| (0..count).map(&mut ending).collect());
        let mut language = Self { name: String::new(), stock, endings };
        language.name = language.word(Purpose::Country, censor, stream);
        language
    }

    /// A word with a capital letter.
    pub fn word(&self, purpose: Purpose, censor: &Censor, stream: &mut Stream) -> String {
        loop {
            let mut word = self.any_word(purpose, stream);
            if reads_well(&word) && censor.allows(&word) {
                word[..1].make_ascii_uppercase();
                return word;
            }
        }
    }

    fn any_word(&self, purpose: Purpose, stream: &mut Stream) -> String {
        let Stock { starts, vowels, middles, ends } = &self.stock;
        let (three_syllables, shared_ending) = match purpose {
            Purpose::Town => (0.55, 0.55),
            Purpose::Village => (1.0, 0.4),
            Purpose::Country => (0.8, 0.6),
            Purpose::Water | Purpose::Wilds => (0.35, 0.35),
        };
        let mut word = [*pick(starts, stream), *pick(vowels, stream)].concat();
        if stream.unit() < three_syllables {
            word.extend([*pick(middles, stream), *pick(vowels, stream)]);
        }
        if stream.unit() < shared_ending {
            word.push_str(pick::<String>(&self.endings[purpose as usize % self.endings.len()], stream));
        } else {
            word.extend([*pick(middles, stream), *pick(vowels, stream), *pick(ends, stream)]);
        }
        word
    }
}

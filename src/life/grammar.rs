//! Stochastic L-systems.
//!
//! A word starts as the axiom. In each iteration every letter that has rules is replaced at once by one of them, chosen
//! by weight. The turtle then draws the word.

use crate::base::error::quoted;
use crate::base::math::random::Stream;
use crate::base::text::number;
use crate::base::{Error, Result};

const MOST_ITERATIONS: u32 = 12;
/// Limits on the largest word that a grammar can make.
const MOST_SYMBOLS: u32 = 4000;
const MOST_PIECES: u32 = 120;

#[derive(Clone, Debug)]
struct Rule {
    symbol: u8,
    word: Vec<u8>,
    weight: f32,
}

/// An axiom, weighted rules and a number of iterations.
///
/// ```
/// let algae = hexplanet::life::Grammar::parse("axiom: C; iterations: 3; C -> CS; S -> C")?;
/// assert_eq!(algae.grow(0), "CSCCS");
/// # Ok::<(), hexplanet::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grammar {
    axiom: Vec<u8>,
    iterations: u32,
    rules: Vec<Rule>,
}

fn refusal(part: &str, fault: &str) -> Error {
    Error::bad_value(format!("grammar: {} {fault}", quoted(part.trim())))
}

fn word(text: &str) -> Result<Vec<u8>> {
    let (mut symbols, mut depth) = (Vec::new(), 0);
    for symbol in text.chars().filter(|symbol| !symbol.is_whitespace()) {
        // Word processors turn a hyphen into a dash.
        let symbol = if matches!(symbol, '−' | '–') { '-' } else { symbol };
        match symbol {
            '[' => depth += 1,
            ']' if depth == 0 => return Err(refusal(text, "closes a branch that it did not open")),
            ']' => depth -= 1,
            'A'..='Z' | '+' | '-' => {}
            _ => return Err(refusal(text, "may hold only capital letters, +, -, [ and ]")),
        }
        symbols.push(symbol as u8);
    }
    if depth == 0 { Ok(symbols) } else { Err(refusal(text, "leaves a branch open")) }
}

fn rule(line: &str) -> Result<Rule> {
    let (symbol, rest) = line
        .split_once(['>', '→', '='])
        .ok_or_else(|| refusal(line, "is not \"axiom: S\", \"iterations: 3\" or a rule such as \"S -> C[+S] (2)\""))?;
    let &[symbol @ b'A'..=b'Z'] = symbol.trim_end_matches('-').trim().as_bytes() else {
        return Err(refusal(line, "must rewrite one capital letter"));
    };
    let (text, weight) = rest.split_once('(').unwrap_or((rest, "1"));
    let weight = number(weight.trim().trim_end_matches(')')) as f32;
    if !(weight > 0.0 && weight <= 1e6) {
        return Err(refusal(line, "needs a weight above 0 and at most 1000000"));
    }
    Ok(Rule { symbol, word: word(text)?, weight })
}

impl Grammar {
    /// Reads lines, or parts between semicolons: `axiom: S`, `iterations: 3`, and rules such as `S -> C[+S] (2)`.
    /// A rule's weight, in round brackets, is 1 if left out. A grammar that could grow too large is refused.
    ///
    /// # Errors
    /// If it is malformed, draws nothing, or could grow too large.
    pub fn parse(text: &str) -> Result<Self> {
        let mut grammar = Self { axiom: Vec::new(), iterations: 3, rules: Vec::new() };
        for line in text.split(['\n', '\r', ';']).filter(|line| !line.trim().is_empty()) {
            match line.split_once(':') {
                Some((key, value)) if key.trim().eq_ignore_ascii_case("axiom") => grammar.axiom = word(value)?,
                Some((key, value)) if key.trim().eq_ignore_ascii_case("iterations") => {
                    let count = (0..=MOST_ITERATIONS).find(|&count| f64::from(count) == number(value));
                    let fault = format!("must give a whole number from 0 to {MOST_ITERATIONS}");
                    grammar.iterations = count.ok_or_else(|| refusal(line, &fault))?;
                }
                _ => grammar.rules.push(rule(line)?),
            }
        }
        let fault = match grammar.largest(|symbol| b"TSC".contains(&symbol)) {
            _ if grammar.axiom.is_empty() => "needs an axiom, such as \"axiom: S\"".into(),
            0 => "draws nothing: it never makes a T, S or C".into(),
            pieces if pieces > MOST_PIECES || grammar.largest(|_| true) > MOST_SYMBOLS => format!(
                "could grow past {MOST_PIECES} pieces or {MOST_SYMBOLS} symbols: use fewer iterations or shorter rules"
            ),
            _ => return Ok(grammar),
        };
        Err(Error::bad_value(format!("grammar {fault}")))
    }

    /// The most symbols of a kind that any iteration can hold, found without growing a word.
    fn largest(&self, counts: fn(u8) -> bool) -> u32 {
        let total = |sizes: &[u32; 128], word: &[u8]| {
            word.iter().fold(0u32, |sum, &symbol| sum.saturating_add(sizes[symbol as usize]))
        };
        let mut sizes: [u32; 128] = std::array::from_fn(|symbol| counts(symbol as u8).into());
        let mut largest = total(&sizes, &self.axiom);
        for _ in 0..self.iterations {
            let before = sizes;
            self.rules.iter().for_each(|rule| sizes[rule.symbol as usize] = 0);
            for rule in &self.rules {
                sizes[rule.symbol as usize] = sizes[rule.symbol as usize].max(total(&before, &rule.word));
            }
            largest = largest.max(total(&sizes, &self.axiom));
        }
        largest
    }

    /// The word after every iteration. Each `variant` makes its own choices among the rules.
    pub fn grow(&self, variant: usize) -> String {
        let stream = &mut Stream::numbered(0x6c73, variant);
        let mut word = self.axiom.clone();
        for _ in 0..self.iterations {
            for symbol in std::mem::take(&mut word) {
                let mut rules = self.rules.iter().filter(|rule| rule.symbol == symbol);
                let mut draw = stream.unit() * rules.clone().map(|rule| rule.weight).sum::<f32>();
                let last = rules.clone().next_back();
                let chosen = rules.find(|rule| {
                    draw -= rule.weight;
                    draw < 0.0
                });
                word.extend_from_slice(chosen.or(last).map_or(std::slice::from_ref(&symbol), |rule| &rule.word));
            }
        }
        word.into_iter().map(char::from).collect()
    }
}

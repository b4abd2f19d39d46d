//! Keeps out words that are rude, hateful or silly in English, and famous names. It errs on the safe side, since there are always more words.

/// The first line may not stand anywhere in a word, the second not at its start, and the third not as all of it.
/// They are compared by sound, so one spelling covers the others.
const BARRED: &str = "/*part places*/
anal anus arse ars ass bastard bich bitch bolok boner boob bugar buger but chink clit cok coon crap cum cunt dago damn dik \
dildo dyke dike fag fanni fart fuk fok gook hitler homo horni isis jiz kike labia milf moron nazi nazis negr niga nigar \
niger nigr nigu nigo nipl orgi paki pedo pene peni pimp piss poo poop porn prik pube pusi puta puto rape rapi retard \
satan semen sex shag shat shit skank slag slave slut smut sodom sperm spik spunk suk tit tosser tranni turd twat urin vagin \
vomit vulva wank whor semam puba kadaf gadaf
bum dong dum hell hoe hor jap jew kil pee pis puk spaz wog wop
bad ded die dope fat gai gay hag hate loo loser mad nob pig rat sad sik sin snot tart ugli \
stove stone store stole stale state stare brave grave grove drove drive prime price prize pride crime crane brine trade tribe \
trace plate plane blame flame frame spine spite spice skate smile snake shame shave shine share chore chase these those digit \
limit timid rapid valid vivid solid salad lemon melon demon robot pilot tulip lilac limbo bingo mango tango banjo panda pasta \
salsa motor manor minor major humor tumor tenor donor moral mural rural total metal medal pedal petal fatal natal naval nasal \
legal regal local vocal vital viral rival devil civil peril model motel hotel novel level label rebel bagel camel panel seven \
token taken woman women human lunar solar polar sonar radar cigar sugar cider tiger liver river never fever lover cover later \
water meter super paper baker maker poker joker diner miner timer virus bonus minus basis basin cabin robin satin resin ramen \
bacon baton salon nylon relax retro metro macro micro drama karma comma llama tuna banana potato tomato salami bikini kimono \
pajama karate tomatoes dinner winner manner matter letter better bitter sister master mister monster hamster garden kitten \
paris london berlin madrid moskva milan dublin lisbon boston denver dallas texas canada panama kenya china india iran korea \
tokyo kyoto osaka manila havana sahara lenin stalin putin obama osama allah jesus moses hamas taliban gondor mordor narnia
/*end*/";

/// One spelling for each sound.
fn by_sound(word: &str) -> Vec<u8> {
    let (mut sounds, letters) = (Vec::new(), word.as_bytes());
    for (index, letter) in letters.iter().map(u8::to_ascii_lowercase).enumerate() {
        let (last, next) = (sounds.last().copied(), letters.get(index + 1).copied());
        let sound = match letter {
            b'c' if next != Some(b'h') => b'k',
            b'q' => b'k',
            b'y' => b'i',
            b'p' if next == Some(b'h') => b'f',
            b'h' if matches!(last, Some(b'f' | b'k')) => continue,
            other => other,
        };
        // Doubled, these three say something else than they do alone.
        if last != Some(sound) || b"oes".contains(&sound) {
            sounds.push(sound);
        }
    }
    sounds
}

pub struct Censor([Vec<Vec<u8>>; 3]);

impl Censor {
    pub fn new() -> Self {
        let mut lines = BARRED.split('\n').skip(1).map(|line| line.split(' ').map(by_sound).collect());
        Self([(); 3].map(|()| lines.next().unwrap_or_default()))
    }

    pub fn allows(&self, word: &str) -> bool {
        let (word, [anywhere, first, whole]) = (by_sound(word), &self.0);
        let holds = |barred: &Vec<u8>| word.windows(barred.len()).any(|part| part[0] == barred[0] && part == barred);
        !anywhere.iter().any(holds) && !first.iter().any(|barred| word.starts_with(barred)) && !whole.contains(&word)
    }
}

#[cfg(test)]
mod tests {
    use super::Censor;

    #[test]
    fn it_hears_through_spelling_and_lets_plain_words_pass() {
        let censor = Censor::new();
        for word in ["Phuck", "Fukka", "Kunta", "Marshitel", "Dyck", "Hellas", "Bad", "Khokar", "Niggara"] {
            assert!(!censor.allows(word), "{word}");
        }
        for word in ["Velmora", "Badari", "Shell", "Kasumo", "Oron"] {
            assert!(censor.allows(word), "{word}");
        }
    }
}

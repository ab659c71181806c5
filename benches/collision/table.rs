//! The table of results, in Markdown. No row is timed before its answers have been compared.

use satscope::{Shape, relation};

pub fn print_header() {
    println!("| Pairs | Meet | Query | satscope, ns | parry, ns | Ratio | Answers differ |");
    println!("|---|--:|---|--:|--:|--:|--:|");
}

pub fn is_wanted(name: &str) -> bool {
    std::env::args().skip(1).find(|argument| !argument.starts_with('-')).is_none_or(|part| name.contains(&part))
}

/// The rows of one kind of pair.
pub struct Section<'a> {
    name: &'a str,
    must_agree: bool,
}

impl<'a> Section<'a> {
    pub fn agreeing(name: &'a str) -> Self {
        Self { name, must_agree: true }
    }

    /// Here only an exact answer is right, so differences are counted and not refused.
    pub fn within_rounding(name: &'a str) -> Self {
        Self { name, must_agree: false }
    }

    pub fn row(
        &self,
        query: &str,
        pairs: &[[&Shape; 2]],
        agrees: impl Fn(usize) -> bool,
        race: impl FnOnce() -> [f64; 2],
    ) {
        let name = self.name;
        if !is_wanted(&format!("[{name}] {query}")) {
            return;
        }
        let differing: Vec<_> = (0..pairs.len()).filter(|&index| !agrees(index)).map(|index| pairs[index]).collect();
        assert!(
            !self.must_agree || differing.is_empty(),
            "{} {query} answers differ: {:?}",
            differing.len(),
            differing[0]
        );
        let percent = |count: usize| 100.0 * count as f64 / pairs.len() as f64;
        let (meet, differ) =
            (percent(pairs.iter().filter(|[a, b]| relation(a, b).meets()).count()), percent(differing.len()));
        let [ours, theirs] = race();
        println!("| {name} | {meet:.0}% | {query} | {ours:.1} | {theirs:.1} | {:.2} | {differ:.1}% |", theirs / ours);
    }
}

//! The table of results, in Markdown. No row is timed before its answers have been compared.

pub fn print_header() {
    println!("| Pairs | Meet | Query | satscope, ns | parry, ns | Ratio | Answers differ |");
    println!("|---|--:|---|--:|--:|--:|--:|");
}

pub fn is_wanted(name: &str) -> bool {
    std::env::args().skip(1).find(|argument| !argument.starts_with('-')).is_none_or(|part| name.contains(&part))
}

/// The rows of one kind of pair.
#[derive(Clone, Copy)]
pub struct Section<'a> {
    name: &'a str,
    pairs: usize,
    meeting: usize,
    must_agree: bool,
}

impl<'a> Section<'a> {
    pub fn new<P>(name: &'a str, pairs: &[P], meets: impl Fn(&P) -> bool) -> Self {
        Self { name, pairs: pairs.len(), meeting: pairs.iter().filter(|pair| meets(pair)).count(), must_agree: true }
    }

    /// Where parry is known to give other answers, differences are counted and not refused.
    pub fn counting_differences(self) -> Self {
        Self { must_agree: false, ..self }
    }

    pub fn row(&self, query: &str, agrees: impl Fn(usize) -> bool, race: impl FnOnce() -> [f64; 2]) {
        let name = self.name;
        if !is_wanted(&format!("[{name}] {query}")) {
            return;
        }
        let differing: Vec<_> = (0..self.pairs).filter(|&index| !agrees(index)).collect();
        assert!(!self.must_agree || differing.is_empty(), "{name}: the {query} differs on pairs {differing:?}");
        let [meet, differ] = [self.meeting, differing.len()].map(|count| 100.0 * count as f64 / self.pairs as f64);
        let [ours, theirs] = race();
        println!("| {name} | {meet:.0}% | {query} | {ours:.1} | {theirs:.1} | {:.2} | {differ:.1}% |", theirs / ours);
    }
}

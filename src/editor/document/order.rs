//! The order of a draft's pairs.

use std::ops::Range;

/// Names a pair of a draft, wherever it is moved to.
pub type PairKey = usize;

/// Runs of keys, so that a million pairs with one taken out are two ranges. No run is empty or goes on
/// from the one before, so equal orders are equal values.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Order(Vec<Range<PairKey>>);

impl FromIterator<Range<PairKey>> for Order {
    fn from_iter<I: IntoIterator<Item = Range<PairKey>>>(runs: I) -> Self {
        let mut order = Self::default();
        runs.into_iter().for_each(|run| order.push(run));
        order
    }
}

impl Order {
    pub fn runs(&self) -> &[Range<PairKey>] {
        &self.0
    }

    pub fn keys(&self) -> impl Iterator<Item = PairKey> + '_ {
        self.0.iter().cloned().flatten()
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(Range::len).sum()
    }

    pub fn key(&self, index: usize) -> PairKey {
        self.keys().nth(index).expect("an index below the count")
    }

    pub fn index(&self, key: PairKey) -> Option<usize> {
        let nth = self.0.iter().position(|run| run.contains(&key))?;
        Some(self.0[..nth].iter().map(Range::len).sum::<usize>() + key - self.0[nth].start)
    }

    pub fn push(&mut self, run: Range<PairKey>) {
        match self.0.last_mut() {
            _ if run.is_empty() => {}
            Some(last) if last.end == run.start => last.end = run.end,
            _ => self.0.push(run),
        }
    }

    /// The runs of keys at some indices.
    pub fn slice(&self, indices: Range<usize>) -> impl Iterator<Item = Range<PairKey>> + '_ {
        let mut passed = 0;
        self.0.iter().map(move |run| {
            let key_at = |index: usize| run.start + index.saturating_sub(passed).min(run.len());
            let part = key_at(indices.start)..key_at(indices.end);
            passed += run.len();
            part
        })
    }

    pub fn with(&self, index: usize, key: PairKey) -> Self {
        self.slice(0..index).chain(std::iter::once(key..key + 1)).chain(self.slice(index..usize::MAX)).collect()
    }

    pub fn without(&self, index: usize) -> Self {
        self.slice(0..index).chain(self.slice(index + 1..usize::MAX)).collect()
    }

    /// The same pairs by their indices in another order, and the indices here of those that it lacks.
    pub fn against(&self, other: &Self) -> (Self, Vec<usize>) {
        let (mut shared, mut lacking, mut index) = (Self::default(), Vec::new(), 0);
        for mut run in self.0.iter().cloned() {
            while !run.is_empty() {
                let end = other.0.iter().find(|theirs| theirs.contains(&run.start)).map(|theirs| theirs.end);
                let count = end.map_or(1, |end| end.min(run.end) - run.start);
                match other.index(run.start) {
                    Some(there) => shared.push(there..there + count),
                    None => lacking.push(index),
                }
                run.start += count;
                index += count;
            }
        }
        (shared, lacking)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_act_as_a_plain_list_of_keys() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut order: Order = std::iter::once(0..30).collect();
        let mut list: Vec<_> = (0..30).collect();
        for new_key in 100..400 {
            let (earlier, earlier_list) = (order.clone(), list.clone());
            let (from, to) = (random.usize(..list.len()), random.usize(..list.len()));
            let moved = list.remove(from);
            let key = if random.u8(..4) == 0 { new_key } else { moved };
            list.insert(to, key);
            order = order.without(from).with(to, key);
            assert_eq!(order, list.iter().map(|&key| key..key + 1).collect());
            assert_eq!((order.key(to), order.index(key), order.count()), (key, Some(to), list.len()));

            let (shared, lacking) = order.against(&earlier);
            let mut rebuilt: Vec<_> = shared.keys().map(|index| earlier_list[index]).collect();
            lacking.into_iter().for_each(|index| rebuilt.insert(index, new_key));
            assert_eq!(rebuilt, list);
        }
    }
}

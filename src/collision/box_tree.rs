//! A tree of axis-aligned bounding boxes, which lets the queries skip most edges and pieces.

use crate::geometry::Aabb;
use crate::geometry::edge::edges;
use glam::DVec2;

/// Items that follow each other on an outline are near each other, so the tree simply halves their list.
/// It needs no sorting, and a search finds them in their own order.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct BoxTree {
    /// Node 1 is the root, and node n has the children 2n and 2n + 1. The second half are the leaves.
    nodes: Box<[Aabb]>,
}

impl BoxTree {
    pub fn new(items: impl ExactSizeIterator<Item = Aabb>) -> Self {
        let first_leaf = items.len().next_power_of_two();
        let mut nodes = vec![Aabb::EMPTY; 2 * first_leaf].into_boxed_slice();
        for (leaf, item) in nodes[first_leaf..].iter_mut().zip(items) {
            *leaf = item;
        }
        for node in (1..first_leaf).rev() {
            nodes[node] = nodes[2 * node].union(nodes[2 * node + 1]);
        }
        Self { nodes }
    }

    pub fn of_edges(outline: &[DVec2]) -> Self {
        Self::new(edges(outline).map(Aabb::of_edge))
    }

    pub fn of_points(points: &[DVec2]) -> Self {
        Self::new(points.iter().map(|&point| Aabb { min: point, max: point }))
    }

    fn first_leaf(&self) -> usize {
        self.nodes.len() / 2
    }

    pub fn bounds(&self) -> Aabb {
        self.nodes[1]
    }

    pub fn item(&self, index: usize) -> Aabb {
        self.nodes[self.first_leaf() + index]
    }

    pub fn remove(&mut self, index: usize) {
        let mut node = self.first_leaf() + index;
        self.nodes[node] = Aabb::EMPTY;
        while node > 1 {
            node /= 2;
            self.nodes[node] = self.nodes[2 * node].union(self.nodes[2 * node + 1]);
        }
    }

    /// The indices of the items whose boxes meet a region, in rising order.
    pub fn meeting(&self, region: Aabb) -> impl Iterator<Item = usize> {
        let mut next = Some(1);
        std::iter::from_fn(move || {
            loop {
                let node: usize = next?;
                let meets = self.nodes[node].meets(region);
                if meets && node < self.first_leaf() {
                    next = Some(2 * node);
                    continue;
                }
                // Up to the nearest left child, and on to its sibling.
                let left = node >> node.trailing_ones();
                next = (left > 0).then_some(left + 1);
                if meets {
                    return Some(node - self.first_leaf());
                }
            }
        })
    }

    /// The result for the pair of an item of each tree that has the least value, and the first of several.
    ///
    /// No pair within two boxes has a value below `at_least`, which is infinite if none has any. `measure`
    /// takes the indices and the least value so far, and may give nothing for a pair that is above it.
    pub fn least_pair<T>(
        &self,
        other: &Self,
        at_least: impl Fn(Aabb, Aabb) -> f64,
        mut measure: impl FnMut([usize; 2], f64) -> Option<(f64, T)>,
    ) -> Option<T> {
        let with_bound = |[own, others]: [usize; 2]| {
            let (a, b) = (self.nodes[own], other.nodes[others]);
            (if a.is_empty() || b.is_empty() { f64::INFINITY } else { at_least(a, b) }, [own, others])
        };
        let size = |bounds: Aabb| (bounds.max - bounds.min).element_sum();
        let (mut least, mut result) = ((f64::MAX, [0, 0]), None);
        let mut waiting = vec![with_bound([1, 1])];
        while let Some((bound, [own, others])) = waiting.pop() {
            if bound > least.0 {
                continue;
            }
            let splits_own = match [own.checked_sub(self.first_leaf()), others.checked_sub(other.first_leaf())] {
                [Some(of_a), Some(of_b)] => {
                    if let Some((value, found)) = measure([of_a, of_b], least.0)
                        && (value, [of_a, of_b]) < least
                    {
                        (least, result) = ((value, [of_a, of_b]), Some(found));
                    }
                    continue;
                }
                [None, None] => size(self.nodes[own]) >= size(other.nodes[others]),
                [leaf, _] => leaf.is_none(),
            };
            let child = |nth| with_bound(if splits_own { [2 * own + nth, others] } else { [own, 2 * others + nth] });
            let [first, second] = [0, 1].map(child);
            // The more promising goes on top.
            waiting.extend(if first.0 <= second.0 { [second, first] } else { [first, second] });
        }
        result
    }
}

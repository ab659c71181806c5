//! Which pairs are listed, and in what order.

use crate::editor::Draft;
use crate::editor::document::Order;

/// It goes by the pairs as they were read, so that dragging a shape never moves its row.
#[derive(Default)]
pub struct PageList {
    pub has_only_mismatches: bool,
    pub is_by_error: bool,
    /// Rising. With neither switch on, a row is its index and none is kept.
    rows: Vec<Row>,
    /// The id and the order of the draft that the rows are for.
    listed: Option<(u64, Order)>,
}

/// A rank in the high half and an index in the low half, so that a million sort quickly.
type Row = u64;

impl PageList {
    pub fn is_plain(&self) -> bool {
        !self.has_only_mismatches && !self.is_by_error
    }

    pub fn count(&self, draft: &Draft) -> usize {
        if self.is_plain() { draft.pair_count() } else { self.rows.len() }
    }

    /// The pair in a row.
    pub fn index(&self, draft: &Draft, row: usize) -> Option<usize> {
        if self.is_plain() {
            return (row < draft.pair_count()).then_some(row);
        }
        self.rows.get(row).map(|&row| row as u32 as usize)
    }

    /// The row of the pair on show, or if it is left out, the row that it would come before.
    pub fn place(&self, draft: &Draft) -> Result<usize, usize> {
        let index = draft.index();
        if self.is_plain() {
            return Ok(index);
        }
        self.rows.binary_search(&self.row(index, draft.errors(index..index + 1).next().flatten()))
    }

    /// The pairs below the one on show.
    pub fn after<'a>(&'a self, draft: &'a Draft) -> impl Iterator<Item = usize> + 'a {
        (self.place(draft).map_or_else(|row| row, |row| row + 1)..).map_while(|row| self.index(draft, row))
    }

    /// The pairs above the one on show, the nearest first.
    pub fn before<'a>(&'a self, draft: &'a Draft) -> impl DoubleEndedIterator<Item = usize> + 'a {
        (0..self.place(draft).unwrap_or_else(|row| row)).rev().filter_map(|row| self.index(draft, row))
    }

    pub(super) fn set(&mut self, has_only_mismatches: bool, is_by_error: bool) {
        *self = Self { has_only_mismatches, is_by_error, ..Self::default() };
    }

    /// Catches up with the draft. Of one that has only grown, it looks at the new pairs alone.
    pub(super) fn update(&mut self, draft: &Draft) {
        let order = draft.order();
        if self.is_plain() || self.listed.as_ref().is_some_and(|(id, listed)| (*id, listed) == (draft.id(), order)) {
            return;
        }
        let known = self.listed.replace((draft.id(), order.clone()));
        let known = known.filter(|(id, known)| *id == draft.id() && *known == order.slice(0..known.count()).collect());
        let from = known.map_or(0, |(_, known)| known.count());
        let mut rows = if from == 0 { Vec::new() } else { std::mem::take(&mut self.rows) };
        let errors = (from..).zip(draft.errors(from..draft.pair_count()));
        let shown = errors.filter(|(_, error)| error.is_some() || !self.has_only_mismatches);
        rows.extend(shown.map(|(index, error)| self.row(index, error)));
        if self.is_by_error {
            // The stable sort merges the new rows with the sorted ones.
            rows.sort();
        }
        self.rows = rows;
    }

    fn row(&self, index: usize, error: Option<f32>) -> Row {
        // The bits of a float that is not negative rise with it.
        let size = error.filter(|_| self.is_by_error).map_or(0, |error| error.abs().to_bits() + 1);
        u64::from(!size) << 32 | index as u64
    }
}

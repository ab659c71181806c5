//! The pair among a scene's `others`.

use super::fields::JsonValue;
use super::shape::{Entry, read_shape};
use crate::formats::error::Fault;
use crate::formats::limits::MAX_OBJECTS;
use crate::formats::options::ReadOptions;
use crate::scene::Scene;
use crate::wording::msg;

pub fn read_others(list: JsonValue, options: ReadOptions) -> Result<Vec<Entry>, Fault> {
    let items = list.items().ok_or_else(|| list.is_not(msg!("others-want-shapes")))?;
    if items.len() + 2 > MAX_OBJECTS {
        return Err(list.fault(msg!("others-too-many")));
    }
    items.into_iter().map(|item| read_shape(item, options)).collect()
}

/// A and B go where their `index` says, or else first, and the others fill the rest in order.
pub fn pair_among<'a>(a: Entry<'a>, b: Entry<'a>, mut entries: Vec<Entry<'a>>) -> Result<Scene, Fault> {
    if let Some(index) = entries.iter().find_map(|entry| entry.index) {
        return Err(index.fault(msg!("others-index-of-other")));
    }
    let count = entries.len() + 2;
    let index_of = |entry: &Entry, unless_given| {
        let Some(index) = entry.index else { return Ok(unless_given) };
        let number = index.text.trim_end_matches(".0").parse().ok().filter(|&number| number < count);
        number.ok_or_else(|| index.is_not(msg!("others-want-index", count = count)))
    };
    let indices = [index_of(&a, 0)?, index_of(&b, 1)?];
    let same_index = b.index.or(a.index).unwrap_or(b.value).fault(msg!("others-same-index"));
    let mut pair = [(indices[0], a), (indices[1], b)];
    pair.sort_by_key(|&(index, _)| index);
    for (index, entry) in pair {
        entries.insert(index.min(entries.len()), entry);
    }
    let second_file = entries.iter().position(|entry| entry.is_in_second_file);
    if let Some(late) = entries[second_file.unwrap_or(count)..].iter().find(|entry| !entry.is_in_second_file) {
        return Err(late.value.fault(msg!("others-files-mixed")));
    }
    Scene::among(entries.into_iter().map(|entry| entry.object).collect(), indices, second_file).ok_or(same_index)
}

//! The `trace` of an answer.

use super::expect::number_or_nan;
use super::fields::JsonValue;
use super::write::{self, list, object};
use crate::formats::error::Fault;
use crate::scene::{Outline, Trace, TracedAxis};
use crate::wording::msg;
use glam::DVec2;
use std::sync::Arc;

pub fn read_trace(value: JsonValue) -> Result<Arc<Trace>, Fault> {
    let (mut fields, mut trace) = (value.fields()?, Trace::default());
    for (outline, name) in trace.outlines.iter_mut().zip(["a", "b"]) {
        let Some(list) = fields.optional(name)? else { continue };
        let read = Outline::of_numbers(&flattened(list)?);
        *outline = Some(read.ok_or_else(|| list.is_not(msg!("trace-want-corners")))?);
    }
    if let Some(list) = fields.optional("axes")? {
        for axis in list.items().ok_or_else(|| list.is_not(msg!("trace-want-axes")))? {
            let (mut parts, mut numbers) = (axis.fields()?, Vec::new());
            for name in ["direction", "a", "b"] {
                numbers.extend(parts.optional(name)?.map_or(Ok(Vec::new()), flattened)?);
            }
            parts.refuse_rest("direction, a, b")?;
            trace.add_axis(TracedAxis::of_numbers(&numbers).ok_or_else(|| axis.is_not(msg!("trace-want-axes")))?);
        }
    }
    fields.refuse_rest("a, b, axes")?;
    Ok(Arc::new(trace))
}

/// The numbers of a list and of the lists in it.
fn flattened(value: JsonValue) -> Result<Vec<f64>, Fault> {
    let Some(items) = value.items() else { return Ok(vec![number_or_nan(value)?]) };
    Ok(items.into_iter().map(flattened).collect::<Result<Vec<_>, _>>()?.concat())
}

pub fn write_trace(trace: &Trace) -> String {
    let number = |value: f64| if value.is_finite() { write::number(value) } else { format!("\"{value}\"") };
    let vector = |vector: DVec2| format!("[{}, {}]", number(vector.x), number(vector.y));
    let [a, b] = trace.outlines.each_ref().map(|outline| {
        let Outline { corners, radius } = outline.as_ref()?;
        Some(list(corners.iter().copied().map(vector).chain((*radius != 0.0).then(|| number(*radius)))))
    });
    let axis = |axis: &TracedAxis| {
        let interval = |nth: usize| axis.intervals.map(|both| vector([both[nth].min, both[nth].max].into()));
        object([("direction", Some(vector(axis.direction))), ("a", interval(0)), ("b", interval(1))])
    };
    object([("a", a), ("b", b), ("axes", Some(list(trace.axes.iter().map(axis))))])
}

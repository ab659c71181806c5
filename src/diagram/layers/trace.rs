//! What a program worked out, dashed over the truth. Only its first wrong step is loud.

use super::axis_line::AxisLine;
use super::push::draw_wrong_push;
use crate::analysis::{center_of, letter};
use crate::diagram::layout::AxisLayout;
use crate::diagram::painter::Painter;
use crate::diagram::{Diagram, LabelKind, Overlay, Pen, Step, TraceStage};
use crate::geometry::edge::Edge;
use crate::scene::{CheckedAxis, StepFault, StepResult, TraceCheck, TraceStep};
use crate::wording::tr;
use crate::{InputError, Owner};
use glam::DVec2;

/// The length of an arrow for an axis that is no edge's normal, in pixels.
const ARROW: f64 = 54.0;
const MOST_ARROWS: usize = 16;
/// An outline that is farther than this from its shape is tied to it by a line, in pixels.
const FAR_OFF: f64 = 60.0;

pub(super) fn draw(diagram: &Diagram, painter: &mut Painter) {
    let Some(check) = diagram.trace() else { return };
    let stage = match diagram.step {
        Some(Step::Trace(stage)) => Some(stage),
        Some(_) => return,
        None => None,
    };
    let owners = if stage == Some(TraceStage::Corners(Owner::A)) { &[Owner::A][..] } else { &Owner::BOTH };
    for &owner in owners {
        draw_outline(diagram, painter, check, owner, stage == Some(TraceStage::Corners(owner)));
    }
    let fault = check.first_wrong().map(|(_, fault)| fault);
    match stage {
        None if diagram.shows(Overlay::Axes) && !matches!(fault, Some(StepFault::Corners { .. })) => {
            let strays = (0..check.axes.len()).filter(|&nth| !check.axes[nth].is_candidate);
            strays.take(MOST_ARROWS).for_each(|nth| draw_stray(diagram, painter, check, nth));
        }
        Some(TraceStage::Axis(nth)) => draw_alone(diagram, painter, check, nth),
        Some(TraceStage::Verdict | TraceStage::Push) if let Some(nth) = fault.and_then(StepFault::axis) => {
            draw_alone(diagram, painter, check, nth);
        }
        _ => {}
    }
    let is_right = check.result(TraceStep::Push) == StepResult::Right;
    let shows_push = stage.map_or(matches!(fault, None | Some(StepFault::Push { .. })), |it| it == TraceStage::Push);
    if let Some(push) = check.claims.meant_push().filter(|_| shows_push && !is_right) {
        draw_wrong_push(&diagram.scene.b, push, "referee-its-push", diagram, painter);
    }
}

fn pen(diagram: &Diagram, is_loud: bool) -> Pen {
    if is_loud { diagram.palette.hit.dashes(2.2) } else { diagram.palette.text.faded(0.6).dashes(1.1) }
}

/// With `is_numbered`, each corner shows its place in the program's order.
fn draw_outline(diagram: &Diagram, painter: &mut Painter, check: &TraceCheck, owner: Owner, is_numbered: bool) {
    // A program may print any number at all.
    let is_drawable = |point: &DVec2| point.to_array().into_iter().all(|it| InputError::check_number(it).is_ok());
    let Some(outline) = check.outline(owner).filter(|it| it.corners.iter().all(is_drawable)) else { return };
    let (viewport, color) = (&diagram.viewport, diagram.palette.hit);
    let is_wrong = check.distortions[owner.pick(0, 1)].is_some() && matches!(check.results[0], StepResult::Wrong(_));
    let radius = Some(outline.radius.abs()).filter(|&it| InputError::check_number(it).is_ok()).unwrap_or_default();
    painter.grown_outline(&outline.corners, radius, pen(diagram, is_wrong));
    if !is_wrong && !is_numbered {
        return;
    }
    let corners: Vec<_> = outline.corners.iter().map(|&corner| viewport.to_screen(corner)).collect();
    let center = corners.iter().sum::<DVec2>() / corners.len() as f64;
    for (nth, &corner) in corners.iter().enumerate().take(MOST_ARROWS) {
        let color = if is_wrong { color } else { diagram.palette.text };
        painter.dot(corner, 3.0, color);
        if is_numbered {
            painter.label(LabelKind::Name.at(corner, center - corner, (nth + 1).to_string(), color));
        }
    }
    if is_wrong {
        let own = viewport.to_screen(center_of(diagram.scene.shape(owner)));
        if own.distance(center) > FAR_OFF {
            painter.arrow(own, center, color.faded(0.5).pen(1.0));
        }
        // The name goes where the outline is farthest from the pair, and in sight.
        let middle = viewport.to_screen(center_of(diagram.scene.shape(owner.other())));
        let rim = |corner: DVec2| corner + (corner - middle).normalize_or_zero() * radius * viewport.camera.scale;
        let in_sight = corners.iter().map(|&it| rim(it)).filter(|&it| viewport.bounds().grown(-30.0).contains(it));
        let farthest = in_sight.max_by(|p, q| p.distance(middle).total_cmp(&q.distance(middle)));
        let exit = || viewport.bounds().grown(-30.0).clip_segment(own, center).map(|[_, exit]| exit);
        if let Some(anchor) = farthest.or_else(exit) {
            let text = tr!(diagram.language, "trace-its-shape", name = letter(owner));
            painter.label(LabelKind::Pill.at(anchor, anchor - center, text, color));
        }
    }
}

/// An axis that is no edge's normal stands on the edge that it was made from, or else between the shapes.
fn draw_stray(diagram: &Diagram, painter: &mut Painter, check: &TraceCheck, nth: usize) {
    let (Diagram { viewport, palette, scene, .. }, axis) = (diagram, &check.axes[nth]);
    let (made_of, is_at_fault) = match check.first_wrong() {
        Some((_, StepFault::WrongNormal { owner, edge, stray, .. })) if stray == nth => (Some((owner, edge)), true),
        Some((_, fault)) => (axis.made_of, fault.axis() == Some(nth)),
        None => (axis.made_of, false),
    };
    let between = center_of(&scene.a).midpoint(center_of(&scene.b));
    // Off the middle of the edge, where its handle is.
    let foot = viewport.to_screen(made_of.map_or(between, |(_, Edge { start, end })| start.lerp(end, 0.3)));
    let outward =
        made_of.map_or(axis.unit, |(owner, edge)| edge.start.midpoint(edge.end) - center_of(scene.shape(owner)));
    let normal = made_of.map_or(axis.unit, |(_, edge)| edge.vector().perp().normalize_or_zero());
    let normal = normal * normal.dot(outward).signum();
    let tip = foot + viewport.flip(axis.unit * axis.unit.dot(normal).signum()) * ARROW;
    let is_loud = matches!(check.result(TraceStep::Axes), StepResult::Wrong(_));
    let color = if is_loud { palette.hit } else { palette.touch };
    painter.arrow(foot, tip, if is_at_fault { color.pen(2.4) } else { color.faded(0.6).pen(1.3) });
    if is_at_fault {
        painter.label(LabelKind::Pill.at(tip, tip - foot, tr!(diagram.language, "trace-its-axis"), color));
    }
    if let Some((owner, _)) = made_of.filter(|_| is_at_fault) {
        let (tip, color) = (foot + viewport.flip(normal) * ARROW, palette.of(owner));
        painter.arrow(foot, tip, color.pen(1.6));
        painter.label(LabelKind::Name.at(tip, tip - foot, tr!(diagram.language, "trace-normal"), color));
    }
}

/// One traced axis in a step-through, with the true shadows on it.
fn draw_alone(diagram: &Diagram, painter: &mut Painter, check: &TraceCheck, nth: usize) {
    let Some(axis) = check.axes.get(nth).filter(|axis| axis.unit != DVec2::ZERO) else { return };
    let line = AxisLine::new(diagram, &AxisLayout::lone(diagram, axis.unit));
    line.draw_line(painter, diagram.palette.muted);
    line.draw_name(painter, (nth + 1).to_string(), None, diagram.palette.text);
    line.draw_projections(painter);
    line.draw_bars(painter, 1.0);
    line.draw_bracket(painter, axis.right[0].separation(axis.right[1]));
    draw_intervals(diagram, painter, &line, check, nth);
    if !axis.is_candidate {
        draw_stray(diagram, painter, check, nth);
    }
}

/// What the program has on the true axis of this index.
pub(super) fn draw_on_axis(diagram: &Diagram, painter: &mut Painter, line: &AxisLine, index: usize) {
    let Some(check) = diagram.trace() else { return };
    let fault = check.first_wrong().map(|(_, fault)| fault);
    // A rectangle's opposite edges give the same axis twice.
    let same = (0..check.axes.len()).filter(|&nth| check.axes[nth].same_as == Some(index));
    let telling = same.max_by_key(|&nth| (fault.and_then(StepFault::axis) == Some(nth), check.axes[nth].is_off));
    match (fault, telling) {
        (Some(StepFault::Corners { .. }), _) => {}
        (Some(StepFault::MissingAxis { needed, .. } | StepFault::WrongNormal { needed, .. }), _) if needed == index => {
            line.draw_line(painter, diagram.palette.hit);
            line.draw_remark(painter, tr!(diagram.language, "trace-never-tried"), diagram.palette.hit);
        }
        (_, Some(nth)) => draw_intervals(diagram, painter, line, check, nth),
        (_, None) => {}
    }
}

fn draw_intervals(diagram: &Diagram, painter: &mut Painter, line: &AxisLine, check: &TraceCheck, nth: usize) {
    let (Diagram { palette, language, .. }, CheckedAxis { unit, right, said, is_off, .. }) = (diagram, check.axes[nth]);
    let Some(said) = said else {
        let [start, end] = line.ends();
        return painter.line(start, end, pen(diagram, false));
    };
    let fault = check.first_wrong().map(|(_, fault)| fault).filter(|fault| fault.axis() == Some(nth));
    for (index, owner) in Owner::BOTH.into_iter().enumerate() {
        let errors = [said[index].min - right[index].min, said[index].max - right[index].max];
        // An end that was never set may be infinite. One that is right is drawn on the true one, whatever its rounding.
        let errors = errors.map(|error| if is_off[index] && !error.is_nan() { error.clamp(-1e30, 1e30) } else { 0.0 });
        let [end, outward] = line.draw_traced(painter, owner, unit, errors, pen(diagram, is_off[index]));
        if matches!(fault, Some(StepFault::Interval { owner: wrong, .. }) if wrong == owner) {
            // With its ends swapped, it lies just where the right one would.
            let id =
                if said[index].min > said[index].max { "trace-its-interval-reversed" } else { "trace-its-interval" };
            painter.label(LabelKind::Pill.at(end, outward, tr!(*language, id, name = letter(owner)), palette.hit));
        }
    }
    match fault {
        Some(StepFault::Interval { left_out: Some(corner), .. }) => {
            painter.ring(diagram.viewport.to_screen(corner), 8.0, palette.hit.pen(2.2));
        }
        Some(StepFault::GapIgnored { .. }) => line.draw_remark(painter, tr!(*language, "trace-says-meet"), palette.hit),
        Some(StepFault::NoGap { .. }) => line.draw_remark(painter, tr!(*language, "trace-says-apart"), palette.hit),
        _ => {}
    }
}

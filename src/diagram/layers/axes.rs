//! The candidate axes and the intervals on them, whole or a step at a time.

use super::rail::Rail;
use crate::analysis::{Stage, Step};
use crate::collision::edge::Edge;
use crate::diagram::sketch::Sketch;
use crate::diagram::{Overlay, Picture, Target};
use crate::wording::tr;

/// With more axes than this, only the one in focus is laid out, and the others are stubs on their edges.
const MOST_RAILS: usize = 6;
const MOST_STUBS: usize = 32;

pub(super) fn draw(picture: &Picture, sketch: &mut Sketch) {
    let axes = &picture.analysis.axes;
    match picture.step {
        Some(Step::Axis { axis, stage }) => draw_stage(picture, sketch, axis, stage),
        Some(Step::NoGap) => (0..axes.len()).for_each(|index| draw_dimmed(picture, sketch, index, true, true)),
        _ => {}
    }
    let (lines, bars) = (picture.shows(Overlay::Axes), picture.shows(Overlay::Intervals));
    if !lines && !bars {
        return;
    }
    // Stubs have no intervals, so then one axis is laid out even while an instrument has the stage.
    let focus = picture
        .axis_in_focus()
        .or((axes.len() > MOST_RAILS && picture.focus.is_none()).then_some(picture.analysis.deciding_axis));
    let others = if picture.shows(Overlay::OneAxis) { 0 } else { axes.len() };
    for index in (0..others).filter(|&index| Some(index) != focus || !bars) {
        draw_dimmed(picture, sketch, index, lines, bars);
    }
    let Some(index) = focus.filter(|_| bars) else { return };
    let (rail, separation) = (Rail::of_axis(picture, index), axes[index].separation);
    let deciding = picture.analysis.deciding_axis;
    if separation > 0.0 {
        rail.draw_separating_line(sketch);
    } else if axes[deciding].separation > 0.0 && others > 0 {
        Rail::of_axis(picture, deciding).draw_separating_line(sketch);
    }
    draw_source_edge(picture, sketch, index);
    if lines {
        rail.draw_line(sketch, picture.palette.muted);
    }
    draw_name(picture, sketch, &rail, index, separation > 0.0);
    rail.draw_projections(sketch);
    rail.draw_bars(sketch, 1.0);
    rail.draw_bracket(sketch, separation);
    sketch.target(Target::Axis(index), rail.ends().to_vec(), 10.0);
}

fn draw_dimmed(picture: &Picture, sketch: &mut Sketch, index: usize, line: bool, bars: bool) {
    let count = picture.analysis.axes.len();
    if count > MOST_RAILS {
        if count <= MOST_STUBS {
            let stub = draw_normal(picture, sketch, index, 22.0, 0.5);
            sketch.target(Target::Axis(index), stub, 7.0);
        }
        return;
    }
    let rail = Rail::of_axis(picture, index);
    if line {
        rail.draw_line(sketch, picture.palette.muted.faded(0.55));
    }
    // Close in, bars that run right across the canvas would be taken for edges.
    if bars && !picture.is_close_up() {
        rail.draw_bars(sketch, 0.45);
    }
    draw_name(picture, sketch, &rail, index, false);
    sketch.target(Target::Axis(index), rail.ends().to_vec(), 10.0);
}

fn draw_name(picture: &Picture, sketch: &mut Sketch, rail: &Rail, index: usize, separates: bool) {
    let name = picture.analysis.axis_name(index);
    let name = if separates { tr!(picture.language, "canvas-separating-axis", axis = name) } else { name };
    rail.draw_name(sketch, name, picture.palette.of(picture.analysis.axes[index].owner));
}

fn source_edge(picture: &Picture, index: usize) -> Edge {
    let axis = &picture.analysis.axes[index];
    Edge::of(picture.scene.shape(axis.owner).corners(), axis.edge)
}

fn draw_source_edge(picture: &Picture, sketch: &mut Sketch, index: usize) {
    // Close in, a thick line would cover the very gap that is being looked at.
    let [from, to] = picture.lens.segment(source_edge(picture, index));
    if from.distance(to) < 4.0 * picture.lens.size.length() {
        sketch.line(from, to, picture.palette.of(picture.analysis.axes[index].owner).pen(4.5));
    }
}

/// An arrow out of the axis's edge, a third of the way along so as to miss the edge's handle.
fn draw_normal(picture: &Picture, sketch: &mut Sketch, index: usize, length: f64, opacity: f32) -> Vec<glam::DVec2> {
    let (axis, edge) = (&picture.analysis.axes[index], source_edge(picture, index));
    let [from, to] = picture.lens.segment(edge);
    let outward = axis.direction * axis.direction.perp_dot(edge.vector()).signum();
    let foot = from.lerp(to, 0.3);
    let tip = foot + picture.lens.flip(outward) * length;
    sketch.arrow(foot, tip, picture.palette.of(axis.owner).faded(opacity).pen(1.5));
    vec![foot, tip]
}

fn draw_stage(picture: &Picture, sketch: &mut Sketch, index: usize, stage: Stage) {
    (0..index).for_each(|done| draw_dimmed(picture, sketch, done, true, true));
    draw_source_edge(picture, sketch, index);
    if stage == Stage::PickEdge {
        return;
    }
    let rail = Rail::of_axis(picture, index);
    rail.draw_line(sketch, picture.palette.muted);
    draw_name(picture, sketch, &rail, index, stage == Stage::Exit);
    match stage {
        Stage::PickEdge | Stage::Normal => drop(draw_normal(picture, sketch, index, 48.0, 1.0)),
        Stage::Drop(last) => {
            for (nth, hit) in picture.analysis.vertices[..=last].iter().enumerate() {
                let opacity = if nth == last {
                    1.0
                } else if last - nth < 8 {
                    0.3
                } else {
                    0.0
                };
                rail.draw_projection(sketch, hit.owner, hit.point, opacity);
            }
        }
        Stage::Intervals | Stage::Compare | Stage::Exit => {
            rail.draw_projections(sketch);
            rail.draw_bars(sketch, 1.0);
        }
    }
    if stage >= Stage::Compare {
        rail.draw_bracket(sketch, picture.analysis.axes[index].separation);
    }
    if stage == Stage::Exit {
        rail.draw_separating_line(sketch);
    }
}

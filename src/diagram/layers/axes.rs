//! The candidate axes and the intervals on them, whole or a step at a time.

use super::rail::Rail;
use crate::diagram::painter::Painter;
use crate::diagram::{AxisStage, Diagram, Overlay, Step, Target};
use crate::geometry::edge::Edge;
use crate::wording::tr;

/// With more axes than this, only the one in focus is laid out, and the others are stubs on their edges.
const MOST_RAILS: usize = 6;
const MOST_STUBS: usize = 32;

pub(super) fn draw(diagram: &Diagram, painter: &mut Painter) {
    let axes = &diagram.analysis.axes;
    match diagram.step {
        Some(Step::Axis { axis, stage }) => draw_stage(diagram, painter, axis, stage),
        Some(Step::NoGap) => (0..axes.len()).for_each(|index| draw_dimmed(diagram, painter, index, true, true)),
        _ => {}
    }
    let (lines, bars) = (diagram.shows(Overlay::Axes), diagram.shows(Overlay::Intervals));
    if !lines && !bars {
        return;
    }
    // Stubs have no intervals, so then one axis is laid out even while an instrument has the stage.
    let focus = diagram
        .axis_in_focus()
        .or((axes.len() > MOST_RAILS && diagram.focus.is_none()).then_some(diagram.analysis.deciding_axis));
    let others = if diagram.shows(Overlay::OneAxis) { 0 } else { axes.len() };
    for index in (0..others).filter(|&index| Some(index) != focus || !bars) {
        draw_dimmed(diagram, painter, index, lines, bars);
    }
    let Some(index) = focus.filter(|_| bars) else { return };
    let (rail, separation) = (Rail::of_axis(diagram, index), axes[index].separation);
    let deciding = diagram.analysis.deciding_axis;
    if separation > 0.0 {
        rail.draw_separating_line(painter);
    } else if axes[deciding].separation > 0.0 && others > 0 {
        Rail::of_axis(diagram, deciding).draw_separating_line(painter);
    }
    draw_source_edge(diagram, painter, index);
    if lines {
        rail.draw_line(painter, diagram.palette.muted);
    }
    draw_name(diagram, painter, &rail, index, separation > 0.0);
    rail.draw_projections(painter);
    rail.draw_bars(painter, 1.0);
    rail.draw_bracket(painter, separation);
    painter.target(Target::Axis(index), rail.ends().to_vec(), 10.0);
}

fn draw_dimmed(diagram: &Diagram, painter: &mut Painter, index: usize, line: bool, bars: bool) {
    let count = diagram.analysis.axes.len();
    if count > MOST_RAILS {
        if count <= MOST_STUBS {
            let stub = draw_normal(diagram, painter, index, 22.0, 0.5);
            painter.target(Target::Axis(index), stub, 7.0);
        }
        return;
    }
    let rail = Rail::of_axis(diagram, index);
    if line {
        rail.draw_line(painter, diagram.palette.muted.faded(0.55));
    }
    // Close in, bars that run right across the canvas would be taken for edges.
    if bars && !diagram.is_close_up() {
        rail.draw_bars(painter, 0.45);
    }
    draw_name(diagram, painter, &rail, index, false);
    painter.target(Target::Axis(index), rail.ends().to_vec(), 10.0);
}

fn draw_name(diagram: &Diagram, painter: &mut Painter, rail: &Rail, index: usize, separates: bool) {
    let name = diagram.analysis.axis_name(index);
    let name = if separates { tr!(diagram.language, "canvas-separating-axis", axis = name) } else { name };
    rail.draw_name(painter, name, diagram.palette.of(diagram.analysis.axes[index].owner));
}

fn source_edge(diagram: &Diagram, index: usize) -> Edge {
    let axis = &diagram.analysis.axes[index];
    Edge::of(diagram.scene.shape(axis.owner).corners(), axis.edge)
}

fn draw_source_edge(diagram: &Diagram, painter: &mut Painter, index: usize) {
    // Close in, a thick line would cover the very gap that is being looked at.
    let [from, to] = diagram.viewport.segment(source_edge(diagram, index));
    if from.distance(to) < 4.0 * diagram.viewport.size.length() {
        painter.line(from, to, diagram.palette.of(diagram.analysis.axes[index].owner).pen(4.5));
    }
}

/// An arrow out of the axis's edge, a third of the way along so as to miss the edge's handle.
fn draw_normal(diagram: &Diagram, painter: &mut Painter, index: usize, length: f64, opacity: f32) -> Vec<glam::DVec2> {
    let (axis, edge) = (&diagram.analysis.axes[index], source_edge(diagram, index));
    let [from, to] = diagram.viewport.segment(edge);
    let outward = axis.direction * axis.direction.perp_dot(edge.vector()).signum();
    let foot = from.lerp(to, 0.3);
    let tip = foot + diagram.viewport.flip(outward) * length;
    painter.arrow(foot, tip, diagram.palette.of(axis.owner).faded(opacity).pen(1.5));
    vec![foot, tip]
}

fn draw_stage(diagram: &Diagram, painter: &mut Painter, index: usize, stage: AxisStage) {
    (0..index).for_each(|done| draw_dimmed(diagram, painter, done, true, true));
    draw_source_edge(diagram, painter, index);
    if stage == AxisStage::PickEdge {
        return;
    }
    let rail = Rail::of_axis(diagram, index);
    rail.draw_line(painter, diagram.palette.muted);
    draw_name(diagram, painter, &rail, index, stage == AxisStage::Exit);
    match stage {
        AxisStage::PickEdge | AxisStage::Normal => drop(draw_normal(diagram, painter, index, 48.0, 1.0)),
        AxisStage::Project(last) => {
            for (nth, hit) in diagram.analysis.vertices[..=last].iter().enumerate() {
                let opacity = if nth == last {
                    1.0
                } else if last - nth < 8 {
                    0.3
                } else {
                    0.0
                };
                rail.draw_projection(painter, hit.owner, hit.point, opacity);
            }
        }
        AxisStage::Intervals | AxisStage::Compare | AxisStage::Exit => {
            rail.draw_projections(painter);
            rail.draw_bars(painter, 1.0);
        }
    }
    if stage >= AxisStage::Compare {
        rail.draw_bracket(painter, diagram.analysis.axes[index].separation);
    }
    if stage == AxisStage::Exit {
        rail.draw_separating_line(painter);
    }
}

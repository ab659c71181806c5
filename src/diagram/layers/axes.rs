//! The candidate axes and the intervals on them, whole or a step at a time.

use super::axis_line::AxisLine;
use super::{free_axis, push, source, trace};
use crate::diagram::layout::{AxisId, AxisLayout};
use crate::diagram::painter::Painter;
use crate::diagram::{AxisStage, Diagram, Overlay, Step, Target};
use crate::wording::tr;

/// When there are too many axes to lay out, up to this many are drawn as short stubs on their edges.
const MAX_STUBS: usize = 32;

/// Draws on the axes that the layout has placed.
struct Axes<'a> {
    diagram: &'a Diagram<'a>,
    lines: Vec<(AxisId, AxisLine<'a>)>,
}

pub(super) fn draw(diagram: &Diagram, painter: &mut Painter) {
    // This is checked here and not in the layout, which needs the same axes at every scale.
    if diagram.is_overview() && !diagram.shows(Overlay::FreeAxis) {
        return;
    }
    let placements = AxisLayout::of(diagram).placements(diagram);
    let lines = placements.iter().map(|placement| (placement.id, AxisLine::new(diagram, placement))).collect();
    let (axes, count) = (Axes { diagram, lines }, diagram.analysis.axes.len());
    match diagram.step {
        Some(Step::Axis { axis, stage }) => {
            (0..axis).for_each(|done| axes.draw_dimmed(painter, done, true, true));
            axes.draw_source(painter, axis);
            axes.draw_on(painter, AxisId::Candidate(axis), |painter, line| {
                draw_stage(diagram, painter, line, axis, stage)
            });
        }
        Some(Step::NoGap) => (0..count).for_each(|index| axes.draw_dimmed(painter, index, true, true)),
        Some(Step::Corners(_) | Step::Trace(_) | Step::Own(_)) => {}
        None => {
            axes.draw_candidates(painter);
            for index in (0..count).filter(|_| diagram.trace().is_some()) {
                let draw = |painter: &mut Painter, line: &AxisLine| trace::draw_on_axis(diagram, painter, line, index);
                axes.draw_on(painter, AxisId::Candidate(index), draw);
            }
        }
    }
    axes.draw_on(painter, AxisId::Free, |painter, line| free_axis::draw(diagram, painter, line));
}

impl Axes<'_> {
    /// Draws with the opacity that the layout gave the axis. A hidden axis is skipped.
    fn draw_on(&self, painter: &mut Painter, id: AxisId, draw: impl FnOnce(&mut Painter, &AxisLine)) {
        if let Some((_, line)) = self.lines.iter().find(|(other, line)| *other == id && line.opacity > 0.0) {
            painter.faded(line.opacity, |painter| draw(painter, line));
        }
    }

    fn draw_source(&self, painter: &mut Painter, index: usize) {
        let (diagram, axis) = (self.diagram, &self.diagram.analysis.axes[index]);
        let Some(joins) = axis.joins else { return source::draw_edge(diagram, painter, axis) };
        let own = self.lines.iter().find(|(id, _)| *id == AxisId::Candidate(index));
        let drawn = self.lines.iter().filter(|(_, line)| line.opacity > 0.0);
        let limits: Vec<_> = drawn.map(|(_, line)| line.inner_side()).collect();
        painter.faded(own.map_or(1.0, |(_, line)| line.arrival), |painter| {
            source::draw_corner_region(diagram, painter, joins, &limits);
            source::draw_join(diagram, painter, joins, axis.owner);
        });
    }

    fn draw_candidates(&self, painter: &mut Painter) {
        let (diagram, axes) = (self.diagram, &self.diagram.analysis.axes);
        let (has_lines, has_bars) = (diagram.shows(Overlay::Axes), diagram.shows(Overlay::Intervals));
        let focus = diagram.leading_axis().filter(|_| has_bars);
        if (has_lines || has_bars) && !diagram.shows(Overlay::OneAxis) {
            for index in (0..axes.len()).filter(|&index| Some(index) != focus) {
                self.draw_dimmed(painter, index, has_lines, has_bars);
            }
        }
        let Some(index) = focus else { return };
        let separation = axes[index].separation;
        let separating = if separation > 0.0 { index } else { diagram.analysis.deciding_axis };
        if axes[separating].separation > 0.0 {
            self.draw_on(painter, AxisId::Candidate(separating), |painter, line| line.draw_separating_line(painter));
        }
        self.draw_source(painter, index);
        self.draw_on(painter, AxisId::Candidate(index), |painter, line| {
            if has_lines {
                line.draw_line(painter, diagram.palette.muted);
            }
            draw_name(diagram, painter, line, index, separation > 0.0);
            line.draw_projections(painter);
            line.draw_bars(painter, 1.0);
            line.draw_bracket(painter, separation);
            painter.target(Target::Axis(index), line.ends().to_vec(), 10.0);
        });
    }

    fn draw_dimmed(&self, painter: &mut Painter, index: usize, has_line: bool, has_bars: bool) {
        let diagram = self.diagram;
        let count = diagram.analysis.axes.len();
        if diagram.has_many_axes() {
            if count <= MAX_STUBS {
                let stub = source::draw_normal(diagram, painter, index, 22.0, 0.5);
                painter.target(Target::Axis(index), stub, 7.0);
            }
            return;
        }
        self.draw_on(painter, AxisId::Candidate(index), |painter, line| {
            if has_line {
                line.draw_line(painter, diagram.palette.muted.faded(0.55));
            }
            // At a deep zoom, bars that run right across the canvas would be taken for edges.
            if has_bars && !diagram.is_close_up() {
                line.draw_bars(painter, 0.45);
            }
            draw_name(diagram, painter, line, index, false);
            painter.target(Target::Axis(index), line.ends().to_vec(), 10.0);
        });
    }
}

fn draw_name(diagram: &Diagram, painter: &mut Painter, line: &AxisLine, index: usize, separates: bool) {
    let name = diagram.analysis.axis_name(index);
    let id = if diagram.analysis.pieces.is_some() { "canvas-separates-pieces" } else { "canvas-separating-axis" };
    let long = separates.then(|| tr!(diagram.language, id, axis = name.clone()));
    line.draw_name(painter, name, long, diagram.palette.of(diagram.analysis.axes[index].owner));
}

fn draw_stage(diagram: &Diagram, painter: &mut Painter, line: &AxisLine, index: usize, stage: AxisStage) {
    if stage == AxisStage::PickEdge {
        return;
    }
    line.draw_line(painter, diagram.palette.muted);
    draw_name(diagram, painter, line, index, stage == AxisStage::Exit);
    match stage {
        AxisStage::PickEdge | AxisStage::Normal => {
            source::draw_normal(diagram, painter, index, 32.0, 1.0);
        }
        AxisStage::Project(last) => {
            for (nth, (owner, point)) in diagram.analysis.projected_points().take(last + 1).enumerate() {
                let opacity = match last - nth {
                    0 => 1.0,
                    1..8 => 0.3,
                    _ => 0.0,
                };
                line.draw_projection(painter, owner, diagram.viewport.to_screen(point), opacity);
            }
        }
        AxisStage::Intervals | AxisStage::Compare | AxisStage::Move | AxisStage::Exit => {
            line.draw_projections(painter);
            line.draw_bars(painter, 1.0);
        }
    }
    if stage >= AxisStage::Compare {
        line.draw_bracket(painter, diagram.analysis.axes[index].separation);
    }
    if stage == AxisStage::Move {
        push::draw_move(diagram, painter, &diagram.analysis.axes[index]);
    }
    if stage == AxisStage::Exit {
        line.draw_separating_line(painter);
    }
}

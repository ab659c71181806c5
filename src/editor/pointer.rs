//! Drags. Each is computed from the scene at the press, so that nothing drifts.

use super::transform::{self, tidy};
use super::workspace::Framing;
use super::{Command, Editor, polygon};
use crate::Shape;
use crate::analysis::{center_of, placed_at};
use crate::diagram::{Target, Viewport};
use crate::geometry::without_negative_zero;
use crate::scene::Scene;
use egui::PointerButton;
use glam::DVec2;

/// A press that travels fewer pixels is a click.
const CLICK_TRAVEL: f64 = 3.0;
const SNAP_DEGREES: f64 = 15.0;

pub(super) struct Drag {
    button: PointerButton,
    /// What was pressed, and what is being dragged: nothing for a pan.
    pressed: Option<Target>,
    handle: Option<Target>,
    pressed_at: DVec2,
    has_moved: bool,
    scene: Scene,
    viewport: Viewport,
    framing: Framing,
    free_axis: f64,
    scrub: f64,
}

impl Editor {
    pub(super) fn press(&mut self, button: PointerButton) {
        let Some(pressed_at) = self.pointer.filter(|_| self.drag.is_none() && self.dialog.is_none()) else { return };
        self.end_gesture();
        self.notice = None;
        let is_pan = button == PointerButton::Middle || self.is_space_down;
        let pressed = self.diagram().draw().target_at(pressed_at).filter(|_| !is_pan);
        let workspace = self.workspace_mut();
        let owner = pressed.and_then(Target::owner);
        let is_editable =
            |owner| owner == workspace.selected && workspace.scene().shape(owner).as_rectangle().is_none();
        let handle = match pressed {
            _ if button == PointerButton::Secondary => owner.map(Target::Rotate),
            Some(Target::Corner(owner, _)) if !is_editable(owner) => Some(Target::Body(owner)),
            Some(Target::Axis(_) | Target::Check(_)) => None,
            other => other,
        };
        workspace.selected = owner.unwrap_or(workspace.selected);
        self.drag = Some(Drag {
            button,
            pressed,
            handle,
            pressed_at,
            has_moved: false,
            scene: workspace.scene().clone(),
            viewport: workspace.viewport(),
            framing: workspace.framing,
            free_axis: workspace.free_axis,
            scrub: workspace.scrub,
        });
    }

    pub(super) fn follow_pointer(&mut self) {
        let Some(pointer) = self.pointer else { return };
        let Some(mut drag) = self.drag.take() else { return };
        // What does nothing on a click follows from the first pixel.
        let is_clickable = matches!(drag.pressed, None | Some(Target::Corner(..) | Target::Axis(_) | Target::Check(_)));
        drag.has_moved |= pointer.distance(drag.pressed_at) >= if is_clickable { CLICK_TRAVEL } else { 0.5 };
        if drag.has_moved {
            let snaps = self.modifiers.shift;
            let workspace = self.workspace_mut();
            let viewport = workspace.viewport();
            let travel = viewport.travel(pointer, &drag.viewport, drag.pressed_at);
            match drag.handle {
                None => workspace.camera_mut().shift(-travel),
                Some(Target::FreeAxis) => {
                    let pivot = center_of(&drag.scene.a).midpoint(center_of(&drag.scene.b));
                    workspace.free_axis = drag.turned(drag.free_axis, pivot, travel, snaps).round();
                }
                Some(Target::MotionScrub) => {
                    let along = drag.scene.motion.map(|motion| travel.dot(motion) / motion.length_squared());
                    workspace.scrub =
                        (drag.scrub + along.filter(|along| along.is_finite()).unwrap_or(0.0)).clamp(0.0, 1.0);
                }
                // Past a limit, the scene stays as it last was.
                Some(handle) => drag
                    .edited(handle, travel, 1.0 / viewport.camera.scale, snaps)
                    .into_iter()
                    .for_each(|scene| workspace.preview(scene)),
            }
        }
        self.drag = Some(drag);
    }

    pub(super) fn release(&mut self, button: PointerButton) {
        let Some(drag) = self.drag.take_if(|drag| drag.button == button) else { return };
        if !drag.has_moved && button == PointerButton::Primary && !self.is_concealing() {
            match drag.pressed {
                Some(handle @ Target::EdgeHandle(owner, _)) if drag.scene.shape(owner).as_rectangle().is_none() => {
                    let scene = drag.edited(handle, DVec2::ZERO, 1.0 / drag.viewport.camera.scale, false);
                    scene.into_iter().for_each(|scene| self.workspace_mut().preview(scene));
                }
                Some(target) => target.focus().into_iter().for_each(|focus| self.apply(Command::Pin(focus))),
                None => self.apply(Command::Unpin),
            }
        }
        self.end_gesture();
    }

    /// Puts back all that a drag or the held keys have changed. False if there was neither.
    pub(super) fn cancel_gesture(&mut self) -> bool {
        let had_keys = !std::mem::take(&mut self.held_keys).is_empty();
        let drag = self.drag.take();
        let workspace = self.workspace_mut();
        if let Some(drag) = &drag {
            (workspace.framing, workspace.free_axis, workspace.scrub) = (drag.framing, drag.free_axis, drag.scrub);
        }
        if had_keys || drag.is_some() {
            workspace.cancel();
        }
        had_keys || drag.is_some()
    }
}

impl Drag {
    /// An angle after the pointer has travelled round a pivot, in round degrees where that is fine enough.
    fn turned(&self, angle: f64, pivot: DVec2, travel: DVec2, snaps: bool) -> f64 {
        let lever = self.viewport.to_units(self.pressed_at - self.viewport.to_screen(pivot));
        let turn = lever.perp_dot(travel).atan2(lever.dot(lever + travel)).to_degrees();
        let turned = match angle + turn {
            past if angle.abs() <= 180.0 && past.abs() > 180.0 => past - 360.0_f64.copysign(past),
            turned => turned,
        };
        let degrees_per_pixel = (1.0 / (lever.length() * self.viewport.camera.scale)).to_degrees().min(1.0);
        if snaps {
            without_negative_zero((turned / SNAP_DEGREES).round() * SNAP_DEGREES)
        } else {
            tidy(turned, degrees_per_pixel)
        }
    }

    /// The scene with a handle moved by `travel`. Numbers are tidied to the size of a `pixel`.
    fn edited(&self, handle: Target, travel: DVec2, pixel: f64, snaps: bool) -> Option<Scene> {
        let moved = |from: DVec2| {
            DVec2::select(travel.cmpeq(DVec2::ZERO), from, (from + travel).map(|value| tidy(value, pixel)))
        };
        let mut scene = self.scene.clone();
        let Some(owner) = handle.owner() else {
            let from_center = self.viewport.to_units(self.pressed_at - self.viewport.to_screen(center_of(&scene.b)));
            return transform::with_motion(&scene, moved(scene.motion.unwrap_or(from_center))).ok();
        };
        let shape = self.scene.shape(owner);
        let center = center_of(shape);
        let edited: Shape = match (handle, shape.as_rectangle()) {
            (Target::Rotate(_), Some(pose)) => {
                Shape::rectangle(center, pose.size, self.turned(pose.angle, center, travel, snaps)).ok()?
            }
            (Target::Rotate(_), None) => transform::turned(shape, self.turned(0.0, center, travel, snaps)).ok()?,
            (Target::EdgeHandle(_, edge), Some(pose)) => transform::resized(&pose, edge, travel, pixel).ok()?,
            (Target::EdgeHandle(_, edge), None) => polygon::with_new_corner(shape, edge, travel, pixel)?,
            (Target::Corner(_, index), _) => {
                polygon::with_corner_near(shape, index, moved(shape.corners()[index]), pixel)?
            }
            _ if travel == DVec2::ZERO => shape.clone(),
            (_, Some(_)) => placed_at(shape, moved(center))?,
            (_, None) => shape.translated(travel.map(|value| tidy(value, pixel))).ok()?,
        };
        *scene.shape_mut(owner) = edited;
        Some(scene)
    }
}

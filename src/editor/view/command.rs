//! The commands that change the view, and not the scene.

use super::{StepControl, Stepper};
use crate::Owner;
use crate::analysis::{Analysis, letter};
use crate::diagram::{Focus, Overlay};
use crate::editor::workspace::CommandContext;
use crate::methods::{TraceWalk, Walkthrough};
use crate::wording::{Message, msg};
use glam::DVec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewCommand {
    Select(Owner),
    /// By pixels, with y down.
    Pan(DVec2),
    /// By wheel notches, at the pointer or else at the middle.
    Zoom(f64),
    Fit,
    ZoomToContact,
    /// Pins a focus, or releases it if it is pinned already.
    Pin(Focus),
    /// Releases the pinned focus, and the picked pieces.
    Unpin,
    /// Puts a piece of a concave body in focus, or releases it if it was picked already.
    PickPiece(Owner, usize),
    NextCorner,
    Toggle(Overlay),
    TurnFreeAxis(f64),
    Scrub(f64),
    Step(StepControl),
}

impl ViewCommand {
    pub fn label(self) -> Option<Message> {
        Some(match self {
            Self::Select(owner) => msg!("command-select", shape = letter(owner)),
            Self::Fit => msg!("command-fit"),
            Self::ZoomToContact => msg!("command-zoom-to-contact"),
            Self::Toggle(overlay) => overlay_label(overlay)?,
            Self::Step(StepControl::Start(method)) => method.walkthrough?.title(),
            Self::Step(StepControl::WalkTrace) => TraceWalk.title(),
            Self::Step(StepControl::Stop) => msg!("command-close"),
            Self::Step(StepControl::Rewind) => msg!("command-rewind"),
            Self::Step(StepControl::Back) => msg!("command-step-back"),
            Self::Step(StepControl::Forward) => msg!("command-step-forward"),
            Self::Step(StepControl::PlayOrPause)
            | Self::Pan(_)
            | Self::Zoom(_)
            | Self::Pin(_)
            | Self::Unpin
            | Self::PickPiece(..)
            | Self::NextCorner
            | Self::TurnFreeAxis(_)
            | Self::Scrub(_) => return None,
        })
    }

    pub(in crate::editor) fn run(self, context: &mut CommandContext) {
        let workspace = &mut *context.workspace;
        let viewport = workspace.viewport();
        match self {
            Self::Select(owner) => workspace.view.selected = owner,
            Self::Pan(pixels) => workspace.view.pan(viewport.to_units(pixels)),
            Self::Zoom(notches) => {
                let from_middle = context.pointer.map_or(DVec2::ZERO, |pointer| pointer - viewport.middle());
                let per_notch: f64 = if context.modifiers.command { 4.0 } else { 1.2 };
                workspace.view.zoom(per_notch.powf(notches.clamp(-100.0, 100.0)), viewport.to_units(from_middle));
            }
            Self::Fit => workspace.fit(),
            Self::ZoomToContact => context.feedback.tell(workspace.zoom_to_contact()),
            Self::Pin(focus) => workspace.view.pinned = (workspace.view.pinned != Some(focus)).then_some(focus),
            Self::Unpin => {
                workspace.view.pinned = None;
                for owner in Owner::BOTH {
                    workspace.pick_piece(owner, None);
                }
            }
            Self::PickPiece(owner, index) => {
                let is_new = workspace.picked_piece(owner) != Some(index);
                workspace.pick_piece(owner, is_new.then_some(index));
            }
            Self::NextCorner => {
                workspace.view.pinned =
                    next_corner(workspace.analysis(), workspace.view.pinned, workspace.view.selected);
            }
            Self::Toggle(overlay) => context.set_overlay(overlay, |is_on| !is_on),
            Self::TurnFreeAxis(degrees) => {
                workspace.view.free_axis = degrees;
                context.set_overlay(Overlay::FreeAxis, |_| true);
            }
            Self::Scrub(time) => workspace.view.scrub = time.clamp(0.0, 1.0),
            Self::Step(StepControl::Start(method))
                if let Some(obstacle) = method.walkthrough.and_then(|steps| steps.obstacle(workspace.analysis())) =>
            {
                context.feedback.tell(vec![obstacle]);
            }
            Self::Step(control) => match (control, &mut workspace.view.stepper) {
                (StepControl::Start(method), _) => workspace.view.stepper = Stepper::new(method, workspace.analysis()),
                (StepControl::WalkTrace, _) => {
                    let analysis = workspace.analysis();
                    workspace.view.stepper = analysis.trace.is_some().then(|| Stepper::through(&TraceWalk, analysis));
                }
                (StepControl::Stop, _) | (_, None) => workspace.view.stepper = None,
                (StepControl::Rewind, Some(stepper)) => stepper.jump(isize::MIN),
                (StepControl::Back, Some(stepper)) => stepper.jump(-1),
                (StepControl::Forward, Some(stepper)) => stepper.jump(1),
                (StepControl::PlayOrPause, Some(stepper)) => stepper.play_or_pause(context.feedback.now()),
            },
        }
    }
}

/// Starts at the selected shape's first corner, and goes on through the other shape's.
fn next_corner(analysis: &Analysis, pinned: Option<Focus>, selected: Owner) -> Option<Focus> {
    let corners = &analysis.vertices;
    let next = if let Some(Focus::Corner { owner, index, .. }) = pinned {
        corners.iter().position(|hit| (hit.owner, hit.index) == (owner, index)).map(|nth| nth + 1)
    } else {
        corners.iter().position(|hit| hit.owner == selected)
    };
    let hit = corners.get(next.unwrap_or(0).checked_rem(corners.len())?)?;
    Some(Focus::Corner { owner: hit.owner, index: hit.index, edge: None })
}

fn overlay_label(overlay: Overlay) -> Option<Message> {
    Some(match overlay {
        Overlay::Axes => msg!("overlay-axes"),
        Overlay::Intervals => msg!("overlay-intervals"),
        Overlay::VertexHits => msg!("overlay-vertex-hits"),
        Overlay::Overlap => msg!("overlay-overlap"),
        Overlay::Push => msg!("overlay-push"),
        Overlay::VertexProjection => msg!("method-vertex_projection"),
        Overlay::Minkowski => msg!("overlay-minkowski"),
        Overlay::FreeAxis => msg!("overlay-free-axis"),
        Overlay::Motion => msg!("overlay-motion"),
        Overlay::ProjectionFix => msg!("overlay-projection-fix"),
        Overlay::DisagreementMap => msg!("overlay-map"),
        Overlay::Origin
        | Overlay::ShadowsOnly
        | Overlay::Pose
        | Overlay::OneAxis
        | Overlay::BoundingBoxes
        | Overlay::F32Corners
        | Overlay::NoCornerNames
        | Overlay::NoCrossings => {
            return None;
        }
    })
}

//! Everything that a key, a menu or a button can ask for.

use super::Field;
use crate::Owner;
use crate::analysis::letter;
use crate::diagram::{Focus, Overlay};
use crate::export::Format;
use crate::formats::{Convention, CopyFormat};
use crate::methods::Method;
use crate::wording::{Message, msg};
use glam::DVec2;

/// Directions are on the screen, with y down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Open,
    Save,
    SaveAs,
    Export(Format),
    /// Switches between the system's file dialog and a typed path.
    TypePaths,
    Copy(CopyFormat),
    Paste,
    OpenCase(usize),
    OpenEarlierWork(usize),
    /// Reads the last bare numbers again, to choose another convention.
    ChangeConvention,
    ChooseConvention(Convention),
    /// Says yes to the dialog.
    Confirm,
    Cancel,
    Quit,

    Undo,
    Redo,
    Reset,
    Select(Owner),
    /// By pixels.
    Move(DVec2),
    /// By degrees.
    Turn(f64),
    Nudge(Precision, DVec2),
    Set(Field, f64),
    Reshape(Form),
    AddCorner,
    RemoveCorner,
    RemoveMotion,
    Swap,
    PushOut,
    SlideToContact,
    RoundToF32,
    MoveToOrigin,
    NegateAngles,
    FlipY,
    FindFailure,

    Pan(DVec2),
    /// By wheel notches.
    Zoom(f64),
    Fit,
    ZoomToContact,
    /// Pins a focus, or releases it if it is pinned already.
    Pin(Focus),
    Unpin,
    NextCorner,
    Toggle(Overlay),
    TurnFreeAxis(f64),
    Scrub(f64),
    Step(StepControl),
    ChooseMethod(&'static dyn Method),

    /// A pair of the log, or in Learn a lesson.
    GoTo(usize),
    Previous,
    Next,
    NextMismatch,
    ShowProblems,
    Hint,
    ShowMe,
    Predict,
    /// An axis, or "none".
    Guess(Option<usize>),

    Show(Tab),
    Present,
    SwitchTheme,
    SwitchLanguage,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Explore,
    Learn,
    Compare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    F32,
    F64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Rectangle,
    /// The same corners, each free to move.
    Polygon,
    Regular(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StepControl {
    Start(&'static dyn Method),
    Stop,
    Rewind,
    Back,
    Forward,
    PlayOrPause,
}

impl Command {
    /// Its name on a menu or a button. Commands that have neither are named by what they act on.
    pub fn label(self) -> Option<Message> {
        Some(match self {
            Self::Open => msg!("command-open"),
            Self::Save => msg!("command-save"),
            Self::SaveAs => msg!("command-save-as"),
            Self::Export(format) => msg!("command-export", format = format.extension().to_uppercase()),
            Self::Copy(CopyFormat::Scene) => msg!("command-copy-scene"),
            Self::Copy(CopyFormat::Wkt) => msg!("command-copy-wkt"),
            Self::Copy(CopyFormat::OpenCv) => msg!("command-copy-opencv"),
            Self::Copy(CopyFormat::RustTest) => msg!("command-copy-rust"),
            Self::TypePaths => msg!("command-type-paths"),
            Self::Paste => msg!("command-paste"),
            Self::Cancel => msg!("command-cancel"),
            Self::Quit => msg!("command-quit"),
            Self::Undo => msg!("command-undo"),
            Self::Redo => msg!("command-redo"),
            Self::Reset => msg!("command-reset"),
            Self::Select(owner) => msg!("command-select", shape = letter(owner)),
            Self::Reshape(Form::Rectangle) => msg!("command-rectangle"),
            Self::Reshape(Form::Polygon) => msg!("command-polygon"),
            Self::Reshape(Form::Regular(sides)) => msg!("command-regular", sides = sides),
            Self::AddCorner => msg!("command-add-corner"),
            Self::RemoveCorner => msg!("command-remove-corner"),
            Self::RemoveMotion => msg!("command-remove-motion"),
            Self::Swap => msg!("command-swap"),
            Self::PushOut => msg!("command-push-out"),
            Self::SlideToContact => msg!("command-slide"),
            Self::RoundToF32 => msg!("command-round"),
            Self::MoveToOrigin => msg!("command-to-origin"),
            Self::NegateAngles => msg!("command-negate-angles"),
            Self::FlipY => msg!("command-flip-y"),
            Self::FindFailure => msg!("command-find-failure"),
            Self::Fit => msg!("command-fit"),
            Self::ZoomToContact => msg!("command-zoom-to-contact"),
            Self::Toggle(overlay) => overlay_label(overlay)?,
            Self::Step(StepControl::Start(method)) => method.walkthrough()?.title(),
            Self::Step(StepControl::Stop) => msg!("command-close"),
            Self::Step(StepControl::Rewind) => msg!("command-rewind"),
            Self::Step(StepControl::Back) => msg!("command-step-back"),
            Self::Step(StepControl::Forward) => msg!("command-step-forward"),
            Self::Previous => msg!("command-previous"),
            Self::Next => msg!("command-next"),
            Self::NextMismatch => msg!("command-next-mismatch"),
            Self::Hint => msg!("command-hint"),
            Self::ShowMe => msg!("command-show-me"),
            Self::Predict => msg!("command-predict"),
            Self::Guess(None) => msg!("command-guess-none"),
            Self::Show(Tab::Explore) => msg!("tab-explore"),
            Self::Show(Tab::Learn) => msg!("tab-learn"),
            Self::Show(Tab::Compare) => msg!("tab-compare"),
            Self::Present => msg!("command-present"),
            Self::SwitchTheme => msg!("command-theme"),
            Self::SwitchLanguage => msg!("command-language"),
            Self::Help => msg!("command-help"),
            _ => return None,
        })
    }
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
        Overlay::Pose | Overlay::OneAxis | Overlay::BoundingBoxes | Overlay::F32Corners | Overlay::NoCrossings => {
            return None;
        }
    })
}

//! The commands for files and the clipboard.

use super::{FileState, Sidecar};
use crate::editor::workspace::Workspace;
use crate::formats::{Convention, CopyFormat};
use crate::lessons::CASES;
use crate::wording::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileCommand {
    Open,
    /// A second file of shapes, or a picture to lie under them.
    OpenBeside,
    TogglePicture,
    /// Turns fractions of an image into its pixels.
    SetImageSize([u32; 2]),
    ShowBadShapes,
    Save,
    SaveAs,
    /// Switches between the system's file dialog and a typed path.
    TypePaths,
    Copy(CopyFormat),
    Paste,
    OpenCase(usize),
    OpenEarlierWork(usize),
    /// Reads the last text again, to choose another convention.
    ChangeConvention,
    ChooseConvention(Convention),
}

impl FileCommand {
    pub fn can_run(self, files: &FileState, workspace: &Workspace, earlier_work_count: usize) -> bool {
        let sidecar = files.sidecar(workspace.draft());
        match self {
            Self::TogglePicture => sidecar.is_some_and(|sidecar| sidecar.picture.is_some()),
            Self::SetImageSize(_) => sidecar.is_some_and(Sidecar::has_fractions),
            Self::ShowBadShapes => sidecar.is_some_and(|sidecar| sidecar.problem_count > 0),
            Self::OpenCase(index) => index < CASES.len(),
            Self::OpenEarlierWork(index) => index < earlier_work_count,
            Self::ChangeConvention => files.origin(workspace.draft()).is_some(),
            Self::Open
            | Self::OpenBeside
            | Self::Save
            | Self::SaveAs
            | Self::TypePaths
            | Self::Copy(_)
            | Self::Paste
            | Self::ChooseConvention(_) => true,
        }
    }

    pub fn label(self) -> Option<Message> {
        Some(match self {
            Self::Open => msg!("command-open"),
            Self::OpenBeside => msg!("others-open-beside"),
            Self::TogglePicture => msg!("picture-switch"),
            Self::SetImageSize(_) | Self::ShowBadShapes => return None,
            Self::Save => msg!("command-save"),
            Self::SaveAs => msg!("command-save-as"),
            Self::TypePaths => msg!("command-type-paths"),
            Self::Copy(CopyFormat::Scene) => msg!("command-copy-scene"),
            Self::Copy(CopyFormat::Wkt) => msg!("command-copy-wkt"),
            Self::Copy(CopyFormat::OpenCv) => msg!("command-copy-opencv"),
            Self::Copy(CopyFormat::RustTest) => msg!("command-copy-rust"),
            Self::Copy(CopyFormat::Numbers(convention)) => msg!("command-copy-numbers", convention = convention.name()),
            Self::ChangeConvention => msg!("command-read-again"),
            Self::Paste => msg!("command-paste"),
            Self::OpenCase(_) | Self::OpenEarlierWork(_) | Self::ChooseConvention(_) => {
                return None;
            }
        })
    }
}

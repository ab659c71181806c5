//! The commands for files and the clipboard.

use crate::export::Format;
use crate::formats::{Convention, CopyFormat};
use crate::wording::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileCommand {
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
    /// Reads the last text again, to choose another convention.
    ChangeConvention,
    ChooseConvention(Convention),
}

impl FileCommand {
    pub fn label(self) -> Option<Message> {
        Some(match self {
            Self::Open => msg!("command-open"),
            Self::Save => msg!("command-save"),
            Self::SaveAs => msg!("command-save-as"),
            Self::Export(format) => msg!("command-export", format = format.extension().to_uppercase()),
            Self::TypePaths => msg!("command-type-paths"),
            Self::Copy(CopyFormat::Scene) => msg!("command-copy-scene"),
            Self::Copy(CopyFormat::Wkt) => msg!("command-copy-wkt"),
            Self::Copy(CopyFormat::OpenCv) => msg!("command-copy-opencv"),
            Self::Copy(CopyFormat::RustTest) => msg!("command-copy-rust"),
            Self::Paste => msg!("command-paste"),
            Self::OpenCase(_) | Self::OpenEarlierWork(_) | Self::ChangeConvention | Self::ChooseConvention(_) => {
                return None;
            }
        })
    }
}

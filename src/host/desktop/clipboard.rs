//! The system's clipboard.

use crate::editor::Reply;
use crate::wording::msg;

/// Opened at its first use. On X11 the copied text lives only as long as this does.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub fn copy(&mut self, text: String) -> Reply {
        let copied = self.opened().and_then(|board| board.set_text(text));
        copied.map_or_else(failure, |()| Reply::Notice(msg!("notice-copied")))
    }

    pub fn paste(&mut self) -> Reply {
        self.opened().and_then(|board| board.get_text()).map_or_else(failure, Reply::Pasted)
    }

    fn opened(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let board = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(board))
    }
}

fn failure(error: arboard::Error) -> Reply {
    Reply::Notice(match error {
        arboard::Error::ContentNotAvailable => msg!("notice-clipboard-empty"),
        _ => msg!("notice-clipboard-failed", cause = error.to_string()),
    })
}

//! Files dropped on the window.
//!
//! miniquad takes only plain paths, and file managers send `file://` URIs. The XDND protocol lets a
//! window name a proxy for its drops, so a hidden window on a connection of our own takes them.

use super::display::current_drawable;
use std::error::Error;
use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::sync::mpsc::Sender;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt, CreateWindowAux, EventMask, PropMode, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

const XDND_VERSION: u32 = 5;
/// In units of four bytes.
const LONGEST_LIST: u32 = 1 << 16;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        XdndAware, XdndProxy, XdndEnter, XdndTypeList, XdndPosition, XdndStatus, XdndDrop, XdndFinished, XdndSelection, XdndActionCopy,
        UriList: b"text/uri-list",
    }
}

struct Proxy {
    connection: RustConnection,
    atoms: Atoms,
    window: Window,
    /// The window that the user sees.
    target: Window,
}

/// To be called on the window's thread, once the window is open. If it fails, drops are left to miniquad.
pub fn watch_drops(dropped: Sender<Vec<PathBuf>>) {
    if let Some(drawable) = current_drawable() {
        std::thread::spawn(move || Proxy::new(drawable).and_then(|proxy| proxy.serve(&dropped)).ok());
    }
}

impl Proxy {
    fn new(drawable: u32) -> Result<Self, Box<dyn Error>> {
        let (connection, screen) = x11rb::connect(None)?;
        let atoms = Atoms::new(&connection)?.reply()?;
        // miniquad keeps its window's id to itself. It is one that its connection took just before the drawable's.
        let takes_drops = |&id: &Window| {
            let reply =
                connection.get_property(false, id, atoms.XdndAware, AtomEnum::ATOM, 0, 1).map(|ask| ask.reply());
            matches!(reply, Ok(Ok(property)) if property.value_len > 0)
        };
        let first_id = drawable & !connection.setup().resource_id_mask;
        let target = (first_id..=drawable).rev().find(takes_drops).ok_or("no window")?;

        let (window, root) = (connection.generate_id()?, connection.setup().roots[screen].root);
        let (class, attributes) = (WindowClass::INPUT_ONLY, CreateWindowAux::new());
        connection.create_window(0, window, root, 0, 0, 1, 1, 0, class, 0, &attributes)?;
        connection.change_property32(PropMode::REPLACE, window, atoms.XdndAware, AtomEnum::ATOM, &[XDND_VERSION])?;
        for owner in [window, target] {
            connection.change_property32(PropMode::REPLACE, owner, atoms.XdndProxy, AtomEnum::WINDOW, &[window])?;
        }
        Ok(Self { connection, atoms, window, target })
    }

    fn serve(&self, dropped: &Sender<Vec<PathBuf>>) -> Result<(), Box<dyn Error>> {
        let Self { connection, atoms, window, .. } = self;
        let (mut source, mut has_files) = (x11rb::NONE, false);
        loop {
            connection.flush()?;
            match connection.wait_for_event()? {
                Event::ClientMessage(message) if message.type_ == atoms.XdndEnter => {
                    has_files = self.types_offered(message.data.as_data32()).contains(&atoms.UriList);
                }
                Event::ClientMessage(message) if message.type_ == atoms.XdndPosition => {
                    let action = if has_files { atoms.XdndActionCopy } else { x11rb::NONE };
                    self.tell(message.data.as_data32()[0], atoms.XdndStatus, [has_files.into(), 0, 0, action])?;
                }
                Event::ClientMessage(message) if message.type_ == atoms.XdndDrop => {
                    let time;
                    [source, _, time, ..] = message.data.as_data32();
                    connection.convert_selection(*window, atoms.XdndSelection, atoms.UriList, atoms.UriList, time)?;
                }
                Event::SelectionNotify(_) => {
                    let list = connection.get_property(true, *window, atoms.UriList, AtomEnum::ANY, 0, LONGEST_LIST)?;
                    let paths = paths_in(&list.reply()?.value);
                    self.tell(source, atoms.XdndFinished, [(!paths.is_empty()).into(), atoms.XdndActionCopy, 0, 0])?;
                    dropped.send(paths)?;
                }
                _ => {}
            }
        }
    }

    /// The first three are in the message, and a flag says that the source's window lists more.
    fn types_offered(&self, [source, flags, types @ ..]: [u32; 5]) -> Vec<Atom> {
        let listed = || {
            let ask =
                self.connection.get_property(false, source, self.atoms.XdndTypeList, AtomEnum::ATOM, 0, LONGEST_LIST);
            Some(ask.ok()?.reply().ok()?.value32()?.collect())
        };
        (flags & 1 == 1).then(listed).flatten().unwrap_or_else(|| types.to_vec())
    }

    /// Every answer starts with the target's id.
    fn tell(&self, source: Window, what: Atom, [a, b, c, d]: [u32; 4]) -> Result<(), Box<dyn Error>> {
        let message = ClientMessageEvent::new(32, source, what, [self.target, a, b, c, d]);
        self.connection.send_event(false, source, EventMask::NO_EVENT, message)?;
        Ok(())
    }
}

fn paths_in(uri_list: &[u8]) -> Vec<PathBuf> {
    let list = String::from_utf8_lossy(uri_list);
    list.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(path_of).collect()
}

/// A URI of another kind is left as it is, so that opening it fails with its name.
fn path_of(uri: &str) -> PathBuf {
    let after_host = |rest: &str| rest.find('/').map(|slash| "file://".len() + slash);
    let start = uri.strip_prefix("file://").and_then(after_host).or(uri.starts_with("file:/").then_some("file:".len()));
    match start {
        Some(start) => OsString::from_vec(percent_encoding::percent_decode_str(&uri[start..]).collect()).into(),
        None => uri.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_of_uris_gives_its_paths() {
        for (list, paths) in [
            ("file:///a%20b/%E5%9B%BE.json\r\nfile:///c\r\n", &["/a b/图.json", "/c"][..]),
            ("# a comment\r\nfile://localhost/a.json", &["/a.json"]),
            ("file:/a.json", &["/a.json"]),
            ("smb://share/a.json", &["smb://share/a.json"]),
        ] {
            assert_eq!(paths_in(list.as_bytes()), Vec::from_iter(paths.iter().map(PathBuf::from)));
        }
        assert!(paths_in(b"").is_empty());
    }
}

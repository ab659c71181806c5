//! Whether a window can be opened, and what its connection knows of the input.

use crate::wording::{Message, msg};
use libloading::Library;
use std::ffi::{c_char, c_int, c_ulong, c_void};

type Display = *mut c_void;

/// The libraries that miniquad loads, and the Debian packages that they come in.
const LIBRARIES: [(&str, &str); 4] = [
    ("libX11.so.6", "libx11-6"),
    ("libXi.so.6", "libxi6"),
    ("libxkbcommon.so.0", "libxkbcommon0"),
    ("libGL.so.1", "libgl1"),
];

/// The library stays loaded for good, as miniquad keeps it too.
fn load(name: &str) -> Option<&'static Library> {
    // SAFETY: these are system libraries that are made to be loaded this way.
    Some(Box::leak(Box::new(unsafe { Library::new(name) }.ok()?)))
}

pub fn check_display() -> Result<(), Message> {
    let display = std::env::var("DISPLAY").unwrap_or_default();
    if display.is_empty() {
        return Err(msg!("start-no-display"));
    }
    if let Some((library, package)) = LIBRARIES.into_iter().find(|(library, _)| load(library).is_none()) {
        return Err(msg!("start-no-library", library = library, package = package));
    }
    connects().ok_or_else(|| msg!("start-display-refused", display = display))
}

fn connects() -> Option<()> {
    let xlib = load(LIBRARIES[0].0)?;
    // SAFETY: the signature is Xlib's, and a null name means $DISPLAY.
    let display =
        unsafe { xlib.get::<unsafe extern "C" fn(*const c_char) -> Display>("XOpenDisplay").ok()?(std::ptr::null()) };
    // It is left open: a server that loses its last client resets, and would refuse miniquad meanwhile.
    (!display.is_null()).then_some(())
}

/// The id of what this thread draws on.
pub(super) fn current_drawable() -> Option<u32> {
    // SAFETY: the signature is GLX's. With no current context the id is 0.
    let id = unsafe { load(LIBRARIES[3].0)?.get::<unsafe extern "C" fn() -> c_ulong>("glXGetCurrentDrawable").ok()?() };
    id.try_into().ok().filter(|&id| id != 0)
}

/// The window's own connection to the server.
pub struct Connection {
    display: Display,
    pending: unsafe extern "C" fn(Display) -> c_int,
    key_of_symbol: unsafe extern "C" fn(Display, c_ulong) -> u8,
    symbol_of_character: Option<extern "C" fn(u32) -> u32>,
}

impl Connection {
    /// To be called on the window's thread, once the window is open.
    pub fn current() -> Option<Self> {
        let (xlib, xkb, gl) = (load(LIBRARIES[0].0)?, load(LIBRARIES[2].0)?, load(LIBRARIES[3].0)?);
        // SAFETY: the signatures are GLX's, Xlib's and xkbcommon's. With no current context the display is null.
        let connection = unsafe {
            Self {
                display: gl.get::<unsafe extern "C" fn() -> Display>("glXGetCurrentDisplay").ok()?(),
                pending: *xlib.get("XPending").ok()?,
                key_of_symbol: *xlib.get("XKeysymToKeycode").ok()?,
                symbol_of_character: xkb.get("xkb_utf32_to_keysym").ok().map(|function| *function),
            }
        };
        (!connection.display.is_null()).then_some(connection)
    }

    /// It looks into the event queue without taking from it.
    pub fn has_input(&self) -> bool {
        // SAFETY: the display is open while the game loop runs, and the raw pointer keeps this on its thread.
        unsafe { (self.pending)(self.display) > 0 }
    }

    /// The server's number for the key that types a character.
    pub fn key_number(&self, typed: char) -> Option<u8> {
        // A layout may give a character by its own old symbol, or by its Unicode one.
        let symbols = [self.symbol_of_character?(typed.into()), 0x0100_0000 + u32::from(typed)];
        // SAFETY: as above.
        let numbers = symbols.map(|symbol| unsafe { (self.key_of_symbol)(self.display, symbol.into()) });
        numbers.into_iter().find(|&number| number != 0)
    }
}

//! The pinned hashes, for a browser to compute. `.ci/browser` links this to the library that is in the page.

#[path = "../collision/pinned.rs"]
mod pinned;

#[unsafe(no_mangle)]
extern "C" fn computed(which: usize) -> u64 {
    [pinned::hash_of_corners, pinned::hash_of_verdicts][which]()
}

#[unsafe(no_mangle)]
extern "C" fn pinned(which: usize) -> u64 {
    [pinned::CORNERS, pinned::VERDICTS][which]
}
